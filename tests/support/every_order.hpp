#pragma once
#include <algorithm>
#include <vector>

#include "deck/decks.hpp"
#include "deck/permutation.hpp"

// Brute force starts from these. Each is in dictionary order.
namespace riffle::testing {
/// Of cards that are given sorted, and may repeat.
template <class Item>
std::vector<std::vector<Item>> every_arrangement(std::vector<Item> cards) {
  std::vector<std::vector<Item>> all{cards};
  while (std::ranges::next_permutation(cards).found) all.push_back(cards);
  return all;
}

template <class Item = Card>
std::vector<std::vector<Item>> every_order(std::size_t cards) {
  const Permutation sorted = sorted_deck(cards);
  return every_arrangement(std::vector<Item>(sorted.begin(), sorted.end()));
}

inline Decks every_deck(std::size_t cards) {
  Decks all(cards);
  for (const std::vector<Slot>& deck : every_order<Slot>(cards)) all.append(deck);
  return all;
}
}  // namespace riffle::testing
