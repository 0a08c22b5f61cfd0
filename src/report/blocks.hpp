#pragma once
#include <ostream>
#include <variant>

#include "report/report.hpp"

namespace riffle {
/// Calls layout(block) for each block of a kind that the layout takes, with blank lines between.
template <class Layout>
void lay_out_blocks(const Document& document, const Layout& layout, std::ostream& out) {
  const char* gap = "";
  for (const Block& block : document.blocks) {
    std::visit(
        [&](const auto& content) {
          if constexpr (requires { layout(content); }) {
            out << gap;
            layout(content);
            gap = "\n";
          }
        },
        block);
  }
}
}  // namespace riffle
