#pragma once
#include <cstdint>
#include <vector>

#include "base/limits.hpp"
#include "riffle/context.hpp"
#include "riffle/number.hpp"

namespace riffle {
/// Element v, over (2 shelves)^cards, is the chance that a shelf machine gives one particular deck
/// with v valleys. Source: Diaconis, Fulman and Holmes (2013).
[[nodiscard]] std::vector<Integer> shelf_weights(std::int64_t cards, const Integer& shelves,
                                                 const Context& context);
[[nodiscard]] Cost shelf_weights_cost(std::int64_t cards, const Integer& shelves);
}  // namespace riffle
