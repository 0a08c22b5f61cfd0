#include <cmath>
#include "number/integers.hpp"
#include "number/value.hpp"
#include "support/property.hpp"

namespace riffle {
namespace {
std::string places(const Rational& number, int digits) {
  return to_decimal(number, {.digits = digits}).value.value();
}
std::string significant(const Rational& number, int digits) {
  return to_decimal(number, {.digits = digits, .significant = true}).value.value();
}
}  // namespace

TEST(Rounding, TakesTiesToEvenAndNothingBesideThem) {
  const Rational hair = ratio(1, power(Integer(10), 400));
  EXPECT_EQ(places(ratio(1, 16), 3), "0.062");
  EXPECT_EQ(places(ratio(1, 16) + hair, 3), "0.063");
  EXPECT_EQ(places(ratio(3, 16), 3), "0.188");
  EXPECT_EQ(places(ratio(3, 16) - hair, 3), "0.187");
  EXPECT_EQ(places(ratio(1, 2), 0), "0");
  EXPECT_EQ(significant(ratio(1, 16), 2), "6.2e-02");
  EXPECT_EQ(significant(ratio(995, 1000), 2), "1.0e+00");
  EXPECT_EQ(significant(ratio(995, 1000) - hair, 2), "9.9e-01");
  EXPECT_EQ(significant(1 - hair, 1), "1e+00");
}

TEST(Rounding, PrintsZeroSignsAndHugeValues) {
  EXPECT_EQ(significant(0, 3), "0.00e+00");
  EXPECT_EQ(places(ratio(-1, 3000), 2), "0.00");
  EXPECT_EQ(to_decimal(ratio(-1, 3), {.digits = 2}).lower, "-0.34");
  EXPECT_EQ(places(power(Integer(10), 15) - 1, 1), "999999999999999.0");
  EXPECT_EQ(places(power(Integer(10), 15), 2), "1.00e+15");
  EXPECT_EQ(to_decimal(0, {.fraction = true}).fraction, "0/1");
  EXPECT_THROW((void)to_decimal(1, {.digits = 0, .significant = true}), InvalidInput);
  EXPECT_THROW((void)to_decimal(1, {.digits = 1'000'000}), LimitExceeded);
}

TEST(Rounding, GivesTheNearerOfTwoBounds) {
  testing::check_property(500, [](bool in_significant) {
    const Rational number = ratio(testing::any_between(0, 4000), testing::any_between(1, 4000));
    const Decimal decimal = to_decimal(number, {testing::any_between(1, 8), in_significant});
    const Rational lower = parse_number(decimal.lower);
    const Rational upper = parse_number(decimal.upper);
    RC_ASSERT(lower <= number && number <= upper);
    RC_ASSERT(decimal.value == decimal.lower || decimal.value == decimal.upper);
    RC_ASSERT(2 * abs(parse_number(*decimal.value) - number) <= upper - lower);
  });
}

TEST(Rounding, DecidesAnEnclosureOnlyAsTheFractionRounds) {
  int decided = 0;
  testing::check_property(500, [&](bool in_significant) {
    const Rational number = ratio(testing::any_between(0, 400), testing::any_between(1, 400));
    const Precision precision{testing::any_between(1, 5), in_significant};
    const Decimal decimal = round_value(Interval(number, testing::any_between(4, 30)), precision);
    RC_ASSERT(parse_number(decimal.lower) <= number && number <= parse_number(decimal.upper));
    if (!decimal.value) return;
    ++decided;
    RC_ASSERT(decimal.value == to_decimal(number, precision).value);
  });
  EXPECT_GT(decided, 100);
  EXPECT_LT(decided, 500);
  EXPECT_FALSE(round_value(Interval(ratio(15, 100), 200), {.digits = 1}).value);
}

TEST(Rounding, PrintsExponentsFarPastThoseOfFractions) {
  const Interval huge = 3 * power(Interval(10, 200), 40'000'000'000'000'000) / 2;
  EXPECT_EQ(round_value(huge, {.digits = 2}).value, "1.50e+40000000000000000");
  EXPECT_EQ(round_value(1 / huge, {1, true}).value, "7e-40000000000000001");
  const Decimal tiny = round_value(1 / huge, {.digits = 2});
  EXPECT_EQ(tiny.value, "0.00");
  EXPECT_EQ(tiny.upper, "0.01");
  const Decimal open = round_value(hull(Interval(1, 64), Interval(HUGE_VAL, 64)), {.digits = 0});
  EXPECT_EQ(open.lower + " " + open.upper, "1 inf");
  EXPECT_FALSE(open.value);
}

TEST(Rounding, PrintsALongFractionAlikeOnAnyThreads) {
  const Integer top = power(Integer(3), 30'000);
  const Integer bottom = power(Integer(2), 50'000);
  for (const int threads : {1, 2}) {
    EXPECT_EQ(round_value(ratio(top, bottom), {.fraction = true}, {.threads = threads}).fraction,
              top.str() + "/" + bottom.str());
  }
}
}  // namespace riffle
