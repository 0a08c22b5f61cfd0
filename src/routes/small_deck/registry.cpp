#include "routes/route.hpp"

namespace riffle {
std::vector<Route> small_deck_routes() { return {}; }
}  // namespace riffle
