#pragma once
#include <vector>

#include "base/strict_floating_point.hpp"
#include "measures/measure.hpp"
#include "riffle/context.hpp"

namespace riffle {
/// A route in doubles offers itself for a goal of up to this many bits, which include the guard
/// bits of a first try.
inline constexpr long most_rounded_bits = 64;

/// Bounds the error of chances made by sums and products of other chances. Each has
/// |computed - true| <= relative() * true + e, where the e of one law add up to absolute() at most.
struct RoundingError {
  /// The greatest relative error of one operation.
  static constexpr double unit = unit_roundoff;
  /// Smaller chances may be dropped, so that no product of two underflows.
  static constexpr double negligible = 0x1p-500;

  /// The relative errors met on the way to one result, added up.
  double sum = 0;
  /// The absolute errors in a row of each kernel that was used, added up.
  double missing = 0;

  /// Past this, the bounds below do not hold.
  [[nodiscard]] bool usable() const { return sum + missing <= 0.25; }
  /// The product of the factors 1 + e is at most exp(sum) <= 1 + sum + sum^2. The last factor
  /// covers the roundings in adding up `sum`, and in this line.
  [[nodiscard]] double relative() const { return (sum + sum * sum) * (1 + 0x1p-20); }
  /// Later kernels enlarge an error by less than exp(1/4). The last term covers 2^99 chances that
  /// underflow or are dropped.
  [[nodiscard]] double absolute() const { return 2 * missing + 0x1p-400; }
  /// Holds the true value of such a sum, or that of a chance, which is at most 1.
  [[nodiscard]] Interval enclose_sum(double computed, long bits) const;
  [[nodiscard]] Interval enclose(double computed, long bits) const;
};

/// Encloses the distance from uniform of a law, given the computed chance of each outcome.
[[nodiscard]] Interval measure_rounded(const Measure& measure, std::vector<double> chances,
                                       const RoundingError& error, const Context& context);
}  // namespace riffle
