#include <gmock/gmock.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <sstream>

#include "riffle/command.hpp"
#include "support/files.hpp"

namespace riffle::testing {
namespace {
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

/// What the tool says, with its wrapped lines joined.
std::string said_by(const std::string& arguments) {
  const ToolRun run = run_shell("riffle " + arguments, "LRLLRR\nRLRLLR\n");
  EXPECT_EQ(run.err, "") << arguments;
  std::string text = run.out;
  std::ranges::replace(text, '\n', ' ');
  return text;
}

std::vector<std::string> words_said_by(const std::string& arguments) {
  std::istringstream text(said_by(arguments));
  return {std::istream_iterator<std::string>(text), {}};
}

bool is_subsequence(const std::vector<std::string>& part, const std::vector<std::string>& whole) {
  auto next = part.begin();
  for (const std::string& word : whole) {
    if (next != part.end() && *next == word) ++next;
  }
  return next == part.end();
}

TEST(Wording, TheCommonestAnswersAreShort) {
  EXPECT_LE(words_said_by("distance 52 -k 7").size(), 40U);
  EXPECT_LE(words_said_by("distance 52 -k 2").size(), 40U);
  EXPECT_LE(words_said_by("recommend commander").size(), 110U);
}

TEST(Wording, TheAnswerComesFirstWithItsScaleAndItsModel) {
  const auto has_scale_and_model =
      AllOf(HasSubstr("0 is perfectly mixed, 1 is not mixed at all"), HasSubstr(" ideal "));
  EXPECT_THAT(said_by("distance 52 -k 7"),
              AllOf(StartsWith("Distance 0.334061 "), has_scale_and_model));
  for (const char* line : {"recommend 52", "recommend 40 60", "table 52", "cutoff 52",
                           "position 8 -k 1", "distribution 8 -k 1"}) {
    EXPECT_THAT(said_by(line), has_scale_and_model) << line;
  }
}

TEST(Wording, BoundsAndEstimatesSayWhatTheyAre) {
  for (const std::string command : {"distance 14 -k 3", "table 14 -k 3", "recommend 14"}) {
    const std::string line = command + " --routine krueger --effort 0";
    EXPECT_THAT(said_by(line), AllOf(HasSubstr("bounds"), Not(HasSubstr("confidence")))) << line;
  }
  for (const std::string command : {"distance 16 -k 4", "table 16 -k 4", "recommend 16"}) {
    const std::string line = command + " --routine krueger --effort 0.05 --seed 3";
    EXPECT_THAT(said_by(line),
                AllOf(HasSubstr("estimate"), HasSubstr("99% confidence"), HasSubstr("seed 3")))
        << line;
  }
}

TEST(Wording, AnOptionThatCannotMatterIsNamed) {
  for (const auto& [options, words] : {std::pair("--measure kl --effort 5", "play no part with kl"),
                                       {"--samples 9 --seed 1 --confidence 0.9", "not apply"}}) {
    const ToolRun run = run_shell(std::string("riffle distance 5 -k 1 ") + options);
    EXPECT_EQ(run.exit_code, 0);
    EXPECT_THAT(run.err, HasSubstr(words));
  }
}

TEST(Wording, ANewUsersSlipGetsItsWayOut) {
  for (const auto& [line, words] : {std::pair("distance 52 7", "put -k before"),
                                    {"distance 52 -k 3..5", "'riffle table'"},
                                    {"recommend library", "mtg (60 cards)"},
                                    {"recommend Shoe", "shoe8"},
                                    {"recommend 52 --routine strip", "into B packets"}}) {
    const ToolRun run = run_shell(std::string("riffle ") + line);
    EXPECT_EQ(run.exit_code, 2) << line;
    EXPECT_THAT(run.err, HasSubstr(words));
  }
}

TEST(Wording, ExplainOnlyAddsAndLeavesTheFieldsAlone) {
  const std::map<std::string_view, std::string> arguments{{"recommend", "52"},
                                                          {"table", "52"},
                                                          {"distance", "2+2 -k 1"},
                                                          {"cutoff", "52"},
                                                          {"position", "4 -k 1"},
                                                          {"probability", "1 3 2 -k 1"},
                                                          {"distribution", "4 -k 1"},
                                                          {"eulerian", "4"},
                                                          {"chain", "3"},
                                                          {"check", "- --against riffle"},
                                                          {"fit", "- --samples 0"},
                                                          {"odds", "6 neighbours -k 1"}};
  for (const commands::Command& command : commands::all()) {
    if (std::ranges::count(command.options, "explain", &commands::Option::name) == 0) continue;
    const std::string line = std::string(command.name) + ' ' + arguments.at(command.name);
    const auto brief = words_said_by(line);
    const auto explained = words_said_by(line + " --explain");
    EXPECT_GT(explained.size(), brief.size()) << line;
    EXPECT_TRUE(is_subsequence(brief, explained)) << line;
    EXPECT_EQ(said_by(line + " --format csv --explain"), said_by(line + " --format csv")) << line;
  }
}
}  // namespace
}  // namespace riffle::testing
