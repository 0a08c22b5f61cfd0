#pragma once
#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "riffle/context.hpp"
#include "riffle/number.hpp"

// Where an a-shuffle takes one card, in O(cards^2) operations on whole numbers for any a. With
// m = cards - 1 and u_k = a + k (x - 1), the inverse a-shuffle takes position j to i with chance
// [x^i] S_j / a^cards, where S_j is the sum of u_k^j u_(k-1)^(m-j) over the keys k = 1..a.
namespace riffle {
/// The row S_0: element i is C(m, i) times the sum of k^i (a - k)^(m-i) over 0 <= k < a.
[[nodiscard]] std::vector<Integer> top_card_weights(const Integer& a, std::size_t m,
                                                    const Context& context);
using PacketRowVisitor = std::function<void(std::uint32_t j, const std::vector<Integer>& row)>;
/// Visits S_0 = first_row, S_1, ..., S_m. The recurrence holds term by term in k, so it serves any
/// sum of such terms.
void for_each_packet_row(const Integer& a, std::vector<Integer> first_row,
                         const PacketRowVisitor& visit, const Context& context);
}  // namespace riffle
