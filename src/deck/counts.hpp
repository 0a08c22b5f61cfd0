#pragma once
#include <algorithm>

#include "deck/lanes.hpp"

// What the tests, the diagnosis and the distance count in a deck. Given the places of the cards
// instead, `descents` is one less than the number of rising sequences.
namespace riffle {
/// How many i below `size` pass the test.
template <class Test>
[[nodiscard]] int count_where(std::size_t size, Test test) {
  int count = 0;
  for (std::size_t i = 0; i < size; ++i) count += test(i) ? 1 : 0;
  return count;
}

[[nodiscard]] inline int descents(Cards deck) {
  return count_in_lanes(deck.size() - 1, [&](auto at) { return at(deck) > at(deck.subspan(1)); });
}

[[nodiscard]] inline int count_rising(DeckView deck) { return 1 + descents(deck.places); }

/// Cards that lie directly above the card `step` later in the start order.
[[nodiscard]] inline int successions(Cards deck, std::int16_t step = 1) {
  return count_in_lanes(deck.size() - 1,
                        [&](auto at) { return at(deck) + step == at(deck.subspan(1)); });
}

[[nodiscard]] inline int fixed_points(Cards deck) {
  return count_in_lanes(deck.size(), [&](auto at) { return at(deck) == at.index(); });
}

[[nodiscard]] inline int agreements(Cards deck, Cards other) {
  return count_in_lanes(deck.size(), [&](auto at) { return at(deck) == at(other); });
}

/// Replaces the card at each place i by the place that Fisher-Yates must swap with place i to make
/// the deck. The swap is idle once for each cycle. It takes any number of decks of `size` cards,
/// end to end, and uses up `places`.
inline void to_draws(std::span<Slot> cards, std::span<Slot> places, std::size_t size,
                     bool from_top = false) {
  // Each step waits for the deck's last one, so the decks of a group take turns.
  const std::size_t group = size * std::max<std::size_t>(4, 2048 / size);
  for (std::size_t first = 0; first < cards.size(); first += group) {
    const Slot* const end = cards.data() + std::min(first + group, cards.size());
    for (std::size_t step = 0; step < size; ++step) {
      const std::size_t i = from_top ? step : size - 1 - step;
      Slot* place_of = &places[first];
#pragma GCC unroll 4
      for (Slot* deck = &cards[first]; deck < end; deck += size, place_of += size) {
        // Swapping the names i and j in the result undoes the first swap of the places i and j.
        const Slot drawn = deck[i];
        const Slot holder = place_of[i];
        deck[holder] = drawn;
        place_of[drawn] = holder;
      }
    }
  }
}

[[nodiscard]] inline int cycles(DeckView deck, std::vector<Slot>& scratch) {
  const std::size_t size = deck.cards.size();
  scratch.assign(deck.cards.begin(), deck.cards.end());
  scratch.insert(scratch.end(), deck.places.begin(), deck.places.end());
  to_draws(std::span(scratch).first(size), std::span(scratch).last(size), size);
  return fixed_points(Cards(scratch).first(size));
}

/// Descents, with the first card taken to follow the last.
[[nodiscard]] inline int ring_descents(Cards places) {
  return descents(places) + (places.back() > places.front() ? 1 : 0);
}
}  // namespace riffle
