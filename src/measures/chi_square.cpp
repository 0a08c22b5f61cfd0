#include "measures/measure.hpp"

namespace riffle {
namespace {
/// N * sum P^2 - 1, for N outcomes.
std::optional<Rational> exact_chi_square(const Law& law) {
  Integer squares;
  for (const LawClass& group : law.classes()) squares += group.weight * group.weight * group.size;
  const Integer denominator = law.denominator() * law.denominator();
  return ratio(squares * law.outcomes() - denominator, denominator);
}

Interval enclosed_chi_square(std::span<const EnclosedClass> classes, long bits) {
  Interval sum(0, bits);
  for (const EnclosedClass& group : classes) sum += group.uniform * square(group.excess);
  return sum;
}
}  // namespace

extern constexpr Measure chi_square_measure{
    .name = "chi2",
    .title = "chi-square distance",
    .formula = "Σ (P − U)² / U",
    .meaning =
        "the chance that two decks shuffled this way match is above the fair chance by {} times "
        "that chance",
    .rational = true,
    .at_most_one = false,
    .exact = exact_chi_square,
    .enclosed = enclosed_chi_square,
    // Cauchy-Schwarz.
    .least_at = [](const Interval& tv, const Interval&) { return square(tv * 2); },
    // A variable of mean 0 within [-s, l] has variance at most s l.
    .greatest_at = [](const Interval& separation,
                      const Interval& linf) { return separation * linf; },
};
}  // namespace riffle
