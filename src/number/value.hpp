#pragma once
#include <variant>

#include "number/interval.hpp"
#include "riffle/context.hpp"

namespace riffle {
/// What is known of a real number: a fraction, or an interval that holds it.
using Value = std::variant<Rational, Interval>;

[[nodiscard]] Interval enclose(const Value& value, long bits);
[[nodiscard]] Decision at_most(const Value& a, const Value& b);

/// Rounds for print; `value` is absent unless both ends round alike. Ties never settle that way:
/// the caller then needs the fraction. An infinite end prints as "inf".
/// @throws LimitExceeded if a fraction is asked for and is past limits::fraction_digits.
[[nodiscard]] Decimal round_value(const Value& value, const Precision& precision,
                                  const Context& context = {.threads = 1});

/// @throws InvalidInput, LimitExceeded
void require_valid(const Precision& precision);
/// The accuracy, in bits, that nearly always decides this many digits.
[[nodiscard]] long bits_for(const Precision& precision);
}  // namespace riffle
