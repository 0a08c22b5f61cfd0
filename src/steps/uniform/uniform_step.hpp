#pragma once
#include "steps/tracked_step.hpp"

namespace riffle {
/// An algorithm that makes every order equally likely. Only its mover is its own, and the tests
/// prove that mover uniform by replay.
class UniformStep : public TrackedStep {
 public:
  [[nodiscard]] Family family() const final { return family::Uniform{}; }
  [[nodiscard]] Reach reach(std::int64_t cards) const final;
  [[nodiscard]] Cost cost(Analysis analysis, std::int64_t cards) const final;
  [[nodiscard]] MoveLaw move_law(std::size_t cards, const Context& context) const final;
  [[nodiscard]] RoundedKernel two_cards_rounded(std::size_t n, const Context& context) const final;
  [[nodiscard]] std::optional<Rational> chance_of(std::span<const Card> move) const final;
  /// Suits a mover that takes about log(cards) steps for each card.
  [[nodiscard]] Cost moving_cost(std::int64_t cards, std::int64_t times) const override;

 private:
  [[nodiscard]] KernelListing one_card(std::size_t n, const Context& context) const final;
};
}  // namespace riffle
