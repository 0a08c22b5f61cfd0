#pragma once
#include <cstdint>
#include <vector>

#include "base/limits.hpp"
#include "riffle/context.hpp"
#include "riffle/number.hpp"

namespace riffle {
/// Element l - 1, over cards^moves, is the chance of one particular deck in which the cards that
/// began in the bottom l places, but no more, are still in order. Source: Diaconis, Fill and Pitman
/// (1992).
[[nodiscard]] std::vector<Integer> top_to_random_weights(std::int64_t cards, std::int64_t moves,
                                                         const Context& context);
[[nodiscard]] Cost top_to_random_weights_cost(std::int64_t cards, std::int64_t moves);
}  // namespace riffle
