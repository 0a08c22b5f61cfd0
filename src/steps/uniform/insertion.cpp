#include <vector>

#include "steps/step_type.hpp"
#include "steps/uniform/free_places.hpp"
#include "steps/uniform/uniform_step.hpp"

namespace riffle {
namespace {
/// Scott D. Anderson's method: insert each card at a uniform place among those before it.
class Insertion final : public UniformStep {
 public:
  std::string text() const override { return "insertion"; }
  std::unique_ptr<Mover> mover(std::size_t cards) const override {
    return make_mover([before = Permutation(), inserted_at = std::vector<Card>(cards),
                       places = FreePlaces()](std::span<Card> deck, auto& chance) mutable {
      for (std::size_t card = 0; card < deck.size(); ++card) {
        inserted_at[card] = static_cast<Card>(chance.below(card + 1));
      }
      // Rather than shift cards, go backwards: each has that rank in the places later ones leave.
      before.assign(deck.begin(), deck.end());
      places.reset(deck.size());
      for (std::size_t card = deck.size(); card-- > 0;)
        deck[places.take(inserted_at[card])] = before[card];
    });
  }
};
}  // namespace

StepType insertion_type() {
  return plain_step_type<Insertion>(
      "uniform: insert each card at a random place among those before it");
}
}  // namespace riffle
