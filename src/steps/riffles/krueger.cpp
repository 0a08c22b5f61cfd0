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

std::shared_ptr<const Step> make_krueger(std::span<const StepArgument> arguments) {
  require_arguments(arguments, 0, 0, "krueger");
  return std::make_shared<Krueger>();
}
}  // namespace

StepType krueger_type() {
  return {"krueger",
          "krueger",
          "a binomial cut, then a fair coin picks the packet for each card (John Krueger)",
          {"krueger"},
          make_krueger};
}
}  // namespace riffle
