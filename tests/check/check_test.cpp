#include "riffle/check.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <sstream>

#include "check/examination.hpp"
#include "deck/permutation.hpp"
#include "support/dripping_log.hpp"
#include "support/verdict_trials.hpp"

namespace riffle::checker {
namespace {
using ::testing::HasSubstr;
using ::testing::Not;

std::vector<Order> orders_from(const ShuffleFunction& shuffler, std::size_t cards,
                               std::size_t count) {
  Random random(7);
  const Decks decks = deal(shuffler, Masker(numbered_shape(cards)), count, random);
  std::vector<Order> orders;
  for (std::size_t i = 0; i < count; ++i) {
    orders.push_back(to_order(Permutation(decks[i].begin(), decks[i].end())));
  }
  return orders;
}

std::vector<Order> orders_of(const char* routine, std::size_t cards, std::size_t count) {
  const Routine parsed(routine);
  return orders_from(routine_shuffler(runs_of(parsed), 1, cards), cards, count);
}

Verdict check_fault(const char* fault, const char* claim, std::size_t cards, std::size_t count) {
  const Routine routine(claim);
  return check(orders_from(faulty_shuffler(fault, routine, cards), cards, count), {routine});
}

std::string first_fault(const Verdict& verdict) {
  return verdict.diagnosis.empty() ? "" : verdict.diagnosis.front().fault;
}

Verdict check_shaped(const LogShape& shape, const ShuffleFunction& shuffler, const char* claim,
                     std::size_t count, std::size_t drip = 1000, int threads = 1) {
  Random random(3);
  DrippingLog log(shape, deal(shuffler, Masker(shape), count, random), drip);
  return examine(log, {Routine(claim)}, {.threads = threads}).verdict;
}
}  // namespace

TEST(Check, PassesAFairShuffleWithoutCallingItRandom) {
  const Verdict verdict = check(orders_of("uniform", 52, 1000));
  EXPECT_TRUE(verdict.consistent);
  EXPECT_EQ(verdict.decks, 1000);
  EXPECT_THAT(verdict.summary, HasSubstr("would probably pass"));
  EXPECT_THAT(verdict.summary, Not(HasSubstr("random")));
  EXPECT_THAT(verdict.summary, Not(HasSubstr("tiny")));
  EXPECT_THAT(check(orders_of("uniform", 52, 4)).caveats.front(), HasSubstr("tiny"));
  EXPECT_TRUE(check({{1}}).consistent);
}

TEST(Check, NamesAnImpossibleDeck) {
  std::vector<Order> decks = orders_of("riffle", 10, 5);
  decks[3] = {10, 9, 8, 7, 6, 5, 4, 3, 2, 1};
  for (const char* claim : {"riffle", "riffle, biased(0.4)"}) {
    const Verdict verdict = check(decks, {Routine(claim)});
    EXPECT_FALSE(verdict.consistent);
    EXPECT_EQ(verdict.tests.front().p_value, 0);
    EXPECT_THAT(verdict.tests.front().finding, HasSubstr("deck 4 is impossible"));
  }
  EXPECT_TRUE(check({{1, 2, 3}}, {Routine("riffle*0")}).consistent);
  EXPECT_FALSE(check({{1, 3, 2}}, {Routine("riffle*0")}).consistent);
}

TEST(Check, NeverGivesZeroForAPossibleLog) {
  const Verdict verdict = check(orders_of("riffle*0", 300, 50));
  EXPECT_EQ(first_fault(verdict), "unshuffled");
  for (const TestResult& test : verdict.tests) EXPECT_GT(test.p_value, 0) << test.name;
}

TEST(Check, SlowDiagnosesTheUsualFaults) {
  for (const char* fault : {"sattolo", "swap-any", "cmp-timsort", "seed-15bit", "clock-seed"}) {
    EXPECT_EQ(first_fault(check_fault(fault, "uniform", 52, 2000)), fault);
  }
  for (const std::size_t cards : {3, 4, 5, 8}) {
    EXPECT_EQ(first_fault(check_fault("swap-any", "uniform", cards, 8000)), "swap-any") << cards;
  }
  for (const char* fault : {"inverse", "bottom-first", "riffle-not-reset", "one-more",
                            "uniform-cut+coin-drops+turned-over"}) {
    EXPECT_EQ(first_fault(check_fault(fault, "riffle*3", 52, 200)), fault);
  }
}

TEST(Check, SuggestsTheFlagThatMendsATinyLog) {
  for (const char* fault :
       {"bottom-first", "inverse", "inverse+bottom-first", "riffle-not-reset"}) {
    EXPECT_EQ(first_fault(check_fault(fault, "riffle*3", 52, 4)), fault);
  }
}

TEST(Check, NamesNoUnrelatedFaultInATinyLog) {
  const Verdict verdict = check_fault("sattolo", "uniform", 52, 4);
  EXPECT_EQ(first_fault(verdict), "sattolo");
  EXPECT_EQ(verdict.diagnosis.size(), 1U);
  const Order sorted{1, 2, 3, 4, 5, 6, 7, 8};
  EXPECT_EQ(first_fault(check({sorted, sorted})), "unshuffled");
}

TEST(Check, SaysSoWhenNoFaultFits) {
  const Verdict verdict = check(orders_of("overhand(0.2)*20", 52, 500));
  EXPECT_TRUE(verdict.diagnosis.empty());
  EXPECT_THAT(verdict.summary, HasSubstr("No known fault fits"));
}

TEST(Check, BoundsTheDistanceUnlessDecksDependOnEachOther) {
  const double bound = check_fault("even-only", "uniform", 20, 4000).distance_at_least;
  EXPECT_GT(bound, 0.44);
  EXPECT_LE(bound, 0.5);
  EXPECT_EQ(check_fault("clock-seed", "uniform", 20, 4000).distance_at_least, 0);
}

TEST(Check, SlowSeesDependenceBetweenDistantDecks) {
  for (const std::size_t lag : {2, 5, 30}) {
    std::vector<Order> decks = orders_of("uniform", 52, 600);
    for (std::size_t i = lag; i < decks.size(); ++i) {
      if (i / lag % 2 == 1) std::ranges::reverse_copy(decks[i - lag], decks[i].begin());
    }
    EXPECT_THAT(check(decks).tests.front().name, HasSubstr("lag-")) << lag;
  }
  std::vector<Order> decks = orders_of("uniform", 52, 2000);
  for (std::size_t i = 700; i < 800; ++i) {
    decks[i] = decks[i - 700];
    std::reverse(decks[i].begin() + 3, decks[i].end());
  }
  EXPECT_THAT(check(decks).tests.front().finding, HasSubstr("700 decks earlier"));
}

TEST(Check, TellsOtherRoutinesApart) {
  struct Case {
    const char* truth;
    const char* claim;
    std::size_t cards;
    const char* method;
  };
  for (const Case& each :
       {Case{"riffle*2", "riffle*2, cut", 20, "exact"}, Case{"shelf(5)", "shelf(6)", 20, "exact"},
        Case{"biased(0.45)*2", "biased(0.35)*2", 5, "exact"},
        Case{"overhand(0.25)*3", "overhand(0.2)*3", 20, "simulation"}}) {
    const Verdict verdict = check(orders_of(each.truth, each.cards, 1000), {Routine(each.claim)});
    EXPECT_FALSE(verdict.consistent) << each.claim;
    EXPECT_THAT(verdict.method, HasSubstr(each.method));
  }
}

TEST(Check, SeesThatACutIsMissingAfterManyRiffles) {
  for (const char* claim : {"riffle*7, cut", "cut, riffle*7"}) {
    const Verdict verdict = check(orders_of("riffle*7", 52, 3000), {Routine(claim)});
    EXPECT_EQ(verdict.tests.front().name, "cut-seam") << claim;
    EXPECT_EQ(first_fault(verdict), "step-missing") << claim;
  }
}

TEST(Check, KeepsAPlaceApartFromItsCount) {
  std::vector<Order> decks = orders_of("uniform", 20, 40);
  for (Order& deck : decks) std::iter_swap(std::ranges::find(deck, 3), deck.begin() + 4);
  EXPECT_THAT(check(decks).summary,
              HasSubstr("card 3 was at place 5 in 40 of 40 decks (100%); 5.0% expected"));
}

TEST(Check, RefusesAnAlphaThatASimulationCannotResolve) {
  const CheckOptions options{Routine("overhand(0.2)*9"), 1e-9};
  EXPECT_THROW((void)check(orders_of("overhand(0.2)*9", 20, 1), options), LimitExceeded);
  EXPECT_TRUE(check(orders_of("overhand(0.2)*9", 20, 10), options).consistent);
}

TEST(Check, SlowSeesASmoothedOpeningHand) {
  LogShape shape = numbered_shape(40);
  std::fill_n(shape.first_alike.begin(), 17, 0);
  shape.shown = 7;
  const ShuffleFunction redeal_without_lands = [](std::span<Slot> deck, Random& random) {
    do {
      shuffle_uniformly(deck, random);
    } while (std::ranges::min(deck.first(7)) >= 17);
  };
  EXPECT_EQ(check_shaped(shape, redeal_without_lands, "uniform", 3000).tests.front().name, "hand");
  EXPECT_TRUE(check_shaped(shape, shuffle_uniformly, "uniform", 3000).consistent);
}

TEST(Check, DependsOnNeitherThreadsNorBatches) {
  const Routine routine("riffle*3");
  const auto run = [&](std::size_t drip, int threads) {
    const Verdict verdict =
        check_shaped(numbered_shape(12), routine_shuffler(runs_of(routine), 1, 12), "riffle*4",
                     17000, drip, threads);
    std::ostringstream all;
    for (const TestResult& test : verdict.tests) all << test.p_value << test.finding;
    return all.str() + verdict.summary;
  };
  EXPECT_EQ(run(7, 1), run(5000, 3));
}

TEST(Check, RefusesBadInput) {
  EXPECT_THROW((void)check({}), InvalidInput);
  EXPECT_THROW((void)check({{1, 2, 3}, {1, 2}}), InvalidInput);
  EXPECT_THROW((void)check({{1, 2, 2}}), InvalidInput);
  EXPECT_THROW((void)check({{1, 2}}, {.alpha = 0}), InvalidInput);
  EXPECT_THROW((void)check_shuffle(1'000'000, 1, [](Order&) {}), LimitExceeded);
  const std::atomic<bool> stop = true;
  EXPECT_THROW((void)check({{1, 2}}, {}, {.stop = &stop}), Interrupted);
}
}  // namespace riffle::checker
