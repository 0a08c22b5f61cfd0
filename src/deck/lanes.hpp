#pragma once
#include <array>
#include <bit>
#include <cstring>

#include "deck/decks.hpp"

// Counting eight cards at a time. Left to themselves, compilers vectorise for long loops, and spend
// most of a deck in the set-up and the remainder.
namespace riffle {
using Lanes = std::int16_t __attribute__((vector_size(16)));
inline constexpr Lanes lane_numbers{0, 1, 2, 3, 4, 5, 6, 7};
static_assert(limits::checked_cards <= INT16_MAX);

struct OnePlace {
  std::size_t place;

  int operator()(Cards deck) const { return deck[place]; }
  [[nodiscard]] int index() const { return static_cast<int>(place); }
};

struct EightPlaces {
  std::size_t first;

  Lanes operator()(Cards deck) const {
    Lanes cards;
    std::memcpy(&cards, &deck[first], sizeof cards);
    return cards;
  }
  [[nodiscard]] Lanes index() const { return lane_numbers + static_cast<std::int16_t>(first); }
};

/// For each k below `Tests`, how many places below `size` pass test(places, k), which takes either
/// kind of places.
template <std::size_t Tests, class Test>
[[nodiscard]] std::array<int, Tests> count_each_in_lanes(std::size_t size, Test test) {
  constexpr std::size_t lanes = 8;
  std::array<int, Tests> totals{};
  if (size < lanes) {
    for (std::size_t k = 0; k < Tests; ++k) {
      for (std::size_t i = 0; i < size; ++i) totals[k] += test(OnePlace{i}, k) ? 1 : 0;
    }
    return totals;
  }
  // A lane that passes holds -1. The last eight places are masked where they overlap the rest.
  const Lanes fresh = lane_numbers >= static_cast<std::int16_t>(-size % lanes);
  std::array<Lanes, Tests> counts;
  for (std::size_t k = 0; k < Tests; ++k) counts[k] = -(test(EightPlaces{size - lanes}, k) & fresh);
  for (std::size_t i = 0; i + lanes < size; i += lanes) {
    for (std::size_t k = 0; k < Tests; ++k) counts[k] -= test(EightPlaces{i}, k);
  }
  for (std::size_t k = 0; k < Tests; ++k) {
    // The product gathers the sum of four counts in its top 16 bits, whatever the byte order.
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(counts[k]);
    totals[k] = static_cast<int>((halves[0] + halves[1]) * 0x0001'0001'0001'0001 >> 48);
  }
  return totals;
}

/// The same for one test(places).
template <class Test>
[[nodiscard]] int count_in_lanes(std::size_t size, Test test) {
  return count_each_in_lanes<1>(size, [&](auto at, std::size_t) { return test(at); })[0];
}
}  // namespace riffle
