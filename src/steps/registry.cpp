#include "steps/step_type.hpp"

namespace riffle {
const std::vector<StepType>& step_types() {
  static const std::vector<StepType> types = riffle_step_types();
  return types;
}
}  // namespace riffle
