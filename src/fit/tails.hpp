#pragma once
#include <cstdint>

// Tail chances, from Boost.Math, whose headers are slow to compile.
namespace riffle::fit {
/// A smaller p-value is given as this, since no possible event has a chance of 0.
inline constexpr double least_p_value = 1e-300;

[[nodiscard]] double chi_square_above(double degrees, double statistic);
[[nodiscard]] double chi_square_below(double degrees, double statistic);
/// The regularised incomplete beta function.
[[nodiscard]] double beta_below(double a, double b, double x);
/// Twice the smaller tail, with the count seen counting half in each.
[[nodiscard]] double binomial_mid_p(std::int64_t hits, std::int64_t trials, double chance);
}  // namespace riffle::fit
