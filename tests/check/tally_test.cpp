#include "check/tally.hpp"

#include <gmock/gmock.h>

#include "check/examination.hpp"
#include "support/dripping_log.hpp"
#include "support/every_order.hpp"
#include "support/verdict_trials.hpp"

namespace riffle::checker {
namespace {
using ::testing::HasSubstr;

/// The six orders of three cards, with these counts times `scale`.
Verdict check_six(std::vector<std::int64_t> counts, std::int64_t scale,
                  const char* claim = "uniform") {
  for (std::int64_t& count : counts) count *= scale;
  DrippingLog log(numbered_shape(3), testing::every_deck(3), 4);
  log.set_counts(counts);
  return examine(log, {Routine(claim)}, {}).verdict;
}
}  // namespace

TEST(TalliedDecks, CountAsTheDecksWrittenOut) {
  for (const auto& [text, cards] :
       {std::pair{"uniform", 5}, std::pair{"uniform", 70}, std::pair{"overhand(0.3)*2", 5}}) {
    const Routine routine(text);
    LogShape shape = numbered_shape(cards);
    shape.tally = true;
    const Masker masker(shape);
    const Claim claim = make_claim(routine, masker, {});
    const Setting setting{claim, shape, masker, 0};
    Random random(1);
    const Decks rows = deal(routine_shuffler(runs_of(routine), 1, cards), masker, 75, random);
    DeckTally counted(cards);
    Decks written_out(cards);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const auto count = static_cast<std::int64_t>(1 + random.below(4));
      counted.add(rows[i], {&count, 1}, {&count, 1});
      for (std::int64_t copy = 0; copy < count; ++copy) written_out.append(rows[i]);
    }
    const BatteryResult weighed = counted.test(setting, {});
    const BatteryResult plain = run_battery(setting, written_out, {});
    ASSERT_EQ(weighed.outcomes.size(), plain.outcomes.size());
    for (std::size_t i = 0; i < plain.outcomes.size(); ++i) {
      const Outcome& outcome = plain.outcomes[i];
      EXPECT_EQ(weighed.outcomes[i].log_p, outcome.log_p) << text << ", " << outcome.name;
      if (outcome.name == "outlier" || outcome.name == "repeats") continue;  // They name lines.
      EXPECT_EQ(weighed.outcomes[i].finding, outcome.finding);
    }
  }
}

TEST(TalliedDecks, AreDrawnWithoutReplacement) {
  const Decks orders = testing::every_deck(3);
  const std::vector<std::int64_t> counts{3, 1, 4, 1, 5, 9};
  DeckTally counted(3);
  counted.add(orders.run(0, 6), counts, counts);
  const Decks drawn = counted.sample(100, 1);
  std::vector<std::int64_t> found(6);
  for (std::size_t i = 0; i < drawn.size(); ++i) {
    for (std::size_t row = 0; row < 6; ++row)
      found[row] += std::ranges::equal(drawn[i], orders[row]) ? 1 : 0;
  }
  EXPECT_EQ(found, counts);
}

TEST(TalliedDecks, SlowNameTheirFaultAtAnySize) {
  for (const std::int64_t scale : {std::int64_t{1000}, std::int64_t{1'000'000'000'000}}) {
    const Verdict verdict = check_six({4, 5, 5, 5, 4, 4}, scale);  // Of swap-any's 27 runs.
    EXPECT_EQ(verdict.decks, 27 * scale);
    ASSERT_FALSE(verdict.diagnosis.empty());
    EXPECT_EQ(verdict.diagnosis[0].fault, "swap-any");
    for (const TestResult& test : verdict.tests) {
      EXPECT_FALSE(test.name.starts_with("serial") || test.name.starts_with("lag")) << test.name;
    }
  }
  EXPECT_THROW((void)check_six({1, 1, 1, 1, 1, 1}, 100'000'000'000'000), LimitExceeded);
}

TEST(TalliedDecks, SlowAreTestedInFullAgainstRiffles) {
  // Two riffles of three cards have the chances 20, 10, 10, 10, 10 and 4 in 64.
  constexpr std::int64_t unit = 1'000'000'000;
  const auto off_by = [&](std::int64_t shift) {
    return check_six(
        {20 * unit + shift, 10 * unit - shift, 10 * unit, 10 * unit, 10 * unit, 4 * unit}, 1,
        "riffle*2");
  };
  EXPECT_TRUE(off_by(100'000).consistent);
  EXPECT_FALSE(off_by(2'000'000).consistent);
  EXPECT_TRUE(check_six({20, 10, 10, 10, 10, 4}, 1, "riffle*2").consistent);
  EXPECT_THAT(check_six({4 * unit, unit, unit, unit, unit, 1}, 1, "riffle").summary,
              HasSubstr("deck 6 is impossible"));
}

TEST(Doubts, StandByTheVerdict) {
  DrippingLog log(numbered_shape(3), testing::every_deck(3));
  log.add_doubt({"Give --labels 1.", false});
  log.add_doubt({"Row order was used.", true});
  const Verdict verdict = examine(log, {}, {}).verdict;
  EXPECT_THAT(verdict.summary, ::testing::StartsWith(
                                   "Row order was used.\nConsistent: no bias found in 6 decks of 3 "
                                   "cards.\nGive --labels 1.\n"));
  EXPECT_EQ(verdict.notes.size(), 2U);
}
}  // namespace riffle::checker
