#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "chains/orders/exact_chain.hpp"
#include "chains/orders/order_law.hpp"
#include "chains/orders/reachable_chain.hpp"
#include "chains/orders/rounded_chain.hpp"
#include "deck/kinds.hpp"
#include "number/integers.hpp"
#include "support/every_order.hpp"
#include "support/files.hpp"
#include "support/plain_chain.hpp"
#include "support/property.hpp"

namespace riffle {
namespace {
using testing::any_between;
using testing::plain_chain;
using testing::PlainLaw;

Runs runs_named(const std::string& text) { return runs_of(Routine(text)); }

PlainLaw by_exact_chain(const Deck& deck, const std::string& routine, std::int64_t shuffles) {
  const FullChain chain(deck, runs_named(routine), {});
  ExactChain exact(chain);
  const ExactWeights weights = exact.after(shuffles, {});
  PlainLaw law;
  std::vector<Card> cards = sorted_kinds(deck);
  for (std::size_t rank = 0; rank < chain.arrangements().size(); ++rank) {
    if (weights.weight(rank) != 0) law[cards] = ratio(weights.weight(rank), weights.denominator());
    std::ranges::next_permutation(cards);
  }
  return law;
}

PlainLaw by_reachable_chain(const Deck& deck, const std::string& routine, std::int64_t shuffles) {
  ReachableChain chain(deck, runs_named(routine));
  const ReachedWeights& reached = chain.after(shuffles, {});
  PlainLaw law;
  for (const auto& [cards, weight] : reached.weights) {
    law[cards] = ratio(weight, reached.denominator);
  }
  return law;
}

Deck any_tiny_deck() {
  const std::vector<std::string> names{"1", "2", "3", "4", "5", "2+2", "1+4", "2+1+2", "3+2"};
  return Deck(names[any_between(0, static_cast<int>(names.size()) - 1)]);
}

TEST(Arrangements, SwapsAgreeWithDictionaryOrder) {
  for (const char* name : {"2", "5", "3+4", "2+1+3+1", "1+30"}) {
    const auto all = testing::every_arrangement(sorted_kinds(Deck(name)));
    const Arrangements arrangements((Deck(name)));
    ASSERT_EQ(arrangements.size(), all.size());
    for (std::size_t rank = 0; rank < all.size(); ++rank) {
      for (std::size_t position = 0; position + 1 < all[0].size(); ++position) {
        std::vector<Card> cards = all[rank];
        std::swap(cards[position], cards[position + 1]);
        ASSERT_EQ(all.at(arrangements.swapped(position)[rank]), cards) << name;
      }
    }
  }
}

TEST(ExactChain, AgreesWithThePlainChainForEveryStep) {
  for (const std::string& step : testing::listable_steps(5)) {
    EXPECT_EQ(by_exact_chain(Deck(5), step, 1), plain_chain(Deck(5), step, 1)) << step;
  }
}

TEST(ExactChain, BothEnginesAgreeWithThePlainChainOnRandomRoutines) {
  testing::check_property(120, [] {
    const Deck deck = any_tiny_deck();
    const std::string routine = testing::any_listable_routine(deck.cards());
    const int shuffles = any_between(0, 2);
    RC_LOG() << deck.name() << ": " << routine;
    const PlainLaw plain = plain_chain(deck, routine, shuffles);
    RC_ASSERT(by_exact_chain(deck, routine, shuffles) == plain);
    RC_ASSERT(by_reachable_chain(deck, routine, shuffles) == plain);
    const auto forecast = ReachableChain::forecast(deck, runs_named(routine), shuffles);
    RC_ASSERT(forecast->arrangements * 1.01 >= static_cast<double>(plain.size()));
  });
}

TEST(ExactChain, ForecastsTheCircuitsOfHandsWithinAFactorOfFour) {
  for (const char* hand : {"hand(switch=0.62)", "hand(top=0.8)", "krueger", "big-blue-disk"}) {
    const Runs runs = runs_named(hand);
    const double passes = size_of(make_circuit(*runs[0].step, 11, {})).passes;
    EXPECT_LT(std::abs(std::log2(expected_size(*runs[0].step, 11).passes / passes)), 2) << hand;
  }
}

TEST(ReachableChain, ForecastsFewArrangementsWhereMostMovesChangeNothing) {
  // Three swaps at the border of two kinds give the partitions of 0 to 3.
  const Runs swap = runs_named("adjacent-transposition");
  EXPECT_EQ(ReachableChain::forecast(Deck("37+62"), swap, 3)->arrangements, 7);
}

TEST(ExactChain, CarriesWeightsOfManyWords) {
  const std::string routine = "inverse-riffle(1e30), riffle(3), riffle";
  EXPECT_EQ(by_exact_chain(Deck(4), routine, 5), plain_chain(Deck(4), routine, 5));
}

TEST(ExactChain, TakesAStepThatDoesNotFold) {
  const std::vector<Permutation> moves = testing::every_order(6);
  std::string file = "riffle-step 1\n";
  for (std::size_t i = 0; i < moves.size(); ++i) {
    file += fmt::format("{}:", 1 + Random::mixed(i) % 1000);
    for (const int card : to_order(moves[i])) file += fmt::format(" {}", card);
    file += "\n";
  }
  const testing::ScratchFolder folder;
  const std::string routine = "riffle, @\"" + folder.write("dense.step", file) + "\"";
  EXPECT_EQ(by_exact_chain(Deck(6), routine, 1), plain_chain(Deck(6), routine, 1));
}

TEST(ExactChain, AgreesWithThePlainChainWhereItWorksInBlocks) {
  for (const char* deck : {"8", "4+4+3", "1+2+2+8"}) {
    const std::string routine = "cut, top-to-random, strip(3)";
    EXPECT_EQ(by_exact_chain(Deck(deck), routine, 1), plain_chain(Deck(deck), routine, 1)) << deck;
  }
}

TEST(ExactChain, GivesTheSameWeightsInAnyOrderOfCountsAndOnAnyThreads) {
  const FullChain chain(Deck(5), runs_named("riffle, inverse-riffle(3)"), {});
  ExactChain shared(chain);
  for (const int shuffles : {1, 2, 4, 16, 12, 14, 13, 0, 30, 3}) {
    ExactChain fresh(chain);
    EXPECT_EQ(shared.after(shuffles, {.threads = 3}).weight(77),
              fresh.after(shuffles, {.threads = 1}).weight(77));
  }
}

TEST(RoundedChain, EnclosesEveryChance) {
  int inexact = 0;
  testing::check_property(60, [&] {
    const Deck deck = any_tiny_deck();
    const FullChain chain(deck, runs_named(testing::any_listable_routine(deck.cards())), {});
    const int shuffles = any_between(1, 8);
    ExactChain exact(chain);
    RoundedChain rounded(chain);
    const ExactWeights weights = exact.after(shuffles, {});
    const std::vector<double>& chances = rounded.after(shuffles, {});
    const RoundingError error = rounded.error_after(shuffles);
    RC_ASSERT(error.relative() < 1e-11);
    for (std::size_t rank = 0; rank < chances.size(); ++rank) {
      const Rational chance = ratio(weights.weight(rank), weights.denominator());
      RC_ASSERT(error.enclose(chances[rank], 64).contains(chance));
      inexact += RoundingError{}.enclose(chances[rank], 64).contains(chance) ? 0 : 1;
    }
  });
  EXPECT_GT(inexact, 0) << "the relative error was never needed";
}

TEST(OrderLaw, GivesBayerAndDiaconisChanceOnNineCards) {
  const Permutation order{3, 0, 4, 8, 1, 5, 7, 2, 6};
  const int rising = count_rising_sequences(order);
  EXPECT_EQ(OrderLaw(runs_named("riffle(3), riffle"), 2, 9, {.threads = 2}).chance(order),
            ratio(binomial(36 + 9 - rising, 9), power(Integer(36), 9)));
}

TEST(OrderLaw, ListsThePossibleOrdersInDictionaryOrder) {
  for (const auto& [cards, routine] : {std::pair{6, "inverse-riffle, riffle"}, {12, "riffle"}}) {
    const MoveLaw law = order_law(runs_named(routine), 1, cards, {});
    const PlainLaw plain = plain_chain(Deck(cards), routine, 1);
    ASSERT_EQ(law.entries.size(), plain.size());
    auto entry = law.entries.begin();
    for (const auto& [order, chance] : plain) {
      ASSERT_EQ(entry->move, order);
      ASSERT_EQ(ratio(entry++->weight, law.denominator), chance);
    }
  }
}

TEST(OrderLaw, RefusesALargeDeck) {
  EXPECT_FALSE(order_law_cost(runs_named("riffle"), 7, 52).affordable());
  EXPECT_THROW(OrderLaw(runs_named("riffle"), 7, 52, {}), LimitExceeded);
}

TEST(OrderLaw, StopsWhenAsked) {
  const std::atomic<bool> stop = true;
  EXPECT_THROW((void)order_law(runs_named("riffle"), 9, 7, {.stop = &stop}), Interrupted);
}
}  // namespace
}  // namespace riffle
