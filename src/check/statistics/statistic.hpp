#pragma once
#include <memory>
#include <string>
#include <vector>

#include "check/claims/claim.hpp"
#include "check/statistics/phrases.hpp"
#include "logs/deck_stream.hpp"

namespace riffle::checker {
/// What a finding describes, from the plainest to the most technical.
enum class About {
  dealt,    ///< The decks as the log has them.
  tested,   ///< The tested decks, which may have been completed by lot.
  recoded,  ///< The tested decks, in terms that no player would use.
};

/// The result of one test.
struct Outcome {
  std::string name;
  /// The log of a valid p-value: under the claim it is at most log x with chance at most x.
  double log_p = 0;
  /// What was seen, in plain words.
  std::string finding{};
  About about = About::tested;
};

struct Setting {
  const Claim& claim;
  const LogShape& shape;
  const Masker& masker;
  std::uint64_t seed;

  /// "7S" and "card 7S", in the log's own names.
  [[nodiscard]] std::string name(std::size_t card) const;
  [[nodiscard]] std::string card(std::size_t card) const;
  /// "on top", "at place 5", "at the bottom".
  [[nodiscard]] std::string place(std::size_t place) const;
  /// "the deck on line 5"; or "deck 5", where the decks come from no file.
  [[nodiscard]] std::string deck_at(std::int64_t line) const;
  /// Follows a finding about the tested decks. Empty if those are the decks as seen.
  [[nodiscard]] std::string tested_aside() const;
};

/// Watches a log go by, and then gives one or more tests. Which tests it gives may depend on the
/// claim and on the number of decks, but never on what the decks hold.
class Statistic {
 public:
  virtual ~Statistic() = default;
  /// Blocks come in order. Their weights are all 1 for a test of the decks' sequence, and for any
  /// test that the log reaches only if it hides something.
  virtual void add(const DeckBlock& block) = 0;
  /// Under a simulated claim, the simulated decks follow the log.
  virtual void add_reference(const DeckBlock& /*block*/) {}
  [[nodiscard]] virtual std::vector<Outcome> outcomes(std::int64_t decks) const = 0;
};

/// A statistic's file defines a function of this type, which gives null where it does not apply.
using StatisticMaker = std::unique_ptr<Statistic>(const Setting& setting);
/// Every statistic that applies. They keep a reference to the setting.
[[nodiscard]] std::vector<std::unique_ptr<Statistic>> make_statistics(const Setting& setting);

/// Tables of n by n counts are kept for at most this many cards.
inline constexpr std::size_t most_tabled_cards = 1500;

/// Adds the weight to one cell in each row of an n by n table: to cell deck[i] of row i.
inline void tally_by_place(std::span<std::int64_t> table, Cards deck, std::int64_t weight) {
  std::int64_t* row = table.data();
#pragma GCC unroll 4
  for (const Slot cell : deck) {
    row[cell] += weight;
    row += deck.size();
  }
}

/// The p-value of the least of `tests` p-values, by Bonferroni's bound.
[[nodiscard]] double least_of(double log_p, double tests);
}  // namespace riffle::checker
