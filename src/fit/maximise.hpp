#pragma once
#include <functional>

#include "fit/likelihood.hpp"

namespace riffle::fit {
/// Moves the parameters in `free` uphill from `point` by NLopt's Nelder-Mead method, which needs no
/// gradient: the likelihood has kinks. Returns the height reached, which is never below the
/// start's. The spread is kept at or above `least_spread`, unless it starts below and nothing is
/// better.
double maximise(const std::function<double(const Point&)>& height, Point& point, ParameterSet free,
                double least_spread);
}  // namespace riffle::fit
