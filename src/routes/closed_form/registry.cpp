#include "routes/route.hpp"

namespace riffle {
std::vector<Route> closed_form_routes() { return {}; }
}  // namespace riffle
