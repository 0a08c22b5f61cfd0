#include "routes/riffle/routes.hpp"

namespace riffle {
std::vector<Route> riffle_routes() { return {eulerian_sum_route()}; }
}  // namespace riffle
