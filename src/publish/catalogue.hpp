#pragma once
#include <string>
#include <string_view>
#include <vector>

namespace riffle::publish {
/// A published table. Its command, with `-o NAME.EXTENSION`, makes each of its files.
struct Entry {
  std::string_view name;
  std::string_view title;
  std::string command;
  std::vector<std::string_view> extensions{"md", "csv"};

  /// A table that samples names its effort.
  [[nodiscard]] bool samples() const;
};

[[nodiscard]] std::vector<Entry> catalogue();
}  // namespace riffle::publish
