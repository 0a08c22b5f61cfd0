#include "odds/odds_routes.hpp"

#include "base/work.hpp"
#include "chains/orders/order_law.hpp"

namespace riffle {
namespace {
OddsValues score_every_order(const GameQuestion& question, const OddsJob& job) {
  const Scoring scoring = question.scoring(job);
  const MoveLaw law = order_law(job.runs, job.shuffles, job.cards, job.context);
  std::vector<Integer> weights(question.most_score + 1);
  std::vector<Slot> deck;
  for (const MoveLaw::Entry& entry : law.entries) {
    check_stop(job.context);
    deck.assign(entry.move.begin(), entry.move.end());
    weights[scoring.score(deck)] += entry.weight;
  }
  Integer total = 0;
  for (std::size_t score = 0; score < weights.size(); ++score) total += weights[score] * score;
  OddsValues found{{}, scoring.strategy};
  for (const GameOutcome& outcome : question.outcomes) {
    found.values.emplace_back(
        ratio(outcome.score ? weights[*outcome.score] : total, law.denominator));
  }
  return found;
}

OddsValues fair_values(const GameQuestion& question) {
  OddsValues found{{}, question.fair_strategy};
  for (const GameOutcome& outcome : question.outcomes) found.values.emplace_back(outcome.fair);
  return found;
}

/// Riffles and shelves sort the cards by independent labels, of which there are this many.
std::optional<Integer> sorting_labels(const OddsJob& job) {
  if (const auto* machine = std::get_if<form::Shelf>(&job.law.form)) return 2 * machine->shelves;
  const std::optional<IdealRiffles> riffles = job.riffles();
  return riffles ? std::optional(riffles->packets) : std::nullopt;
}

/// The deck is uniform unless two labels agree, which has a chance of at most C(n, 2) / labels.
OddsValues nearly_fair_values(const GameQuestion& question, std::int64_t cards,
                              const Integer& labels, long bits) {
  const Interval one(1, bits);
  const Interval tie = minimum(one * (cards * (cards - 1) / 2) / Interval(labels, bits), one);
  OddsValues found{{}, question.fair_strategy};
  for (const GameOutcome& outcome : question.outcomes) {
    const Interval most = outcome.score ? one : one * question.most_score;
    const Interval least = Interval(outcome.fair, bits) * (1 - tie);
    found.values.emplace_back(hull(least, minimum(least + tie * most, most)));
  }
  return found;
}
}  // namespace

OddsRoute every_order_route(const GameQuestion& question, const OddsJob& job) {
  return {"every order", order_law_cost(job.runs, job.shuffles, job.cards),
          [&] { return score_every_order(question, job); }};
}

std::vector<OddsRoute> odds_routes(const GameQuestion& question, const OddsJob& job,
                                   const Precision& precision) {
  if (std::holds_alternative<form::Uniform>(job.law.form)) {
    return {{"fair deck", {}, [&] { return fair_values(question); }}};
  }
  std::vector<OddsRoute> routes = question.routes ? question.routes(job) : std::vector<OddsRoute>{};
  routes.push_back(every_order_route(question, job));
  if (std::optional<Integer> labels = sorting_labels(job)) {
    routes.push_back({.name = "within rounding of a fair deck",
                      .cost = {},
                      .find =
                          [&, labels = std::move(*labels), bits = bits_for(precision) + 64] {
                            return nearly_fair_values(question, job.cards, labels, bits);
                          },
                      .gives_fractions = false});
  }
  return routes;
}
}  // namespace riffle
