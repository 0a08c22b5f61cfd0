#include "number/forecasts.hpp"
#include <algorithm>
#include <cmath>
#include <numbers>

namespace riffle {

double log2_of_factorial(std::int64_t count) {
  if (count < 2) return 0;
  const auto n = static_cast<double>(count);
  const double natural =
      n * (std::log(n) - 1) + std::log(2 * std::numbers::pi * n) / 2 + 1 / (12 * n);
  return natural * std::numbers::log2e;
}

double factorial_bits(double cards) { return cards * std::log2(cards / std::numbers::e + 1) + 1; }

double sum_seconds(double bits) { return 1e-8 + 1.5e-11 * bits; }

double product_seconds(double bits) {
  const double limbs = bits / 64 + 1;
  return 2e-8 + std::min(4e-9 * std::pow(limbs, 1.52), 2e-8 * limbs * std::log2(limbs + 1));
}

double product_seconds(double bits, double other_bits) {
  const double shorter = std::min(bits, other_bits);
  return 2e-8 +
         (product_seconds(shorter) - 2e-8) * (std::max(bits, other_bits) + 64) / (shorter + 64);
}

double reduction_seconds(double bits) { return 1.5 * std::log2(bits + 2) * product_seconds(bits); }

double interval_product_seconds(double bits) { return 1.5e-7 + 1.5 * product_seconds(bits); }

double interval_function_seconds(double bits) {
  return 4e-6 + 10 * std::log2(bits) * product_seconds(bits);
}

Cost cost_of(const LongWork& work) {
  return {work.products * product_seconds(work.bits / 2) +
              work.fractions * reduction_seconds(work.bits),
          (work.held + 4 * work.fractions) * (40 + work.bits / 8)};
}
}  // namespace riffle
