#include "routes/route.hpp"

namespace riffle {
std::vector<Route> riffle_routes() { return {}; }
}  // namespace riffle
