#include <algorithm>

#include "steps/fixed/fixed_step.hpp"
#include "steps/step_type.hpp"

namespace riffle {
namespace {
class Reverse final : public FixedStep {
 public:
  std::string text() const override { return "reverse"; }
  Family family() const override { return family::Fixed{.reflection = true, .reversal = true}; }

 private:
  Permutation permutation(std::size_t cards) const override {
    Permutation deck = sorted_deck(cards);
    std::ranges::reverse(deck);
    return deck;
  }
  std::int64_t rising_sequences(std::int64_t cards) const override { return cards; }
};
}  // namespace

StepType reverse_type() { return plain_step_type<Reverse>("reverse the order of the cards"); }
}  // namespace riffle
