#include "number/tails.hpp"

#include <algorithm>
#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/gamma.hpp>
#include <cmath>
#include <limits>
#include <numbers>

namespace riffle {
namespace {
namespace policies = boost::math::policies;
/// Far in a tail, Boost's intermediate gamma function overflows on the way to a right answer.
using TailPolicy = policies::policy<policies::overflow_error<policies::ignore_error>,
                                    policies::promote_double<false>>;

/// The chance of `hits` or more.
double binomial_at_least(double hits, double trials, double chance) {
  if (hits == 0) return 1;
  return hits > trials ? 0 : beta_below(hits, trials - hits + 1, chance);
}

double upper_mid_p(double hits, double trials, double chance) {
  return binomial_at_least(hits, trials, chance) + binomial_at_least(hits + 1, trials, chance);
}
}  // namespace

// Not std::lgamma, which writes a global and so cannot run on threads.
double log_gamma(double x) {
  return boost::math::lgamma(x, policies::make_policy(policies::promote_double<false>()));
}

double log_choose(double n, double k) {
  return log_gamma(n + 1) - log_gamma(k + 1) - log_gamma(n - k + 1);
}

double log_sum(std::span<const double> logs) {
  const double largest = *std::ranges::max_element(logs);
  if (std::isinf(largest)) return largest;
  double sum = 0;
  for (const double term : logs) sum += std::exp(term - largest);
  return largest + std::log(sum);
}

double log_mean(std::span<const double> logs) {
  return log_sum(logs) - std::log(static_cast<double>(logs.size()));
}

double log_binomial_tail(std::int64_t hits, std::int64_t trials, double chance) {
  const auto n = static_cast<double>(trials);
  const auto k = static_cast<double>(hits);
  if (k <= n * chance) return 0;
  if (chance <= 0) return -std::numeric_limits<double>::infinity();
  // Past the mean the ratio of successive terms falls, so a geometric series bounds the rest.
  double sum = 1;
  double term = 1;
  for (std::int64_t i = hits; i < trials; ++i) {
    const double ratio =
        static_cast<double>(trials - i) / static_cast<double>(i + 1) * chance / (1 - chance);
    term *= ratio;
    const bool last = term < 1e-12 * sum;
    sum += last ? term / (1 - ratio) : term;
    if (last) break;
  }
  const double first = log_choose(n, k) + k * std::log(chance) + (n - k) * std::log1p(-chance);
  const double rounding = 1e-14 * (log_gamma(n + 1) + std::abs(first) + 1);
  return std::min(0.0, first + std::log(sum) + rounding);
}

double log_binomial_p(std::int64_t hits, std::int64_t trials, double chance) {
  const double tail = std::min(log_binomial_tail(hits, trials, chance),
                               log_binomial_tail(trials - hits, trials, 1 - chance));
  return std::min(0.0, tail + std::numbers::ln2);
}

double log_chernoff_tail(double hits, double trials, double chance) {
  const auto part = [](double seen, double expected) {
    return seen > 0 ? seen * std::log(seen / expected) : 0;
  };
  const double misses = trials * std::max(1 - chance, 0.0) + 1e-12 * trials;
  return std::min(0.0, -part(hits, trials * chance * (1 + 1e-12)) - part(trials - hits, misses));
}

double chance_at_least(std::int64_t hits, std::int64_t trials, double alpha) {
  double low = 0;
  double high = 1;
  for (int halving = 0; halving < 40; ++halving) {
    const double middle = (low + high) / 2;
    (log_binomial_tail(hits, trials, middle) <= std::log(alpha) ? low : high) = middle;
  }
  return low;
}

double chi_square_above(double degrees, double statistic) {
  return boost::math::gamma_q(degrees / 2, statistic / 2, TailPolicy());
}

double chi_square_below(double degrees, double statistic) {
  return boost::math::gamma_p(degrees / 2, statistic / 2, TailPolicy());
}

double beta_below(double a, double b, double x) {
  return boost::math::ibeta(a, b, x, TailPolicy());
}

double binomial_mid_p(std::int64_t hits, std::int64_t trials, double chance) {
  const auto k = static_cast<double>(hits);
  const auto n = static_cast<double>(trials);
  return std::min(upper_mid_p(k, n, chance), upper_mid_p(n - k, n, 1 - chance));
}
}  // namespace riffle
