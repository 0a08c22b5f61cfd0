#pragma once
#include <boost/multiprecision/gmp.hpp>
#include <string_view>

#include "riffle/decimal.hpp"
#include "riffle/error.hpp"

namespace riffle {
// Expression templates are off: with them, `auto` results dangle.
using Integer =
    boost::multiprecision::number<boost::multiprecision::gmp_int, boost::multiprecision::et_off>;
using Rational = boost::multiprecision::number<boost::multiprecision::gmp_rational,
                                               boost::multiprecision::et_off>;

/// The reduced fraction. Prefer it to Rational's constructor, which aborts on a zero denominator.
/// @throws InvalidInput if the denominator is 0.
[[nodiscard]] Rational ratio(const Integer& numerator, const Integer& denominator);

/// Reads "0.01", "1e-6", "1/4", "5%" or "1_000" exactly. A leading zero is not octal.
/// @throws InvalidInput if the text is no number; LimitExceeded if it is too long.
[[nodiscard]] Rational parse_number(std::string_view text);

/// Rounds a fraction for print.
/// @throws InvalidInput or LimitExceeded if the number of digits is out of range.
[[nodiscard]] Decimal to_decimal(const Rational& number, const Precision& precision = {});
}  // namespace riffle
