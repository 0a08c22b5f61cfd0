#include "number/integers.hpp"
#include "number/value.hpp"
#include "support/property.hpp"

namespace riffle {
TEST(Interval, ArithmeticHoldsTheExactResult) {
  testing::check_property(300, [] {
    const Rational a = ratio(testing::any_between(-99, 99), testing::any_between(1, 99));
    const Rational b = ratio(testing::any_between(1, 99), testing::any_between(1, 99));
    const int exponent = testing::any_between(0, 7);
    const Interval x(a, testing::any_between(8, 40));
    const Interval y(b, testing::any_between(8, 40));
    RC_ASSERT(((x + y) * (3 - x) / y).contains((a + b) * (3 - a) / b));
    RC_ASSERT(power(x - y, exponent).contains(power(a - b, exponent)));
    RC_ASSERT(minimum(x, y).contains(std::min(a, b)));
    RC_ASSERT(maximum(x, y).contains(std::max(a, b)));
    RC_ASSERT(widened(x, y).contains(a - b));
    RC_ASSERT(log(exp(x)).contains(a));
    RC_ASSERT(expm1(log1p(y)).contains(b));
    RC_ASSERT(square(sqrt(y)).contains(b));
    RC_ASSERT((square(sin(x)) + square(cos(x))).contains(1));
    RC_ASSERT((square(cosh(x)) - square(sinh(x))).contains(1));
  });
}

TEST(Interval, KnowsFactorialsAndPi) {
  EXPECT_TRUE(exp(log_gamma(Interval(53, 100))).contains(factorial(52)));
  EXPECT_EQ(round_value(erf(Interval(1, 80)), {.digits = 6}).value, "0.842701");
}

TEST(Interval, ComparesOnlyWhenCertain) {
  const Rational third = ratio(1, 3);
  const Interval near_third(third, 20);
  EXPECT_EQ(at_most(Value(near_third), Value(third)), Decision::undecided);
  EXPECT_EQ(at_most(Value(third), Value(near_third)), Decision::undecided);
  EXPECT_EQ(at_most(Value(third), Value(third)), Decision::yes);
  EXPECT_EQ(at_most(Value(near_third), Value(ratio(1, 4))), Decision::no);
  EXPECT_EQ(at_most(Value(ratio(1, 4)), Value(near_third)), Decision::yes);
  const Interval no_number = log(Interval(-1, 20));
  EXPECT_EQ(at_most(minimum(no_number, near_third), Interval(1, 20)), Decision::undecided);
}
}  // namespace riffle
