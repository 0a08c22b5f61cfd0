#include "steps/riffles/biased.hpp"
#include "steps/riffles/shaped_riffle.hpp"
#include "steps/step_type.hpp"

namespace riffle {
namespace {
class Biased final : public ShapedRiffle {
 public:
  explicit Biased(const Rational& top_chance)
      : ShapedRiffle(binomial_cut_law(top_chance), {}), top_chance_(top_chance) {}

  std::string text() const override { return "biased(" + argument_text(top_chance_) + ")"; }

  Family family() const override {
    if (top_chance_ == 0 || top_chance_ == 1) return family::Fixed{.rotation = true};
    if (2 * top_chance_ == 1) return family::Riffle{2};
    return family::BiasedRiffle{top_chance_};
  }

 private:
  Drop drop(const Packets& packets) const override {
    return {Packet::top, packets.top, packets.both()};
  }

  Rational top_chance_;
};

std::shared_ptr<const Step> make_biased(std::span<const StepArgument> arguments) {
  require_arguments(arguments, 1, 1, "biased(P)");
  return biased_riffle(chance_argument(arguments[0], "biased(P)"));
}
}  // namespace

std::shared_ptr<const Step> biased_riffle(const Rational& top_chance) {
  return std::make_shared<Biased>(top_chance);
}

StepType biased_type() {
  return {"biased",
          "biased(P)",
          "a riffle whose top packet's size is binomial(n, P)",
          {"biased(0.4)", "biased(2/3)", "biased(0.5)", "biased(0)", "biased(1)"},
          make_biased};
}
}  // namespace riffle
