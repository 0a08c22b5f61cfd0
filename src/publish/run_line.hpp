#pragma once
#include <functional>
#include <string_view>

#include "report/report.hpp"

namespace riffle::publish {
/// Runs a line such as `riffle table 52 --routine "cut, riffle"` as the tool would, and shows its
/// report, as made for reading, to `use`.
void run_line(std::string_view line, const std::function<void(const Report&)>& use);
}  // namespace riffle::publish
