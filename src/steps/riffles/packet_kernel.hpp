#pragma once
#include <cstddef>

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
}  // namespace riffle
