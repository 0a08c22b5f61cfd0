#include <gmock/gmock.h>

#include <algorithm>
#include <string>

#include "riffle/version.hpp"
#include "support/files.hpp"

namespace riffle::testing {
namespace {
void expect_usage_error(const std::string& arguments, const std::string& part) {
  SCOPED_TRACE(arguments);
  const ToolRun run = run_shell("riffle " + arguments);
  EXPECT_EQ(run.exit_code, 2);
  EXPECT_EQ(run.out, "");
  EXPECT_THAT(run.err, ::testing::StartsWith("riffle: "));
  EXPECT_THAT(run.err, ::testing::HasSubstr(part));
  EXPECT_EQ(std::ranges::count(run.err, '\n'), 1);
}
}  // namespace

TEST(Usage, Version) {
  EXPECT_EQ(run_shell("riffle --version").out, "riffle " + std::string(version()) + '\n');
}

TEST(Usage, NoArgumentsShowTheOverviewAndFail) {
  const ToolRun run = run_shell("riffle");
  EXPECT_EQ(run.exit_code, 2);
  EXPECT_THAT(run.err, ::testing::HasSubstr("recommend"));
  EXPECT_EQ(run.err, run_shell("riffle --help").out);
}

TEST(Usage, MisspellingsGetASuggestion) {
  expect_usage_error("tabel", "did you mean 'table'?");
  expect_usage_error("help recomend", "did you mean 'recommend'?");
  expect_usage_error("Commander", "did you mean 'riffle recommend Commander'?");
  expect_usage_error("table --digts=4", "did you mean '--digits'?");
  expect_usage_error("table -digits 4", "did you mean '--digits'?");
  expect_usage_error("table --format jsno", "did you mean 'json'?");
  expect_usage_error("table -z", "it takes --");
  expect_usage_error("--format csv table", "start with");
}

TEST(Usage, ValuesAndOperandsAreCounted) {
  expect_usage_error("distance -k 7", "distance needs DECK, as in: riffle distance");
  expect_usage_error("distance 52 7", "'7' is one argument too many");
  expect_usage_error("distance 52", "-k 7");
  expect_usage_error("distance 52 -k", "-k needs a value");
  expect_usage_error("distance 52 -k --fraction", "-k needs a value");
  expect_usage_error("distance --digits= 52 -k 7", "--digits needs a value");
  expect_usage_error("distance 52 -k 7 --fraction=no", "takes no value");
  expect_usage_error("distance 52 -k 7 -k 8", "both '7' and '8'");
  expect_usage_error("distance 52 -k 7 -k 8 -k 7", "both '7' and '8'");
  expect_usage_error("distance 52 -k 7 --digits 3 --significant 3", "give only one");
}

TEST(Usage, OddValuesReachTheLibraryAsTyped) {
  expect_usage_error("distance -1 -k 7", "-1");
  expect_usage_error("distance - -k 7", "'-'");
  expect_usage_error("distance 52 -k -1", "-1");
  expect_usage_error("distance '[52,53]' -k 1", "[52,53]");
  expect_usage_error("distance -k 1 -- --help", "--help");
  expect_usage_error("recommend 52 --threshold -0.5", "-0.5");
  expect_usage_error("table --threads 0", "--threads");
  expect_usage_error("table --digits 1e9", "100,000");
}

TEST(Usage, SpellingsOfOneRequestAgree) {
  const std::string expected = run_shell("riffle distance 52 -k 10 --format markdown").out;
  EXPECT_THAT(expected, ::testing::HasSubstr("0.042946"));
  for (const std::string words : {"-k010 052 --format=md", "--shuffles=1e1 --format MARKDOWN -- 52",
                                  "52 -k 10 -k 10 --threads 3 --format markdown -o -"}) {
    EXPECT_EQ(run_shell("riffle distance " + words).out, expected) << words;
  }
}
}  // namespace riffle::testing
