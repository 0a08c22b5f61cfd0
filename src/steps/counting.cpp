#include "steps/counting.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/work.hpp"
#include "number/forecasts.hpp"

namespace riffle {
namespace {
constexpr double log_margin = 1 + 1e-11;
}  // namespace

double log2_at_least(double count) { return std::log2(count) * log_margin; }

double log2_orders_at_least(std::int64_t cards) { return log2_of_factorial(cards) * log_margin; }

double log2_choices_at_least(std::int64_t n, std::int64_t k) {
  k = std::min(k, n - k);
  const auto all = static_cast<double>(n);
  const auto chosen = static_cast<double>(k);
  if (k > 1000) {  // C(n, k) (k/n)^k (1 - k/n)^(n-k) is a probability.
    const double natural =
        chosen * std::log(all / chosen) - (all - chosen) * std::log1p(-chosen / all);
    return natural * std::numbers::log2e * log_margin;
  }
  double sum = 0;
  for (std::int64_t i = 0; i < k; ++i) {
    sum += std::log2(static_cast<double>(n - i) / static_cast<double>(k - i));
  }
  return sum * log_margin;
}

MoveLaw law_over_all_orders(std::size_t cards, Integer denominator,
                            const std::function<const Integer&(std::span<const Card>)>& weight_of,
                            const Context& context) {
  MoveLaw law{{}, std::move(denominator)};
  Permutation order = sorted_deck(cards);
  do {
    check_stop(context);
    if (const Integer& weight = weight_of(order); weight != 0)
      law.entries.push_back({order, weight});
  } while (std::next_permutation(order.begin(), order.end()));
  return law;
}

Cost all_orders_cost(std::int64_t cards, double bits) {
  const double orders = std::exp2(log2_orders_at_least(cards));
  return {orders * (3e-7 + bits * 1e-10), orders * (160 + bits / 8)};
}
}  // namespace riffle
