#pragma once
#include "steps/step_type.hpp"

namespace riffle {
[[nodiscard]] StepType inverse_riffle_type();
}  // namespace riffle
