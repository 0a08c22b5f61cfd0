#pragma once
#include <cstdint>
#include <vector>

#include "riffle/number.hpp"

// Tables of counts, each row of which follows from the row before.
namespace riffle {
using Triangle = std::vector<std::vector<Integer>>;

/// Element [n][k] is C(n, k), for n up to `rows` and k up to `columns`.
[[nodiscard]] Triangle pascal_triangle(std::int64_t rows, std::int64_t columns);
/// Element [size][d] counts the orders of `size` cards with d descents, for d below `descents`.
[[nodiscard]] Triangle descent_table(std::int64_t cards, std::int64_t descents);

/// For costs: element s counts the partitions of s, up to `whole`, into at most `parts` parts. The
/// counts stop growing once the last is past 10^12.
[[nodiscard]] std::vector<double> rough_partitions(std::int64_t whole, std::int64_t parts);
}  // namespace riffle
