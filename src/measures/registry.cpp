#include <array>

#include "measures/measure.hpp"

// One line for each measure, in the order of `riffle list measures`.
// clang-format off
#define RIFFLE_MEASURES(EACH) \
  EACH(total_variation_measure) \
  EACH(separation_measure) \
  EACH(linf_measure) \
  EACH(chi_square_measure) \
  EACH(hellinger_measure) \
  EACH(relative_entropy_measure)
// clang-format on

namespace riffle {
#define RIFFLE_DECLARE_MEASURE(name) extern const Measure name;
RIFFLE_MEASURES(RIFFLE_DECLARE_MEASURE)

std::span<const Measure* const> measures() {
#define RIFFLE_ADDRESS(name) &(name),
  static constexpr std::array all{RIFFLE_MEASURES(RIFFLE_ADDRESS)};
  return all;
}
}  // namespace riffle
