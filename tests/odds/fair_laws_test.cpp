#include <gtest/gtest.h>

#include <functional>

#include "number/integers.hpp"
#include "odds/definitions.hpp"
#include "support/every_order.hpp"

namespace riffle {
namespace {
template <class Seen>
std::map<Seen, Rational> law_over_every_order(std::size_t cards,
                                              const std::function<Seen(Cards)>& see) {
  std::map<Seen, int> counts;
  for (const std::vector<Slot>& deck : testing::every_order<Slot>(cards)) ++counts[see(deck)];
  std::map<Seen, Rational> law;
  for (const auto& [seen, count] : counts)
    law[seen] = ratio(count, factorial(static_cast<std::int64_t>(cards)));
  return law;
}

void expect_count_law(const CountLaw& law, std::size_t cards,
                      const std::function<std::size_t(Cards)>& count) {
  std::map<std::size_t, Rational> possible;
  for (std::size_t i = 0; i < law.size(); ++i) {
    if (law[i] != 0) possible[i] = law[i];
  }
  EXPECT_EQ(possible, law_over_every_order(cards, count)) << cards << " cards";
}

TEST(FairLaws, AgreeWithEveryOrderOfSmallDecks) {
  for (const std::vector<std::int64_t>& copies : std::vector<std::vector<std::int64_t>>{
           {1}, {2}, {1, 1}, {4}, {3, 2}, {2, 2, 2}, {4, 1, 2}, {1, 1, 3, 1}}) {
    std::vector<Slot> kinds;
    for (std::size_t kind = 0; kind < copies.size(); ++kind) {
      kinds.insert(kinds.end(), copies[kind], static_cast<Slot>(kind));
    }
    const std::int64_t cards = std::ssize(kinds);

    expect_count_law(fair_matches_law(copies), cards,
                     [&](Cards deck) { return count_matches(deck, kinds); });
    expect_count_law(fair_clump_law(cards, copies[0]), cards,
                     [&](Cards deck) { return longest_clump(deck, kinds, 0); });
    for (std::int64_t hand = 1; hand <= cards; hand += 2) {
      expect_count_law(fair_hand_law(cards, copies[0], hand), cards,
                       [&](Cards deck) { return count_of_kind(deck.first(hand), kinds, 0); });
      EXPECT_EQ(fair_shape_law(copies, hand), law_over_every_order<Shape>(cards, [&](Cards deck) {
                  return shape_of(deck.first(hand), kinds);
                }));
    }
  }
}

TEST(FairLaws, GiveTheShapesOfABridgeHand) {
  const auto law = fair_shape_law(std::vector<std::int64_t>(4, 13), 13);
  EXPECT_EQ(law.size(), 39U);
  EXPECT_EQ(law.begin()->first, (Shape{4, 3, 3, 3}));
  EXPECT_EQ(law.begin()->second, ratio(4 * Integer(715) * 286 * 286 * 286, 635'013'559'600));
}
}  // namespace
}  // namespace riffle
