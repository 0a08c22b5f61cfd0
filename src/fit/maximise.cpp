#include "fit/maximise.hpp"

#include <nlopt.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <new>
#include <vector>

namespace riffle::fit {
namespace {
/// The search runs on logits, and on the logarithm of the spread, where it meets no edges.
constexpr double greatest_logit = 30;
/// Further out the ground is too flat to start from.
constexpr double greatest_starting_logit = 7;
constexpr double height_tolerance = 1e-8;

struct Search {
  const std::function<double(const Point&)>& height;
  std::vector<std::size_t> free;
  Point best;
  double best_height;
};

double height_at(unsigned /*count*/, const double* coordinates, double* /*gradient*/, void* data) {
  Search& search = *static_cast<Search*>(data);
  Point point = search.best;
  for (std::size_t i = 0; i < search.free.size(); ++i) {
    const double odds = std::exp(coordinates[i]);
    point[search.free[i]] = search.free[i] == hand::spread ? odds : odds / (1 + odds);
  }
  const double height = search.height(point);
  if (height > search.best_height) {
    search.best = point;
    search.best_height = height;
  }
  return height;
}

void climb(Search& search, double least_spread) {
  std::vector<double> start;
  std::vector<double> lower;
  std::vector<double> upper;
  for (const std::size_t parameter : search.free) {
    const double value = search.best[parameter];
    const bool spread = parameter == hand::spread;
    lower.push_back(spread ? std::log(least_spread) : -greatest_logit);
    upper.push_back(spread ? std::log(hand::parameters[parameter].most) : greatest_logit);
    start.push_back(spread ? std::clamp(std::log(value), lower.back(), upper.back())
                           : std::clamp(std::log(value) - std::log1p(-value),
                                        -greatest_starting_logit, greatest_starting_logit));
  }
  const std::unique_ptr<nlopt_opt_s, decltype(&nlopt_destroy)> optimiser(
      nlopt_create(NLOPT_LN_NELDERMEAD, static_cast<unsigned>(start.size())), nlopt_destroy);
  if (!optimiser) throw std::bad_alloc();
  nlopt_set_max_objective(optimiser.get(), height_at, &search);
  nlopt_set_lower_bounds(optimiser.get(), lower.data());
  nlopt_set_upper_bounds(optimiser.get(), upper.data());
  nlopt_set_initial_step1(optimiser.get(), 0.07);
  nlopt_set_ftol_abs(optimiser.get(), height_tolerance);
  nlopt_set_xtol_abs1(optimiser.get(), 1e-8);
  nlopt_set_maxeval(optimiser.get(), 2000);
  double height = 0;
  // However else it ends, `search` holds the best point seen.
  if (nlopt_optimize(optimiser.get(), start.data(), &height) == NLOPT_OUT_OF_MEMORY) {
    throw std::bad_alloc();
  }
}
}  // namespace

double maximise(const std::function<double(const Point&)>& height, Point& point, ParameterSet free,
                double least_spread) {
  Search search{height, {}, point, height(point)};
  for (std::size_t i = 0; i < free.size(); ++i) {
    if (free[i]) search.free.push_back(i);
  }
  // A simplex can collapse early, so start afresh until that gains nothing.
  for (int attempt = 0; free.any() && attempt < 10; ++attempt) {
    const double before = search.best_height;
    climb(search, least_spread);
    if (search.best_height < before + 1e-4) break;
  }
  point = search.best;
  return search.best_height;
}
}  // namespace riffle::fit
