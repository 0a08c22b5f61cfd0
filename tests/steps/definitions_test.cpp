// The contract suite shows that a step agrees with itself. These tie it to the manual.
#include <gmock/gmock.h>

#include "steps/laws.hpp"
#include "steps/uniform/unrank.hpp"

namespace riffle::testing {
namespace {
Chances law_called(const std::string& text, std::size_t cards) {
  return replayed(*routine_mover(runs_of(Routine(text)), 1, static_cast<std::int64_t>(cards)),
                  cards, 100'000);
}

Chances equally(const std::vector<Order>& orders) {
  Chances chances;
  for (const Order& order : orders) chances[to_permutation(order)] += ratio(1, orders.size());
  return chances;
}

TEST(StepDefinitions, FixedStepsGiveTheseOrders) {
  for (const auto& [text, order] : {std::pair<std::string, Order>("faro-out", {1, 4, 2, 5, 3, 6}),
                                    {"faro-out", {1, 4, 2, 5, 3}},
                                    {"faro-in", {4, 1, 5, 2, 6, 3}},
                                    {"faro-in", {3, 1, 4, 2, 5}},
                                    {"interleave", {1, 4, 2, 5, 3}},
                                    {"pile(3)", {7, 4, 1, 5, 2, 6, 3}},
                                    {"reverse", {3, 2, 1}},
                                    {"cut(2)", {3, 4, 5, 1, 2}},
                                    {"cut(1), faro-out", {2, 4, 3, 1}}}) {
    EXPECT_EQ(law_called(text, order.size()), equally({order})) << text;
  }
}

TEST(StepDefinitions, RandomStepsHaveTheseLaws) {
  EXPECT_EQ(law_called("overhand(1/2)", 3), equally({{1, 2, 3}, {2, 3, 1}, {3, 1, 2}, {3, 2, 1}}));
  EXPECT_EQ(law_called("overhand(1)", 3), equally({{3, 2, 1}}));
  EXPECT_EQ(law_called("strip(3)", 4), equally({{3, 4, 2, 1}, {4, 2, 3, 1}, {4, 3, 1, 2}}));
  EXPECT_EQ(law_called("shelf(1)", 3), equally({{1, 2, 3}, {1, 3, 2}, {2, 3, 1}, {3, 2, 1}}));
  EXPECT_EQ(law_called("binomial-cut", 2), equally({{1, 2}, {2, 1}}));
  EXPECT_EQ(law_called("binomial-cut", 3).at({1, 2, 0}), ratio(3, 8));
  EXPECT_EQ(law_called("top-to-random", 3), equally({{1, 2, 3}, {2, 1, 3}, {2, 3, 1}}));
}

TEST(StepDefinitions, AStepSaysWhenItCannotApply) {
  for (const auto& [text, least] :
       {std::pair("cut(5)", 5), {"strip(4)", 4}, {"big-blue-disk", 2}}) {
    const std::shared_ptr<const Step> step = step_called(text);
    const int too_few = least - 1;
    EXPECT_NO_THROW(step->require_fits(least));
    EXPECT_THAT(message_of<InvalidInput>([&] { step->require_fits(too_few); }),
                ::testing::StartsWith(text));
  }
}

TEST(UniformSteps, EverySequenceOfChoicesAddsUpToUniform) {
  for (const char* text : {"uniform", "fisher-yates", "unrank", "insertion"}) {
    const Chances law = law_called(text, 6);
    EXPECT_EQ(law.size(), 720U) << text;
    for (const auto& entry : law) ASSERT_EQ(entry.second, ratio(1, 720)) << text;
  }
}

TEST(UniformSteps, ThoseThatDrawAgainAreUniformAtEveryDepth) {
  for (const auto& [text, deepest] :
       {std::pair("rejection", 9), {"random-keys", 9}, {"tie-redraw", 5}}) {
    for (int choices = 3; choices <= deepest; ++choices) {
      const Chances law = replayed(*step_called(text)->mover(3), 3, 1'000'000, choices);
      ASSERT_EQ(law.size(), 6U) << text;
      for (const auto& entry : law) ASSERT_EQ(entry.second, law.begin()->second) << text;
    }
  }
}

TEST(UniformSteps, UnrankDecodesLongNumbersInDictionaryOrder) {
  constexpr std::size_t cards = 100;
  Unranker unranker(cards);
  ASSERT_EQ(unranker.orders(), factorial(cards));
  for (const int sevenths : {0, 1, 3, 7}) {
    const Integer rank = (unranker.orders() - 1) * sevenths / 7;
    Permutation deck = sorted_deck(cards);
    unranker.arrange(deck, rank);
    Integer encoded = 0;
    for (auto card = deck.begin(); card != deck.end(); ++card) {
      encoded *= deck.end() - card;
      encoded += std::count_if(card, deck.end(), [&](Card later) { return later < *card; });
    }
    EXPECT_EQ(encoded, rank);
  }
}
}  // namespace
}  // namespace riffle::testing
