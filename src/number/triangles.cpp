#include "number/triangles.hpp"

#include <algorithm>

namespace riffle {
Triangle pascal_triangle(std::int64_t rows, std::int64_t columns) {
  Triangle choose(rows + 1, std::vector<Integer>(columns + 1));
  for (std::int64_t n = 0; n <= rows; ++n) {
    choose[n][0] = 1;
    for (std::int64_t k = 1; k <= std::min(n, columns); ++k) {
      choose[n][k] = choose[n - 1][k - 1] + choose[n - 1][k];
    }
  }
  return choose;
}

Triangle descent_table(std::int64_t cards, std::int64_t descents) {
  Triangle table{{1}};
  for (std::int64_t size = 1; size <= cards; ++size) {
    std::vector<Integer> row = table.back();
    row.resize(std::min(size, descents));
    for (std::int64_t d = std::ssize(row) - 1; d > 0; --d) {
      row[d] = (d + 1) * row[d] + (size - d) * row[d - 1];
    }
    table.push_back(std::move(row));
  }
  return table;
}

std::vector<double> rough_partitions(std::int64_t whole, std::int64_t parts) {
  std::vector<double> ways(whole + 1);
  ways[0] = 1;
  for (std::int64_t part = 1; part <= parts && ways.back() < 1e12; ++part) {
    for (std::int64_t sum = part; sum <= whole; ++sum) ways[sum] += ways[sum - part];
  }
  return ways;
}
}  // namespace riffle
