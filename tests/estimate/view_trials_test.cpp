#include <gtest/gtest.h>

#include <cmath>

#include "deck/kinds.hpp"
#include "estimate/placer.hpp"
#include "estimate/view_estimators.hpp"
#include "likelihood/sorted_kinds.hpp"
#include "number/bounded_mean.hpp"
#include "simulate/read_view.hpp"
#include "support/every_order.hpp"
#include "support/plain_view.hpp"

namespace riffle {
namespace {
struct SampledEnds {
  BoundedMean lower{-1, 1};
  BoundedMean upper{0, 1};
};

SampledEnds sampled_ends(const Estimator& estimator, const View& view, const std::string& routine,
                         const TrialPlan& plan, std::size_t count) {
  const SeenDeck seen = simplest(view);
  const Question question =
      make_question(seen.deck, runs_of(Routine(routine)), 1, total_variation_measure, seen.view);
  SampledEnds ends;
  if (!estimator.applies(question)) throw std::logic_error("it does not apply to " + routine);
  std::vector<Trial> trials(count);
  Random random(7);
  estimator.prepare(question)->draw(plan, trials, random);
  for (const Trial& trial : trials) {
    ends.lower.add(trial.lower);
    ends.upper.add(trial.upper);
  }
  return ends;
}

TEST(KindLikelihood, IsTheChanceOfEveryArrangement) {
  for (const char* name : {"3+3", "2+1+3", "1+2+1+2", "1+1+4"}) {
    for (const int packets : {2, 3, 20}) {
      const Deck deck(name);
      testing::PlainLaw plain =
          testing::plain_chain(deck, "riffle(" + std::to_string(packets) + ")", 1);
      const KindLikelihood likelihood(deck.kinds(), packets);
      KindLikelihood::Scratch scratch;
      for (const std::vector<Card>& kinds : testing::every_arrangement(sorted_kinds(deck))) {
        std::vector<Slot> places(kinds.size());
        put_in_order(places);
        std::ranges::stable_sort(places, {}, [&](Slot place) { return kinds[place]; });
        const auto truth = (plain[kinds] * count_arrangements(deck)).convert_to<double>();
        ASSERT_NEAR(likelihood.ratio(places, scratch), truth, truth * likelihood.relative_error());
      }
    }
  }
}

// One riffle leaves two kinds as they were in 1 + 2 (2^m - 1) of its 2^(2m) ways.
TEST(KindLikelihood, KeepsItsDigitsWhereChancesPassTheRangeOfDoubles) {
  const KindLikelihood likelihood({208, 208}, 2);
  ASSERT_TRUE(likelihood.in_range());
  std::vector<Slot> places(416);
  put_in_order(places);
  KindLikelihood::Scratch scratch;
  const auto truth = ratio(((Integer(2) << 208) - 1) * binomial(416, 208), Integer(1) << 416);
  EXPECT_NEAR(likelihood.ratio(places, scratch) / truth.convert_to<double>(), 1, 1e-10);
}

TEST(Placer, WeighsWithTheLikelihoodAsItsMean) {
  const std::vector<Slot> start{0, 1, 2, 0, 1, 0};
  const std::vector<Slot> seen{1, 0, 0, 2, 1, 0};
  Rational chance = 0;
  for (const auto& [order, weight] : testing::plain_chain(Deck(6), "riffle(3)", 1)) {
    const auto kind = [&](Card card) { return start[card]; };
    if (std::ranges::equal(order, seen, {}, kind)) chance += weight;
  }
  const DescentWeights weights(6, 3);
  Placer placer(weights, 3);
  Random random(1);
  constexpr int particles = 40'000;
  double sum = 0;
  for (int i = 0; i < particles; ++i) sum += std::exp(placer.log_weight(start, seen, {}, random));
  EXPECT_NEAR(sum / particles / (60 * chance.convert_to<double>()), 1, 0.02);
}

TEST(ViewTrials, SlowHoldTheTrueDistanceAndCloseInOnIt) {
  struct Case {
    const char* deck;
    ViewOptions view;
    const char* routine;
  };
  for (const Case& one : {Case{"6", {.deal = "2x3"}, "riffle"},
                          {"6", {"", "3x2", "back-and-forth"}, "riffle*2"},
                          {"6", {.deal = "2x2"}, "inverse-riffle, faro-in"},
                          {"3+3", {"woven"}, "riffle(3)"},
                          {"3+3", {"woven"}, "riffle, cut"},
                          {"2+2+2", {}, "cut, riffle"},
                          {"2+4", {.deal = "3"}, "riffle"},
                          {"2+1+3", {"woven", "3x2"}, "reverse, riffle"},
                          {"2+1+3", {"woven", "2"}, "cut, inverse-riffle"}}) {
    const View view = read_view(Deck(one.deck), one.view);
    const auto truth = testing::plain_view_distance(view, one.routine, 1).convert_to<double>();
    for (const std::int64_t particles : {1, 24}) {
      const SampledEnds ends =
          sampled_ends(view_estimator(), view, one.routine, {particles, 3}, 1500);
      EXPECT_LE(ends.lower.at_least(1e-3), truth) << one.deck << ' ' << one.routine;
      EXPECT_GE(ends.upper.at_most(1e-3), truth) << one.deck << ' ' << one.routine;
      if (particles > 1) {
        EXPECT_NEAR(ends.upper.mean(), truth, 0.04) << one.deck << ' ' << one.routine;
      }
    }
  }
}

TEST(SightTrials, SlowHoldTheTrueDistanceUnderAnyRoutine) {
  for (const auto& [deck, deal] : {std::pair{"2+4", "3"}, {"6", "2"}, {"2+1+3", "2x2"}}) {
    for (const char* routine : {"overhand(0.5)*2", "[1..4: riffle], top-to-random"}) {
      const View view = read_view(Deck(deck), {"woven", deal});
      const auto truth = testing::plain_view_distance(view, routine, 1).convert_to<double>();
      const SampledEnds ends = sampled_ends(few_sights_estimator(), view, routine, {300, 2}, 200);
      EXPECT_LE(ends.lower.at_least(1e-3), truth) << deck << ' ' << routine;
      EXPECT_GE(ends.upper.at_most(1e-3), truth) << deck << ' ' << routine;
      EXPECT_NEAR(ends.upper.mean(), truth, 0.03) << deck << ' ' << routine;
      EXPECT_NEAR(ends.lower.mean(), truth, 0.03) << deck << ' ' << routine;
    }
  }
}

// The figures come from a separate program, and are good to 0.0014.
TEST(KindTrials, SlowMeetTheReferenceFigures) {
  for (const auto& [deck, routine, figure] : {std::tuple{"24+36", "riffle*3", 0.2260},
                                              {"37+62", "riffle*3", 0.2835},
                                              {"13x4", "riffle*5", 0.2152}}) {
    const SampledEnds ends =
        sampled_ends(sorted_kinds_estimator(), view_of(Deck(deck)), routine, {}, 10'000);
    EXPECT_LE(ends.upper.at_least(1e-3), figure + 0.0014) << deck;
    EXPECT_GE(ends.upper.at_most(1e-3), figure - 0.0014) << deck;
  }
}
}  // namespace
}  // namespace riffle
