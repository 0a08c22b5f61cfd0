#pragma once
#include <memory>
#include <string>
#include <string_view>

#include "steps/step.hpp"

namespace riffle {
/// The step that the routine calls @path. The law's orders are sorted, as parse_step_file gives.
[[nodiscard]] std::shared_ptr<const Step> make_listed_step(std::string_view path, MoveLaw law);
}  // namespace riffle
