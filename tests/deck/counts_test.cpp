#include "deck/counts.hpp"

#include <gtest/gtest.h>

namespace riffle::checker {
TEST(Counts, AgreeWithPlainLoopsAtEveryRemainder) {
  Random random(1);
  std::vector<std::size_t> sizes(40);
  std::iota(sizes.begin(), sizes.end(), 1);
  sizes.push_back(limits::checked_cards);
  for (const std::size_t size : sizes) {
    std::vector<Slot> sorted(size);
    put_in_order(sorted);
    std::vector<Slot> deck = sorted;
    // From a sorted deck on, so that the counts are large as well as small.
    for (int swaps = 0; swaps < 20; ++swaps) {
      const int fixed = count_where(size, [&](std::size_t i) { return deck[i] == i; });
      EXPECT_EQ(fixed_points(deck), fixed) << size;
      EXPECT_EQ(agreements(deck, sorted), fixed) << size;
      EXPECT_EQ(descents(deck),
                count_where(size - 1, [&](std::size_t i) { return deck[i] > deck[i + 1]; }));
      EXPECT_EQ(successions(deck),
                count_where(size - 1, [&](std::size_t i) { return deck[i] + 1 == deck[i + 1]; }));
      EXPECT_EQ(successions(deck, -1),
                count_where(size - 1, [&](std::size_t i) { return deck[i] - 1 == deck[i + 1]; }));
      std::swap(deck[random.below(size)], deck[random.below(size)]);
    }
  }
}

TEST(Counts, DrawsAreTheSwapsThatMadeEachDeck) {
  Random random(2);
  for (const bool from_top : {false, true}) {
    for (const std::size_t size : {1, 2, 7, 52, 700}) {
      constexpr std::size_t count = 45;  // Ends in the middle of a group.
      Decks decks(size, count);
      Decks places(size, count);
      Decks draws(size, count);
      for (std::size_t d = 0; d < count; ++d) {
        put_in_order(decks[d]);
        for (std::size_t step = 0; step < size; ++step) {
          const std::size_t i = from_top ? step : size - 1 - step;
          draws[d][i] = static_cast<Slot>((from_top ? i : 0) + random.below(size - step));
          std::swap(decks[d][i], decks[d][draws[d][i]]);
        }
        invert(decks[d], places[d]);
      }
      to_draws(decks.run(0, count), places.run(0, count), size, from_top);
      EXPECT_TRUE(std::ranges::equal(decks.run(0, count), draws.run(0, count))) << size;
    }
  }
}
}  // namespace riffle::checker
