#include "steps/riffles/types.hpp"

namespace riffle {
std::vector<StepType> riffle_step_types() { return {riffle_type(), inverse_riffle_type()}; }
}  // namespace riffle
