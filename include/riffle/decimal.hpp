#pragma once
#include <optional>
#include <string>

namespace riffle {
/// How to print a number. Rounding is to nearest, with exact ties to even.
struct Precision {
  /// Decimal places, or significant digits.
  int digits = 6;
  /// Print `digits` significant digits, as in 3.34e-01. Otherwise a value of 10^15 or more takes
  /// that form too, with digits + 1 of them.
  bool significant = false;
  /// Give the reduced fraction as well, where the value is rational.
  bool fraction = false;
};

/// A real number in print.
struct Decimal {
  /// The true value, correctly rounded; absent where the bounds are too far apart to decide it.
  std::optional<std::string> value{};
  /// Bounds on the true value, rounded outward.
  std::string lower{};
  std::string upper{};
  /// "p/q" in lowest terms, on request.
  std::optional<std::string> fraction{};
};
}  // namespace riffle
