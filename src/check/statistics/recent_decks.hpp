#pragma once
#include <algorithm>

#include "deck/decks.hpp"

namespace riffle::checker {
/// The latest decks of a log, whatever blocks they came in.
class RecentDecks {
 public:
  static constexpr std::size_t depth = 32;

  explicit RecentDecks(std::size_t cards) : ring_(cards, depth) {}

  /// How many decks have been pushed.
  [[nodiscard]] std::size_t count() const { return count_; }
  /// `lag` is from 1, for the latest, to depth. Before the first deck come decks of zeros.
  [[nodiscard]] Cards before(std::size_t lag) const { return ring_[(count_ - lag) % depth]; }
  void push(Cards deck) { std::ranges::copy(deck, ring_[count_++ % depth].begin()); }

 private:
  Decks ring_;
  std::size_t count_ = 0;
};
}  // namespace riffle::checker
