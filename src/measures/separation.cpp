#include <algorithm>

#include "measures/measure.hpp"

namespace riffle {
namespace {
std::optional<Rational> exact_separation(const Law& law) {
  const Integer& least = std::ranges::min_element(law.classes(), {}, &LawClass::weight)->weight;
  return ratio(law.denominator() - least * law.outcomes(), law.denominator());
}

Interval enclosed_separation(std::span<const EnclosedClass> classes, long bits) {
  Interval worst(0, bits);
  for (const EnclosedClass& group : classes) worst = maximum(worst, -group.excess);
  return worst;
}
}  // namespace

extern constexpr Measure separation_measure{
    .name = "separation",
    .title = "separation",
    .formula = "max (1 − P/U)",
    .meaning = "the least likely order falls short of its fair chance by {} of that chance",
    .rational = true,
    .at_most_one = true,
    .exact = exact_separation,
    .enclosed = enclosed_separation,
    .least_at = [](const Interval& tv,
                   const Interval& separation) { return maximum(tv, separation); },
    .greatest_at = [](const Interval& separation, const Interval&) { return separation; },
};
}  // namespace riffle
