// Each fast or rounded route against an exact one, on decks too large for brute force.
#include <atomic>
#include <cmath>

#include "routes/closed_form/checks.hpp"
#include "routes/closed_form/cycle_types.hpp"
#include "routes/closed_form/rounded_ratios.hpp"
#include "support/property.hpp"

namespace riffle::testing {
namespace {
constexpr Goal exact_goal{.bits = 200, .fraction = true};

TEST(RiffleThenCut, LiesBetweenACutFirstAndNoCut) {
  for (const Measure* measure : measures()) {
    const Value first = by_route("eulerian-sum", asked("30", "cut, riffle*6", 1, measure->name));
    const Value last = by_route("cyclic-descents", asked("30", "riffle*6, cut", 1, measure->name));
    const Value none = by_route("eulerian-sum", asked("30", "riffle", 6, measure->name));
    EXPECT_EQ(at_most(first, last), Decision::yes) << measure->name;
    EXPECT_EQ(at_most(last, none), Decision::yes) << measure->name;
  }
}

TEST(BiasedRiffles, EnclosuresHoldTheFractionAndKeepTinyValues) {
  check_property(40, [] {
    const Question question = asked(
        std::to_string(any_between(2, 40)), "biased(" + std::to_string(any_between(1, 9)) + "/19)",
        any_between(1, 60), any_between(0, 1) == 0 ? "separation" : "linf");
    const Rational exact = std::get<Rational>(by_route("symmetric-functions", question));
    const auto enclosure = std::get<Interval>(by_route("symmetric-functions-enclosed", question));
    RC_ASSERT(enclosure.contains(exact));
    RC_ASSERT(((enclosure.upper() - enclosure.lower()) / enclosure).upper_double() < 0x1p-64);
  });
}

TEST(TwoKinds, EveryKeyLengthHoldsTheFraction) {
  check_property(40, [] {
    const int reds = any_between(2, 10);
    const int blacks = any_between(0, 1) == 0 ? reds : any_between(1, 10);
    const Question question =
        asked(std::to_string(reds) + "+" + std::to_string(blacks), "riffle", any_between(1, 70));
    const Rational exact = std::get<Rational>(by_route("meet-in-the-middle", question, exact_goal));
    for (const long bits : {30, 100, 170, 300, 480, 600}) {
      const Interval found =
          enclose(by_route("meet-in-the-middle", question, {.bits = bits}), bits + 64);
      RC_ASSERT(found.contains(exact));
      RC_ASSERT(at_most((found.upper() - found.lower()) / found,
                        power(Interval(0.5, 64), bits - 12)) == Decision::yes);
    }
  });
}

TEST(TwoKinds, BinsHoldTheFractionTightly) {
  check_property(60, [] {
    const Question question =
        asked(std::to_string(any_between(2, 13)) + "+" + std::to_string(any_between(1, 13)),
              "riffle(" + std::to_string(any_between(2, 5)) + ")", any_between(1, 12));
    const Rational exact = std::get<Rational>(by_route("meet-in-the-middle", question, exact_goal));
    for (const long bits : {16, 35}) {
      const auto found = std::get<Interval>(by_route("binned-weights", question, {.bits = bits}));
      RC_ASSERT(found.contains(exact));
      RC_ASSERT((found.upper() - found.lower()).upper_double() < (bits == 16 ? 1e-3 : 1e-4));
    }
  });
}

TEST(TwoKinds, BinsGiveSixDigitsForALargeDeck) {
  const Question question = asked("17+23", "riffle", 3);
  const auto found = std::get<Interval>(by_route("binned-weights", question, {.bits = 35}));
  EXPECT_TRUE(
      found.contains(std::get<Rational>(by_route("meet-in-the-middle", question, exact_goal))));
  EXPECT_LT((found.upper() - found.lower()).upper_double(), 1e-8);
}

TEST(TwoKinds, AgreeWithTheChainOnAllArrangements) {
  for (const char* deck : {"6+6", "3+9", "7+4"}) {
    for (const int shuffles : {1, 3, 5, 20}) {
      const Question question = asked(deck, "riffle", shuffles);
      EXPECT_TRUE(same_value(by_route("meet-in-the-middle", question, exact_goal),
                             by_route("all-orders", question, exact_goal)))
          << deck << ", " << shuffles;
    }
  }
}

TEST(TopToRandom, InclusionAndExclusionHoldsTheExactValue) {
  for (const char* measure : {"tv", "separation"}) {
    // From a deck that is hardly touched, through the cutoff near 1,700, to a tiny distance.
    for (const int moves : {1, 150, 600, 1100, 1700, 2300, 9000}) {
      const Question question = asked("300", "top-to-random", moves, measure);
      const Rational exact = std::get<Rational>(by_route("stirling-numbers", question));
      Workspace workspace;
      const auto found = std::get<Interval>(
          named_route("inclusion-exclusion").evaluate(question, {40}, workspace, {}).value());
      EXPECT_TRUE(found.contains(exact)) << measure << ", " << moves;
      EXPECT_LT(((found.upper() - found.lower()) / found).upper_double(), 0x1p-40)
          << measure << ", " << moves;
    }
  }
  const Question few = asked("3", "top-to-random", 7);
  Workspace workspace;
  EXPECT_TRUE(same_value(*named_route("inclusion-exclusion").evaluate(few, {}, workspace, {}),
                         by_route("stirling-numbers", few)));
}

TEST(Transpositions, TheLeadingCharactersGiveTotalVariationEarly) {
  Workspace workspace;
  for (const int swaps : {70, 90, 140}) {
    const Question question = asked("30", "random-transposition", swaps);
    const Value walked = *named_route("cycle-types-rounded").evaluate(question, {}, workspace, {});
    // A low goal leaves out classes even on this deck.
    const Goal goal{.bits = swaps < 140 ? 6 : 24, .relative = false};
    EXPECT_TRUE(same_value(by_route("leading-characters", question, goal), walked,
                           std::ldexp(2, -goal.bits)))
        << swaps;
  }
}

TEST(CycleTypes, EachTypeSendsOnEveryDraw) {
  const CycleTypes types(20, {});
  ASSERT_EQ(types.size(), 627);  // OEIS A000041.
  for (std::size_t type = 0; type < types.size(); ++type) {
    const CycleTypes::Links links = types.links(type);
    int draws = 0;
    for (std::size_t i = 0; i < links.types.size(); ++i) draws += links.ways[i];
    ASSERT_EQ(draws, 400);
  }
}

TEST(Transpositions, DoublesHoldTheExactValueInAnyOrderOfCounts) {
  for (const Measure* measure : measures()) {
    Workspace workspace;
    for (const int swaps : {16, 3, 64, 40, 1, 120}) {
      const Question question = asked("16", "random-transposition", swaps, measure->name);
      const auto value = [&](std::string_view route, long bits) {
        return named_route(route).evaluate(question, {bits}, workspace, {}).value_or(Rational(-1));
      };
      EXPECT_TRUE(same_value(value("cycle-types-rounded", 50), value("cycle-types", 200), 1e-11))
          << measure->name << ", " << swaps;
    }
  }
}

TEST(AllOrders, TheTrailHoldsTheExactValueInAnyOrderOfCounts) {
  Workspace workspace;
  for (const int shuffles : {3, 0, 5, 1}) {
    for (const Measure* measure : measures()) {
      const Question question = asked("3+3+2+2", "riffle, cut(3)", shuffles, measure->name);
      const auto value = [&](std::string_view route, long bits) {
        return named_route(route).evaluate(question, {bits}, workspace, {}).value();
      };
      EXPECT_TRUE(same_value(value("all-orders-trail", 35), value("all-orders", 80), 1e-10))
          << measure->name << ", " << shuffles;
    }
  }
}

TEST(Transpositions, TheLeadingCharactersHoldTheExactValue) {
  for (const auto& [cards, swaps] : {std::pair("8", 60), {"9", 61}, {"13", 75}, {"14", 300}}) {
    for (const Measure* measure : measures()) {
      const Question question = asked(cards, "random-transposition", swaps, measure->name);
      const Value exact = by_route("cycle-types", question, {.bits = 300});
      const Value tail = by_route("leading-characters", question, {.bits = 20});
      EXPECT_TRUE(same_value(tail, exact, 1e-6)) << cards << " cards, " << measure->name;
      EXPECT_LT(abs(enclose(tail, 64) / enclose(exact, 64) - 1).upper_double(), 1e-5);
    }
  }
}

TEST(Transpositions, TheLeadingCharactersDeclineEarlyCounts) {
  EXPECT_FALSE(named_route("leading-characters").cost(asked("52", "random-transposition", 87), {}));
}

TEST(Transpositions, ThreadsDoNotChangeTheEnclosure) {
  const auto with_threads = [](int threads) {
    Workspace workspace;
    const Value value =
        named_route("cycle-types-rounded")
            .evaluate(asked("34", "random-transposition", 45), {}, workspace, {.threads = threads})
            .value_or(Rational(-1));
    return std::get<Interval>(value).upper_double();
  };
  EXPECT_EQ(with_threads(1), with_threads(3));
}

TEST(RoundedRatios, HoldTheMeasureOfRatiosOfEverySize) {
  check_property(300, [] {
    const double digits = any_between(1, 1'000'000) / 1e6;
    const std::vector<double> ratios{any_between(0, 1) == 0
                                         ? std::ldexp(digits, any_between(-700, 290))
                                         : 1 + std::ldexp(digits - 0.5, any_between(-50, 0))};
    const std::vector<double> uniform{0x1p-290};
    const double error = any_between(0, 1) * 0x1p-30;
    const Interval truth =
        Interval(ratios[0], 1200) * (1 + Interval(any_between(-1, 1) * error, 1200));
    const std::vector<EnclosedClass> classes{{Interval(uniform[0], 1200), truth - 1}};
    for (const Measure* measure : measures()) {
      const Interval found = measure_ratios(*measure, {uniform, ratios, error});
      const Interval expected = measure->enclosed(classes, 1200);
      RC_ASSERT(at_most(found.lower(), expected) != Decision::no);
      RC_ASSERT(at_most(expected, found.upper()) != Decision::no);
    }
  });
}

TEST(ClosedForms, ForecastAnyDeckAtOnceAndRefuseTheVast) {
  for (const char* routine : {"riffle*7, cut", "shelf(10)", "top-to-random*1000",
                              "random-transposition*1000", "biased(0.4)*9", "riffle*7"}) {
    for (const char* deck : {"1e15", "4e14+4e14", "1+1e14", "1e5x1e9"}) {
      Question question = asked(deck, routine, 1);
      for (const Measure* measure : measures()) {
        question.measure = measure;
        for (const Route& route : closed_form_routes()) {
          const std::optional<Cost> cost = route.cost(question, {});
          const bool reaches_any_deck = route.name == "inclusion-exclusion";
          EXPECT_TRUE(!cost || cost->affordable() == reaches_any_deck)
              << route.name << " on " << deck;
        }
      }
    }
  }
}

TEST(ClosedForms, StopWhenAsked) {
  const std::atomic<bool> stop = true;
  for (const auto& [name, question] :
       {std::pair("cyclic-descents", asked("52", "riffle*7, cut", 1)),
        {"valleys", asked("52", "shelf(10)", 1)},
        {"stirling-numbers", asked("52", "top-to-random", 99)},
        {"cycle-types", asked("52", "random-transposition", 87)},
        {"symmetric-functions", asked("52", "biased(0.4)", 9, "linf")},
        {"binned-weights", asked("24+36", "riffle", 3)},
        {"meet-in-the-middle", asked("26+26", "riffle", 3)}}) {
    Workspace workspace;
    EXPECT_THROW(named_route(name).evaluate(question, {}, workspace, {.stop = &stop}), Interrupted)
        << name;
  }
}
}  // namespace
}  // namespace riffle::testing
