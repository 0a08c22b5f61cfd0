#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "check/tails/deal_law.hpp"
#include "check/tails/evidence.hpp"
#include "check/tails/sum_tail.hpp"
#include "check/wording.hpp"
#include "deck/counts.hpp"
#include "number/tails.hpp"
#include "odds/definitions.hpp"
#include "support/every_order.hpp"
#include "support/property.hpp"

namespace riffle::checker {
namespace {
ScoreLaw enumerated_law(std::size_t cards, const std::function<int(DeckView)>& score) {
  std::vector<Slot> places(cards);
  ScoreLaw law;
  for (const std::vector<Slot>& deck : testing::every_order<Slot>(cards)) {
    invert(deck, places);
    law.add(score({deck, places}), 1 / std::tgamma(static_cast<double>(cards) + 1));
  }
  law.trim(building_floor);
  return law;
}

void expect_same_law(const ScoreLaw& law, const ScoreLaw& truth) {
  ASSERT_EQ(law.least, truth.least);
  ASSERT_EQ(law.most(), truth.most());
  for (std::size_t i = 0; i < law.chances.size(); ++i) {
    EXPECT_NEAR(law.chances[i], truth.chances[i], 1e-11 * truth.chances[i]) << i;
  }
}

int pairs_of(int cards) { return cards * (cards - 1) / 2; }

/// The mean of 1 / p where p < 1, over every table that `decks` permutations make.
double mean_evidence(std::size_t cards, int decks, std::vector<std::int64_t>& counts,
                     std::map<double, double>& chances, double chance) {
  if (decks == 0) {
    const double log_p = table_evidence(rows_of(counts, cards), Rows::of_permutations).log_p;
    chances[log_p] += chance;
    return log_p < 0 ? chance * std::exp(-log_p) : 0;
  }
  double sum = 0;
  for (const Permutation& deck : testing::every_order(cards)) {
    for (std::size_t i = 0; i < cards; ++i) ++counts[i * cards + deck[i]];
    sum += mean_evidence(cards, decks - 1, counts, chances,
                         chance / std::tgamma(static_cast<double>(cards) + 1));
    for (std::size_t i = 0; i < cards; ++i) --counts[i * cards + deck[i]];
  }
  return sum;
}
}  // namespace

TEST(ScoreLaws, AgreeWithEnumeration) {
  std::vector<Slot> scratch;
  for (std::size_t cards = 2; cards <= 7; ++cards) {
    SCOPED_TRACE(cards);
    expect_same_law(rising_law(cards, std::numeric_limits<double>::infinity()),
                    enumerated_law(cards, count_rising));
    expect_same_law(fixed_point_law(cards),
                    enumerated_law(cards, [](DeckView deck) { return fixed_points(deck.cards); }));
    expect_same_law(cycle_law(cards),
                    enumerated_law(cards, [&](DeckView deck) { return cycles(deck, scratch); }));
    for (const int step : {1, -1}) {
      expect_same_law(succession_law(cards), enumerated_law(cards, [=](DeckView deck) {
                        return successions(deck.cards, step);
                      }));
    }
  }
}

TEST(ScoreLaws, RisingSequencesAgreeWithEveryLabelling) {
  for (const int packets : {1, 2, 3, 7}) {
    constexpr std::size_t cards = 5;
    const int labellings = packets * packets * packets * packets * packets;
    ScoreLaw truth;
    for (int code = 0; code < labellings; ++code) {
      std::vector<int> labels;
      for (int rest = code; labels.size() < cards; rest /= packets)
        labels.push_back(rest % packets);
      std::vector<Slot> places(cards);
      put_in_order(places);
      std::ranges::stable_sort(places, {}, [&](Slot place) { return labels[place]; });
      truth.add(1 + descents(places), 1.0 / labellings);
    }
    truth.trim(building_floor);
    expect_same_law(rising_law(cards, packets), truth);
  }
}

TEST(ScoreLaws, KeepTheirMassOnLargeDecks) {
  for (const ScoreLaw& law : {rising_law(3000, 2), rising_law(3000, 1024), cycle_law(3000),
                              succession_law(3000), fixed_point_law(3000)}) {
    EXPECT_NEAR(law.at_least(0), 1, 1e-11);
  }
}

TEST(ScoreLaws, AHandHasTheLawThatOddsGives) {
  for (const int hand : {1, 7, 40, 60}) {
    const ScoreLaw law = hypergeometric_law(24, 36, hand);
    ScoreLaw exact;
    for (const Rational& chance : fair_hand_law(60, 24, hand))
      exact.chances.push_back(chance.convert_to<double>());
    expect_same_law(law, exact);
  }
}

TEST(DealLaw, AgreesWithEveryOrderOfNineCards) {
  for (const DealtKinds& deal :
       {DealtKinds{9, {3, 3, 3}, 3, 3}, DealtKinds{9, {4, 2}, 2, 3}, DealtKinds{9, {5}, 4, 2}}) {
    std::vector<std::size_t> sorted(9);
    for (std::size_t card = 0; card < 9; ++card)
      sorted[card] = std::min(card / deal.copies, deal.kinds);
    const auto all = testing::every_arrangement(sorted);
    ScoreLaw truth;
    for (std::span<const std::size_t> rest : all) {
      int pairs = 0;
      for (const std::size_t size : deal.hands) {
        for (std::size_t kind = 0; kind < deal.kinds; ++kind) {
          pairs += pairs_of(static_cast<int>(std::ranges::count(rest.first(size), kind)));
        }
        rest = rest.subspan(size);
      }
      truth.add(pairs, 1 / static_cast<double>(all.size()));
    }
    truth.trim(building_floor);
    expect_same_law(deal_law(deal, pairs_of), truth);
  }
}

TEST(DealLaw, AgreesWithTheExactShapesOfBridge) {
  ScoreLaw one_hand;
  for (const auto& [shape, chance] : fair_shape_law(std::vector<std::int64_t>(4, 13), 13)) {
    int pairs = 0;
    for (const Slot length : shape) pairs += pairs_of(length);
    one_hand.add(pairs, chance.convert_to<double>());
  }
  one_hand.trim(building_floor);
  expect_same_law(deal_law({52, {13}, 4, 13}, pairs_of), one_hand);
  EXPECT_NEAR(deal_law({52, {13, 13, 13, 13}, 4, 13}, pairs_of).mean(), 4 * one_hand.mean(), 1e-9);
}

TEST(SumTail, IsJustAboveTheConvolution) {
  const ScoreLaw gappy{3, {0.5, 0, 0.3, 0, 0, 0, 0.2}};
  for (const ScoreLaw& law :
       {rising_law(12, 8), fixed_point_law(9), binomial_law(1, 0.01), gappy}) {
    for (const int count : {1, 2, 7, 150}) {
      const ScoreLaw sum = sum_law(count, [&](std::size_t) { return law; });
      for (int total = sum.most(); total > sum.mean() + 1; total -= 1 + count / 10) {
        const double truth = std::log(sum.at_least(total));
        if (truth < -500) continue;
        EXPECT_GE(log_sum_tail(law, count, total), truth) << count << " draws, " << total;
        EXPECT_LE(log_sum_tail(law, count, total), truth + 0.02) << count << " draws, " << total;
      }
    }
  }
}

TEST(SumTail, AgreesWithTheBinomialTail) {
  testing::check_property(100, [] {
    const int trials = testing::any_between(1, 10'000'000);
    const double chance = testing::any_between(1, 99) / 100.0;
    const double deviations =
        testing::any_between(1, 30) * std::sqrt(trials * chance * (1 - chance));
    const int hits = std::min(trials, static_cast<int>(trials * chance + deviations) + 1);
    RC_ASSERT(std::abs(log_sum_tail(binomial_law(1, chance), trials, hits) -
                       log_binomial_tail(hits, trials, chance)) < 0.01);
    RC_ASSERT(log_chernoff_tail(hits, trials, chance) >
              log_binomial_tail(hits, trials, chance) - 1e-4);
  });
}

TEST(TwoSampleTest, IsAboveTheHypergeometricTail) {
  for (std::int64_t ones = 6; ones <= 20; ++ones) {  // Of 20 decks, when 30 of all 120 score 1.
    double tail = 0;
    for (auto j = static_cast<double>(ones); j <= 20; ++j) {
      tail += std::exp(log_choose(30, j) + log_choose(90, 20 - j) - log_choose(120, 20));
    }
    EXPECT_GE(log_two_sample_p({20 - ones, ones}, {70 + ones, 30 - ones}), std::log(tail));
  }
  EXPECT_LT(log_two_sample_p({0, 20}, {90, 10}), -25);
}

TEST(TableEvidence, HasMeanAtMostOneOverAllTablesOfPermutations) {
  for (const auto& [cards, decks] : {std::pair{2, 12}, {3, 5}, {4, 3}}) {
    std::vector<std::int64_t> counts(static_cast<std::size_t>(cards * cards));
    std::map<double, double> chances;
    const double mean = mean_evidence(cards, decks, counts, chances, 1);
    EXPECT_GT(mean, 0);
    EXPECT_LE(mean, 1);
    double tail = 0;
    for (const auto& [log_p, chance] : chances) EXPECT_LE(tail += chance, std::exp(log_p) + 1e-9);
  }
}

TEST(TableEvidence, HasMeanAtMostOneOverAllUnevenCounts) {
  const std::vector<double> chances{0.7, 0.25, 0.05};
  double mean = 0;
  for (std::int64_t a = 0; a <= 80; ++a) {
    for (std::int64_t b = 0; a + b <= 80; ++b) {
      const std::vector<std::int64_t> counts{a, b, 80 - a - b};
      double log_chance = log_choose(80, a) + log_choose(80 - a, b);
      for (std::size_t i = 0; i < 3; ++i) log_chance += counts[i] * std::log(chances[i]);
      const double log_p =
          table_evidence(std::array{CountRow{counts, chances}}, Rows::independent).log_p;
      if (log_p < 0) mean += std::exp(log_chance - log_p);
    }
  }
  EXPECT_GT(mean, 0.5);
  EXPECT_LE(mean, 1);
}

TEST(TableEvidence, SeesCountsThatAreTooEven) {
  const std::vector<std::int64_t> counts(720, 20);
  const TableEvidence found = table_evidence(rows_of(counts, 720), Rows::independent);
  EXPECT_TRUE(found.too_even);
  EXPECT_LT(found.log_p, -20);
}

TEST(ClopperPearson, MatchesItsClosedForms) {
  EXPECT_EQ(chance_at_least(0, 50, 0.01), 0);
  EXPECT_NEAR(chance_at_least(50, 50, 0.01), std::pow(0.01, 0.02), 1e-9);
  EXPECT_NEAR(chance_at_least(1, 50, 0.01), 1 - std::pow(0.99, 0.02), 1e-9);
}

TEST(VerdictNumbers, RoundOnTheSafeSide) {
  EXPECT_EQ(p_value_text(0.012301), "0.0124");
  EXPECT_EQ(p_value_text(0.9991), "1");
  EXPECT_EQ(p_value_text(1e-300), "1e-300");
  EXPECT_EQ(lower_bound_text(0.33399), "0.333");
}
}  // namespace riffle::checker
