#include "check/tails/sum_tail.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <numeric>

namespace riffle::checker {
namespace {
/// The law reweighted by exp(theta X), with X counted from its least value.
struct Tilt {
  double theta = 0;
  /// The log of E exp(theta (X - centre)).
  double log_scale = 0;
  ScoreLaw law;
};

Tilt tilted(const std::vector<double>& logs, double theta, double centre) {
  Tilt tilt{theta, 0, {0, logs}};
  std::vector<double>& chances = tilt.law.chances;
  for (std::size_t x = 0; x < logs.size(); ++x) {
    chances[x] += theta * (static_cast<double>(x) - centre);
  }
  const double largest = *std::ranges::max_element(chances);
  double sum = 0;
  for (double& chance : chances) sum += chance = std::exp(chance - largest);
  for (double& chance : chances) chance /= sum;
  tilt.log_scale = largest + std::log(sum);
  return tilt;
}

/// The tilt of at least `theta` whose mean is near `centre`. Any tilt gives a true bound.
Tilt tilted_to(const ScoreLaw& law, double centre, double theta) {
  std::vector<double> logs = law.chances;
  for (double& chance : logs) chance = std::log(chance);
  const auto short_of = [&](double t) { return tilted(logs, t, centre).law.mean() < centre; };
  if (short_of(theta)) {
    while (theta < 1000 && short_of(2 * theta)) theta *= 2;
    double step = theta;
    for (int halving = 0; halving < 14; ++halving) {
      step /= 2;
      if (short_of(theta + step)) theta += step;
    }
  }
  return tilted(logs, theta, centre);
}

/// At least E[exp(-theta (S - sum)); S >= sum] under the tilt, by Fourier inversion on a circle.
/// Wrapping S round the circle only raises weights, so it errs upward.
double overshoot_factor(const Tilt& tilt, double count, double centre) {
  using Complex = std::complex<double>;
  const std::vector<double>& chances = tilt.law.chances;
  const double span = 16 * std::sqrt(count * tilt.law.variance()) + 16 / tilt.theta;
  const std::int64_t half = std::llround(span / 2) + static_cast<std::int64_t>(chances.size());
  const auto circle = static_cast<double>(2 * half + 1);
  const double adjacent =
      std::inner_product(chances.begin() + 1, chances.end(), chances.begin(), 0.0);
  const double decay = std::exp(-tilt.theta);
  double sum = -1 / std::expm1(-tilt.theta);
  double allowance = 1e-9 + 1e-14 * count * static_cast<double>(chances.size());
  for (std::int64_t j = 1; j <= half; ++j) {
    const double angle = 2 * std::numbers::pi * static_cast<double>(j) / circle;
    const Complex turn = std::polar(1.0, angle);
    const Complex weight = 1.0 / (1.0 - decay * std::conj(turn));
    // |characteristic function|^2 <= 1 - 2 adjacent (1 - cos angle), which falls up to pi.
    const double rest = std::exp(-count * adjacent * (1 - turn.real())) * std::abs(weight);
    if (rest < 1e-9) {
      allowance += rest;
      break;
    }
    Complex value = 0;
    for (std::size_t x = chances.size(); x-- > 0;) value = value * turn + chances[x];
    value *= std::polar(1.0, -angle * centre);
    const Complex power = std::polar(std::pow(std::abs(value), count), count * std::arg(value));
    sum += 2 * (power * weight).real();
  }
  return std::min(1.0, std::max(sum, 0.0) / circle + allowance);
}

double upper_tail(const ScoreLaw& law, std::int64_t count, std::int64_t sum, bool exact) {
  const auto draws = static_cast<double>(count);
  if (static_cast<double>(sum) <= draws * law.mean()) return 0;
  const double rounding = 1e-11 * draws;  // Of the law itself, and of the tilt's scale.
  if (sum >= count * law.most()) return draws * std::log(law.chances.back()) + rounding;
  const double centre = static_cast<double>(sum - count * law.least) / draws;
  const Tilt tilt = tilted_to(law, centre, std::min(1.0, 0.5 / std::sqrt(draws * law.variance())));
  // For more draws than this, the inversion is slow and its allowance leaves little to gain.
  const double factor = exact && draws <= 1e10 ? overshoot_factor(tilt, draws, centre) : 1;
  return draws * tilt.log_scale + std::log(factor) + rounding;
}

double both_tails(ScoreLaw law, std::int64_t count, std::int64_t sum, bool exact) {
  if (law.chances.size() < 2) return 0;
  if (static_cast<double>(sum) < static_cast<double>(count) * law.mean()) {
    law.least = -law.most();
    std::ranges::reverse(law.chances);
    sum = -sum;
  }
  return std::min(0.0, std::numbers::ln2 + upper_tail(law, count, sum, exact));
}

std::int64_t total_of(const Histogram& scores) {
  std::int64_t sum = 0;
  for (std::size_t score = 0; score < scores.size(); ++score) {
    sum += scores[score] * static_cast<std::int64_t>(score);
  }
  return sum;
}
}  // namespace

double log_sum_tail(const ScoreLaw& law, std::int64_t count, std::int64_t sum) {
  return std::min(0.0, upper_tail(law, count, sum, true));
}

double log_sum_p(ScoreLaw law, const Histogram& scores) {
  law.trim(using_floor);
  const int least = law.least;
  const int most = law.most();
  // Inversion takes time in proportion to the variance. Steps of a quarter to an eighth of a
  // standard deviation lose under 1% of the information.
  const int step = std::max(1, static_cast<int>(std::sqrt(law.variance()) / 4));
  const auto coarse = [=](int score) { return (std::clamp(score, least, most) + step - 1) / step; };
  std::int64_t sum = 0;
  for (std::size_t score = 0; score < scores.size(); ++score) {
    sum += scores[score] * coarse(static_cast<int>(score));
  }
  return both_tails(law.mapped(coarse), count_of(scores), sum, true);
}

double log_two_sample_p(const Histogram& scores, const Histogram& reference) {
  const Histogram& smaller = count_of(scores) <= count_of(reference) ? scores : reference;
  return both_tails(pooled_law(scores, reference), count_of(smaller), total_of(smaller), false);
}

std::int64_t count_of(const Histogram& scores) {
  return std::accumulate(scores.begin(), scores.end(), std::int64_t{0});
}

ScoreLaw pooled_law(const Histogram& scores, const Histogram& reference) {
  const auto count = static_cast<double>(count_of(scores) + count_of(reference));
  ScoreLaw law;
  for (const Histogram* part : {&scores, &reference}) {
    for (std::size_t score = 0; score < part->size(); ++score) {
      law.add(static_cast<int>(score), static_cast<double>((*part)[score]) / count);
    }
  }
  law.trim(building_floor);
  return law;
}
}  // namespace riffle::checker
