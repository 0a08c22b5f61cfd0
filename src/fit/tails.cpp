#include "fit/tails.hpp"

#include <algorithm>
#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/gamma.hpp>

namespace riffle::fit {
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
}  // namespace riffle::fit
