#include "measures/rounded_law.hpp"

#include <algorithm>

#include "base/work.hpp"

namespace riffle {
Interval RoundingError::enclose_sum(double computed, long bits) const {
  return widened(Interval(computed, bits), Interval(absolute(), bits)) /
         widened(Interval(1, bits), Interval(relative(), bits));
}

Interval RoundingError::enclose(double computed, long bits) const {
  Interval possible = hull(Interval(0, bits), Interval(1, bits));
  if (!usable()) return {possible, bits};
  return intersection(possible, enclose_sum(computed, bits));
}

Interval measure_rounded(const Measure& measure, std::vector<double> chances,
                         const RoundingError& error, const Context& context) {
  constexpr long bits = 64;
  const auto outcomes = static_cast<std::int64_t>(chances.size());
  std::ranges::sort(chances);
  std::vector<EnclosedClass> classes;
  for (auto first = chances.begin(); first != chances.end();) {
    check_stop(context);
    const auto last = std::find_if(first, chances.end(), [&](double x) { return x != *first; });
    classes.push_back(
        {Interval(last - first, bits) / outcomes, error.enclose(*first, bits) * outcomes - 1});
    first = last;
  }
  return measure.enclosed(classes, bits);
}
}  // namespace riffle
