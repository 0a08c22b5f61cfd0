#pragma once

// Rough sizes and times of arithmetic on long numbers, for a Cost.
namespace riffle {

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

}  // namespace riffle
