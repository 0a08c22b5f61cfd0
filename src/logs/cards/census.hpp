#pragma once
#include <cstddef>
#include <map>
#include <vector>

#include "logs/records/record.hpp"

namespace riffle::logs {
/// What some decks hold, whatever its order: the evidence for a guess at their contents.
struct Census {
  /// The decks must outlive this.
  explicit Census(const Records& counted_decks);

  [[nodiscard]] bool mostly(TokenKind kind) const;
  /// The reference's cards of one kind.
  [[nodiscard]] Keys of_kind(TokenKind kind) const;
  /// How many packs the reference seems to be.
  [[nodiscard]] std::size_t packs(TokenKind kind) const;
  /// Whether nothing ever moves, or a repeated token or a sign always fills many of the places.
  [[nodiscard]] bool seems_fixed() const;
  /// Whether each card keeps to every `stride`th place, as the parts of names that were cut up do.
  [[nodiscard]] bool alternates(std::size_t stride) const;
  /// The commonest symbols, in the order of a new deck.
  [[nodiscard]] Tokens commonest_symbols(std::size_t most) const;
  /// The mean share of a deck that is right, if each should show `shown` of these cards.
  [[nodiscard]] double fit(Keys cards, std::size_t shown) const;

  const Records& decks;
  /// Each deck's cards, sorted.
  std::vector<Keys> held;
  std::map<Key, std::size_t> counts;
  std::size_t cells = 0;
  /// The commonest size of a deck.
  std::size_t size = 0;
  /// The cards that most decks hold; in a tie, those of the deck that looks least damaged.
  Keys reference;
  /// The share of the decks that hold just those.
  double agreement = 0;
  /// At least two decks, and at least half of them, hold just the reference's cards.
  bool confirmed = false;

 private:
  void choose_reference();
};

/// The commonest value; of several, the largest. 0 if there is none.
[[nodiscard]] std::size_t commonest(const std::vector<std::size_t>& values);
[[nodiscard]] inline double share_of(double part, double whole) { return part / whole; }
[[nodiscard]] std::size_t count_distinct(Keys keys);
[[nodiscard]] Keys keys_of(const Tokens& tokens);
/// In how many ways `shown` of so many distinct cards can lie.
[[nodiscard]] double count_orders(std::size_t cards, std::size_t shown);
/// How often a card sorts before the one above it: 0 in a sorted deck.
[[nodiscard]] std::size_t count_falls(const Record& deck);
/// In the same order, too.
[[nodiscard]] bool same_cards(const Record& a, const Record& b);
}  // namespace riffle::logs
