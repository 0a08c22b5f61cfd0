#include <gmock/gmock.h>

#include "routes/closed_form/checks.hpp"

namespace riffle::testing {
namespace {
RouteUses check_all(const std::vector<std::string>& decks, const std::vector<std::string>& routines,
                    std::int64_t most_shuffles) {
  RouteUses used;
  for (const std::string& deck : decks) {
    for (const std::string& routine : routines) {
      for (std::int64_t shuffles = 0; shuffles <= most_shuffles; ++shuffles) {
        expect_closed_forms(deck, routine, shuffles, used);
      }
    }
  }
  return used;
}

const std::vector<std::string> up_to_five{"1", "2", "3", "4", "5"};

TEST(AgainstBruteForce, RifflesThenACut) {
  expect_every_measure(
      check_all({"2", "3", "4", "5", "6"}, {"riffle, cut", "riffle(3), cut", "riffle*3, cut"}, 1),
      "cyclic-descents");
}

TEST(AgainstBruteForce, Shelves) {
  expect_every_measure(check_all(up_to_five, {"shelf(1)", "shelf(2)", "shelf(3)"}, 2), "valleys");
  expect_every_measure(check_all({"6", "7"}, {"shelf(2)"}, 1), "valleys");
}

TEST(AgainstBruteForce, TopToRandom) {
  expect_every_measure(check_all(up_to_five, {"top-to-random"}, 8), "stirling-numbers");
}

TEST(AgainstBruteForce, RandomTranspositions) {
  const RouteUses used = check_all({"2", "3", "4", "5", "6"}, {"random-transposition"}, 6);
  expect_every_measure(used, "cycle-types");
  expect_every_measure(used, "cycle-types-rounded");
}

TEST(AgainstBruteForce, BiasedRiffles) {
  EXPECT_THAT(check_all(up_to_five, {"biased(0.3)", "biased(2/3), riffle, biased(0.9)"}, 2),
              ::testing::IsSupersetOf({"symmetric-functions separation", "symmetric-functions linf",
                                       "symmetric-functions-enclosed separation",
                                       "symmetric-functions-enclosed linf"}));
}

TEST(AgainstBruteForce, TwoKinds) {
  EXPECT_THAT(
      check_all({"1+2", "2+1", "2+2", "1+5", "4+1", "3+3", "2+5", "4+3", "4+4"}, {"riffle"}, 4),
      ::testing::IsSupersetOf({"meet-in-the-middle tv", "two-kind-moments chi2"}));
  check_all({"2+3", "3+3"}, {"riffle(3)"}, 2);
}

TEST(AgainstBruteForce, SeveralKinds) {
  const RouteUses used = check_all({"3x2", "1+3+2", "2+1+1+2"}, {"riffle", "cut"}, 3);
  EXPECT_THAT(used, ::testing::IsSupersetOf(
                        {"extreme-arrangements separation", "extreme-arrangements linf"}));
  expect_every_measure(used, "unshuffled");
}

TEST(AgainstBruteForce, UniformSteps) {
  expect_every_measure(check_all({"4", "2+2", "1x3"}, {"riffle, insertion, cut"}, 1), "uniform");
}
}  // namespace
}  // namespace riffle::testing
