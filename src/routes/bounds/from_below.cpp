#include <fmt/format.h>

#include <array>
#include <cmath>
#include <numeric>

#include "number/integers.hpp"
#include "routes/bounds/bounds.hpp"
#include "routes/bounds/seen.hpp"
#include "routes/bounds/support.hpp"
#include "routes/bounds/tracked_bound.hpp"
#include "routes/riffle/shuffle.hpp"

namespace riffle {
namespace {
using LowerProof = std::optional<Bound> (*)(const Question&, long bits, Planner&);

std::optional<Bound> named(std::optional<Interval> value, std::string proof) {
  if (!value) return std::nullopt;
  return Bound{std::move(*value), std::move(proof)};
}

/// The routine reaches no more orders than it has sequences of moves.
std::optional<Bound> by_counting(const Question& question, long bits, Planner& /*planner*/) {
  const std::optional<Deck> sights = equally_likely_sights(question.deck, question.view.get());
  if (!sights) return std::nullopt;
  Interval log2_orders(0, bits);
  for (const Run& run : question.runs) {
    const double log2_moves = run.step->reach(question.deck.cards()).log2_moves;
    if (!std::isfinite(log2_moves)) return std::nullopt;
    log2_orders += Interval(log2_moves, bits) * run.times * question.shuffles;
  }
  const Interval log_orders = (log2_orders * Interval::ln2(bits)).upper();
  return named(confined_distance(*question.measure, *sights, log_orders), "counting");
}

std::optional<Bound> by_rising_sequences(const Question& question, long bits, Planner& planner) {
  constexpr std::int64_t most_cards_by_row = 1000;
  const std::int64_t n = question.deck.cards();
  const std::int64_t most = most_rising_sequences(question.runs, question.shuffles, n);
  if (!question.sees_every_order() || most >= n) return std::nullopt;
  Interval inside(0, bits);
  Interval outside(0, bits);
  if (n <= most_cards_by_row) {
    const std::vector<Integer>& row =
        shared_eulerian_row(n, planner.workspace(), planner.context());
    const Rational share =
        ratio(std::accumulate(row.begin(), row.begin() + most, Integer(0)), factorial(n));
    inside = Interval(share, bits);
    outside = Interval(1 - share, bits);
  } else if (2 * most < n) {  // U(R <= r) <= exp(-6 (n/2 - r)^2 / n), by Chernoff.
    const Interval log_share = -3 * square(Interval(n - 2 * most, bits + 64)) / (2 * n);
    inside = exp(log_share);
    outside = -expm1(log_share);
  } else {  // The reversed deck, at least, is out of reach.
    outside = exp(-log_arrangements(question.deck, bits));
    inside = 1 - outside;
  }
  return Bound{confined_distance(*question.measure, inside, outside), "rising-sequences"};
}

/// On distinct cards, a cut in front can only bring the deck nearer to uniform.
std::optional<Bound> by_cutting_first(const Question& question, long bits, Planner& planner) {
  if (!question.sees_every_order() ||
      writable_repeats(question.runs, question.shuffles) < question.shuffles) {
    return std::nullopt;
  }
  const Runs runs = written_out(runs_of(Routine("cut")), question.runs, question.shuffles);
  const Question cut_first = make_question(question.deck, runs, 1, *question.measure);
  if (std::holds_alternative<form::None>(cut_first.form)) return std::nullopt;
  return named(planner.enclose_quickly(cut_first, bits), "cut-first");
}

/// Separation has a closed form more often than the other measures, and L-infinity is no less.
std::optional<Bound> by_separation(const Question& question, long bits, Planner& planner) {
  if (*question.measure != linf_measure) return std::nullopt;
  Question in_separation = question;
  in_separation.measure = &separation_measure;
  return named(planner.enclose_quickly(in_separation, bits), "separation");
}

/// Seeing only two colours, for the upper kinds and the lower, cannot raise a distance.
std::optional<Bound> by_two_colours(const Question& question, long bits, Planner& planner) {
  const std::vector<std::int64_t>& kinds = question.deck.kinds();
  if (kinds.size() <= 2 || question.view) return std::nullopt;
  std::int64_t upper = kinds[0];
  for (std::size_t i = 1; 2 * (upper + kinds[i]) <= question.deck.cards(); ++i) upper += kinds[i];
  const Deck colours = Deck::of_kinds({upper, question.deck.cards() - upper});
  const Question coarser =
      make_question(colours, question.runs, question.shuffles, *question.measure);
  return named(planner.enclose_quickly(coarser, bits), "two-colours " + colours.name());
}

std::optional<Bound> from_tracked(const std::optional<TrackedBound>& tracked,
                                  const Question& question, long bits, std::string_view proof) {
  if (!tracked) return std::nullopt;
  return Bound{question.measure->least_at(Interval(tracked->total_variation, bits),
                                          Interval(tracked->separation, bits)),
               fmt::format("{} ({})", proof, tracked->witness)};
}

std::optional<Bound> by_one_card(const Question& question, long bits, Planner& planner) {
  return from_tracked(one_card_bound(question, planner), question, bits, "one-card");
}

std::optional<Bound> by_two_cards(const Question& question, long bits, Planner& planner) {
  return from_tracked(two_card_bound(question, planner), question, bits, "two-cards");
}

constexpr auto lower_proofs =
    std::to_array<LowerProof>({by_counting, by_rising_sequences, by_cutting_first, by_separation,
                               by_one_card, by_two_colours, by_two_cards});
/// The first of them take no time to speak of.
constexpr std::size_t instant_proofs = 2;
}  // namespace

Bound distance_from_below(const Question& question, long bits,
                          const std::function<bool(const Interval&)>& enough, Planner& planner,
                          Effort effort) {
  Bound best{Interval(0, bits), "trivial"};
  const std::size_t proofs = effort == Effort::instant ? instant_proofs : lower_proofs.size();
  for (const LowerProof proof : std::span(lower_proofs).first(proofs)) {
    std::optional<Bound> bound = proof(question, bits, planner);
    if (!bound || at_most(bound->value.lower(), best.value) != Decision::no) continue;
    best = {bound->value.lower(), std::move(bound->proof)};
    if (enough(best.value)) break;
  }
  return best;
}
}  // namespace riffle
