#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "support/files.hpp"

namespace riffle {
using ::testing::HasSubstr;
using ::testing::Not;
using testing::run_shell;

namespace {
constexpr const char* few_drops = "LRLLRRLRLRRL\nRLRLLRLRRLLR\nLLRLRRLRLRLR\nLRRLLRLRLLRR\n";
}  // namespace

TEST(FitCommand, SaysHowLittleAShortRecordShowsAndNeverSaysEnough) {
  const auto run = run_shell("riffle fit - --effort 0 | tr '\\n' ' '", few_drops);
  EXPECT_THAT(run.out, HasSubstr("judging by 4 recorded riffles"));
  EXPECT_THAT(run.out, HasSubstr("Record more riffles"));
  EXPECT_THAT(run.out, HasSubstr("need at least"));
  EXPECT_THAT(run.out, Not(HasSubstr("enough")));
}

TEST(FitCommand, OpensWithACountAndClaimsConfidenceOnlyForTheModelSlow) {
  const auto run = run_shell(
      "riffle simulate 12 --routine 'hand(top=0.7)' --samples 100 --seed 1 |"
      "riffle fit - --effort 0.6 --confidence 95% | tr '\\n' ' '");
  EXPECT_THAT(run.out,
              ::testing::ContainsRegex(
                  "^About [0-9]+ riffles by these hands will mix 12 cards, judging by 100"));
  EXPECT_THAT(run.out, HasSubstr("with 95% confidence, for a model fitted to the record"));
  EXPECT_THAT(run.out, HasSubstr("The mildest hands that the record allows need"));
}

TEST(FitCommand, PrintsARoutineThatOtherCommandsTakeAtAnySize) {
  const auto rows =
      testing::parse_csv(run_shell("riffle fit - --effort 0 --format csv", few_drops).out);
  ASSERT_EQ(rows.size(), 1U);
  EXPECT_EQ(rows[0].at("kind"), "estimate");
  EXPECT_EQ(rows[0].at("riffles"), "4");
  for (const std::string command :
       {"simulate 5000 --seed 1", "distance 6", "position 99 --card 1"}) {
    const auto run = run_shell("riffle " + command + " --routine '" + rows[0].at("routine") + "'");
    EXPECT_EQ(run.exit_code, 0) << run.err;
  }
}

TEST(FitCommand, NamesTheWeakPointAndDrawsPicturesSlow) {
  const auto run = run_shell(
      "riffle simulate 14 --routine 'hand(bottom=0.85)' --samples 300 --seed 1 |"
      "riffle fit - --format html --samples 0");
  EXPECT_THAT(run.out, HasSubstr("the bottom card is still at the bottom"));
  EXPECT_THAT(run.out, HasSubstr("A cut between riffles cures it"));
  EXPECT_THAT(run.out, HasSubstr("<svg"));
}

TEST(FitCommand, RefusesASlipUnlessToldToLeaveItOut) {
  const std::string log = "1 4 2 5 3 6\n4 1 2 5 6 3\n6 5 1 3 2 4\n";
  const auto refused = run_shell("riffle fit -", log);
  EXPECT_EQ(refused.exit_code, 2);
  EXPECT_THAT(refused.err, HasSubstr("line 3"));
  EXPECT_THAT(run_shell("riffle fit - --skip-slips", log).out, HasSubstr("Left out 1 slip"));
}

TEST(FitCommand, GivesTheSameReportOnAnyNumberOfThreadsSlow) {
  const auto one = run_shell("riffle fit - --effort 0.4 --threads 1 --format json", few_drops);
  EXPECT_EQ(one.exit_code, 0);
  EXPECT_EQ(one.out,
            run_shell("riffle fit - --effort 0.4 --threads 3 --format json", few_drops).out);
}

TEST(FitCommand, RefusesOptionsOutOfRange) {
  for (const std::string option : {"-k 0", "-k 101", "--for 1", "--for 1001", "--threshold x",
                                   "--effort -1", "--confidence 0"}) {
    EXPECT_EQ(run_shell("riffle fit - " + option, few_drops).exit_code, 2) << option;
  }
}
}  // namespace riffle
