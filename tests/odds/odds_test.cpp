#include "odds/odds.hpp"

#include <gmock/gmock.h>

#include "odds/formulas/guessing.hpp"
#include "odds/games.hpp"
#include "odds/sampled_odds.hpp"
#include "odds/strategies/strategies.hpp"
#include "support/plain_chain.hpp"

namespace riffle {
namespace {
using testing::game_of;
using testing::odds_of;

struct Figure {
  std::string deck;
  ViewOptions view;
  std::string question;
  std::string routine;
  std::size_t outcome;
  std::string value;
};

// The values are from independent computations. Bayer and Diaconis give 31.17 for one
// riffle; Diaconis, Fulman and Holmes 9.3 for ten shelves (both seen at second hand).
TEST(Odds, SlowAgreeWithIndependentFigures) {
  const ViewOptions seven{.deal = "7"};
  for (const Figure& figure :
       std::vector<Figure>{{"24+36", seven, "hand", "riffle*3", 3, "0.3041180553"},
                           {"24+36", {"reversed", "7"}, "hand", "riffle*7", 3, "0.3076174337"},
                           {"24+36", {"woven", "7"}, "hand", "riffle*7", 3, "0.3082143484"},
                           {"24+36", {"woven", "7"}, "hand", "riffle*3, cut", 3, "0.3770542584"},
                           {"37+62", seven, "hand", "riffle*7, cut", 3, "0.2911172811"},
                           {"13+39", {.deal = "4x13"}, "hand", "riffle*5", 3, "0.2859847069"},
                           {"52", {}, "neighbours", "riffle*7", 0, "1.9879314750"},
                           {"zar", {}, "neighbours", "riffle*3", 0, "7.6294238143"},
                           {"13x4", {}, "matches", "riffle*5", 0, "3.1084836472"},
                           {"24+36", {"woven"}, "matches", "riffle*7", 0, "30.1862007280"},
                           {"52", {}, "guess", "riffle", 0, "31.1695058871"},
                           {"52", {}, "guess", "riffle, cut", 0, "30.6322087378"},
                           {"52", {}, "guess", "shelf(1)", 0, "39.0000000000"},
                           {"52", {}, "guess", "shelf(10)", 0, "9.2965968793"},
                           {"52", {}, "guess-blind", "riffle*7", 0, "1.1036963502"},
                           {"52", {}, "guess-blind", "shelf(10)", 0, "1.1085106056"},
                           {"52", {}, "new-age", "riffle*7", 0, "0.8074134428"},
                           {"52", {}, "new-age", "riffle*7, cut", 0, "0.7980031234"}}) {
    const Odds odds = odds_of(game_of(figure.deck, figure.view), figure.question, figure.routine, 1,
                              {.precision = {10}});
    EXPECT_EQ(odds.outcomes.at(figure.outcome).value, figure.value)
        << figure.question << " of " << figure.deck << " after " << figure.routine;
  }
}

TEST(Odds, SlowTheLikeliestCardBeatsTheLongestRunAfterTwoRiffles) {
  EXPECT_EQ(to_decimal(riffle_guesses(52, 4, RunChoice::likeliest, {}), {4}).value, "19.8698");
  EXPECT_EQ(to_decimal(riffle_guesses(52, 4, RunChoice::longest, {}), {4}).value, "19.6797");
}

TEST(Odds, FollowTheRulesOfEachGameUnderAnyRoutine) {
  const std::string routine = "overhand(1/3), biased(1/3)";
  Rational two_in_hand = 0;
  Rational wins = 0;
  std::map<std::vector<Card>, Rational> by_first_cards;
  std::vector by_place(4, std::vector<Rational>(4));
  for (const auto& [order, chance] : testing::plain_chain(Deck(4), routine, 2)) {
    if (order[0] < 2 && order[2] < 2) two_in_hand += chance;
    Card low = 0;
    Card high = 3;
    for (std::size_t turn = 0; low < 2 && high > 1; ++turn) {
      if (order[turn % 4] == low) {
        ++low;
      } else if (order[turn % 4] == high) {
        --high;
      }
    }
    if (low == 2) wins += chance;
    for (int place = 0; place < 4; ++place) {
      by_first_cards[{order.begin(), order.begin() + place + 1}] += chance;
      by_place[place][order[place]] += chance;
    }
  }
  std::map<std::vector<Card>, Rational> best_next;
  for (const auto& [cards, chance] : by_first_cards) {
    Rational& best = best_next[{cards.begin(), cards.end() - 1}];
    best = std::max(best, chance);
  }
  Rational guessed = 0;
  for (const auto& [cards, chance] : best_next) guessed += chance;
  Rational guessed_blind = 0;
  for (const std::vector<Rational>& place : by_place) guessed_blind += std::ranges::max(place);

  const auto found = [&](const Game& game, const std::string& question) {
    const Odds odds = odds_of(game, question, routine, 2, {.precision = {.fraction = true}});
    return parse_number(odds.outcomes.back().fraction.value());
  };
  EXPECT_EQ(found(game_of("2+2", {.deal = "2x2"}), "hand"), two_in_hand);
  EXPECT_EQ(found(game_of("4"), "new-age"), wins);
  EXPECT_EQ(found(game_of("4"), "guess"), guessed);
  EXPECT_EQ(found(game_of("4"), "guess-blind"), guessed_blind);
}

TEST(Odds, DoNotDependOnTheOtherCounts) {
  const Game game = game_of("5+7", {"woven", "3"});
  const std::vector<std::int64_t> counts{2, 0, 5, 2, 1};
  for (const auto& [name, routine] : {std::pair{"hand", "riffle"}, {"matches", "overhand(1/4)"}}) {
    const GameQuestion question = make_game_question(find_question_type(name), game);
    const auto together = find_odds({&question, 1}, 12, Routine(routine), counts, {}, {})[0];
    for (std::size_t i = 0; i < counts.size(); ++i) {
      EXPECT_EQ(together[i].outcomes[0].value.value(),
                odds_of(game, name, routine, counts[i]).outcomes[0].value);
    }
  }
}

TEST(Odds, ShareOneBudgetAmongTheirCounts) {
  GameQuestion question = make_game_question(find_question_type("neighbours"), game_of("52"));
  question.routes = [quick = question.routes](const OddsJob& job) {
    std::vector<OddsRoute> routes = quick(job);
    for (OddsRoute& route : routes) route.cost.seconds = 5;
    return routes;
  };
  const std::vector<std::int64_t> counts{1, 2, 3, 4};
  const auto exact_counts = [&](double effort) {
    const auto all = find_odds({&question, 1}, 52, Routine(), counts, {.effort = effort}, {})[0];
    return std::ranges::count(all, 0, &Odds::samples);
  };
  EXPECT_EQ(exact_counts(0.01), 2);
  EXPECT_EQ(exact_counts(0), 4);
}

TEST(Odds, AreThoseOfAFairDeckAfterVeryManyRiffles) {
  EXPECT_EQ(odds_of(game_of("52"), "guess", "riffle", 1'000'000).outcomes[0].value, "4.538044");
  EXPECT_EQ(odds_of(game_of("24+36"), "clump", "riffle", 99, {{2, true}}).outcomes[0].value,
            "9.9e-08");  // C(37, 24) / C(60, 24): no two lands touch.
}

bool holds(const std::vector<Decimal>& intervals, const std::vector<Decimal>& truth) {
  for (std::size_t i = 0; i < truth.size(); ++i) {
    const Rational value = parse_number(truth[i].fraction.value());
    if (value < parse_number(intervals.at(i).lower) ||
        value > parse_number(intervals.at(i).upper)) {
      return false;
    }
  }
  return true;
}

// At confidence 0.9, 11 or more misses in 40 trials would have a chance under 0.002.
TEST(SampledOdds, SlowHoldTheTrueValuesAsOftenAsTheySay) {
  const Routine routine("overhand(1/2), riffle");
  const Context context{.threads = 1};
  for (const QuestionType& type : question_types()) {
    const Game game = game_of(type.needs.distinct_cards ? "4" : "3+2", {.deal = "2"});
    const GameQuestion question = make_game_question(type, game);
    const Odds truth =
        odds_of(game, std::string(type.name), routine.text(), 1, {.precision = {.fraction = true}});
    int misses = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
      const OddsJob job = make_odds_job(game.cards(), runs_of(routine), 1, seed, context);
      const Odds odds = sampled_odds(question, job, 1, {.confidence = 0.9, .width = 0.1});
      EXPECT_FALSE(odds.outcomes[0].value);
      EXPECT_LE(parse_number(odds.outcomes[0].upper) - parse_number(odds.outcomes[0].lower),
                ratio(1, 3));
      misses += holds(odds.outcomes, truth.outcomes) && holds(odds.totals, truth.totals) ? 0 : 1;
    }
    EXPECT_LE(misses, 10) << type.name;
  }
}

TEST(SampledOdds, DependOnTheSeedAndNotOnTheThreads) {
  const Game game = game_of("24+36");
  const auto lower = [&](std::uint64_t seed, int threads) {
    return odds_of(game, "clump", "riffle", 3, {.effort = 0.01, .seed = seed}, threads)
        .outcomes[3]
        .lower;
  };
  EXPECT_EQ(lower(1, 1), lower(1, 3));
  EXPECT_NE(lower(1, 1), lower(2, 1));
}

TEST(SampledOdds, SlowGuessTheLikeliestCardAfterFourRiffles) {
  const Odds odds = odds_of(game_of("52"), "guess", "riffle", 4, {.effort = 0.2});
  EXPECT_EQ(odds.strategy, likeliest_card);
  constexpr double exact = 8.806464;  // By riffle_guesses, which takes about a minute.
  EXPECT_THAT(std::stod(odds.outcomes[0].lower), ::testing::DoubleNear(exact - 0.2, 0.2));
  EXPECT_THAT(std::stod(odds.outcomes[0].upper), ::testing::DoubleNear(exact + 0.2, 0.2));
}

TEST(SampledOdds, SlowPickTheRuleThatSuitsTheRoutine) {
  const auto strategy = [](const std::string& routine) {
    return odds_of(game_of("52"), "guess", routine, 1, {.effort = 0.01}).strategy;
  };
  EXPECT_THAT(strategy("pile(5), biased(0.4)*2"), ::testing::StartsWith("the top of the longest"));
  EXPECT_EQ(strategy("riffle*2, reverse"), "the bottom of the longest unseen run");
  EXPECT_EQ(strategy("inverse-riffle*2"), "the next unseen card after the last one");
}
}  // namespace
}  // namespace riffle
