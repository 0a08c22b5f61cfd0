#pragma once
#include <vector>

#include "base/strict_floating_point.hpp"
#include "measures/measure.hpp"
#include "riffle/context.hpp"

namespace riffle {
/// A route in doubles offers itself for a goal of up to this many bits, which include the guard
/// bits of a first try.
inline constexpr long most_rounded_bits = 64;

/// Bounds the error of sums and products of numbers that are not negative. A result has
/// |computed - true| <= relative() * true + absolute.
struct RoundingError {
  /// The greatest relative error of one operation.
  static constexpr double unit = 0x1p-53;
  /// Covers all that underflows, or is dropped for being below 2^-500, in any affordable run.
  static constexpr double absolute = 0x1p-400;

  /// The relative errors met on the way to one result, added up.
  double sum = 0;

  /// The product of the factors 1 + e is at most exp(sum) <= 1 + sum + sum^2, for sum <= 1. The
  /// last factor covers the roundings in adding up `sum`, and in this line.
  [[nodiscard]] double relative() const { return (sum + sum * sum) * (1 + 0x1p-20); }
  /// Holds the true chance.
  [[nodiscard]] Interval enclose(double computed, long bits) const;
};

/// Encloses the distance from uniform of a law, given the computed chance of each outcome.
[[nodiscard]] Interval measure_rounded(const Measure& measure, std::vector<double> chances,
                                       const RoundingError& error, const Context& context);
}  // namespace riffle
