#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <set>

#include "support/files.hpp"

namespace riffle {
namespace {
using ::testing::ContainsRegex;
using ::testing::HasSubstr;

std::string odds_output(const std::string& arguments) {
  const auto run = testing::run_shell("riffle odds " + arguments);
  EXPECT_EQ(run.exit_code, 0) << arguments << ": " << run.err;
  return run.out;
}

TEST(OddsCommand, GivesTheChanceOfFewLandsBesideTheFairOne) {
  const std::string hand = "24+36 hand --deal 7 -k 0,3 --digits 4";
  EXPECT_THAT(odds_output(hand), ContainsRegex("at most 1 +0.1427 +0.0000 +0.0862"));
  EXPECT_THAT(odds_output(hand + " --start reversed"),
              ContainsRegex("at most 1 +0.1427 +1.0000 +0.2337"));
  const auto json = nlohmann::json::parse(odds_output(hand + " --format json"));
  EXPECT_EQ(json.at("results").size(), 16U);
  EXPECT_EQ(json.at("or_fewer").at(9).at("value"), "0.0862");
}

TEST(OddsCommand, WritesItsFieldsInOrder) {
  EXPECT_EQ(odds_output("2 new-age -k 1 --fraction --digits 2 --format csv"),
            "deck,cards,routine,shuffles,question,outcome,kind,value,lower,upper,fair,method,"
            "confidence,seed,fraction,fair_fraction,start,deal,dealing,card_kind\n"
            "2,2,riffle,1,new-age,win,exact,0.75,0.75,0.75,0.50,formula,,,3/4,1/2,,,,\n");
}

TEST(OddsCommand, LabelsAnEstimate) {
  const std::string clump = "24+36 clump -k 3 --effort 0.01 --confidence 0.9 --seed 5";
  const testing::CsvRow row = testing::parse_csv(odds_output(clump + " --format csv")).at(0);
  EXPECT_EQ(row.at("outcome"), "1");
  EXPECT_EQ(row.at("kind"), "estimate");
  EXPECT_EQ(row.at("value"), "");
  EXPECT_EQ(row.at("confidence"), "0.9");
  EXPECT_EQ(row.at("seed"), "5");
  EXPECT_THAT(odds_output(clump), HasSubstr("estimate"));
}

TEST(OddsCommand, NamesAShapeWithItsZeros) {
  const auto rows = testing::parse_csv(odds_output("4x7 shape --deal 7 -k 0 --format csv"));
  EXPECT_EQ(rows.front().at("outcome"), "2-2-2-1");
  EXPECT_EQ(rows.back().at("outcome"), "7-0-0-0");
  EXPECT_EQ(rows.back().at("value"), "1.000000");
}

TEST(OddsCommand, CountsAKindOfADeckListByNameOrNumber) {
  const testing::ScratchFolder folder;
  const std::string list = folder.write("deck.txt", "3 Shock\n5 Island\n2 Opt\n");
  const std::string by_name = odds_output(list + " hand --kind island --deal 4");
  EXPECT_THAT(by_name, HasSubstr("Island (5 in the deck)"));
  EXPECT_THAT(odds_output(list + " hand --kind 2 --deal 4 --format csv"), HasSubstr(",Island\n"));
  EXPECT_EQ(by_name, odds_output(list + " hand --kind 2 --deal 4"));
  EXPECT_THAT(testing::run_shell("riffle odds " + list + " hand --kind Iland --deal 4").err,
              HasSubstr("did you mean 'Island'"));
}

TEST(OddsCommand, SaysWhatItLeavesUnused) {
  const auto told = [](const std::string& arguments) {
    return testing::run_shell("riffle odds -k 1 " + arguments).err;
  };
  EXPECT_THAT(told("3+3 matches --kind 2"), HasSubstr("--kind plays no part"));
  EXPECT_THAT(told("3+3 clump --deal 2"), HasSubstr("--deal plays no part"));
  EXPECT_THAT(told("6 hand --deal 2"), HasSubstr("follows one card"));
  EXPECT_EQ(told("3+3 hand --deal 2 --kind 2") + told("3+3 --deal 2 --kind 2"), "");
}

TEST(OddsCommand, SumsUpTheQuestionsThatFit) {
  const auto questions = [](const std::string& arguments) {
    std::set<std::string> names;
    for (const auto& row : testing::parse_csv(odds_output(arguments + " -k 2 --format csv"))) {
      names.insert(row.at("question"));
    }
    return names;
  };
  using Names = std::set<std::string>;
  EXPECT_EQ(questions("6"), (Names{"neighbours", "guess", "guess-blind", "new-age"}));
  EXPECT_EQ(questions("3+3 --deal 2"),
            (Names{"hand", "shape", "neighbours", "matches", "clump", "guess-blind"}));
  EXPECT_EQ(questions("24+36 --effort 0"), (Names{"neighbours", "matches", "guess-blind"}));
}

TEST(OddsCommand, WritesEveryFormatWithAPlot) {
  for (const std::string question : {"", "hand -k 2", "hand", "shape", "matches"}) {
    const std::string arguments = "3+2 " + question + " --deal 3 --format ";
    EXPECT_THAT(odds_output(arguments + "svg"), HasSubstr("fair deck"));
    EXPECT_THAT(odds_output(arguments + "html"), HasSubstr("<svg"));
    EXPECT_THAT(odds_output(arguments + "markdown"), HasSubstr("fair deck"));
    EXPECT_THAT(odds_output(arguments + "latex"), HasSubstr("tabular"));
  }
}

TEST(OddsCommand, ListsItsQuestions) {
  const auto rows =
      testing::parse_csv(testing::run_shell("riffle list questions --format csv").out);
  ASSERT_EQ(rows.size(), 8U);
  const std::string help = testing::run_shell("riffle odds --help").out;
  for (const auto& row : rows) EXPECT_THAT(help, HasSubstr(row.at("name")));
}

TEST(OddsCommand, SlowRefusesWithOneMessageAndNoOutput) {
  for (const auto& [arguments, cause] : {std::pair{"52 neighbors", "did you mean 'neighbours'"},
                                         {"24+36 hand", "--deal"},
                                         {"24+36 hand --deal 61", "61"},
                                         {"24+36 hand --deal 7 --kind 3", "no kind '3'"},
                                         {"24+36 clump --kind Island", "no kind 'Island'"},
                                         {"2+2 matches --start '1 1 1 2'", "3 times"},
                                         {"bridge shape --deal 4x13", "4x13 for four suits"},
                                         {"24+36 guess", "needs distinct cards"},
                                         {"51 new-age", "even number"},
                                         {"24+36 clump -k 4 --effort 0", "--effort"},
                                         {"52 guess -k 4 --confidence 1", "--confidence"},
                                         {"51 neighbours --routine 'cut(60)'", "cut"},
                                         {"1e6 neighbours", "20,000"},
                                         {"100x100 shape --deal 100", "too many shapes"},
                                         {"24+36 clump -k 0..1000000", "fewer counts"}}) {
    const auto run = testing::run_shell(std::string("riffle odds ") + arguments);
    EXPECT_EQ(run.exit_code, 2) << arguments;
    EXPECT_EQ(run.out, "") << arguments;
    EXPECT_THAT(run.err, HasSubstr(cause)) << arguments;
  }
}
}  // namespace
}  // namespace riffle
