#pragma once
#include <cstdint>

#include "base/limits.hpp"

// Rough sizes and times of arithmetic on long numbers, for a Cost.
namespace riffle {

/// log2 of count!, from Stirling's series. That stops after a positive term, so but for rounding it
/// lies above the truth. std::lgamma writes to a global, so threads cannot share it.
[[nodiscard]] double log2_of_factorial(std::int64_t count);
/// Near log2 of cards!.
[[nodiscard]] double factorial_bits(double cards);

/// Seconds for one sum, or one product by a word, of numbers with this many bits.
[[nodiscard]] double sum_seconds(double bits);

/// Seconds for one product of two numbers of about this many bits each, or of these two sizes.
[[nodiscard]] double product_seconds(double bits);
[[nodiscard]] double product_seconds(double bits, double other_bits);
/// Seconds to reduce a fraction whose terms have this many bits.
[[nodiscard]] double reduction_seconds(double bits);

/// Seconds for a product of two intervals, and for the logarithm or exponential of one.
[[nodiscard]] double interval_product_seconds(double bits);
[[nodiscard]] double interval_function_seconds(double bits);

/// Of `products` products, and of reducing `fractions`, with `held` numbers of this many bits.
struct LongWork {
  double bits;
  double products;
  double held;
  double fractions = 1;
};
[[nodiscard]] Cost cost_of(const LongWork& work);
}  // namespace riffle
