#pragma once
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include "base/strict_floating_point.hpp"
#include "riffle/number.hpp"

// Exact arithmetic modulo many numbers side by side, in doubles (docs/methods/error-bounds.md).
namespace riffle {
inline constexpr int residue_lanes = 64;
inline constexpr double most_moduli = 400'000;
/// Every modulus is just below 2^49, and so above this.
inline constexpr double residue_radix = 0x1p48;

/// Whole numbers of either sign, one for each modulus.
struct alignas(64) Residues {
  std::array<double, residue_lanes> lane;
};

/// The number of moduli, a multiple of residue_lanes, whose product passes 2^bits.
[[nodiscard]] std::int64_t moduli_for(double bits);
/// Moduli that are coprime to each other and to every number up to `smooth`, and within 2^24 of
/// each other; there are about most_moduli such.
[[nodiscard]] std::vector<double> coprime_moduli(std::int64_t count, std::int64_t smooth);
/// The digits in base residue_radix, leading one first.
[[nodiscard]] std::vector<double> residue_digits(const Integer& number);
/// top / bottom modulo m, from 0 to m - 1.
[[nodiscard]] std::uint64_t residue_quotient(double top, double bottom, double modulus);

template <bool Fused>
class Moduli {
 public:
  explicit Moduli(const double* first) {
    for (int i = 0; i < residue_lanes; ++i) {
      modulus_.lane[i] = first[i];
      inverse_.lane[i] = 1 / first[i];
    }
  }

  [[nodiscard]] double modulus(int lane) const { return modulus_.lane[lane]; }

  /// For |x| <= 2m and |y| <= m: congruent to x y, and at most 0.88 m in size.
  [[nodiscard, gnu::always_inline]] double times(int lane, double x, double y) const {
    constexpr double rounder = 0x1.8p52;  // Adding it rounds to a whole number.
    const double high = x * y;
    if constexpr (Fused) {
      const double quotient = std::fma(high, inverse_.lane[lane], rounder) - rounder;
      return std::fma(-quotient, modulus(lane), high) + std::fma(x, y, -high);
    } else {
      const double quotient = (high * inverse_.lane[lane] + rounder) - rounder;
      return static_cast<double>(static_cast<std::int64_t>(
          wrapped(x) * wrapped(y) - wrapped(quotient) * wrapped(modulus(lane))));
    }
  }

  void multiply(Residues& x, const Residues& y) const {
    for (int i = 0; i < residue_lanes; ++i) x.lane[i] = times(i, x.lane[i], y.lane[i]);
  }

  void multiply(Residues& x, double y) const {
    for (int i = 0; i < residue_lanes; ++i) x.lane[i] = times(i, x.lane[i], y);
  }

  /// For a base of at most 2^48, and an exponent of at least 1.
  [[nodiscard]] Residues power(double base, std::uint64_t exponent) const {
    // The first steps need no reduction, and so are the same in every lane.
    std::uint64_t bit = std::bit_floor(exponent) / 2;
    double start = base;
    for (; bit != 0; bit /= 2) {
      const double next = start * start * ((exponent & bit) != 0 ? base : 1);
      if (next > residue_radix) break;
      start = next;
    }
    Residues x;
    x.lane.fill(start);
    for (; bit != 0; bit /= 2) {
      multiply(x, x);
      if ((exponent & bit) != 0) multiply(x, base);
    }
    return x;
  }

  [[nodiscard]] Residues reduced(std::span<const double> digits) const {
    Residues x{};
    for (const double digit : digits) {
      for (int i = 0; i < residue_lanes; ++i) {
        x.lane[i] = times(i, x.lane[i], residue_radix) + digit;
      }
    }
    multiply(x, 1);
    return x;
  }

 private:
  static std::uint64_t wrapped(double whole) {
    return static_cast<std::uint64_t>(static_cast<std::int64_t>(whole));
  }

  Residues modulus_;
  Residues inverse_;
};
}  // namespace riffle
