#include "steps/step_type.hpp"

namespace riffle {
std::vector<StepType> riffle_step_types() { return {}; }
}  // namespace riffle
