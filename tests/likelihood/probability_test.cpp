#include "riffle/probability.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "likelihood/order_chance.hpp"
#include "riffle/rising_sequences.hpp"
#include "support/every_order.hpp"
#include "support/plain_chain.hpp"
#include "support/property.hpp"

namespace riffle::testing {
namespace {
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

/// Holds each way but the chain itself to brute force, on every order, and notes its name.
void expect_every_chance(int cards, const std::string& text, int shuffles,
                         std::set<std::string_view>& used) {
  const Routine routine(text);
  const Context context;

  Likelihood likelihood(runs_of(routine), shuffles, cards);
  const Permutation sorted = sorted_deck(cards);
  const auto first_ways = likelihood.offers(sorted, {}, context);
  if (first_ways.size() == 1 && first_ways[0].name == "all-orders") return;
  PlainLaw law = plain_chain(Deck(cards), text, shuffles);
  for (const Permutation& order : every_order(cards)) {
    ASSERT_TRUE(law[order] == 0 || !likelihood.rules_out(order)) << text;
    for (const Offer& way : likelihood.offers(order, {}, context)) {
      if (way.name == "all-orders") continue;
      used.insert(way.name);
      const Value chance = way.evaluate().value();
      const auto* fraction = std::get_if<Rational>(&chance);
      ASSERT_TRUE(fraction != nullptr ? *fraction == law[order]
                                      : std::get<Interval>(chance).contains(law[order]))
          << way.name << ": " << shuffles << " of " << text << " to "
          << ::testing::PrintToString(order);
    }
  }
}

Order sorted_order(int cards) { return to_order(sorted_deck(cards)); }

Order reversed_order(int cards) {
  Order order = sorted_order(cards);
  std::ranges::reverse(order);
  return order;
}

TEST(Chance, EachFormGivesEveryOrdersChance) {
  std::set<std::string_view> used;
  for (const char* routine :
       {"riffle(3)", "inverse-riffle*2", "cut, riffle(3)", "riffle(3), cut", "random-keys(3), cut",
        "cut, reverse, cut(1), random-keys(3)", "shelf(2)", "shelf(1), reverse, inverse-riffle",
        "top-to-random*3", "random-transposition*2, faro-in", "uniform", "faro-in, pile(2)", "cut",
        "biased(0.3), riffle(3), biased(0.8)", "pile(2), krueger, faro-in",
        "faro-out, riffle, faro-out*3", "biased(0.3), faro-out*4, biased(0.6), pile(2)",
        "inverse-riffle, cut(1), pile(1), cut(1), inverse-riffle, faro-in",
        "faro-in*2, biased(0.3), faro-in*2"}) {
    for (const int cards : {2, 5}) {
      for (const int shuffles : {0, 1, 2}) expect_every_chance(cards, routine, shuffles, used);
    }
  }
  EXPECT_THAT(used,
              ::testing::IsSupersetOf({"rising-sequences", "cyclic-descents", "valleys",
                                       "stirling-numbers", "cycle-types", "cycle-types-rounded",
                                       "merged-packets", "uniform", "one-step", "out-of-reach"}));
}

TEST(Chance, FixedStepsAndCutsAnywhereKeepEveryOrdersChance) {
  const std::vector<std::string> random{"riffle",      "inverse-riffle", "shelf(1)",
                                        "biased(0.3)", "top-to-random",  "random-transposition"};
  const std::vector<std::string> others{"reverse", "reverse", "cut(1)", "pile(2)", "cut", "cut"};
  std::set<std::string_view> used;
  check_property(500, [&] {
    const std::string& main_step = random[any_between(0, 5)];
    std::string routine = "riffle(1)";
    for (int i = any_between(2, 5); i > 0; --i) {
      routine += ", " + (any_between(0, 2) == 0 ? main_step : others[any_between(0, 5)]);
    }
    expect_every_chance(any_between(4, 5), routine, any_between(1, 3), used);
  });
  EXPECT_GE(used.size(), 8);
}

TEST(Chance, AnyRoutineAgreesWithBruteForce) {
  check_property(150, [] {
    const std::string routine = any_listable_routine(4);
    const int shuffles = any_between(0, 2);
    const Permutation order = every_order(4)[any_between(0, 23)];
    const Precision exact{.fraction = true};
    RC_ASSERT(probability(to_order(order), Routine(routine), shuffles, exact).fraction ==
              to_decimal(plain_chain(Deck(4), routine, shuffles)[order], exact).fraction);
  });
}

TEST(Chance, TheLeadingCharactersGiveTheExactChainsDigits) {
  const Order order{2, 3, 1, 5, 4, 6, 8, 9, 10, 7, 11, 12, 14, 13, 15, 16, 17, 18, 19, 20};
  const Routine swaps("random-transposition");
  const Probability tail = probability(order, swaps, 400, {.digits = 40, .significant = true});
  const Probability exact =
      probability(order, swaps, 400, {.digits = 40, .significant = true, .fraction = true});
  EXPECT_EQ(tail.method, "leading-characters");
  EXPECT_EQ(exact.method, "cycle-types");
  EXPECT_EQ(tail.value, exact.value);
}

TEST(Probability, GivesTinyChancesBesideAFairDecks) {
  const Probability chance = probability(sorted_order(52), Routine(), 7, {.fraction = true});
  EXPECT_EQ(chance.value, "0.000000");
  EXPECT_EQ(chance.uniform, "1.239800e-68");
  EXPECT_EQ(chance.ratio, "9.858943e+03");  // One more than the L-infinity distance.
  EXPECT_EQ(chance.significant, "1.222312e-64");
  EXPECT_EQ(chance.rising, 1);
  EXPECT_EQ(chance.fraction,
            to_decimal(order_probability(sorted_order(52), 128), {.fraction = true}).fraction);
}

TEST(Probability, TheExtremeOrdersOfBiasedRifflesGiveTheirDistances) {
  const Routine biased("biased(0.4)");
  EXPECT_EQ(probability(sorted_order(52), biased, 11).ratio, "2.707045e+00");
  EXPECT_EQ(probability(reversed_order(52), biased, 11).ratio, "3.685463e-01");
}

TEST(Probability, IsZeroWhereNoFormulaIsNeeded) {
  const Probability chance =
      probability(reversed_order(52), Routine("big-blue-disk*3, cut"), 1, {.fraction = true});
  EXPECT_EQ(chance.fraction, "0/1");
  EXPECT_EQ(chance.method, "out-of-reach");
}

TEST(Probability, RefusesWhatItCannotKnow) {
  EXPECT_THAT([] { (void)probability(sorted_order(52), Routine("overhand(1/2)"), 100); },
              ThrowsMessage<LimitExceeded>(HasSubstr("overhand")));
  EXPECT_THROW((void)probability(sorted_order(5000), Routine(), 1'000'000), LimitExceeded);
  EXPECT_THROW((void)probability({1, 2, 4}, Routine(), 1), InvalidInput);
  EXPECT_THROW((void)probability({}, Routine(), 1), InvalidInput);
  EXPECT_THROW((void)probability({1}, Routine(), -1), InvalidInput);
}
}  // namespace
}  // namespace riffle::testing
