#pragma once
#include <cstdint>

#include "riffle/number.hpp"

namespace riffle {
/// The GMP number inside, for hot loops that work in place.
[[nodiscard]] inline mpz_ptr raw(Integer& number) { return number.backend().data(); }
[[nodiscard]] inline mpz_srcptr raw(const Integer& number) { return number.backend().data(); }

[[nodiscard]] Integer factorial(std::int64_t n);
/// C(n, k), and 0 outside 0 <= k <= n.
[[nodiscard]] Integer binomial(const Integer& n, std::int64_t k);
[[nodiscard]] Integer power(const Integer& base, std::int64_t exponent);
[[nodiscard]] Rational power(const Rational& base, std::int64_t exponent);
/// Bits in the absolute value; 0 for 0.
[[nodiscard]] std::int64_t bit_length(const Integer& number);
/// Near log2 of a positive number of any size. For costs and first guesses only.
[[nodiscard]] double rough_log2(const Integer& number);
}  // namespace riffle
