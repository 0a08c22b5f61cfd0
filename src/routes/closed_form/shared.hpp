#pragma once
#include <variant>

#include "routes/route.hpp"

// What the closed forms have in common.
namespace riffle {
/// The question's form, if it is this one and the cards are distinct.
template <class Wanted>
[[nodiscard]] const Wanted* form_on_distinct_cards(const Question& question) {
  return question.form_deck.kinds().empty() ? std::get_if<Wanted>(&question.form) : nullptr;
}

/// The same for a deck with repeated cards of at least two kinds.
template <class Wanted>
[[nodiscard]] const Wanted* form_on_repeated_cards(const Question& question) {
  return question.form_deck.kinds().size() > 1 ? std::get_if<Wanted>(&question.form) : nullptr;
}

/// Separation and L-infinity depend only on the least and the most likely outcome.
[[nodiscard]] bool depends_on_extremes(const Measure& measure);
/// Such a measure, where those outcomes have `least` / `fair` and `most` / `fair` of a fair chance.
[[nodiscard]] Rational extreme_distance(const Measure& measure, const Integer& least,
                                        const Integer& most, const Integer& fair);

// For costs only.

struct LawSize {
  double classes;
  double size_bits;
  double weight_bits;
};
/// The cost of holding a Law, checking it and measuring it.
[[nodiscard]] Cost measuring_cost(const LawSize& law, const Measure& measure, const Goal& goal);
}  // namespace riffle
