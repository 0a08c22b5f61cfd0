#include "routes/closed_form/routes.hpp"

namespace riffle {
std::vector<Route> closed_form_routes() {
  return {
      uniform_law_route(),         unshuffled_route(),
      riffle_then_cut_route(),     shelf_route(),
      top_to_random_route(),       top_to_random_enclosed_route(),
      biased_exact_route(),        biased_enclosed_route(),
      transposition_exact_route(), transposition_rounded_route(),
      transposition_tail_route(),  kind_extremes_route(),
      two_kinds_bins_route(),      two_kinds_halves_route(),
      two_kinds_moments_route(),
  };
}
}  // namespace riffle
