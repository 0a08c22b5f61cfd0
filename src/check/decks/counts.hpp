#pragma once
#include <algorithm>

#include "check/decks/decks.hpp"

// What the tests, the diagnosis and the distance count in a deck. Given the places of the cards
// instead, `descents` is one less than the number of rising sequences.
namespace riffle::checker {
/// How many i below `size` pass the test. Fixed runs of narrow sums let any compiler vectorise it.
template <class Test>
[[nodiscard]] int count_where(std::size_t size, Test test) {
  constexpr std::size_t lanes = 16;
  Slot count = 0;
  std::size_t i = 0;
  for (; i + lanes <= size; i += lanes) {
    for (std::size_t lane = 0; lane < lanes; ++lane) count += test(i + lane) ? 1 : 0;
  }
  for (; i < size; ++i) count += test(i) ? 1 : 0;
  return count;
}

[[nodiscard]] inline int descents(Cards deck) {
  return count_where(deck.size() - 1, [&](std::size_t i) { return deck[i] > deck[i + 1]; });
}

[[nodiscard]] inline int rising_sequences(DeckView deck) { return 1 + descents(deck.places); }

/// Cards that lie directly above the card `step` later in the start order.
[[nodiscard]] inline int successions(Cards deck, int step = 1) {
  return count_where(deck.size() - 1, [&](std::size_t i) {
    return static_cast<Slot>(deck[i] + step) == deck[i + 1];
  });
}

[[nodiscard]] inline int fixed_points(Cards deck) {
  return count_where(deck.size(), [&](std::size_t i) { return deck[i] == static_cast<Slot>(i); });
}

[[nodiscard]] inline int agreements(Cards deck, Cards other) {
  return count_where(deck.size(), [&](std::size_t i) { return deck[i] == other[i]; });
}

/// Cards lower than both of their neighbours.
[[nodiscard]] inline int valleys(Cards deck) {
  return count_where(std::max<std::size_t>(deck.size(), 2) - 2,
                     [&](std::size_t i) { return deck[i + 1] < std::min(deck[i], deck[i + 2]); });
}

/// Calls visit(i, j), for i from the bottom place up to 0, with the place j <= i that Fisher-Yates
/// must swap with place i to make this deck. The swap is idle once for each cycle.
template <class Visit>
void for_each_draw(DeckView deck, std::vector<Slot>& scratch, Visit visit) {
  const std::size_t size = deck.cards.size();
  scratch.resize(2 * size);
  Slot* const cards = scratch.data();
  Slot* const places = cards + size;
  std::copy(deck.cards.begin(), deck.cards.end(), cards);
  std::copy(deck.places.begin(), deck.places.end(), places);
  // Swapping the names i and j in the result undoes the first swap of the places i and j.
  for (std::size_t i = size; i-- > 0;) {
    const Slot drawn = cards[i];
    const Slot holder = places[i];
    cards[holder] = drawn;
    places[drawn] = holder;
    visit(i, drawn);
  }
}

[[nodiscard]] inline int cycles(DeckView deck, std::vector<Slot>& scratch) {
  int count = 0;
  for_each_draw(deck, scratch, [&](std::size_t i, std::size_t j) { count += i == j ? 1 : 0; });
  return count;
}
}  // namespace riffle::checker
