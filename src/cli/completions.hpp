#pragma once
#include <string>
#include <string_view>
#include <vector>

namespace riffle::cli {
[[nodiscard]] std::vector<std::string> completed_shells();

/// The script that completes commands, options and values in a shell. @throws InvalidInput
[[nodiscard]] std::string completion_script(std::string_view shell);
}  // namespace riffle::cli
