#include <gtest/gtest.h>

#include "riffle/rising_sequences.hpp"
#include "routes/riffle/cases.hpp"
#include "routes/riffle/class_chances.hpp"

namespace riffle::testing {
namespace {
/// Checks every chance, and returns the enclosure at the peak.
Interval checked_inversion(std::int64_t cards, const Window& window, const InversionPlan& plan) {
  const std::vector<Integer> row = eulerian_row(cards);
  const Integer orders = factorial(cards);
  const std::vector<Interval> chances = chances_by_inversion(cards, window, plan, {});
  for (std::int64_t r = window.first; r <= window.last; ++r) {
    EXPECT_TRUE(chances[r - window.first].contains(ratio(row[r - 1], orders)))
        << cards << ", " << r;
  }
  return chances[window.peak - window.first];
}
}  // namespace

TEST(ClassChances, InversionEnclosesTheRowFromItsEndToItsMiddle) {
  for (const std::int64_t cards : {60, 301}) {
    for (const std::int64_t peak : {1L, 2L, 9L, cards / 4, (cards + 1) / 2}) {
      const Window window{std::max(1L, peak - 8), peak, peak + (peak < 10 ? 0 : 8)};
      const InversionPlan plan = plan_inversion(cards, window, 50).value();
      EXPECT_TRUE(is_narrow(checked_inversion(cards, window, plan), 45)) << cards << ", " << peak;
    }
  }
}

// Each plan makes one error far larger than all the others, so its bound alone saves the enclosure.
TEST(ClassChances, InversionNeedsEachOfItsBounds) {
  const InversionPlan aliased{.theta = 0.1, .spread = 1, .step = 0.2, .nodes = 15, .bits = 200};
  for (const std::int64_t r : {138, 158}) {  // The nearer alias lies above, and then below.
    EXPECT_FALSE(is_narrow(checked_inversion(300, {r, r, r}, aliased), 30));
  }
  const InversionPlan cut_short{.theta = 0.1, .spread = 3, .step = 0.05, .nodes = 15, .bits = 200};
  EXPECT_FALSE(is_narrow(checked_inversion(300, {145, 150, 155}, cut_short), 30));
  const InversionPlan past_pi{.theta = 0.1, .spread = 9, .step = 0.1, .nodes = 32, .bits = 200};
  EXPECT_FALSE(is_narrow(checked_inversion(12, {4, 6, 8}, past_pi), 30));
}

TEST(ClassChances, TailBoundIsAboveTheTail) {
  for (const int cards : {2, 3, 20, 151}) {
    const std::vector<Integer> row = eulerian_row(cards);
    Integer tail;
    for (int r = 1; 2 * r <= cards + 1; ++r) {
      tail += row[r - 1];
      for (const int side : {r, cards + 1 - r}) {
        EXPECT_EQ(at_most(ratio(tail, factorial(cards)), tail_chance_bound(cards, side).upper()),
                  Decision::yes);
      }
    }
  }
}

TEST(WindowSum, EnclosesThePlainSumInEveryMeasure) {
  int tried = 0;
  check_property(120, [&] {
    const std::vector<std::string_view> names{"chi2", "hellinger", "kl", "tv"};
    const bool small = any_between(0, 3) == 0;
    const Question question =
        small
            ? riffle_question(any_between(2, 30), any_packets(200, 2500), names[any_between(0, 2)])
            : riffle_question(any_between(200, 700), any_packets(0, 24), names[any_between(0, 3)]);
    const Goal goal{.bits = any_between(16, 100)};
    if (!window_sum_route().cost(question, goal)) return;
    ++tried;
    const auto found = std::get<Interval>(by_route(window_sum_route(), question, goal));
    const Value truth = by_route(eulerian_sum_route(), question, {.bits = 400});
    RC_ASSERT(at_most(Value(found.lower()), truth) != Decision::no);
    RC_ASSERT(at_most(truth, Value(found.upper())) != Decision::no);
    RC_ASSERT(is_narrow(found, goal.bits - 2));
  });
  EXPECT_GT(tried, 70);
}

TEST(WindowSum, AgreesWithTheContourIntegralWhereNoRowFits) {
  const Question question = riffle_question(100'001, Integer(3) << 40);
  const auto summed = std::get<Interval>(by_route(window_sum_route(), question, {.bits = 50}));
  EXPECT_TRUE(holds(summed, by_route(contour_integral_route(), question, {.bits = 200})));
  EXPECT_TRUE(is_narrow(summed, 48));
}

TEST(WindowSum, SumsSmallDecksAfterVeryManyShuffles) {
  for (const int cards : {2, 3, 8}) {
    const Integer packets = Integer(1) << 140'000;
    const auto found =
        std::get<Interval>(by_route(window_sum_route(), riffle_question(cards, packets)));
    EXPECT_TRUE(found.contains(exact_total_variation(cards, packets)));
    EXPECT_TRUE(is_narrow(found, 62));
  }
}

TEST(LogProduct, EnclosesTheProductWhetherTinyOrHuge) {
  check_property(60, [] {
    const int cards = any_between(2, 2000);
    const Integer packets = any_packets(0, any_between(0, 1) == 0 ? 20 : 100);
    const char* const measure = packets >= cards && any_between(0, 1) == 0 ? "separation" : "linf";
    const Question question = riffle_question(cards, packets, measure);
    const auto found = std::get<Interval>(by_route(log_product_route(), question));
    RC_ASSERT(holds(found, by_route(product_formula_route(), question)));
    RC_ASSERT(is_narrow(found, 62));
  });
}
}  // namespace riffle::testing
