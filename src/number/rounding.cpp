#include <fmt/format.h>

#include <array>
#include <cmath>

#include "base/limits.hpp"
#include "base/text/strings.hpp"
#include "base/work.hpp"
#include "number/integers.hpp"
#include "number/value.hpp"

namespace riffle {
namespace {
/// From here up, decimal places give way to an exponent.
constexpr long least_huge = 1'000'000'000'000'000;

/// One number, rounded each way.
struct Roundings {
  std::string down;
  std::string nearest;
  std::string up;
};

std::string fixed_text(const Integer& scaled, bool negative, int places) {
  std::string text = scaled.str();
  const auto width = static_cast<std::size_t>(places);
  if (text.size() <= width) text.insert(0, width + 1 - text.size(), '0');
  if (places > 0) text.insert(text.size() - width, 1, '.');
  if (negative && scaled != 0) text.insert(0, 1, '-');
  return text;
}

/// `digits` may be one too long, when rounding has carried it up to a power of ten.
std::string scientific_text(std::string_view digits, bool negative, long exponent, int count) {
  if (digits.size() > static_cast<std::size_t>(count)) ++exponent;
  return fmt::format("{}{}{}{}e{:+03}", negative ? "-" : "", digits[0], count > 1 ? "." : "",
                     digits.substr(1, count - 1), exponent);
}

/// size * 10^shift = whole + remainder / divisor.
struct Scaled {
  Integer whole;
  Integer remainder;
  Integer divisor;

  Scaled(const Rational& size, long shift) : whole(numerator(size)), divisor(denominator(size)) {
    (shift >= 0 ? whole : divisor) *= power(Integer(10), std::abs(shift));
    mpz_tdiv_qr(raw(whole), raw(remainder), raw(whole), raw(divisor));
  }

  template <class Print>
  [[nodiscard]] Roundings printed(bool negative, Print print) const {
    const std::string inward = print(whole);
    const std::string outward = remainder == 0 ? inward : print(whole + 1);
    const int past_half = Integer(2 * remainder).compare(divisor);
    const bool away = past_half > 0 || (past_half == 0 && bit_test(whole, 0));
    return {negative ? outward : inward, away ? outward : inward, negative ? inward : outward};
  }
};

Roundings round_significant(const Rational& size, bool negative, int count) {
  if (size == 0) {
    const std::string zero = scientific_text(std::string(count, '0'), false, 0, count);
    return {zero, zero, zero};
  }
  // A guess at the decimal exponent, which the loop confirms or corrects in integers.
  const double log2_size = rough_log2(numerator(size)) - rough_log2(denominator(size));
  auto exponent = static_cast<long>(std::floor(log2_size * std::log10(2.0)));
  const Integer least = power(Integer(10), count - 1);
  while (true) {
    const Scaled scaled(size, count - 1 - exponent);
    if (scaled.whole >= least && scaled.whole < 10 * least) {
      return scaled.printed(negative, [&](const Integer& digits) {
        return scientific_text(digits.str(), negative, exponent, count);
      });
    }
    exponent += scaled.whole < least ? -1 : 1;
  }
}

Roundings round_fraction(const Rational& number, const Precision& precision) {
  const bool negative = number < 0;
  const Rational size = abs(number);
  if (precision.significant) return round_significant(size, negative, precision.digits);
  if (size >= least_huge) return round_significant(size, negative, precision.digits + 1);
  return Scaled(size, precision.digits).printed(negative, [&](const Integer& digits) {
    return fixed_text(digits, negative, precision.digits);
  });
}

/// For an exponent so large that the number cannot be written as a fraction.
Roundings round_extreme(mpfr_srcptr end, int count) {
  const auto print = [&](mpfr_rnd_t rounding) {
    mpfr_exp_t exponent = 0;
    std::string digits(std::max(count + 2, 7), '\0');
    mpfr_get_str(digits.data(), &exponent, 10, count, end, rounding);
    const bool negative = digits[0] == '-';
    return scientific_text(digits.substr(negative ? 1 : 0, count), negative, exponent - 1, count);
  };
  return {print(MPFR_RNDD), print(MPFR_RNDN), print(MPFR_RNDU)};
}

Roundings round_end(mpfr_srcptr end, const Precision& precision) {
  if (mpfr_number_p(end) == 0) return {"-inf", "", "inf"};
  const long exponent = mpfr_zero_p(end) ? 0 : mpfr_get_exp(end);
  const long reach = 4L * precision.digits + 4096;
  Rational number;
  if (std::abs(exponent) <= reach) {
    mpfr_get_q(number.backend().data(), end);
  } else if (precision.significant || exponent > 0) {
    return round_extreme(end, precision.digits + (precision.significant ? 0 : 1));
  } else {  // Far below the last place, all numbers of one sign round alike.
    number = ratio(mpfr_sgn(end), Integer(1) << reach);
  }
  return round_fraction(number, precision);
}

std::string fraction_text(const Rational& number, Context context) {
  constexpr std::int64_t digits_for_two_threads = 20'000;
  const std::array terms{numerator(number), denominator(number)};
  const auto digits = static_cast<std::int64_t>(mpz_sizeinbase(raw(terms[0]), 10) +
                                                mpz_sizeinbase(raw(terms[1]), 10));
  if (digits > limits::fraction_digits) {
    throw LimitExceeded(
        fmt::format("the fraction has about {} digits, past the limit of {}; ask for decimals",
                    with_commas(digits), with_commas(limits::fraction_digits)));
  }
  if (digits < digits_for_two_threads) context.threads = 1;
  std::array<std::string, 2> texts;
  parallel_for(
      2, [&](std::int64_t i) { texts[i] = terms[i].str(); }, "", context);
  return texts[0] + '/' + texts[1];
}

Decimal decimal_of(const Rational& number, const Precision& precision, const Context& context) {
  require_valid(precision);
  Roundings rounded = round_fraction(number, precision);
  Decimal decimal{std::move(rounded.nearest), std::move(rounded.down), std::move(rounded.up)};
  if (precision.fraction) decimal.fraction = fraction_text(number, context);
  return decimal;
}
}  // namespace

void require_valid(const Precision& precision) {
  require_in_range(
      precision.digits, precision.significant ? 1 : 0, limits::digits,
      precision.significant ? "the number of significant digits" : "the number of decimal places");
}

long bits_for(const Precision& precision) { return (precision.digits + 1L) * 3322 / 1000 + 12; }

Decimal to_decimal(const Rational& number, const Precision& precision) {
  return decimal_of(number, precision, {.threads = 1});
}

Decimal round_value(const Value& value, const Precision& precision, const Context& context) {
  if (const auto* exact = std::get_if<Rational>(&value))
    return decimal_of(*exact, precision, context);
  require_valid(precision);
  const auto ends = std::get<Interval>(value).get();
  Roundings low = round_end(&ends->left, precision);
  Roundings high = round_end(&ends->right, precision);
  Decimal decimal{.lower = std::move(low.down), .upper = std::move(high.up)};
  // Rounding is monotone, so every point between the ends rounds as they do.
  if (!low.nearest.empty() && low.nearest == high.nearest) decimal.value = std::move(low.nearest);
  return decimal;
}
}  // namespace riffle
