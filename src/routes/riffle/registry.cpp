#include "routes/riffle/routes.hpp"

namespace riffle {
std::vector<Route> riffle_routes() {
  return {eulerian_sum_route(),     crossover_sum_route(), residue_sum_route(),
          product_formula_route(),  log_product_route(),   early_bound_route(),
          contour_integral_route(), window_sum_route()};
}
}  // namespace riffle
