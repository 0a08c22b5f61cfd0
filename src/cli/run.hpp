#pragma once
#include <string>
#include <vector>

namespace riffle::cli {
/// Runs the words after "riffle", and returns the exit code. @throws Error
[[nodiscard]] int run(std::vector<std::string> words);
}  // namespace riffle::cli
