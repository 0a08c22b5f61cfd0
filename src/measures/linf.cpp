#include <algorithm>

#include "measures/measure.hpp"

namespace riffle {
namespace {
std::optional<Rational> exact_linf(const Law& law) {
  const auto [least, most] = std::ranges::minmax_element(law.classes(), {}, &LawClass::weight);
  return ratio(std::max(law.denominator() - least->weight * law.outcomes(),
                        most->weight * law.outcomes() - law.denominator()),
               law.denominator());
}

Interval enclosed_linf(std::span<const EnclosedClass> classes, long bits) {
  Interval worst(0, bits);
  for (const EnclosedClass& group : classes) worst = maximum(worst, abs(group.excess));
  return worst;
}
}  // namespace

extern constexpr Measure linf_measure{
    .name = "linf",
    .title = "L-infinity distance",
    .formula = "max |P/U − 1|",
    .meaning = "no order's chance differs from its fair chance by more than {} times that chance",
    .rational = true,
    .at_most_one = false,
    .exact = exact_linf,
    .enclosed = enclosed_linf,
    // The largest |P/U - 1| is at least its mean.
    .least_at = [](const Interval& tv,
                   const Interval& separation) { return maximum(tv * 2, separation); },
    .greatest_at = [](const Interval&, const Interval& linf) { return linf; },
};
}  // namespace riffle
