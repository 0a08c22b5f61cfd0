#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <sstream>
#include <string>

#include "fit/fit_log.hpp"
#include "fit/outlook.hpp"
#include "fit/trials.hpp"
#include "riffle/fit.hpp"
#include "riffle/position.hpp"

namespace riffle {
using ::testing::AllOf;
using ::testing::HasSubstr;

namespace {
constexpr std::size_t logged_cards = 24;

enum class Written { orders, drops, chained, inverse, bottom_first };

/// The same riffles, written in any of several ways.
std::string riffle_log(Written written, int riffles = 30) {
  const auto shuffler = testing::shuffler_for("hand(switch=0.65, top=0.8)", logged_cards);
  Random random(5);
  Permutation so_far = sorted_deck(logged_cards);
  std::string log;
  for (int riffle = 0; riffle < riffles; ++riffle) {
    Permutation deck = sorted_deck(logged_cards);
    shuffler(deck, random);
    so_far = moved(so_far, deck);
    Card cut = 0;
    for (Card position = 0; cut == 0; ++position) {
      cut = deck.at(position) == position ? 0 : deck[position];
    }
    if (written == Written::chained) deck = so_far;
    if (written == Written::inverse) deck = inverse(deck);
    if (written == Written::bottom_first) std::ranges::reverse(deck);
    for (const Card card : deck) {
      log += written == Written::drops ? (card < cut ? "L" : "R") : std::to_string(card + 1) + " ";
    }
    log += '\n';
  }
  return log;
}

HandFit fit_text(const std::string& text, const FitOptions& options = {}) {
  std::istringstream input(text);
  return fit_hand(input, "log", options);
}

std::string fit_refusal(const std::string& text, const FitOptions& options = {}) {
  try {
    return "accepted as " + fit_text(text, options).routine;
  } catch (const InvalidInput& error) {
    return error.what();
  }
}

fit::FitResult fit_of_routine(const std::string& routine, int riffles) {
  Random random(9);
  return testing::fit_simulated(testing::shuffler_for(routine, logged_cards), logged_cards, riffles,
                                random);
}

constexpr const char* log_with_slip = "1 4 2 5 3 6\n4 1 2 5 6 3\n6 5 1 3 2 4\n1 2 4 3 5 6\n";
}  // namespace

TEST(FitHand, GivesOneFitHoweverTheRifflesAreWritten) {
  const std::string routine = fit_text(riffle_log(Written::orders)).routine;
  EXPECT_EQ(fit_text(riffle_log(Written::drops)).routine, routine);
  EXPECT_EQ(fit_text(riffle_log(Written::chained), {{.chained = true}}).routine, routine);
  EXPECT_EQ(fit_text(riffle_log(Written::inverse), {{.inverse = true}}).routine, routine);
  EXPECT_EQ(fit_text(riffle_log(Written::bottom_first), {{.bottom_first = true}}).routine, routine);
}

TEST(FitHand, SaysWhichHabitsDifferAndWhetherTheModelHolds) {
  const HandFit fit = fit_text(riffle_log(Written::orders, 300));
  for (const HandParameter& parameter : fit.parameters) {
    EXPECT_EQ(parameter.differs, parameter.name == "switch" || parameter.name == "top");
  }
  EXPECT_FALSE(fit.misfit);
  std::string pairs;
  for (int riffle = 0; riffle < 50; ++riffle) pairs += "LLRRLLRRLLRRLLRRLLRRLLRR\n";
  EXPECT_TRUE(fit_text(pairs).misfit);
}

TEST(FitHand, SuggestsTheFlagThatAMisreadLogLacks) {
  for (const bool skip_slips : {false, true}) {
    const FitOptions options{.skip_slips = skip_slips};
    EXPECT_THAT(fit_refusal(riffle_log(Written::chained), options), HasSubstr("with --chained"));
    EXPECT_THAT(fit_refusal(riffle_log(Written::inverse), options), HasSubstr("with --inverse"));
    EXPECT_THAT(fit_refusal(riffle_log(Written::bottom_first), options),
                HasSubstr("with --bottom-first"));
  }
}

TEST(FitHand, NamesASlipByItsLine) {
  EXPECT_THAT(fit_refusal(log_with_slip), AllOf(HasSubstr("line 3"), HasSubstr("--skip-slips")));
}

TEST(FitHand, LeavesSlipsOutAndCountsThem) {
  const HandFit fit = fit_text(log_with_slip, {.skip_slips = true});
  EXPECT_EQ(fit.riffles, 3);
  EXPECT_EQ(fit.slips, std::vector<std::int64_t>{3});
}

TEST(FitHand, CountsAnUnchangedDeckButKnowsTheCutOfDrops) {
  const auto findings = [](const std::string& text) {
    std::istringstream input(text);
    return fit::fit_log(*open_log(input, "log", {}, {}), {}, {});
  };
  const fit::FitResult orders = findings("1 4 2 5 3 6\n1 2 3 4 5 6\n4 1 2 5 6 3\n");
  EXPECT_EQ(orders.riffles, 3);
  EXPECT_EQ(orders.unchanged, 1);
  const fit::FitResult drops = findings("LRLRLR\nLLRRRR\nRLLRRL\n");
  EXPECT_EQ(drops.unchanged, 0);
  EXPECT_EQ(drops.cuts[2].recorded, 1);
}

TEST(FitHand, RefusesCardsThatLookAlike) {
  EXPECT_THAT(fit_refusal("a b a c\nb a a c\n"), HasSubstr("distinct"));
}

TEST(HandOutlook, FindsAStickyBottomCardAndItsCureSlow) {
  const fit::FitResult fit = fit_of_routine("hand(switch=0.6, bottom=0.85)", 400);
  const HandOutlook outlook = hand_outlook(fit, {.cards = 14});
  const Trace& weakest = outlook.traces.front();
  EXPECT_EQ(weakest.name, "bottom");
  EXPECT_EQ(weakest.value,
            card_summary(14, 14, Routine(fit.routine), 7, {.digits = 3}).in_place.chance.value);
  EXPECT_LT(weakest.lower, weakest.value);
  EXPECT_LT(weakest.value, weakest.upper);
  EXPECT_TRUE(weakest.surely_weak);
  EXPECT_FALSE(weakest.weak_with_cut);
  EXPECT_LT(outlook.needs[1].ends_at_least.value(), outlook.needs[2].ends_at_least.value());
  EXPECT_EQ(outlook.needs[0].at_most, std::nullopt);
}

TEST(HandOutlook, CountsTheRifflesThatFreeTheEndCardsSlow) {
  const fit::FitResult fit = fit_of_routine("hand(top=0.8)", 200);
  const std::int64_t count = hand_outlook(fit, {.cards = 14}).needs[0].ends_at_least.value();
  const auto on_top = [&](std::int64_t riffles) {
    return parse_number(*card_summary(14, 1, Routine(fit.routine), riffles).in_place.chance.value);
  };
  EXPECT_GT(on_top(count - 1), ratio(2, 14));
  EXPECT_LE(on_top(count), ratio(2, 14));
}

TEST(HandOutlook, FindsNeighboursThatClumpyDropsKeepTogetherSlow) {
  const HandOutlook outlook = hand_outlook(fit_of_routine("hand(switch=0.2)", 400), {.cards = 14});
  EXPECT_EQ(outlook.traces.front().name, "neighbours");
  EXPECT_TRUE(outlook.traces.front().weak_with_cut);
  for (const Trace& trace : outlook.traces) EXPECT_EQ(trace.simulated, trace.name == "neighbours");
}

TEST(HandOutlook, FindsNoWeaknessInIdealRifflesAtAnotherDeckSizeSlow) {
  const HandOutlook outlook =
      hand_outlook(fit_of_routine("riffle", 2000), {.cards = 32, .samples = 2000});
  EXPECT_FALSE(outlook.traces.front().weak);
  EXPECT_EQ(outlook.needs.back().at_most, 6);
  EXPECT_THAT(outlook.needs.front().at_least.value(), ::testing::AnyOf(5, 6));
}
}  // namespace riffle
