#pragma once
#include <functional>
#include <span>

#include "base/limits.hpp"
#include "law/kernel.hpp"
#include "riffle/context.hpp"

// Counts of moves, for Reach and for costs. Each logarithm is at least the true one: it is raised
// by far more than its roundings can lose.
namespace riffle {
[[nodiscard]] double log2_at_least(double count);
/// Of cards!.
[[nodiscard]] double log2_orders_at_least(std::int64_t cards);
/// Of C(n, k), for 0 <= k <= n.
[[nodiscard]] double log2_choices_at_least(std::int64_t n, std::int64_t k);

/// Lists a law by asking for the weight of every order.
[[nodiscard]] MoveLaw law_over_all_orders(
    std::size_t cards, Integer denominator,
    const std::function<const Integer&(std::span<const Card>)>& weight_of, const Context& context);
/// Its cost, where a weight has this many bits.
[[nodiscard]] Cost all_orders_cost(std::int64_t cards, double bits);
}  // namespace riffle
