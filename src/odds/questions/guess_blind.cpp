// A player who is shown nothing names, for each place, the kind that is likeliest to lie there.
#include <algorithm>

#include "base/work.hpp"
#include "chains/cards/integer_tracker.hpp"
#include "chains/cards/rounded_tracker.hpp"
#include "odds/game_question.hpp"
#include "odds/strategies/strategies.hpp"

namespace riffle {
namespace {
Rational fair_blind_score(const Game& game) { return std::ranges::max(game.copies); }

Cost exact_places_cost(const OddsJob& job) {
  const auto rows = static_cast<double>(job.cards);
  return IntegerTracker::expected_plan(job.runs, job.shuffles, job.cards, rows,
                                       IntegerTracker::exact)
      .cost;
}

struct BlindPlay {
  std::vector<Slot> guesses;
  Rational mean;
};

BlindPlay best_blind_play(const Game& game, const OddsJob& job) {
  const IntegerTracker tracker(job.runs, job.shuffles, job.cards, static_cast<double>(job.cards),
                               job.context);
  const Kernel law = tracker.follow(sorted_deck(job.cards), IntegerTracker::exact, job.context);
  std::vector<Slot> guesses(job.cards);
  std::vector<Integer> best(job.cards);
  for (std::size_t kind = 0; kind < game.copies.size(); ++kind) {
    check_stop(job.context);
    std::vector<Integer> weights(job.cards);
    for (std::size_t card = 0; card < game.kinds.size(); ++card) {
      if (game.kinds[card] != kind) continue;
      for (const Kernel::Entry& entry : law.rows[card]) weights[entry.to] += entry.weight;
    }
    for (std::size_t place = 0; place < best.size(); ++place) {
      if (weights[place] <= best[place]) continue;
      best[place] = std::move(weights[place]);
      guesses[place] = static_cast<Slot>(kind);
    }
  }
  Integer guessed = 0;
  for (const Integer& weight : best) guessed += weight;
  return {std::move(guesses), ratio(guessed, law.denominator)};
}

/// The same mean in doubles, with one row for each kind.
Interval best_blind_score(const Game& game, const OddsJob& job) {
  constexpr long bits = 80;
  std::vector<Start> starts(game.copies.size());
  for (std::uint32_t card = 0; card < game.kinds.size(); ++card) {
    starts[game.kinds[card]].push_back(card);
  }
  RoundedTracker tracker(make_schedule(job.runs), job.cards, 1, starts, job.context);
  const RoundedRows& rows = tracker.after(job.shuffles, job.context);
  if (!rows.error.usable()) return hull(Interval(0, bits), Interval(job.cards, bits));
  Interval score(0, bits);
  for (std::size_t place = 0; place < rows.states(); ++place) {
    check_stop(job.context);
    Interval best(0, bits);
    for (std::size_t kind = 0; kind < starts.size(); ++kind) {
      best = maximum(best, rows.error.enclose(rows.at(kind, place), bits) * game.copies[kind]);
    }
    score += best;
  }
  return score;
}

std::vector<OddsRoute> blind_routes(const Game& game, const OddsJob& job) {
  // A uniform cut anywhere leaves each single card uniform.
  if (job.shuffles > 0 && std::ranges::any_of(job.runs, is_of_family<family::UniformCut>)) {
    const auto fair = [&game] { return fair_blind_score(game); };
    return {formula_route({}, fair, likeliest_card)};
  }
  const auto kinds = static_cast<double>(game.copies.size());
  const Cost rounded =
      combined(RoundedTracker::cost(make_schedule(job.runs), job.cards, 1, kinds, job.shuffles),
               {2e-6 * kinds * static_cast<double>(job.cards), 0});
  const auto by = [](auto score) {
    return [score] { return OddsValues{{score()}, std::string(likeliest_card)}; };
  };
  return {{"one-card chain", exact_places_cost(job),
           by([&] { return best_blind_play(game, job).mean; })},
          {"one-card chain", rounded, by([&] { return best_blind_score(game, job); }), false}};
}

std::vector<Slot> commonest_kinds(const Game& game, const Decks& trials) {
  std::vector<Slot> guesses(trials.cards());
  std::vector<int> seen(game.copies.size());
  for (std::size_t place = 0; place < guesses.size(); ++place) {
    std::ranges::fill(seen, 0);
    for (std::size_t i = 0; i < trials.size(); ++i) ++seen[game.kinds[trials[i][place]]];
    guesses[place] = static_cast<Slot>(std::ranges::max_element(seen) - seen.begin());
  }
  return guesses;
}

Scoring blind_scoring(const Game& game, const OddsJob& job) {
  const bool best = is_quick_to_prepare(exact_places_cost(job));
  const std::vector<Slot> guesses =
      best ? best_blind_play(game, job).guesses : commonest_kinds(game, job.trial_decks(0));
  const auto score = [&game, guesses](Cards deck) {
    std::size_t right = 0;
    for (std::size_t place = 0; place < deck.size(); ++place) {
      right += game.kinds[deck[place]] == guesses[place] ? 1 : 0;
    }
    return right;
  };
  return {.score = score,
          .strategy = std::string(best ? likeliest_card : "the commonest card in trial shuffles")};
}

GameQuestion ask_guess_blind(const Game& game) {
  return {.title = "Cards guessed right by a player who knows the start and is shown nothing",
          .unit = "cards, on average",
          .outcomes = {{"mean", fair_blind_score(game)}},
          .most_score = game.kinds.size(),
          .scoring = [&game](const OddsJob& job) { return blind_scoring(game, job); },
          .routes = [&game](const OddsJob& job) { return blind_routes(game, job); },
          .fair_strategy = std::string(likeliest_card)};
}
}  // namespace

QuestionType guess_blind_question() {
  return {"guess-blind",
          "mean",
          "cards guessed right by a player who knows the start and is shown nothing",
          {},
          ask_guess_blind};
}
}  // namespace riffle
