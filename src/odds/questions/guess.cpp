// A player who knows the start and the routine guesses each card, and then sees it. Guessing the
// likeliest card is best. Where that is out of reach, the player follows a simple rule.
#include <algorithm>

#include "base/work.hpp"
#include "chains/orders/order_law.hpp"
#include "odds/formulas/guessing.hpp"
#include "odds/game_question.hpp"
#include "odds/strategies/strategies.hpp"

namespace riffle {
namespace {
bool can_list_orders(const OddsJob& job) {
  return is_quick_to_prepare(order_law_cost(job.runs, job.shuffles, job.cards));
}

/// The player knows what the opening fixed steps did, and so names cards by where they then lay.
Scoring after_the_opening(Scoring scoring, const OddsJob& job) {
  const Permutation places = inverse(job.law.opening);
  scoring.score = [score = std::move(scoring.score),
                   names = std::vector<Slot>(places.begin(), places.end())](Cards deck) {
    std::vector<Slot> renamed(deck.size());
    compose(names, deck, renamed);
    return score(renamed);
  };
  return scoring;
}

Scoring best_in_trials(const OddsJob& job) {
  std::vector<Scoring> rules;
  double seconds = 0;
  for (Scoring& rule : simple_strategies(job.cards)) {
    seconds += rule.seconds;
    rules.push_back(after_the_opening(std::move(rule), job));
  }
  const Decks trials = job.trial_decks(seconds);
  std::vector<std::size_t> totals(rules.size());
  for (std::size_t i = 0; i < trials.size(); ++i) {
    check_stop(job.context);
    for (std::size_t rule = 0; rule < rules.size(); ++rule) {
      totals[rule] += rules[rule].score(trials[i]);
    }
  }
  return rules[std::ranges::max_element(totals) - totals.begin()];
}

Scoring guess_scoring(const OddsJob& job) {
  if (can_list_orders(job)) {
    return likeliest_of_orders(order_law(job.runs, job.shuffles, job.cards, job.context),
                               job.context);
  }
  const std::optional<IdealRiffles> riffles = job.riffles();
  if (!riffles || !job.ends_at_random()) return best_in_trials(job);
  return after_the_opening(riffles->cut ? longest_run_round_the_ring(job.cards)
                                        : best_after_riffles(job.cards, riffles->packets),
                           job);
}

std::vector<OddsRoute> guess_routes(const OddsJob& job) {
  if (!job.ends_at_random()) return {};
  if (const auto* machine = std::get_if<form::Shelf>(&job.law.form)) {
    const auto mean = [machine, &job] {
      return shelf_guesses(job.cards, machine->shelves, job.context);
    };
    return {formula_route(shelf_guesses_cost(job.cards, machine->shelves), mean, likeliest_card)};
  }
  const std::optional<IdealRiffles> riffles = job.riffles();
  if (!riffles) return {};
  const Integer& packets = riffles->packets;
  if (!riffles->cut) {
    const auto mean = [packets, &job] {
      return riffle_guesses(job.cards, packets, RunChoice::likeliest, job.context);
    };
    return {formula_route(riffle_guesses_cost(job.cards, packets), mean, likeliest_card)};
  }
  if (can_list_orders(job)) return {};
  // The first card is uniform. Counted round the ring from it, the others score as if riffled.
  const auto mean = [packets, &job] {
    return ratio(1, job.cards) +
           riffle_guesses(job.cards - 1, packets, RunChoice::longest, job.context);
  };
  return {formula_route(riffle_guesses_cost(job.cards - 1, packets), mean,
                        longest_run_round_the_ring(job.cards).strategy)};
}

GameQuestion ask_guess(const Game& game) {
  Rational fair = 0;
  for (std::int64_t unseen = 1; unseen <= game.cards(); ++unseen) fair += ratio(1, unseen);
  return {.title = "Cards guessed right by a player who knows the start and sees each card",
          .unit = "cards, on average",
          .outcomes = {{"mean", std::move(fair)}},
          .most_score = game.kinds.size(),
          .scoring = guess_scoring,
          .routes = guess_routes,
          .fair_strategy = std::string(likeliest_card)};
}
}  // namespace

QuestionType guess_question() {
  return {
      "guess",
      "mean",
      "cards guessed right by a player who knows the start and sees each card after guessing it",
      {.distinct_cards = true},
      ask_guess};
}
}  // namespace riffle
