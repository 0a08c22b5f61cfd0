#include "routine/parts.hpp"

#include <gmock/gmock.h>

#include "distance/assessor.hpp"
#include "recommend/never_mixes.hpp"
#include "riffle/distance.hpp"
#include "riffle/position.hpp"

namespace riffle {
namespace {
std::optional<std::string> distance_of(int cards, const std::string& routine) {
  return distance(Deck(cards), Routine(routine), 1).value;
}

std::string part_fault(const std::string& routine) {
  try {
    (void)distance_of(6, routine);
  } catch (const InvalidInput& error) {
    return error.what();
  }
  return "";
}

TEST(Parts, AreSpeltOneWayAndRepeatLikeGroups) {
  const Routine routine("[ 1 .. 4 :Riffle*2,cut]*2,[02..3:[1..2:reverse]]");
  EXPECT_EQ(routine.text(), "[1..4: riffle*2, cut]*2, [2..3: [1..2: reverse]]");
  EXPECT_EQ(Routine(routine.text()).text(), routine.text());
  EXPECT_EQ(runs_text(runs_of(Routine("[1..4: riffle*2]*3"))), "[1..4: riffle]*6");
}

TEST(Parts, HaveExactDistances) {
  EXPECT_EQ(distance_of(6, "[1..4: uniform], [3..6: uniform]"), "0.600000");
  EXPECT_EQ(distance_of(52, "[1..52: riffle*7]"), "0.334061");
}

TEST(Parts, MoveOneCardAsTheSmallerDeckWould) {
  const std::vector<Decimal> part = card_positions(99, 53, Routine("[51..99: riffle*4]"), 1);
  const std::vector<Decimal> alone = card_positions(49, 3, Routine(), 4);
  for (std::size_t place = 0; place < 99; ++place) {
    EXPECT_EQ(part[place].value, place < 50 ? "0.000000" : alone[place - 50].value);
  }
}

TEST(Parts, ThatLeaveAGapNeverMix) {
  const Routine halves("[1..50: riffle], [51..99: riffle]");
  EXPECT_THAT(gaps_between_parts(runs_of(halves), 99), ::testing::ElementsAre(50));
  EXPECT_THAT(gaps_between_parts(runs_of(Routine("[5..9: cut], [2..5: cut], [3..4: cut]")), 12),
              ::testing::ElementsAre(1, 9, 10, 11));
  EXPECT_TRUE(recommend(Deck(99), halves).never);
  EXPECT_FALSE(recommend(Deck(5), Routine("[1..3: riffle], [3..5: riffle]")).never);
}

TEST(Parts, ThatLeaveAGapNeverMixRepeatedCardsOrHands) {
  EXPECT_TRUE(recommend(Deck("24+36"), Routine("[1..24: riffle]"), "1/2", {.deal = "7"}).never);
  EXPECT_TRUE(recommend(Deck("24+36"), Routine("[1..30: riffle]")).never);
  EXPECT_TRUE(recommend(Deck(60), Routine("[1..30: riffle]"), "1/2", {.deal = "7"}).never);
}

TEST(Parts, NeverIsSaidOnlyWhereNoCountMixes) {
  const Context context;
  int nevers = 0;
  for (const char* text : {"[1..3: riffle]", "[1..2: cut], [3..5: riffle]", "[2..4: riffle]"}) {
    for (const char* deck : {"5", "2+3", "3+1+1"}) {
      for (const auto& [start, deal] :
           {std::pair("woven", ""), {"sorted", "2"}, {"woven", "1"}, {"reversed", "2x2"}}) {
        const DistanceOptions options{.start = start, .deal = deal};
        const Routine routine(text);
        // The least distance among the first counts is itself a threshold that is met.
        Rational least = 1;
        for (int count = 0; count <= 4; ++count) {
          least =
              std::min(least, parse_number(distance(Deck(deck), routine, count, options).upper));
        }
        Assessor assessor(Deck(deck), routine, context, view_in(options));
        const auto says_never = [&](const Rational& threshold) {
          return stays_above(assessor.confinement().value(), assessor.deck(), assessor.view(),
                             Threshold(threshold.str(), total_variation_measure));
        };
        if (least == 0) continue;
        EXPECT_FALSE(says_never(least)) << text << ' ' << deck << ' ' << start << ' ' << deal;
        nevers += says_never(least / 2) ? 1 : 0;
      }
    }
  }
  EXPECT_GE(nevers, 18);
}

TEST(Parts, NameTheirFaults) {
  for (const auto& [routine, words] : {std::pair{"[3..7: riffle]", "part 3..7 lies outside"},
                                       {"[0..3: riffle]", "first position"},
                                       {"[4..3: riffle]", "last position"},
                                       {"[1..3 riffle]", "a colon"},
                                       {"[1..3: riffle", "'[' is never closed"},
                                       {"riffle]", "']' closes nothing"},
                                       {"[1..3: thorp]", "in the part 1..3"},
                                       {"[1..3: ]", "expected a step"}}) {
    EXPECT_THAT(part_fault(routine), ::testing::HasSubstr(words));
  }
}
}  // namespace
}  // namespace riffle
