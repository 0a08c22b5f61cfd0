#include "estimate/estimator.hpp"

#include <algorithm>
#include <cmath>

#include "number/tails.hpp"

namespace riffle {
namespace {
/// (W - 1) / (W + 1). Its slope in log W is at most 1/2.
double leaning_of(double log_weight) { return std::tanh(log_weight / 2); }

Trial score_one_deck(std::span<const double> logs) {
  Trial trial{.lower = 0, .upper = std::abs(leaning_of(log_mean(logs)))};
  if (logs.size() == 1) return trial;
  // The sign is taken from blind runs alone, so it knows nothing but the deck.
  trial.lower = leaning_of(logs[0]) * (log_mean(logs.subspan(1)) > 0 ? 1 : -1);
  // Two weights of 0 agree; one counts as a wide gap.
  const double gap = logs[0] == logs[1] ? 0 : std::min(std::abs(logs[0] - logs[1]), 6.0);
  trial.noise = gap * gap / 2;
  return trial;
}

Trial widened(Trial trial, double log_error) {
  const double allowance = log_error / 2 + 1e-13;
  trial.lower = std::max(trial.lower - allowance, -1.0);
  trial.upper = std::min(trial.upper + allowance, 1.0);
  return trial;
}
}  // namespace

Trial score_runs(std::span<const double> uniform_logs, std::span<const double> shuffled_logs,
                 double log_error) {
  const Trial a = score_one_deck(uniform_logs);
  const Trial b = score_one_deck(shuffled_logs);
  return widened({(a.lower + b.lower) / 2, (a.upper + b.upper) / 2, (a.noise + b.noise) / 2},
                 log_error);
}

Trial score_likelihoods(double uniform_log, double shuffled_log, double log_error) {
  const double score = (std::abs(leaning_of(uniform_log)) + std::abs(leaning_of(shuffled_log))) / 2;
  return widened({score, score}, log_error);
}
}  // namespace riffle
