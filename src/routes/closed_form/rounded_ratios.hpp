#pragma once
#include <span>

#include "measures/measure.hpp"

namespace riffle {
/// A law in doubles. Each class has a chance under the uniform law, off by at most 2^-45 of itself,
/// and a ratio P/U, off by at most `error` of its computed value. No number but 0 is below 2^-800
/// or above 2^300, and no uniform chance is below 2^-300.
struct RoundedRatios {
  std::span<const double> uniform;
  std::span<const double> ratios;
  /// At most 2^-20.
  double error;
};

/// Is there a formula in doubles, with its error bound, for this measure?
[[nodiscard]] bool measurable_in_doubles(const Measure& measure);
/// Encloses the distance in a few nanoseconds a class, where intervals would take microseconds.
[[nodiscard]] Interval measure_ratios(const Measure& measure, const RoundedRatios& law);
}  // namespace riffle
