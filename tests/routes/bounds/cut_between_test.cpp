#include "routes/bounds/cut_between.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>

#include "number/integers.hpp"
#include "routes/bounds/bounds.hpp"
#include "routes/closed_form/checks.hpp"
#include "support/every_order.hpp"

namespace riffle::testing {
namespace {
std::string routine_text(const CutBetween& shuffle) {
  return fmt::format("riffle({}), cut, riffle({})", shuffle.before, shuffle.after);
}

Permutation read_from_last_card(Permutation deck) {
  std::rotate(deck.begin(), std::ranges::max_element(deck) + 1, deck.end());
  deck.pop_back();
  return deck;
}

double chance_by_formula(const CutBetween& shuffle, const Permutation& ring) {
  const std::int64_t m = std::ssize(ring);
  const int rising = count_rising_sequences(ring);
  const Integer packets = shuffle.before * shuffle.after;
  if (packets < rising) return 0;
  const auto mean = mean_packets(shuffle, rising);
  const Permutation place = inverse(ring);
  double sum = mean[1][0] - mean[m][rising - 1];
  for (std::int64_t j = 2, d = 0; j <= m; ++j) {
    d += place[j - 1] < place[j - 2] ? 1 : 0;
    sum += mean[j][d] - mean[j - 1][d - (place[j - 1] < place[0] ? 1 : 0)];
  }
  return ratio(binomial(packets + m - rising, m), power(packets, m) * (m + 1))
             .convert_to<double>() *
         (1 + sum / static_cast<double>(shuffle.before));
}

Bound upper_bound_of(const std::string& deck, const std::string& routine, int shuffles = 1) {
  const Context context{.threads = 1};
  Planner planner(context);
  return distance_from_above(asked(deck, routine, shuffles), 64, planner);
}

TEST(CutBetween, MatchesBruteForceInEveryChanceAndInTheBound) {
  for (const CutBetween shuffle :
       {CutBetween{3, 2, 2}, {4, 3, 2}, {5, 2, 3}, {5, 4, 2}, {6, 2, 2}}) {
    PlainLaw law = plain_chain(Deck(shuffle.cards), routine_text(shuffle), 1);
    const auto orders = factorial(shuffle.cards).convert_to<double>();
    std::map<int, std::array<double, 3>> sums;  // Of 1, Y and Y^2, for each class.
    for (const Permutation& deck : testing::every_order(shuffle.cards)) {
      const Permutation ring = read_from_last_card(deck);
      const auto chance = law[deck].convert_to<double>();
      ASSERT_NEAR(chance_by_formula(shuffle, ring), chance, 1e-14) << routine_text(shuffle);
      for (const int i : {0, 1, 2}) {
        sums[count_rising_sequences(ring)][i] += std::pow(1 - chance * orders, i) / orders;
      }
    }
    double expected = 0;
    for (const auto& [rising, sum] : sums) expected += (sum[1] + std::sqrt(sum[0] * sum[2])) / 2;
    const double found = cut_between_bound(shuffle, {}).upper_double();
    EXPECT_GE(found, expected) << routine_text(shuffle);
    EXPECT_NEAR(found, expected, 1e-6) << routine_text(shuffle);
  }
}

TEST(CutBetween, LiesAboveTheTrueDistance) {
  for (const int cards : {3, 5, 7}) {
    for (const auto& [before, after] : {std::pair{2, 2}, {8, 2}, {3, 16}, {64, 5}, {4, 1 << 20}}) {
      const CutBetween shuffle{cards, before, after};
      const Value truth =
          by_route("all-orders", asked(std::to_string(cards), routine_text(shuffle), 1));
      const Interval bound = cut_between_bound(shuffle, {});
      EXPECT_EQ(at_most(truth, Value(bound)), Decision::yes) << routine_text(shuffle);
      EXPECT_LT(bound.upper_double(), 1.3 * enclose(truth, 64).upper_double())
          << routine_text(shuffle);
    }
  }
}

TEST(CutBetween, IsFoundWhereverTheCutFalls) {
  for (const char* routine :
       {"riffle*2, cut, riffle*3",
        "strip(3), riffle, reverse, riffle, cut(2), cut, riffle, binomial-cut, riffle*2",
        "inverse-riffle*3, cut, inverse-riffle*2, overhand(0.5)",
        "riffle, faro-out*18, riffle, cut, riffle*3, cut"}) {
    EXPECT_EQ(upper_bound_of("20", routine).proof, "cut-between (riffle(4), cut, riffle(8))")
        << routine;
  }
  EXPECT_EQ(upper_bound_of("20", "riffle, cut", 6).proof,
            "cut-between (riffle(2), cut, riffle(32))");
}

TEST(CutBetween, SlowProvesZarsRoutinesMixAsWellAsTheirRifflesAlone) {
  const auto bound = [](const char* deck, const char* routine) {
    return upper_bound_of(deck, routine).value.upper_double();
  };
  EXPECT_LT(bound("62", "(riffle*2, cut)*3, riffle, cut"), 0.421);
  EXPECT_LT(bound("93", "(riffle*2, cut)*4"), 0.389);
  EXPECT_LT(bound("124", "(riffle*2, cut)*4, riffle, cut"), 0.304);
}

TEST(Repetition, MultipliesTwiceTheDistanceOfEachStretch) {
  const auto riffles = [](int count) {
    return upper_bound_of("52", "riffle", count).value.upper_double();
  };
  const auto bound = [](const char* routine, int shuffles) {
    return upper_bound_of("52", routine, shuffles).value.upper_double();
  };
  EXPECT_NEAR(bound("riffle*7, strip(4)", 10), std::pow(2 * riffles(7), 10) / 2, 1e-12);
  EXPECT_NEAR(bound("riffle*7, strip(4), riffle*8", 1), 2 * riffles(7) * riffles(8), 1e-12);
  // Seven riffles stand together only where one round meets the next.
  EXPECT_NEAR(bound("riffle*3, strip(4), riffle*4", 5), std::pow(2 * riffles(7), 4) / 2, 1e-12);
}
}  // namespace
}  // namespace riffle::testing
