#pragma once
#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "base/strict_floating_point.hpp"
#include "number/integers.hpp"

namespace riffle {
/// What rounded_quotient counts for: two truncations, worth two roundings each, and a division.
inline constexpr int quotient_roundings = 5;

/// A chance weight / total as a double. Where it underflows, it is off by 2^-1074 more.
[[nodiscard]] inline double rounded_quotient(const Integer& weight, const Integer& total) {
  long weight_exponent = 0;
  long total_exponent = 0;
  const double quotient =
      mpz_get_d_2exp(&weight_exponent, raw(weight)) / mpz_get_d_2exp(&total_exponent, raw(total));
  return std::ldexp(quotient, static_cast<int>(std::max(-2000L, weight_exponent - total_exponent)));
}

[[nodiscard]] inline std::vector<double> rounded_quotients(std::span<const Integer> weights,
                                                           const Integer& total) {
  std::vector<double> chances;
  chances.reserve(weights.size());
  for (const Integer& weight : weights) chances.push_back(rounded_quotient(weight, total));
  return chances;
}
}  // namespace riffle
