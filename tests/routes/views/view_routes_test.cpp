#include "deck/kinds.hpp"
#include "distance/assessor.hpp"
#include "routes/views/block_deals.hpp"
#include "routes/views/routes.hpp"
#include "support/plain_view.hpp"
#include "support/property.hpp"

namespace riffle {
namespace {
Question seen_question(const View& view, const std::string& routine, std::int64_t shuffles,
                       const Measure& measure) {
  const SeenDeck seen = simplest(view);
  return make_question(seen.deck, runs_of(Routine(routine)), shuffles, measure, seen.view);
}

/// Three to five cards of up to as many kinds, in any order, and mostly with a deal.
View any_small_view() {
  const int cards = testing::any_between(3, 5);
  const int kinds = testing::any_between(2, cards + 1);
  std::vector<Card> start = sorted_deck(cards);
  for (Card& card : start) card = kinds > cards ? card : testing::any_between(0, kinds - 1);
  if (testing::any_between(0, 3) == 0) return view_of(start, std::nullopt);
  const int size = testing::any_between(1, cards - 1);
  return view_of(start, Deal{testing::any_between(1, cards / size), size,
                             static_cast<Dealing>(testing::any_between(0, 2))});
}

bool may_equal(const Value& a, const Value& b) {
  return at_most(a, b) != Decision::no && at_most(b, a) != Decision::no;
}

TEST(ViewRoutes, SlowEveryRouteAndBoundAgreesWithListingTheOrders) {
  testing::check_property(150, [] {
    const View view = any_small_view();
    const std::string routine = testing::any_listable_routine(std::ssize(view.start));
    const int shuffles = testing::any_between(0, 2);
    const Measure& measure = *measures()[testing::any_between(0, 5)];
    const Value truth = measure_law(measure, testing::plain_view_law(view, routine, shuffles), 99);
    const Question question = seen_question(view, routine, shuffles, measure);
    const Context context{.threads = 1};
    Planner planner(context);
    const auto any = [](const Value&) { return true; };
    RC_ASSERT(may_equal(planner.offers(question).settle({}, 64, any).value().value, truth));
    if (!question.view) return;
    for (const Route& route : view_routes()) {
      const std::optional<Cost> cost = route.cost(question, {});
      if (!cost || cost->seconds > 0.05) continue;
      RC_ASSERT(may_equal(route.evaluate(question, {}, planner.workspace(), {}).value(), truth));
    }
    const auto never = [](const Interval&) { return false; };
    RC_ASSERT(at_most(distance_from_below(question, 64, never, planner).value, truth) !=
              Decision::no);
    for (const Bound& upper : upper_bounds(question, 64, planner)) {
      RC_ASSERT(at_most(truth, upper.value) != Decision::no);
    }
  });
}

TEST(ViewRoutes, SlowCountsAreTheLeastThatSufficeAndNeverIsTrue) {
  testing::check_property(60, [] {
    const View view = any_small_view();
    const std::string routine = testing::any_listable_routine(std::ssize(view.start));
    std::string start;
    for (const Card kind : view.start) start += std::string("kind ") + char('p' + kind) + ',';
    start.pop_back();
    const SeenDeck seen = simplest(view_of(view.start, std::nullopt));
    RC_PRE(seen.deck.kinds().size() != 1 && !view.unordered_hands.empty());
    std::vector<std::string> names;
    for (const auto& kind : alike_cards(view)) {
      names.push_back(std::string("kind ") + char('p' + view.start[kind[0]]));
    }
    std::vector<std::int64_t> copies = seen.deck.kinds();
    copies.resize(names.size(), 1);
    DistanceOptions options;
    options.start = start;
    options.deal =
        deal_text({std::ssize(view.unordered_hands), std::int64_t(view.unordered_hands[0])});
    options.dealing = dealing_text(view.dealing);
    const Context context{.threads = 1};
    Assessor assessor(Deck::of_kinds(copies, names), Routine(routine), context, view_in(options));
    // A routine that cannot mix, and is not shown so, would be searched to the limit.
    const bool mixes = testing::plain_view_distance(view, routine, 4) <= ratio(1, 4);
    const bool fixed = assessor.confinement() && assessor.confinement()->period;
    RC_PRE(mixes || (fixed && seen.deck.kinds().empty()));
    const Recommendation count =
        recommend(Deck::of_kinds(copies, names), Routine(routine), "1/4", options, context);
    RC_ASSERT(count.never == !mixes);
    if (count.never) return;
    for (std::int64_t k = 0; k <= count.shuffles.value(); ++k) {
      RC_ASSERT((testing::plain_view_distance(view, routine, k) <= ratio(1, 4)) ==
                (k == count.shuffles));
    }
  });
}

TEST(BlockDeals, AgreeWithListingTheOrders) {
  const std::vector<Route> routes = block_deal_routes();
  for (const char* deal : {"2", "3x2", "2x2", "4"}) {
    for (const char* routine : {"riffle", "riffle(3), reverse", "faro-in, riffle*2"}) {
      const View view = read_view(Deck(6), {.deal = deal, .dealing = "blocks"});
      const Question question = seen_question(view, routine, 1, total_variation_measure);
      const Rational truth = testing::plain_view_distance(view, routine, 1);
      Workspace workspace;
      EXPECT_EQ(std::get<Rational>(*routes[0].evaluate(question, {}, workspace, {})), truth);
      EXPECT_TRUE(
          std::get<Interval>(*routes[1].evaluate(question, {}, workspace, {})).contains(truth));
    }
  }
}

TEST(BlockDeals, CountEveryDealOnce) {
  for (const std::vector<std::int64_t>& hands :
       {std::vector<std::int64_t>{5, 5, 5, 5}, {1, 2, 3, 20}, {2, 2, 2, 2, 2, 30}, {3, 60}}) {
    Integer deals = 0;
    for (const BlockClass& runs : block_classes(hands, {})) {
      for (const DealCount count : runs.deals) deals += to_integer(count);
    }
    EXPECT_EQ(deals, count_arrangements(Deck::of_kinds(hands)));
  }
}

// The figures come from a separate program, which lists the partitions of the four hands.
TEST(BlockDeals, SlowBridgeIsExact) {
  DistanceOptions options{.precision = {.digits = 10}};
  options.deal = "4x13";
  options.dealing = "blocks";
  const auto cells = distance_table({Deck("bridge")}, Routine(), {3, 5, 7}, options)[0];
  EXPECT_EQ(cells[0].value, "0.9999999997");
  EXPECT_EQ(cells[1].value, "0.7480145695");
  EXPECT_EQ(cells[2].value, "0.2183291670");
}
}  // namespace
}  // namespace riffle
