#pragma once
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "deck/decks.hpp"
#include "number/value.hpp"
#include "routine/exact_form.hpp"

namespace riffle {
/// Ideal riffles that amount to one a-shuffle, and perhaps a uniform cut after them.
struct IdealRiffles {
  Integer packets;
  bool cut = false;
};

/// One routine, done one number of times.
struct OddsJob {
  std::int64_t cards;
  const Runs& runs;
  std::int64_t shuffles;
  /// From exact_form, with None for every law that is cut first or read backwards.
  ExactForm law;
  std::uint64_t seed;
  const Context& context;

  /// The random steps, between law.opening and law.closing, if that is what they are.
  [[nodiscard]] std::optional<IdealRiffles> riffles() const;
  /// Does no fixed step follow the random ones?
  [[nodiscard]] bool ends_at_random() const;
  /// Decks to practise on, independent of those that an estimate scores. They are as many as a
  /// fraction of a second gives, if each takes `seconds` to study.
  [[nodiscard]] Decks trial_decks(double seconds) const;
};

/// The runs must fit the deck, and outlive the job, as must the context.
[[nodiscard]] OddsJob make_odds_job(std::int64_t cards, const Runs& runs, std::int64_t shuffles,
                                    std::uint64_t seed, const Context& context);

/// The value of each of a question's outcomes.
struct OddsValues {
  std::vector<Value> values;
  /// For a guessing game, what the player guesses.
  std::string strategy{};
};

/// One way to the true values. It may refer to the job that it was made for.
struct OddsRoute {
  std::string name;
  Cost cost;
  std::function<OddsValues()> find;
  /// False if it gives intervals, which may leave a digit open.
  bool gives_fractions = true;
};

/// A route to the fraction that answers a question with one figure.
[[nodiscard]] OddsRoute formula_route(const Cost& cost, std::function<Rational()> figure,
                                      std::string_view strategy = {});
}  // namespace riffle
