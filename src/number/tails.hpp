#pragma once
#include <cstdint>
#include <span>

// Tail chances. Those named log_ are natural logs, so that none underflows.
namespace riffle {
[[nodiscard]] double log_gamma(double x);
[[nodiscard]] double log_choose(double n, double k);
/// The log of the sum of the exponentials; the terms may be minus infinity.
[[nodiscard]] double log_sum(std::span<const double> logs);
/// The log of their mean.
[[nodiscard]] double log_mean(std::span<const double> logs);

/// At least log P(X >= hits), for X binomial. It is above the truth only by its rounding allowance.
[[nodiscard]] double log_binomial_tail(std::int64_t hits, std::int64_t trials, double chance);
/// Twice the tail on the side where `hits` lies.
[[nodiscard]] double log_binomial_p(std::int64_t hits, std::int64_t trials, double chance);
/// Chernoff's bound on that tail, which also holds for draws without replacement (Hoeffding 1963).
[[nodiscard]] double log_chernoff_tail(double hits, double trials, double chance);

/// The Clopper-Pearson lower limit on a chance, which is wrong with chance at most `alpha`.
[[nodiscard]] double chance_at_least(std::int64_t hits, std::int64_t trials, double alpha);

/// A smaller p-value is given as this, since no possible event has a chance of 0.
inline constexpr double least_p_value = 1e-300;

[[nodiscard]] double chi_square_above(double degrees, double statistic);
[[nodiscard]] double chi_square_below(double degrees, double statistic);
/// The regularised incomplete beta function.
[[nodiscard]] double beta_below(double a, double b, double x);
/// Twice the smaller tail, with the count seen counting half in each.
[[nodiscard]] double binomial_mid_p(std::int64_t hits, std::int64_t trials, double chance);
}  // namespace riffle
