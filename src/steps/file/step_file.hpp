#pragma once
#include <string>
#include <string_view>

#include "law/kernel.hpp"

// The format of a user's own step. docs/shuffles.md defines it.
namespace riffle::limits {
inline constexpr std::int64_t step_file_bytes = 64'000'000;
inline constexpr std::int64_t step_file_orders = 500'000;
/// For each weight's numerator, and for the common denominator.
inline constexpr std::int64_t step_file_weight_bits = 4096;
}  // namespace riffle::limits

namespace riffle {
/// The law that a step file states, with its orders sorted and its weights in lowest terms. `bytes`
/// may be in any encoding that decode_text reads; `name` is for messages.
/// @throws InvalidInput, naming the line; LimitExceeded.
[[nodiscard]] MoveLaw parse_step_file(std::string_view bytes, std::string_view name);
[[nodiscard]] MoveLaw read_step_file(const std::string& path);
}  // namespace riffle
