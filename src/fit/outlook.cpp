#include "fit/outlook.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>

#include "base/strict_floating_point.hpp"
#include "base/work.hpp"
#include "fit/record.hpp"
#include "fit/traces.hpp"
#include "recommend/recommend.hpp"
#include "routine/runs.hpp"

namespace riffle {
namespace {
constexpr std::int64_t most_trace_riffles = 100;
constexpr std::int64_t most_end_riffles = 1000;
constexpr std::size_t drawn_riffles = 20;

const std::string& mildest_value(const fit::ParameterFinding& parameter) {
  const Rational ideal = parse_number(parameter.ideal);
  if (parse_number(parameter.lower) > ideal) return parameter.lower;
  return parse_number(parameter.upper) < ideal ? parameter.upper : parameter.ideal;
}

/// An end card does most harm by staying; any other habit, by being far from ideal.
const std::string& harshest_value(const fit::ParameterFinding& parameter) {
  const Rational ideal = parse_number(parameter.ideal);
  const Rational above = parse_number(parameter.upper) - ideal;
  const bool end = parameter.name == "top" || parameter.name == "bottom";
  return above > (end ? Rational(0) : ideal - parse_number(parameter.lower)) ? parameter.upper
                                                                             : parameter.lower;
}

std::string hand_with(const fit::FitResult& fit,
                      const std::string& (*choose)(const fit::ParameterFinding&)) {
  std::string arguments;
  for (const fit::ParameterFinding& parameter : fit.parameters) {
    arguments +=
        fmt::format("{}{}={}", arguments.empty() ? "" : ", ", parameter.name, choose(parameter));
  }
  return "hand(" + arguments + ")";
}

void follow_end_cards(HandNeed& need, const Routine& hand, std::int64_t cards,
                      const Context& context) {
  const auto size = static_cast<std::size_t>(cards);
  const RoundedKernel kernel = runs_of(hand).front().step->one_card_rounded(size, context);
  // Each riffle adds the kernel's error and `cards` roundings. Doubling that covers the products of
  // errors, the underflows and this test's own roundings, so a count is passed only if it fails.
  const double error = 2 * (kernel.relative_error + static_cast<double>(cards + 4) * unit_roundoff);
  std::vector<double> top(size);
  std::vector<double> bottom(size);
  top.front() = bottom.back() = 1;
  for (std::int64_t riffles = 0; riffles <= most_end_riffles; ++riffles) {
    check_stop(context);
    const double over_fair = std::max(top.front(), bottom.back()) * static_cast<double>(cards);
    if (!need.ends_at_least && over_fair <= 2 * (1 + error * static_cast<double>(riffles))) {
      need.ends_at_least = riffles;
    }
    if (need.top_in_place.size() <= drawn_riffles) {
      need.top_in_place.push_back(top.front());
      need.bottom_in_place.push_back(bottom.back());
    } else if (need.ends_at_least) {
      return;
    }
    top = after_one_step(kernel, top);
    bottom = after_one_step(kernel, bottom);
  }
}

/// Gives the seconds that it spent on sampling.
double count_riffles(HandNeed& need, const Routine& hand, std::int64_t cards,
                     const OutlookOptions& options, double effort, const Context& context) {
  // The ideal hand has an exact route, so the other three share the budget for bounds.
  Assessor assessor(Deck(cards), hand, context, {}, 1.0 / 3);
  Recommender recommender(assessor, {.samples = options.samples,
                                     .seed = options.seed,
                                     .effort = effort,
                                     .confidence = options.confidence});
  const Recommendation count = recommender.search({options.threshold, total_variation_measure});
  need.at_least = count.at_least;
  need.at_most = count.at_most;
  need.reason = count.reason;
  need.likely_at_least = count.likely_at_least;
  need.likely_at_most = count.likely_at_most;
  need.sampled = recommender.sampled();
  return effort - recommender.seconds_left();
}
}  // namespace

std::int64_t quick_samples(std::int64_t cards) {
  return 1'000'000 / std::max<std::int64_t>(cards, 100);
}

HandOutlook hand_outlook(const fit::FitResult& fit, const OutlookOptions& options,
                         const Context& context) {
  HandOutlook outlook{.cards = options.cards == 0 ? fit.cards : options.cards,
                      .needs = {{"fitted", fit.routine},
                                {"mildest", hand_with(fit, mildest_value)},
                                {"harshest", hand_with(fit, harshest_value)},
                                {"ideal", "riffle"}}};
  require_in_range(outlook.cards, 2, fit::most_cards, "the number of cards to advise on");
  require_in_range(options.riffles, 1, most_trace_riffles, "the number of riffles");
  require_valid_sampling({.effort = options.effort, .confidence = options.confidence});
  // Of the effort that is left when its turn comes. The harshest hand is the hardest to sample.
  constexpr std::array shares{0.7, 0.35, 1.0, 0.0};
  Budget budget(options.effort);
  // Each hand is read once, so that all that follows shares its kernel.
  std::vector<Routine> hands;
  for (std::size_t i = 0; i < shares.size(); ++i) {
    HandNeed& need = outlook.needs[i];
    const Routine& hand = hands.emplace_back(need.routine);
    budget.spend(
        count_riffles(need, hand, outlook.cards, options, shares[i] * budget.left(), context));
    follow_end_cards(need, hand, outlook.cards, context);
  }
  outlook.traces = find_traces(hands, outlook.cards, options, context);
  return outlook;
}
}  // namespace riffle
