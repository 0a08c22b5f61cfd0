#include <vector>

#include "steps/step_type.hpp"
#include "steps/uniform/uniform_step.hpp"

namespace riffle {
namespace {
/// Takes about n ln n draws.
class Rejection final : public UniformStep {
 public:
  std::string text() const override { return "rejection"; }
  std::unique_ptr<Mover> mover(std::size_t /*cards*/) const override {
    return make_mover([before = Permutation(), drawn = std::vector<bool>()](std::span<Card> deck,
                                                                            auto& chance) mutable {
      before.assign(deck.begin(), deck.end());
      drawn.assign(deck.size(), false);
      for (Card& card : deck) {
        std::uint64_t number = chance.below(deck.size());
        while (drawn[number]) number = chance.below(deck.size());
        drawn[number] = true;
        card = before[number];
      }
    });
  }
};
}  // namespace

StepType rejection_type() {
  return plain_step_type<Rejection>("uniform: draw card numbers, skipping those already drawn");
}
}  // namespace riffle
