#include "recommend/recommend.hpp"

#include <algorithm>

#include "distance/count_search.hpp"
#include "distance/cutoff.hpp"
#include "distance/likely_distance.hpp"
#include "recommend/aimed_search.hpp"
#include "recommend/likely_count.hpp"
#include "recommend/never_mixes.hpp"

namespace riffle {
namespace {
/// Riffles pass 1/2 a little before their cutoff. The guess only saves time.
std::int64_t guessed_count(const Assessor& assessor) {
  if (!is_plain_riffle(assessor.runs()) || !assessor.deck().kinds().empty()) return 0;
  if (assessor.view() != nullptr) return 0;
  return std::max<std::int64_t>(0, count_nearest_cutoff(assessor.deck().cards()) - 2);
}

/// Every smaller count is proved to fall short. Where the distance may rise, each must be tried.
std::int64_t least_by_proof(Assessor& assessor, const Threshold& threshold) {
  const auto may_suffice = [&](std::int64_t k) { return !assessor.falls_short(k, threshold); };
  if (const std::int64_t guess = guessed_count(assessor); guess > 0) {
    return first_passing(0, guess, may_suffice).value_or(limits::shuffles);
  }
  if (assessor.never_rises()) return least_not_short(assessor, threshold);
  constexpr std::int64_t most_tried = 1000;
  std::int64_t count = 0;
  while (count < most_tried && !may_suffice(count)) ++count;
  return count;
}

/// Tests counts upward and stops at the first that the samples cannot fault. Only the first true
/// claim met can be wrongly faulted, so the whole search has the confidence of one test.
std::int64_t least_by_samples(Assessor& assessor, const Threshold& threshold,
                              const DistanceOptions& options, std::int64_t at_least,
                              std::int64_t at_most) {
  for (std::int64_t count = at_least;
       count < at_most && assessor.seems_to_fall_short(count, threshold, options);
       count += assessor.never_rises() ? 1 + count / 16 : 1) {
    at_least = count + 1;
  }
  return at_least;
}

void set_likely_counts(Recommendation& count, const CountRange& range) {
  count.likely_at_least = range.least;
  count.likely_at_most = range.most;
  count.likely_shuffles = range.least == range.most ? range.most : std::nullopt;
}
}  // namespace

Recommendation least_count(Assessor& assessor, const Threshold& threshold,
                           const DistanceOptions& options) {
  Recommendation result;
  const auto& confinement = assessor.confinement();
  if (confinement && confinement->period) result.order = confinement->period->str();
  if (confinement && stays_above(*confinement, assessor.deck(), assessor.view(), threshold)) {
    result.never = true;
    result.reason = confinement->reason;
    return result;
  }
  const auto suffices = [&](std::int64_t k) { return assessor.suffices(k, threshold); };
  const std::int64_t proved_least = least_by_proof(assessor, threshold);
  result.at_most = first_passing(proved_least, proved_least, suffices);
  result.at_least = options.samples == 0
                        ? proved_least
                        : least_by_samples(assessor, threshold, options, proved_least,
                                           result.at_most.value_or(limits::shuffles));
  if (result.at_least == result.at_most) result.shuffles = result.at_least;
  set_likely_counts(result, {*result.at_least, result.at_most});
  return result;
}

Recommender::Recommender(Assessor& assessor, const DistanceOptions& options)
    : assessor_(assessor), options_(options), bounds_(assessor, options) {
  require_valid(options);
}

Recommendation Recommender::count(const Threshold& threshold, bool may_sample) {
  Recommendation result = least_count(assessor_, threshold, options_);
  if (result.never) return result;
  // `samples` raise at_least with a confidence of their own, so the likely counts may not use it.
  const auto least = options_.samples == 0 || options_.effort == 0
                         ? result.at_least
                         : least_count(assessor_, threshold, {}).at_least;
  const CountRange proved{least.value(), result.at_most};
  if (may_sample) search_by_sampling(bounds_, threshold, proved);
  if (sampled()) set_likely_counts(result, likely_range(bounds_, threshold, proved));
  return result;
}

Recommendation Recommender::search(const Threshold& threshold) { return count(threshold, true); }

Recommendation Recommender::infer(const Threshold& threshold) { return count(threshold, false); }

Distance Recommender::distance(std::int64_t shuffles, const Precision& precision) {
  DistanceOptions options = options_;
  options.precision = precision;
  Distance result = assessor_.distance(shuffles, options);
  describe_likely(result, shuffles, bounds_, assessor_, options);
  return result;
}

Recommendation Recommender::recommend(const Threshold& threshold) {
  Recommendation result = search(threshold);
  result.distance = distance(result.at_least.value_or(1), options_.precision);
  return result;
}

Recommendation recommend(const Deck& deck, const Routine& routine, const std::string& threshold,
                         const DistanceOptions& options, const Context& context) {
  Assessor assessor(deck, routine, context, view_in(options));
  return Recommender(assessor, options).recommend({threshold, find_measure(options.measure)});
}
}  // namespace riffle
