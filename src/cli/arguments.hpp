#pragma once
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace riffle::cli {
struct Arguments {
  std::vector<std::string> operands{};
  /// The values of the options that were given, by name.
  std::map<std::string, std::vector<std::string>, std::less<>> values{};
};

/// Sorts the words after the command's name. With --help among them, the others are not checked.
/// @throws InvalidInput
[[nodiscard]] Arguments parse_arguments(const Command& command,
                                        const std::vector<std::string>& words);
}  // namespace riffle::cli
