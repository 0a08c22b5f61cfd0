#pragma once
#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "riffle/deck.hpp"

namespace riffle {
/// Inside the library, cards and positions count from 0.
using Card = std::uint32_t;
/// A deck, top first. As a move: position i receives the card that was at position move[i].
using Permutation = std::vector<Card>;

[[nodiscard]] Permutation sorted_deck(std::size_t cards);
[[nodiscard]] Permutation inverse(std::span<const Card> deck);
/// The deck after the move.
[[nodiscard]] Permutation moved(std::span<const Card> deck, std::span<const Card> move);
[[nodiscard]] Permutation repeated_move(Permutation move, std::int64_t times);
[[nodiscard]] std::vector<std::size_t> cycle_lengths(std::span<const Card> deck);
/// One more than the number of cards that lie below their successor.
[[nodiscard]] int count_rising_sequences(std::span<const Card> deck);
/// The cards that are lower than both their neighbours.
[[nodiscard]] int count_valleys(const auto& deck) {
  int valleys = 0;
  for (std::size_t i = 2; i < deck.size(); ++i)
    valleys += deck[i - 1] < std::min(deck[i - 2], deck[i]) ? 1 : 0;
  return valleys;
}
/// Whether the deck is the sorted one, cut at some place; or that in `reverse`.
[[nodiscard]] bool is_cut(std::span<const Card> deck, bool reverse = false);
/// The place of an order of distinct cards in dictionary order.
[[nodiscard]] std::size_t dictionary_rank(const auto& order) {
  std::size_t rank = 0;
  for (std::size_t i = 0; i < order.size(); ++i) {
    rank *= order.size() - i;
    for (std::size_t j = i + 1; j < order.size(); ++j) rank += order[j] < order[i] ? 1 : 0;
  }
  return rank;
}

/// @throws InvalidInput, naming the card, unless the order holds each of 1..n once.
[[nodiscard]] Permutation to_permutation(const Order& order);
[[nodiscard]] Order to_order(std::span<const Card> deck);
}  // namespace riffle
