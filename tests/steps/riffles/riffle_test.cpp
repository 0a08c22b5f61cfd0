#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "steps/laws.hpp"
#include "steps/riffles/packet_sort.hpp"

namespace riffle::testing {

TEST(PacketRiffle, ListsTheLawOfItsMover) {
  for (const char* text : {"riffle", "riffle(3)", "riffle(7)", "inverse-riffle(3)", "riffle(1)"}) {
    const auto step = step_called(text);
    for (std::size_t cards = 1; cards <= 4; ++cards) {
      EXPECT_EQ(replayed(*step->mover(cards), cards), chances_in(step->move_law(cards, {})))
          << text << " on " << cards;
    }
  }
}

TEST(PacketRiffle, RepeatsAsOneShuffleOfMorePackets) {
  EXPECT_EQ(replayed(*step_called("riffle")->repeated_mover(3, 5), 3),
            chances_in(step_called("riffle(32)")->move_law(3, {})));
}

TEST(PacketRiffle, SettlesTiesExactlyWhenKeysAreDrawnInParts) {
  const auto mover = packet_mover(2, 4, RiffleDirection::forward, 3, 2);
  EXPECT_EQ(replayed(*mover, 3), chances_in(step_called("riffle(16)")->move_law(3, {})));
}

TEST(PacketRiffle, DrawsKeysInPartsBelowABoundThatIsNoPowerOfTwo) {
  // A redraw can repeat for ever, so the replay stops short: each move may lack what it left out.
  const auto mover = packet_mover(11, 1, RiffleDirection::forward, 2, 2);
  const auto found = replayed(*mover, 2, 10'000'000, 20);
  for (const auto& move : chances_in(step_called("riffle(11)")->move_law(2, {}))) {
    EXPECT_LE(found.at(move.first), move.second);
    EXPECT_GT(found.at(move.first), move.second - ratio(1, 1'000'000));
  }
}

TEST(PacketRiffle, SamplesTheTopCardAsItsKernelSays) {
  constexpr int samples = 40'000;
  const auto mover = step_called("riffle")->repeated_mover(52, 5);
  std::vector<int> counts(52);
  Random random(1);
  for (int sample = 0; sample < samples; ++sample) {
    Permutation deck = sorted_deck(52);
    mover->move(deck, random);
    ++counts[inverse(deck)[0]];
  }
  const RoundedKernel kernel = step_called("riffle(32)")->one_card_rounded(52, {});
  for (const auto& entry : kernel.rows[0]) {
    const double expected = samples * entry.chance;
    EXPECT_NEAR(counts[entry.to], expected, 5 * std::sqrt(expected)) << entry.to;
  }
}

TEST(PacketRiffle, ShufflesLargeDecksWithAnyNumberOfPackets) {
  constexpr std::size_t cards = 20'000;
  Random random(2);
  const auto rising_after = [&](const std::string& text, std::int64_t times) {
    Permutation deck = sorted_deck(cards);
    step_called(text)->repeated_mover(cards, times)->move(deck, random);
    EXPECT_TRUE(std::ranges::equal(moved(deck, inverse(deck)), sorted_deck(cards)));
    return count_rising_sequences(deck);
  };
  EXPECT_EQ(rising_after("riffle", 7), 128);
  EXPECT_EQ(rising_after("riffle(3)", 2), 9);
  EXPECT_NEAR(rising_after("riffle", 1'000'000), 10'000, 250);
  EXPECT_NEAR(rising_after("riffle(1e100)", 1), 10'000, 250);
}

TEST(PacketRiffle, OneCardKernelMatchesTheListedMoves) {
  for (const char* text : {"riffle", "riffle(5)", "riffle(1e30)", "inverse-riffle(3)"}) {
    const auto step = step_called(text);
    for (std::size_t cards = 1; cards <= 6; ++cards) {
      EXPECT_EQ(cells_of(step->one_card_exact(cards, {})),
                cells_of(one_card_kernel(step->move_law(cards, {}))))
          << text << " on " << cards;
    }
  }
}

TEST(PacketRiffle, OneCardKernelMatchesTheCutAndDropDefinition) {
  const Kernel kernel = step_called("riffle")->one_card_exact(52, {});
  for (const char* text : {"biased(1/2)", "hand"}) {
    EXPECT_EQ(cells_of(step_called(text)->one_card_exact(52, {})), cells_of(kernel));
  }
  expect_within_stated_error(step_called("riffle")->one_card_rounded(52, {}), kernel);
}

TEST(PacketRiffle, NeedsAWholeNumberOfPackets) {
  for (const char* text : {"riffle(0)", "riffle(2.5)", "riffle(2, 3)", "inverse-riffle(-1)"}) {
    EXPECT_THROW(Routine{text}, InvalidInput) << text;
  }
}
}  // namespace riffle::testing
