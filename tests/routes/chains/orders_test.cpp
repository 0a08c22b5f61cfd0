#include <gtest/gtest.h>

#include <set>

#include "number/integers.hpp"
#include "riffle/distance.hpp"
#include "routes/closed_form/checks.hpp"
#include "routes/route.hpp"
#include "support/files.hpp"
#include "support/plain_chain.hpp"
#include "support/property.hpp"

namespace riffle {
namespace {
using testing::named_route;
using testing::plain_question;

Value value_by(std::string_view name, const Question& question) {
  EXPECT_TRUE(named_route(name).cost(question, {.bits = 40}).value().affordable());
  return testing::by_route(name, question, {.bits = 40});
}

std::string digits_by(std::string_view name, const Question& question, const Precision& precision) {
  return round_value(value_by(name, question), precision).value.value_or("undecided");
}

TEST(SmallDeckRoutes, AgreeWithThePlainChainInEveryMeasure) {
  std::set<std::string_view> used;
  testing::check_property(100, [&] {
    const Deck deck(*rc::gen::element("1", "3", "4", "5", "1+4", "3+1", "2+3", "1+3+1", "2+1+2"));
    const std::string routine = testing::any_listable_routine(deck.cards());
    const int shuffles = testing::any_between(0, 2);
    RC_LOG() << deck.name() << ": " << routine;
    const Law law = testing::law_from_plain(testing::plain_chain(deck, routine, shuffles), deck);
    Workspace workspace;
    for (const Measure* measure : measures()) {
      const Question question = plain_question(deck, routine, shuffles, std::string(measure->name));
      const Value truth = measure_law(*measure, law, 100);
      for (const Route& route : small_deck_routes()) {
        if (!route.cost(question, {}) && !route.name.starts_with("all-orders")) continue;
        used.insert(route.name);
        const Value value = route.evaluate(question, {}, workspace, {}).value();
        RC_ASSERT(at_most(value, truth) != Decision::no);
        RC_ASSERT(at_most(truth, value) != Decision::no);
        const Interval enclosure = enclose(value, 64);
        RC_ASSERT(enclosure.upper_double() - enclosure.lower_double() < 1e-6);
      }
    }
  });
  EXPECT_EQ(used.size(), small_deck_routes().size());
}

TEST(SmallDeckRoutes, GiveKnownFractionsForCuts) {
  for (const auto& [routine, fraction] : {std::pair{"riffle*3", "15709/65536"},
                                          {"riffle*3, cut", "45289/245760"},
                                          {"riffle*2, cut, riffle", "89603/491520"},
                                          {"riffle, cut, riffle*2", "7169/40960"},
                                          {"cut, riffle*3", "6789/40960"}}) {
    EXPECT_EQ(std::get<Rational>(value_by("all-orders", plain_question(Deck(6), routine, 1))),
              parse_number(fraction));
  }
}

TEST(SmallDeckRoutes, TakeDenseStepsOnEightCards) {
  // Passes with m and m' shelves are one with 2mm'.
  EXPECT_EQ(std::get<Rational>(value_by("all-orders", plain_question(Deck(8), "shelf(10)", 2))),
            std::get<Rational>(value_by("all-orders", plain_question(Deck(8), "shelf(200)", 1))));
  EXPECT_EQ(digits_by("all-orders", plain_question(Deck(8), "riffle(100)", 2), {12, true}),
            distance(Deck(8), Routine("riffle(10000)"), 1, {.precision = {12, true}}).value);
  EXPECT_EQ(std::get<Rational>(
                value_by("all-orders", plain_question(Deck(8), "riffle, uniform, cut", 1))),
            0);
}

TEST(SmallDeckRoutes, GiveTheStoredValueForTenRedAndTenBlack) {
  int checked = 0;
  for (const auto& row :
       testing::parse_csv(testing::read_file(testing::source_path("tests/data/values.csv")))) {
    if (row.at("deck") != "10+10") continue;
    const Question question = plain_question(Deck("10+10"), row.at("routine"),
                                             std::stoi(row.at("shuffles")), row.at("measure"));
    EXPECT_EQ(digits_by("all-orders", question, {12, true}), row.at("value"));
    ++checked;
  }
  EXPECT_GT(checked, 0);
}

TEST(SmallDeckRoutes, FollowOneOrTwoOddCardsInAFullDeck) {
  EXPECT_EQ(digits_by("odd-card", plain_question(Deck("51+1"), "riffle", 3), {3}), "0.577");
  EXPECT_EQ(digits_by("odd-card", plain_question(Deck("1+51"), "big-blue-disk", 7), {9}),
            "0.046804028");
  const Question pair = plain_question(Deck("2+28"), "riffle*2, top-to-random, biased(0.4)", 1);
  EXPECT_EQ(digits_by("odd-cards-rounded", pair, {9}), digits_by("all-orders", pair, {9}));
}

TEST(SmallDeckRoutes, FollowTheFewOrdersOfALargeDeck) {
  const Question question = plain_question(Deck(52), "cut, faro-out, cut", 1);
  const Value value = value_by("reachable-orders", question);
  const std::size_t reached = testing::plain_chain(Deck(52), "cut, faro-out, cut", 1).size();
  EXPECT_EQ(std::get<Rational>(value), 1 - ratio(reached, factorial(52)));
  // On 51 cards, cuts and faros make only the 51 * 8 maps x -> 2^j x + c.
  EXPECT_EQ(digits_by("reachable-orders", plain_question(Deck(51), "cut, faro-out", 30, "linf"),
                      {9, true}),
            to_decimal(ratio(factorial(51), 51) - 1, {9, true}).value);
}

TEST(SmallDeckRoutes, RunLongRoutinesInDoubles) {
  const Question question = plain_question(Deck(6), "overhand(1/100)", 300);
  EXPECT_EQ(digits_by("all-orders-rounded", question, {8}), digits_by("all-orders", question, {8}));
  EXPECT_FALSE(named_route("all-orders-rounded").cost(question, {.fraction = true}));
}

TEST(SmallDeckRoutes, DeclineLargeDecks) {
  for (const char* deck : {"12", "52", "26+26", "1e15"}) {
    for (const Route& route : small_deck_routes()) {
      const std::optional<Cost> cost = route.cost(plain_question(Deck(deck), "riffle", 7), {});
      EXPECT_FALSE(cost && cost->affordable()) << deck << " by " << route.name;
    }
  }
}
}  // namespace
}  // namespace riffle
