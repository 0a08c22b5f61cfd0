#pragma once
#include "routes/route.hpp"

// The routes for one a-shuffle of distinct cards, each defined in the file of its name.
namespace riffle {
[[nodiscard]] Route eulerian_sum_route();
}  // namespace riffle
