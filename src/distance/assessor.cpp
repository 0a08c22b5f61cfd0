#include "distance/assessor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text/strings.hpp"
#include "distance/likely_bounds.hpp"
#include "distance/output_size.hpp"
#include "estimate/sampled_bound.hpp"
#include "number/integers.hpp"
#include "routes/bounds/repetition.hpp"

namespace riffle {
namespace {
constexpr double estimate_alpha = 0.01;
constexpr const char* estimate_confidence = "0.99";
/// Nearly always enough to compare with a threshold, and within reach of routes in doubles.
constexpr long comparison_bits = 16;
constexpr double worth_a_shortcut = 0.25;  // Seconds.
/// Bounds hold doubles exactly.
constexpr long least_bound_bits = 64;

Goal goal_for(const Precision& precision) {
  return {.bits = bits_for(precision), .relative = precision.significant};
}

std::string job_name(const Question& question) {
  return fmt::format("the {} of {}", question.measure->title,
                     counted(question.deck.cards(), "card"));
}

Cost cheapest_cost(Offers& offers, const Goal& goal) {
  const std::optional<Offer>& offer = offers.cheapest(goal);
  return offer ? offer->cost : Cost{.seconds = HUGE_VAL};
}

/// The riffle's distance has a route at every size that we promise; past that, loose bounds would
/// only pose as an answer.
void require_riffle_route(const Question& question, Offers& offers, const Goal& goal) {
  if (!std::holds_alternative<form::Riffle>(question.form) || !question.deck.kinds().empty())
    return;
  const Cost cost = cheapest_cost(offers, goal);
  if (cost.affordable()) return;
  require_affordable(cost, job_name(question),
                     *question.measure == total_variation_measure
                         ? "ask for fewer digits, cards or shuffles"
                         : "ask for fewer cards or digits, or for tv, which reaches any deck size");
}

/// Throws what a limit forbids of the value at this precision.
void require_route(const Question& question, Offers& offers, const Precision& precision) {
  Goal goal = goal_for(precision);
  require_riffle_route(question, offers, goal);
  if (!precision.fraction || !question.measure->rational) return;
  if (!cheapest_cost(offers, goal).affordable()) return;  // Bounds have no fraction.
  goal.fraction = true;
  require_affordable(cheapest_cost(offers, goal), "the exact fraction for " + job_name(question),
                     "leave out --fraction for correctly rounded digits");
  require_fraction_size(question);
}

/// An enclosure may stray past the measure's range; what is printed should not.
Value within_range(Value value, const Measure& measure) {
  if (auto* enclosure = std::get_if<Interval>(&value)) {
    *enclosure = maximum(*enclosure, Interval(0, enclosure->bits()));
    if (measure.at_most_one) *enclosure = minimum(*enclosure, Interval(1, enclosure->bits()));
  }
  return value;
}
}  // namespace

void require_valid(const DistanceOptions& options) {
  require_valid(options.precision);
  require_in_range(options.samples, 0, most_samples, "the number of samples");
  require_valid_sampling(options);
}

Assessor::Assessor(const Deck& deck, Routine routine, const Context& context,
                   const ViewOptions& view, double share)
    : seen_(read_seen_deck(deck, view)), routine_(std::move(routine)), planner_(context, share) {
  require_fits(runs(), deck.cards());
}

bool Assessor::never_rises() const {
  return view() == nullptr || deck().kinds().empty() || !hides_places(*view());
}

const std::optional<Confinement>& Assessor::confinement() {
  return planner_.workspace().get(
      std::tuple(), [&] { return find_confinement(runs(), deck().cards(), planner_.context()); });
}

std::vector<std::pair<std::int64_t, Interval>> Assessor::known(const Measure& measure) const {
  std::vector<std::pair<std::int64_t, Interval>> distances;
  for (const auto& [key, answer] : found_) {
    if (key.second == &measure)
      distances.emplace_back(key.first, enclose(answer.value, least_bound_bits));
  }
  return distances;
}

Question Assessor::question(std::int64_t shuffles, const Measure& measure) const {
  return make_question(deck(), runs(), shuffles, measure, seen_.view);
}

void Assessor::require_answerable(std::int64_t shuffles, const DistanceOptions& options) {
  require_valid(options);
  const Question asked = question(shuffles, find_measure(options.measure));
  Offers offers = planner_.offers(asked);
  require_route(asked, offers, options.precision);
}

std::optional<Answer> Assessor::by_route(const Question& asked, Offers& offers, const Goal& goal,
                                         long most_bits, const Decides& decides) {
  const std::pair key(asked.shuffles, asked.measure);
  if (const auto known = found_.find(key); known != found_.end()) {
    const Value& value = known->second.value;
    if (std::holds_alternative<Rational>(value) || (!goal.fraction && decides(value))) {
      return known->second;
    }
  }
  // Before slow work, see whether brief bounds settle it.
  const Cost cost = cheapest_cost(offers, goal);
  if (!goal.fraction && cost.affordable() && cost.seconds > worth_a_shortcut) {
    Answer bounded = planner_.briefly([&] { return by_bounds(asked, goal.bits, decides); });
    if (decides(bounded.value)) return bounded;
  }
  const auto decides_in_range = [&](const Value& value) {
    return decides(within_range(value, *asked.measure));
  };
  std::optional<Answer> finding = offers.settle(goal, most_bits, decides_in_range);
  if (!finding) return finding;
  finding->value = within_range(std::move(finding->value), *asked.measure);
  constexpr std::size_t most_kept = 256;  // A search revisits a few counts; a table, none.
  if (found_.size() == most_kept) found_.clear();
  found_.insert_or_assign(key, *finding);
  return finding;
}

Answer Assessor::by_bounds(const Question& asked, long bits, const Decides& decides) {
  bits = std::max(bits + bound_guard_bits, least_bound_bits);
  const Bound above = distance_from_above(asked, bits, planner_);
  const auto enough = [&](const Interval& lower) { return decides(hull(lower, above.value)); };
  const Bound below = distance_from_below(asked, bits, enough, planner_);
  if (at_most(below.value, above.value) == Decision::no) {
    throw std::logic_error("a lower bound lies above an upper bound");
  }
  return {hull(below.value, above.value),
          fmt::format("lower: {}; upper: {}", below.proof, above.proof)};
}

Answer Assessor::by_samples(const Question& asked, const DistanceOptions& options) {
  const std::tuple key(asked.shuffles, options.samples, options.seed);
  const SampledBound& bound = planner_.workspace().get(key, [&] {
    return sampled_bound(deck(), runs(), asked.shuffles, options.samples, options.seed,
                         estimate_alpha, planner_.context(), view());
  });
  const Interval tv(bound.at_least, least_bound_bits);
  return {asked.measure->least_at(tv, tv).lower(),
          "sampled: " + (bound.event.empty() ? "nothing seen" : bound.event)};
}

Distance Assessor::distance(std::int64_t shuffles, const DistanceOptions& options) {
  require_valid(options);
  const Question asked = question(shuffles, find_measure(options.measure));
  Offers offers = planner_.offers(asked);
  require_route(asked, offers, options.precision);
  Precision precision = options.precision;
  precision.fraction = precision.fraction && asked.measure->rational;
  const Decides rounds = [&](const Value& value) {
    return round_value(value, precision).value.has_value();
  };
  Goal goal = goal_for(precision);
  goal.fraction = precision.fraction;
  const std::optional<Answer> routed = by_route(asked, offers, goal, 8 * goal.bits + 2048, rounds);
  const Answer finding = routed ? *routed : by_bounds(asked, goal.bits, rounds);

  Distance result{round_value(finding.value, precision, context())};
  result.kind = result.value ? Kind::exact : Kind::bounds;
  result.method = finding.method;
  if (options.samples == 0) return result;

  // Where a route gives the value, the sampled bound is wanted as a cross-check, so it is shown.
  const Answer sample = by_samples(asked, options);
  const Interval proved = enclose(finding.value, std::max(goal.bits, least_bound_bits) + 16);
  const Interval lower = minimum(std::get<Interval>(sample.value), proved.upper());
  if (routed || at_most(lower, proved.lower()) == Decision::no) {
    result.lower = round_value(lower, precision).lower;
  }
  result.method = fmt::format("{}; {}", result.method, sample.method);
  result.kind = Kind::estimate;
  result.confidence = estimate_confidence;
  result.seed = options.seed;
  return result;
}

Decision Assessor::compare_by_route(const Question& asked, const Threshold& threshold) {
  if (threshold.admits_at_sight(asked)) return Decision::yes;
  // An absolute error is within reach more often, and serves unless the threshold is tiny.
  const Goal goal{.bits = comparison_bits,
                  .relative = threshold.admits(ratio(1, 100'000)) != Decision::yes};
  Offers offers = planner_.offers(asked);
  require_riffle_route(asked, offers, goal);
  const Decides decides = [&](const Value& value) {
    return threshold.admits(value) != Decision::undecided;
  };
  const std::optional<Answer> finding =
      by_route(asked, offers, goal, threshold.most_bits(), decides);
  return finding ? threshold.admits(finding->value) : Decision::undecided;
}

bool Assessor::suffices(std::int64_t shuffles, const Threshold& threshold) {
  const Question asked = question(shuffles, threshold.measure());
  const Decision decision = compare_by_route(asked, threshold);
  if (decision != Decision::undecided) return decision == Decision::yes;
  if (threshold.measure() == total_variation_measure && asked.sees_every_order()) {
    for (const auto& [count, distance] : known(total_variation_measure)) {
      if (count == 0 || count > shuffles) continue;
      if (threshold.admits(repeated_variation(distance, shuffles / count)) == Decision::yes)
        return true;
    }
  }
  return threshold.admits(distance_from_above(asked, least_bound_bits, planner_).value) ==
         Decision::yes;
}

bool Assessor::falls_short(std::int64_t shuffles, const Threshold& threshold) {
  const Question asked = question(shuffles, threshold.measure());
  const Decision decision = compare_by_route(asked, threshold);
  if (decision != Decision::undecided) return decision == Decision::no;
  const auto above = [&](const Interval& lower) { return threshold.admits(lower) == Decision::no; };
  return above(distance_from_below(asked, least_bound_bits, above, planner_).value);
}

bool Assessor::seems_to_fall_short(std::int64_t shuffles, const Threshold& threshold,
                                   const DistanceOptions& options) {
  const Question asked = question(shuffles, threshold.measure());
  return threshold.admits(by_samples(asked, options).value) == Decision::no;
}
}  // namespace riffle
