#pragma once
#include "steps/step.hpp"

namespace riffle {
/// The step biased(top_chance).
[[nodiscard]] std::shared_ptr<const Step> biased_riffle(const Rational& top_chance);
}  // namespace riffle
