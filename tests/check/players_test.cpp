#include <gmock/gmock.h>

#include "check/examination.hpp"
#include "support/dripping_log.hpp"
#include "support/player_faults.hpp"

namespace riffle::checker {
TEST(PlayerFaults, SlowAreRejectedInThePlayersWords) {
  for (const PlayerFault& fault : player_faults()) {
    EXPECT_GE(rejections(player_trials(fault, fault.shuffler, 10), 0.01), 9) << fault.name;
    Random random(1);
    DrippingLog log(fault.shape, deal(fault.shuffler, Masker(fault.shape), fault.decks, random));
    const Examination result = examine(log, {}, {});
    EXPECT_THAT(result.opening.front(), ::testing::HasSubstr(fault.words)) << fault.name;
    EXPECT_TRUE(result.verdict.diagnosis.empty()) << fault.name << ": " << result.verdict.summary;
  }
}

TEST(PlayerFaults, SlowFairLogsStayWithinAlpha) {
  std::vector<double> results;
  for (const PlayerFault& fault : player_faults()) {
    if (fault.name.ends_with("clumped")) continue;  // The woven decks are the same.
    const auto more = player_trials(fault, shuffle_uniformly, fault.decks == 1 ? 60 : 5);
    results.insert(results.end(), more.begin(), more.end());
  }
  EXPECT_LE(rejections(results, 0.1), results.size() / 10);
  EXPECT_EQ(rejections(results, 1e-4), 0);
  EXPECT_GT(rejections(results, 0.5), 0);
}
}  // namespace riffle::checker
