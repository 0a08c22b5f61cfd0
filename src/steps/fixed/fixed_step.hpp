#pragma once
#include "steps/step.hpp"

namespace riffle {
/// A step with no chance in it. Any number of repeats costs as much as one.
class FixedStep : public Step {
 public:
  [[nodiscard]] Family family() const override { return family::Fixed{}; }
  [[nodiscard]] Reach reach(std::int64_t cards) const final;
  [[nodiscard]] std::unique_ptr<Mover> mover(std::size_t cards) const final;
  [[nodiscard]] std::unique_ptr<Mover> repeated_mover(std::size_t cards,
                                                      std::int64_t times) const final;
  [[nodiscard]] Cost moving_cost(std::int64_t cards, std::int64_t times) const final;
  [[nodiscard]] MoveLaw move_law(std::size_t cards, const Context& context) const final;
  [[nodiscard]] std::optional<Rational> chance_of(std::span<const Card> move) const final;

 private:
  /// What the step makes of a sorted deck.
  [[nodiscard]] virtual Permutation permutation(std::size_t cards) const = 0;
  /// At least the rising sequences of that deck.
  [[nodiscard]] virtual std::int64_t rising_sequences(std::int64_t cards) const = 0;
};
}  // namespace riffle
