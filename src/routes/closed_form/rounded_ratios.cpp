#include "routes/closed_form/rounded_ratios.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "base/strict_floating_point.hpp"
#include "routes/closed_form/shared.hpp"

// docs/methods/chains.md derives the bounds. Each holds with a factor 2 to spare, which
// covers the roundings in the bound itself.
namespace riffle {
namespace {
constexpr long ratio_bits = 80;

/// f(x) for a computed ratio x, and how far from it f(true ratio) can be.
struct RatioTerm {
  double value;
  double error;
};

/// ln x within 16 roundings: x = m 2^e with m near 1, and ln m = 2 atanh(z) for |z| < 0.172, whose
/// series is cut off below 2^-60 of its sum. The C library's log promises no bound.
double bounded_log(double x) {
  int exponent = 0;
  double m = std::frexp(x, &exponent);
  if (m < std::numbers::sqrt2 / 2) {
    m *= 2;
    --exponent;
  }
  static constexpr std::array<double, 12> inverse_odds{1.0 / 23, 1.0 / 21, 1.0 / 19, 1.0 / 17,
                                                       1.0 / 15, 1.0 / 13, 1.0 / 11, 1.0 / 9,
                                                       1.0 / 7,  1.0 / 5,  1.0 / 3,  1};
  const double z = (m - 1) / (m + 1);
  double series = 0;
  for (const double coefficient : inverse_odds) series = series * (z * z) + coefficient;
  return exponent * std::numbers::ln2 + 2 * z * series;
}

// In each term, `eta` is the error of x, plus that of the term's own operations.
RatioTerm variation_term(double x, double eta) {
  const double gap = std::abs(x - 1);
  return {gap / 2, eta * (x + gap)};
}

RatioTerm square_of(double gap, double gap_error) {
  return {gap * gap, 2 * gap_error * (2 * gap + gap_error)};
}

RatioTerm chi_square_term(double x, double eta) {
  const double gap = std::abs(x - 1);
  return square_of(gap, eta * (x + gap));
}

RatioTerm root_gap_term(double x, double eta) {
  const double root = std::sqrt(x);
  const double gap = std::abs(root - 1);
  return square_of(gap, eta * (root + gap));
}

/// x ln x - x + 1, whose slope is ln x.
RatioTerm nats_term(double x, double eta) {
  const double product = x > 0 ? x * bounded_log(x) : 0;
  return {std::max(product - (x - 1), 0.0),
          2 * eta * (std::abs(product) + std::abs(x - 1) + 2 * eta * x)};
}

/// The mean of a term under the uniform law. Doubles add up only short blocks.
template <RatioTerm (*Term)(double, double)>
Interval mean_of(const RoundedRatios& law) {
  constexpr std::size_t block = 256;
  const double eta = law.error + 0x1p-48;
  Interval sum(0, ratio_bits);
  // Covers products that underflow.
  Interval error(0x1p-1000, ratio_bits);
  for (std::size_t first = 0; first < law.ratios.size(); first += block) {
    RatioTerm part{0, 0};
    for (std::size_t i = first; i < std::min(first + block, law.ratios.size()); ++i) {
      const RatioTerm term = Term(law.ratios[i], eta);
      part.value += law.uniform[i] * term.value;
      part.error += law.uniform[i] * term.error;
    }
    sum += Interval(part.value, ratio_bits);
    error += Interval(part.error, ratio_bits);
  }
  // The uniform chances and the sums of a block are each within 2^-45.
  return maximum(widened(sum, error + sum * Interval(0x1p-43, ratio_bits)),
                 Interval(0, ratio_bits));
}

Interval from_extreme_ratios(const Measure& measure, const RoundedRatios& law) {
  const Interval factor = widened(Interval(1, ratio_bits), Interval(law.error, ratio_bits));
  const auto [least, most] = std::ranges::minmax(law.ratios);
  const std::array<EnclosedClass, 2> classes{
      EnclosedClass{Interval(1, ratio_bits), Interval(least, ratio_bits) * factor - 1},
      EnclosedClass{Interval(1, ratio_bits), Interval(most, ratio_bits) * factor - 1}};
  return measure.enclosed(classes, ratio_bits);
}

struct RoundedMeasure {
  const Measure* measure;
  Interval (*enclose)(const RoundedRatios&);
};

constexpr std::array<RoundedMeasure, 4> rounded_measures{{
    {&total_variation_measure, mean_of<variation_term>},
    {&chi_square_measure, mean_of<chi_square_term>},
    {&hellinger_measure,
     [](const RoundedRatios& law) { return sqrt(mean_of<root_gap_term>(law) / 2); }},
    {&relative_entropy_measure,
     [](const RoundedRatios& law) { return mean_of<nats_term>(law) / Interval::ln2(ratio_bits); }},
}};
}  // namespace

bool measurable_in_doubles(const Measure& measure) {
  return depends_on_extremes(measure) ||
         std::ranges::find(rounded_measures, &measure, &RoundedMeasure::measure) !=
             rounded_measures.end();
}

Interval measure_ratios(const Measure& measure, const RoundedRatios& law) {
  if (depends_on_extremes(measure)) return from_extreme_ratios(measure, law);
  const Interval distance =
      std::ranges::find(rounded_measures, &measure, &RoundedMeasure::measure)->enclose(law);
  return measure.at_most_one ? minimum(distance, Interval(1, ratio_bits)) : distance;
}

void DistanceTrail::add(const RoundedRatios& law) {
  distances_.push_back(measure_ratios(*leading_, law));
  if (*leading_ == total_variation_measure)
    separations_.push_back(measure_ratios(separation_measure, law));
}
}  // namespace riffle
