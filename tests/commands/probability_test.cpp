#include <gmock/gmock.h>

#include "support/files.hpp"

namespace riffle::testing {
namespace {
CsvRow probability_row(const std::string& arguments) {
  const ToolRun run = run_shell("riffle probability --format csv " + arguments);
  EXPECT_EQ(run.exit_code, 0) << run.err;
  return parse_csv(run.out).at(0);
}

TEST(ProbabilityCommand, GivesTheFields) {
  const CsvRow row = probability_row("'1 4 2 5 3 6' -k 1 --fraction");
  EXPECT_EQ(row.at("rising"), "2");
  EXPECT_EQ(row.at("value"), "0.015625");
  EXPECT_EQ(row.at("fraction"), "1/64");
  EXPECT_EQ(row.at("uniform"), "1.388889e-03");
  EXPECT_EQ(row.at("ratio"), "1.125000e+01");
}

TEST(ProbabilityCommand, TakesTheOrderInAnySpelling) {
  const CsvRow row = probability_row("'4 5 6 1 2 3' -k 2");
  for (const char* order : {"4 5 6 1 2 3", "4,5,6,1,2,3", "'4, 5, 6' 1,2 03", "4..6 1..3",
                            "'4C 5C 6C AC 2C 3C'", "'[3, 4, 5, 0, 1, 2]'", "d e f a b c"}) {
    EXPECT_EQ(probability_row(std::string(order) + " -k 2"), row) << order;
  }
}

TEST(ProbabilityCommand, TakesARoutineAndAPrecision) {
  EXPECT_EQ(probability_row("2 3 1 --routine cut --significant 3").at("value"), "3.33e-01");
  EXPECT_EQ(probability_row("1 3 5 2 4 6 --routine inverse-riffle --fraction").at("fraction"),
            "1/64");
  EXPECT_EQ(probability_row("1 3 5 2 4 6 --routine riffle --fraction").at("fraction"), "0/1");
}

TEST(ProbabilityCommand, ShowsTinyAndImpossibleChancesPlainly) {
  EXPECT_THAT(
      run_shell("riffle probability 1..52 -k 7").out,
      ::testing::AllOf(::testing::HasSubstr("1.222312e-64"), ::testing::HasSubstr("1.239800e-68"),
                       ::testing::Not(::testing::HasSubstr("0.000000"))));
  EXPECT_THAT(run_shell("riffle probability 3 2 1 -k 1").out, ::testing::HasSubstr("riffle: 0\n"));
}

TEST(ProbabilityCommand, ShowsAnExponentOnlyWhereItIsNeeded) {
  for (const auto& [arguments, words] : {std::pair("1 4 2 5 3 6 -k 1", "is 11.25 times"),
                                         {"1 4 2 5 3 6 -k 1", "which is 0.001388889."},
                                         {"1 2 3 --routine uniform", "is 1 times"},
                                         {"1..5 -k 0", "is 120 times"},
                                         {"1..5 -k 0 --digits 1", "is 1.2e+02 times"},
                                         {"1..5 -k 0 --significant 4", "is 1.200e+02 times"},
                                         {"1..8 --routine uniform", "(2.480159e-05)"}}) {
    EXPECT_THAT(run_shell(std::string("riffle probability ") + arguments).out,
                ::testing::HasSubstr(words));
  }
}

TEST(ProbabilityCommand, NamesTheFaultInBadInput) {
  for (const auto& [arguments, message] :
       {std::pair("1 2 2 -k 1", "card 2 appears twice"),
        {"1 2 4 -k 1", "card 4 is not in the deck"},
        {"1 two 3 -k 1", "'two'"},
        {"5..1 -k 1", "runs backwards"},
        {"52 -k 7", "riffle: "},
        {"1 2 3", "-k"},
        {"1..52 --routine 'riffle*4, strip(4), riffle*4'", "out of reach"}}) {
    const ToolRun run = run_shell(std::string("riffle probability ") + arguments);
    EXPECT_EQ(run.exit_code, 2) << arguments;
    EXPECT_THAT(run.err, ::testing::HasSubstr(message));
    EXPECT_EQ(run.out, "");
  }
}
}  // namespace
}  // namespace riffle::testing
