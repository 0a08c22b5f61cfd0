#include "distance/likely_bounds.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "deck/decks.hpp"
#include "distance/count_search.hpp"
#include "distance/printed_bounds.hpp"
#include "estimate/sampled_bound.hpp"
#include "routes/bounds/repetition.hpp"

namespace riffle {
namespace {
constexpr std::int64_t glanced_decks = 6000;
/// A look is cheap to make surer, so it gets little of the allowance for error.
constexpr double glance_alpha_share = 1.0 / 128;

/// Bounds the distance of distinct cards after `repeats` stretches that each leave at most `upper`.
double repeated_upper(double upper, std::int64_t repeats) {
  return repeated_variation(Interval(upper, 64), repeats).upper_double();
}

/// The inverse of that.
double upper_before_repeats(double upper, std::int64_t repeats) {
  return upper >= 0.5 ? upper : std::pow(2 * upper, 1 / static_cast<double>(repeats)) / 2;
}

}  // namespace

void require_valid_sampling(const DistanceOptions& options) {
  if (!(options.effort >= 0 && options.effort <= 100'000)) {
    throw InvalidInput(fmt::format("the effort must be {}, not {}", effort_range, options.effort));
  }
  if (!(options.confidence >= 0.01 && options.confidence <= 0.999'999'999)) {
    throw InvalidInput(
        fmt::format("the confidence must be {}, not {}", confidence_range, options.confidence));
  }
}

LikelyBounds::LikelyBounds(const Assessor& assessor, const DistanceOptions& options)
    : assessor_(assessor),
      options_(options),
      budget_(find_measure(options.measure) == total_variation_measure ? options.effort : 0),
      // The factor covers the rounding of the confidence, and of the shares taken from this.
      alpha_left_((1 - options.confidence) * (1 - 1e-6)) {}

Question LikelyBounds::question(std::int64_t shuffles) const {
  return assessor_.question(shuffles, total_variation_measure);
}

std::optional<LikelyBounds::Subject> LikelyBounds::subject(std::int64_t shuffles) const {
  if (shuffles == 0) return std::nullopt;
  const Question asked = question(shuffles);
  if (find_estimator(asked) != nullptr) return Subject{asked, shuffles, 1, true};
  if (!sampled_as_distinct(asked, 1) && !sampled_as_distinct(asked, 2)) {
    const std::optional<CoveredStretch> stretch = best_covered_stretch(asked, shuffles);
    if (!stretch) return std::nullopt;
    return Subject{stretch->question, stretch->rounds, stretch->repeats, false};
  }
  const auto too_many = [&](std::int64_t k) {
    return k > shuffles || !sampled_as_distinct(asked, k);
  };
  const std::int64_t rounds = first_passing(2, 2, too_many).value_or(2) - 1;
  const std::optional<Question> distinct = sampled_as_distinct(asked, rounds);
  if (!distinct) return std::nullopt;
  return Subject{*distinct, rounds, 1, asked.sees_every_order()};
}

bool LikelyBounds::covers(std::int64_t shuffles) const {
  return budget_.left() > 0 && subject(shuffles).has_value();
}

bool LikelyBounds::multiplies() const {
  const std::optional<Subject> found = subject(2);
  return found && found->question.sees_every_order();
}

const Trials* LikelyBounds::trials_for(const Subject& subject) {
  if (prepared_.first != subject.key()) {
    const double cards = std::min(static_cast<double>(assessor_.deck().cards()), 128.0);
    const double writing_tables = cards * cards * 1e-5;
    if (!budget_.try_spend(writing_tables)) return nullptr;
    prepared_ = {subject.key(), find_estimator(subject.question)->prepare(subject.question)};
  }
  return prepared_.second.get();
}

bool LikelyBounds::is_exact(std::int64_t shuffles) {
  const std::optional<Subject> found = subject(shuffles);
  if (!found || !found->whole || found->rounds != shuffles) return false;
  const Trials* trials = trials_for(*found);
  return trials != nullptr && trials->exact();
}

std::set<std::int64_t> LikelyBounds::counts() const {
  std::set<std::int64_t> bounded;
  for (const Finding& finding : findings_) {
    if (finding.limits.upper < 1) bounded.insert(finding.shuffles);
  }
  return bounded;
}

Limits LikelyBounds::at(std::int64_t shuffles) const {
  Limits best;
  for (const Finding& finding : findings_) {
    if (finding.shuffles != shuffles && !finding.of_distinct && !never_rises()) continue;
    if (finding.shuffles >= shuffles) best.lower = std::max(best.lower, finding.limits.lower);
    if (finding.shuffles > shuffles) continue;
    const std::int64_t repeats = finding.of_distinct ? shuffles / finding.shuffles : 1;
    best.upper = std::min(best.upper, repeated_upper(finding.limits.upper, repeats));
  }
  return best;
}

void LikelyBounds::describe(std::int64_t shuffles, Distance& distance) const {
  if (!sampled()) return;
  const Interval proved = printed_bounds(distance);
  const Limits limits = at(shuffles);
  // Where a sampled end is no better than the proved one, or contradicts a proof, it is dropped.
  const auto end_of = [&](double end, std::string Decimal::*side) {
    const bool inside = end > proved.lower().upper_double() && end < proved.upper().lower_double();
    Precision precision = options_.precision;
    precision.fraction = false;
    return inside ? round_value(Interval(end, 64), precision).*side : distance.*side;
  };
  distance.likely_lower = end_of(std::min(limits.lower, limits.upper), &Decimal::lower);
  distance.likely_upper = end_of(std::max(limits.lower, limits.upper), &Decimal::upper);
  distance.likely_confidence = fmt::format("{}", options_.confidence);
  distance.likely_seed = options_.seed;
  std::set<std::string_view> methods;
  for (const Finding& finding : findings_) methods.insert(finding.method);
  distance.method += fmt::format("; likely: {}", fmt::join(methods, ", "));
}

double LikelyBounds::take_alpha(double share) {
  const double alpha = alpha_left_ * share;
  alpha_left_ -= alpha;
  return alpha;
}

std::uint64_t LikelyBounds::next_seed() { return Random(~options_.seed, ++seeds_used_).bits(); }

void LikelyBounds::look_at(std::int64_t shuffles, std::int64_t decks, double share) {
  const Question asked = question(shuffles);
  if (asked.deck.cards() > limits::checked_cards || decks < glanced_decks) return;
  const double seconds = sampled_bound_seconds(asked.deck, asked.runs, shuffles, decks);
  if (seconds > std::min(budget_.left() / 4, limits::seconds / 4)) return;
  budget_.spend(seconds);
  const SampledBound bound =
      sampled_bound(asked.deck, asked.runs, shuffles, decks, next_seed(), take_alpha(share),
                    assessor_.context(), assessor_.view());
  findings_.push_back({shuffles, {.lower = bound.at_least}, false, "held-out event"});
}

void LikelyBounds::look(std::int64_t shuffles, double share) {
  if (assessor_.deck().cards() > limits::checked_cards) return;
  constexpr std::int64_t many = 1'000'000;
  const double each =
      sampled_bound_seconds(assessor_.deck(), assessor_.runs(), shuffles, many) / many;
  const double seconds = std::min(share * budget_.left(), limits::seconds / 5);
  look_at(shuffles, static_cast<std::int64_t>(std::min(seconds / each, 2e6)), share / 2);
}

double LikelyBounds::glance(std::int64_t shuffles) {
  if (glanced_.insert(shuffles).second) look_at(shuffles, glanced_decks, glance_alpha_share);
  return at(shuffles).lower;
}

std::optional<std::int64_t> LikelyBounds::nearly_mixed(std::int64_t most) {
  constexpr double next_to_nothing = 0.05;
  if (most < 1) return std::nullopt;
  const auto passes = [&](std::int64_t k) {
    return k > most || (at(k).lower < next_to_nothing && glance(k) < next_to_nothing);
  };
  const std::int64_t count = first_passing(1, std::min<std::int64_t>(most, 8), passes).value();
  // Without a finding there, the glance could not be afforded.
  const bool seen = std::ranges::find(findings_, count, &Finding::shuffles) != findings_.end();
  return count <= most && seen ? std::optional(count) : std::nullopt;
}

void LikelyBounds::sample(std::int64_t shuffles, double share, const Limits& proved,
                          std::optional<double> goal) {
  const std::optional<Subject> found = subject(shuffles);
  if (!found || (!goal && !narrowed_.insert(found->key()).second)) return;
  const Trials* trials = trials_for(*found);
  if (trials == nullptr) return;
  SeriesTerms terms{.seconds = share * budget_.left(),
                    .alpha = take_alpha(std::min(share, 0.9)),
                    .seed = next_seed()};
  if (found->whole && found->rounds == shuffles) {
    const Limits known = at(shuffles);
    terms.known = {std::max(known.lower, proved.lower), std::min(known.upper, proved.upper)};
    // A look sees most of what marks distinct cards, and less of other decks.
    terms.needs_lower = !found->question.sees_every_order();
  }
  if (goal) terms.goal = upper_before_repeats(*goal, shuffles / found->rounds * found->repeats);
  if (const std::optional<Limits> limits =
          run_series(*trials, terms, budget_, assessor_.context())) {
    findings_.push_back(
        {found->rounds,
         {found->whole ? limits->lower : 0, repeated_upper(limits->upper, found->repeats)},
         found->question.sees_every_order(),
         find_estimator(found->question)->name});
  }
}
}  // namespace riffle
