#pragma once
#include "steps/step_type.hpp"

namespace riffle {
[[nodiscard]] StepType riffle_type();
[[nodiscard]] StepType inverse_riffle_type();
[[nodiscard]] StepType biased_type();
[[nodiscard]] StepType big_blue_disk_type();
[[nodiscard]] StepType krueger_type();
[[nodiscard]] StepType interleave_type();
[[nodiscard]] StepType hand_type();

/// The step biased(top_chance).
[[nodiscard]] std::shared_ptr<const Step> biased_riffle(const Rational& top_chance);
}  // namespace riffle
