#pragma once
#include <string>
#include <string_view>

namespace riffle {
/// Any text as the content or a quoted attribute of an HTML or SVG element.
[[nodiscard]] std::string markup_escaped(std::string_view text);
}  // namespace riffle
