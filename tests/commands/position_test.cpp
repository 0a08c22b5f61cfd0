#include <gmock/gmock.h>

#include "support/files.hpp"

namespace riffle {
namespace {
using ::testing::ContainsRegex;
using ::testing::HasSubstr;

TEST(PositionCommand, SpeaksAsAJudge) {
  const auto run = testing::run_shell("riffle position 60 --card 1 -k 4 --digits 2");
  EXPECT_EQ(run.exit_code, 0);
  EXPECT_THAT(run.out, ContainsRegex("in the top half +1 to 30 +0.87 +0.50"));
  EXPECT_THAT(run.out, ContainsRegex("in the bottom quarter +46 to 60 +0.0. +0.25"));
  EXPECT_THAT(run.out, HasSubstr("only a lower bound"));
}

TEST(PositionCommand, WritesTheMatrixWithFractions) {
  EXPECT_EQ(testing::run_shell("riffle position 2 -k 1 --fraction --digits 1 --format csv").out,
            "card,position,value,fraction,start,deal,dealing,card_kind,hand\n"
            "1,1,0.8,3/4,,,,,\n1,2,0.2,1/4,,,,,\n2,1,0.2,1/4,,,,,\n2,2,0.8,3/4,,,,,\n");
}

TEST(PositionCommand, NamesTheCardInItsResults) {
  const auto rows =
      testing::parse_csv(testing::run_shell("riffle position 9 --card 4 -k 0 --format csv").out);
  ASSERT_EQ(rows.size(), 9U);
  EXPECT_EQ(rows[3], (testing::CsvRow{{"card", "4"},
                                      {"position", "4"},
                                      {"value", "1.000000"},
                                      {"start", ""},
                                      {"deal", ""},
                                      {"dealing", ""},
                                      {"card_kind", ""},
                                      {"hand", ""}}));
}

TEST(PositionCommand, DrawsFigures) {
  for (const std::string options : {"--format svg", "--format html --digits 1",
                                    "--card 3 --format svg", "--card 3 --format html"}) {
    const auto run = testing::run_shell("riffle position 20 -k 2 " + options);
    EXPECT_THAT(run.out, HasSubstr("<svg")) << options;
    EXPECT_THAT(run.out, HasSubstr("position, from the top")) << options;
  }
}

TEST(PositionCommand, RefusesWithOneMessageAndNoOutput) {
  for (const auto& [arguments, cause] : {std::pair{"52 --card 53 -k 1", "--card"},
                                         {"52 --card 0 -k 1", "--card"},
                                         {"52 --card 1", "-k"},
                                         {"5000 -k 3 --format csv", "follow one card"},
                                         {"1e6 --card 1 -k 3", "past the limit"},
                                         {"1e9 --card 1 -k 3", "2,000,000"},
                                         {"416 -k 1e6 --fraction", "ask for decimals"}}) {
    const auto run = testing::run_shell(std::string("riffle position ") + arguments);
    EXPECT_EQ(run.exit_code, 2) << arguments;
    EXPECT_EQ(run.out, "") << arguments;
    EXPECT_THAT(run.err, HasSubstr(cause)) << arguments;
  }
}
}  // namespace
}  // namespace riffle
