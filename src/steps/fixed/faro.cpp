#include "steps/fixed/fixed_step.hpp"
#include "steps/step_type.hpp"

namespace riffle {
namespace {
/// A perfect interleaving. The packet that gives the top card has the odd card, if there is one.
template <bool out>
class Faro final : public FixedStep {
 public:
  std::string text() const override { return out ? "faro-out" : "faro-in"; }

 private:
  Permutation permutation(std::size_t cards) const override {
    const std::size_t top_packet = out ? (cards + 1) / 2 : cards / 2;
    Permutation deck(cards);
    for (std::size_t place = 0; place < cards; ++place) {
      const bool from_top = (place % 2 == 0) == out;
      deck[place] = static_cast<Card>(place / 2 + (from_top ? 0 : top_packet));
    }
    return deck;
  }
  std::int64_t rising_sequences(std::int64_t /*cards*/) const override { return 2; }
};
}  // namespace

StepType faro_out_type() {
  return plain_step_type<Faro<true>>("a perfect weave that keeps the top card on top");
}

StepType faro_in_type() {
  return plain_step_type<Faro<false>>("a perfect weave that moves the top card to second place");
}
}  // namespace riffle
