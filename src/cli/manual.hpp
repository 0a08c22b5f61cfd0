#pragma once
#include <string>

namespace riffle::cli {
/// The manual page riffle(1), in roff.
[[nodiscard]] std::string manual_page();
}  // namespace riffle::cli
