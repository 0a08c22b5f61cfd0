#include "steps/riffles/types.hpp"

namespace riffle {
std::vector<StepType> riffle_step_types() {
  return {riffle_type(),  inverse_riffle_type(), biased_type(), big_blue_disk_type(),
          krueger_type(), interleave_type(),     hand_type()};
}
}  // namespace riffle
