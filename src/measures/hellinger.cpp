#include "measures/measure.hpp"
#include "number/integers.hpp"

namespace riffle {
namespace {
std::optional<Rational> rational_root(const Integer& top, const Integer& bottom) {
  const Integer product = top * bottom;
  if (mpz_perfect_square_p(raw(product)) == 0) return std::nullopt;
  return ratio(sqrt(product), bottom);
}

/// A sum of square roots with positive weights is rational only if each root is.
std::optional<Rational> exact_hellinger(const Law& law) {
  const Integer scale = law.denominator() * law.outcomes();
  Rational squared = 1;
  for (const LawClass& group : law.classes()) {
    const std::optional<Rational> root = rational_root(group.weight, scale);
    if (!root) return std::nullopt;
    squared -= *root * group.size;
  }
  return rational_root(numerator(squared), denominator(squared));
}

/// 1 - E sqrt(x) = E (sqrt(x) - 1)^2 / 2, and sqrt(x) - 1 = (x - 1) / (sqrt(x) + 1): nothing
/// cancels.
Interval enclosed_hellinger(std::span<const EnclosedClass> classes, long bits) {
  Interval sum(0, bits);
  for (const EnclosedClass& group : classes) {
    sum += group.uniform * square(group.excess / (sqrt(group.excess + 1) + 1));
  }
  return sqrt(sum / 2);
}
}  // namespace

extern constexpr Measure hellinger_measure{
    .name = "hellinger",
    .title = "Hellinger distance",
    .formula = "√(1 − Σ √(P·U))",
    .meaning =
        "the deck stands at {} on a scale from 0, perfectly mixed, to 1, told from a mixed deck at "
        "a glance",
    .rational = false,
    .at_most_one = true,
    .exact = exact_hellinger,
    .enclosed = enclosed_hellinger,
    // Le Cam: H^2 >= 1 - sqrt(1 - TV^2), written without the cancellation.
    .least_at = [](const Interval& tv,
                   const Interval&) { return tv / sqrt(1 + sqrt(1 - square(tv))); },
    // H^2 <= TV <= s, and (sqrt(x) - 1)^2 <= (x - 1)^2 gives H^2 <= chi-square / 2 <= s l / 2.
    .greatest_at =
        [](const Interval& separation, const Interval& linf) {
          return sqrt(minimum(separation, separation * linf / 2));
        },
};
}  // namespace riffle
