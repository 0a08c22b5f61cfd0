#pragma once
#include <cstdint>
#include <memory>

#include "steps/step.hpp"

namespace riffle {
enum class RiffleDirection { forward, inverse };

/// A mover for one a-shuffle, or its inverse, with a = packets^times, in expected linear time for
/// any a. Each position draws a key below a; the inverse shuffle sorts by key, stably. Keys are
/// drawn `key_bits` leading bits at a time (2 to 62), and further bits only to settle ties.
[[nodiscard]] std::unique_ptr<Mover> packet_mover(const Integer& packets, std::int64_t times,
                                                  RiffleDirection direction, std::size_t cards,
                                                  int key_bits = 62);
}  // namespace riffle
