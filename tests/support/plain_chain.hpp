#pragma once
#include <map>
#include <string>
#include <vector>

#include "routes/question.hpp"

// The slow and obvious chain, against which the engines are tested.
namespace riffle::testing {
using PlainLaw = std::map<std::vector<Card>, Rational>;

/// The chance of each arrangement that can be reached, by composing the steps' listed moves.
PlainLaw plain_chain(const Deck& deck, const std::string& routine, std::int64_t shuffles);
/// The same law, with each arrangement a class of its own.
Law law_from_plain(const PlainLaw& plain, const Deck& deck);

/// A question with no closed form.
Question plain_question(const Deck& deck, const std::string& routine, std::int64_t shuffles,
                        const std::string& measure = "tv");

/// Every registered example of a step that fits this many cards, and is quick to list.
std::vector<std::string> listable_steps(std::int64_t cards);
/// For use in a property: one to three of those steps, some of them repeated.
std::string any_listable_routine(std::int64_t cards);
}  // namespace riffle::testing
