#pragma once
#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "law/kernel.hpp"
#include "riffle/context.hpp"
#include "steps/riffles/packet_sort.hpp"

// Where an a-shuffle takes one card, in O(cards^2) operations on whole numbers for any a.
namespace riffle {
[[nodiscard]] Kernel packet_kernel(const Integer& packets, RiffleDirection direction,
                                   std::size_t cards, const Context& context);
/// The same, rounded row by row, so that the whole numbers are never all held.
[[nodiscard]] RoundedKernel rounded_packet_kernel(const Integer& packets, RiffleDirection direction,
                                                  std::size_t cards, const Context& context);

/// The row S_0: element i is C(m, i) times the sum of k^i (a - k)^(m-i) over 0 <= k < a.
[[nodiscard]] std::vector<Integer> top_card_weights(const Integer& a, std::size_t m,
                                                    const Context& context);
using PacketRowVisitor = std::function<void(std::uint32_t j, const std::vector<Integer>& row)>;
/// Visits S_0 = first_row, S_1, ..., S_m. The recurrence holds term by term in k, so it serves any
/// sum of such terms.
void for_each_packet_row(const Integer& a, std::vector<Integer> first_row,
                         const PacketRowVisitor& visit, const Context& context);
}  // namespace riffle
