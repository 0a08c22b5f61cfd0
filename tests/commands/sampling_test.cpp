#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/files.hpp"

namespace riffle::testing {
namespace {
std::vector<CsvRow> sampled_rows(const std::string& arguments) {
  return parse_csv(run_shell("riffle " + arguments + " --format csv").out);
}

std::string sampled_prose(const std::string& arguments) {
  return run_shell("riffle " + arguments + " | tr '\\n' ' '").out;
}
}  // namespace

TEST(Sampling, SlowRecommendsOneCountAndLeavesTheProvedFieldsAlone) {
  const std::string request = "recommend 22 --routine 'biased(0.4)'";
  const CsvRow sampled = sampled_rows(request + " --seed 5").at(0);
  const CsvRow proved = sampled_rows(request + " --effort 0").at(0);
  for (const char* field : {"shuffles", "kind", "lower", "upper", "at_least", "at_most", "seed"}) {
    EXPECT_EQ(sampled.at(field), proved.at(field)) << field;
  }
  EXPECT_EQ(sampled.at("likely_shuffles"), "5");
  EXPECT_EQ(sampled.at("likely_confidence"), "0.99");
  EXPECT_EQ(sampled.at("likely_seed"), "5");
  EXPECT_EQ(proved.at("likely_at_least"), proved.at("at_least"));
  EXPECT_EQ(proved.at("likely_at_most"), proved.at("at_most"));
  EXPECT_EQ(proved.at("likely_confidence"), "");
  EXPECT_THAT(sampled_prose(request),
              ::testing::ContainsRegex("^5 rounds[^:]*with 99% confidence"));
}

TEST(Sampling, SlowATableSamplesOnlyItsOpenCells) {
  const auto rows = sampled_rows("table 6 16 -k 4,5 --routine krueger --effort 0.5");
  ASSERT_EQ(rows.size(), 4U);
  EXPECT_EQ(rows[1].at("likely_upper"), "");
  EXPECT_GE(rows[3].at("likely_lower"), rows[3].at("lower"));
  EXPECT_LT(rows[3].at("likely_upper"), rows[3].at("upper"));
  EXPECT_LE(rows[3].at("likely_upper"), rows[2].at("likely_upper"));
}

TEST(Sampling, SlowNarrowsAnExactLikelihoodToHalfAPercent) {
  // Another program's mean of the exact likelihood gave 0.2152, within 0.0009.
  const CsvRow row = sampled_rows("distance 13x4 -k 5").at(0);
  const double lower = std::stod(row.at("likely_lower"));
  const double upper = std::stod(row.at("likely_upper"));
  EXPECT_LE(upper - lower, 0.005);
  EXPECT_LE(lower, 0.2161);
  EXPECT_GE(upper, 0.2143);
}

TEST(Sampling, RepeatedCardsLeadWithTheCountForAnyStart) {
  EXPECT_THAT(sampled_prose("recommend 17+23"),
              ::testing::StartsWith("6 riffles will mix 17+23 (40 cards) from any starting order; "
                                    "2 will if it starts sorted by kind."));
}

TEST(Sampling, SaysWhenNoSufficientCountIsKnown) {
  EXPECT_THAT(sampled_prose("recommend 20 --routine 'overhand(0.5)'"),
              ::testing::HasSubstr("No sufficient count is known."));
}
}  // namespace riffle::testing
