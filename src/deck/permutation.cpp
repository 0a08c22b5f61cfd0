#include "deck/permutation.hpp"

#include <fmt/format.h>

#include <numeric>

namespace riffle {
Permutation sorted_deck(std::size_t cards) {
  Permutation deck(cards);
  std::iota(deck.begin(), deck.end(), Card{0});
  return deck;
}

Permutation inverse(std::span<const Card> deck) {
  Permutation positions(deck.size());
  for (Card position = 0; position < deck.size(); ++position) positions[deck[position]] = position;
  return positions;
}

Permutation moved(std::span<const Card> deck, std::span<const Card> move) {
  Permutation result(move.size());
  for (std::size_t i = 0; i < move.size(); ++i) result[i] = deck[move[i]];
  return result;
}

// Each cycle turns by `times` places.
Permutation repeated_move(Permutation move, std::int64_t times) {
  if (times == 1) return move;
  std::vector<bool> seen(move.size());
  std::vector<Card> cycle;
  for (Card start = 0; start < move.size(); ++start) {
    cycle.clear();
    for (Card place = start; !seen[place]; place = move[place]) {
      seen[place] = true;
      cycle.push_back(place);
    }
    for (std::size_t i = 0; i < cycle.size(); ++i)
      move[cycle[i]] = cycle[(i + times) % cycle.size()];
  }
  return move;
}

std::vector<std::size_t> cycle_lengths(std::span<const Card> deck) {
  std::vector<std::size_t> lengths;
  std::vector<bool> seen(deck.size());
  for (Card start = 0; start < deck.size(); ++start) {
    std::size_t length = 0;
    for (Card card = start; !seen[card]; card = deck[card], ++length) seen[card] = true;
    if (length > 0) lengths.push_back(length);
  }
  return lengths;
}

int count_rising_sequences(std::span<const Card> deck) {
  const Permutation positions = inverse(deck);
  int count = 1;
  for (std::size_t card = 1; card < deck.size(); ++card) {
    count += positions[card] < positions[card - 1] ? 1 : 0;
  }
  return count;
}

bool is_cut(std::span<const Card> deck, bool reverse) {
  const std::size_t stride = reverse ? deck.size() - 1 : 1;
  const auto breaks_ring = [&](Card card, Card next) {
    return (card + stride) % deck.size() != next;
  };
  return std::ranges::adjacent_find(deck, breaks_ring) == deck.end();
}

Permutation to_permutation(const Order& order) {
  if (order.empty()) throw InvalidInput("an order needs at least one card");
  Permutation deck;
  deck.reserve(order.size());
  std::vector<bool> seen(order.size());
  for (const int card : order) {
    const bool known = card >= 1 && static_cast<std::size_t>(card) <= order.size();
    if (!known || seen[card - 1]) {
      throw InvalidInput(fmt::format("card {} {}: an order of {} cards holds each of 1 to {} once",
                                     card, known ? "appears twice" : "is not in the deck",
                                     order.size(), order.size()));
    }
    seen[card - 1] = true;
    deck.push_back(static_cast<Card>(card - 1));
  }
  return deck;
}

Order to_order(std::span<const Card> deck) {
  Order order;
  order.reserve(deck.size());
  for (const Card card : deck) order.push_back(static_cast<int>(card) + 1);
  return order;
}
}  // namespace riffle
