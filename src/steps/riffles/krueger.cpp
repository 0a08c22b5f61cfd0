#include "steps/riffles/shaped_riffle.hpp"
#include "steps/step_type.hpp"

namespace riffle {
namespace {
/// John Krueger's riffle: a fair coin picks the packet for each card.
class Krueger final : public ShapedRiffle {
 public:
  Krueger() : ShapedRiffle(binomial_cut_law(ratio(1, 2)), {}) {}
  std::string text() const override { return "krueger"; }

 private:
  Drop drop(const Packets& /*packets*/) const override { return {Packet::top, 1, 2}; }
};

}  // namespace

StepType krueger_type() {
  return plain_step_type<Krueger>(
      "a binomial cut, then a fair coin picks the packet for each card (John Krueger)");
}
}  // namespace riffle
