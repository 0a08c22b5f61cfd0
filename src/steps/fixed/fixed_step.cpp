#include "steps/fixed/fixed_step.hpp"

#include <algorithm>

namespace riffle {

Reach FixedStep::reach(std::int64_t cards) const {
  return {0, std::min(cards, rising_sequences(cards))};
}

std::unique_ptr<Mover> FixedStep::mover(std::size_t cards) const {
  return repeated_mover(cards, 1);
}

std::unique_ptr<Mover> FixedStep::repeated_mover(std::size_t cards, std::int64_t times) const {
  return make_mover([move = repeated_move(permutation(cards), times), before = Permutation(cards)](
                        std::span<Card> deck, auto& /*chance*/) mutable {
    std::ranges::copy(deck, before.begin());
    for (std::size_t place = 0; place < deck.size(); ++place) deck[place] = before[move[place]];
  });
}

Cost FixedStep::moving_cost(std::int64_t cards, std::int64_t /*times*/) const {
  const auto n = static_cast<double>(cards);
  return {n * 2e-9, 8 * n};
}

MoveLaw FixedStep::move_law(std::size_t cards, const Context& /*context*/) const {
  MoveLaw law;
  law.entries.push_back({permutation(cards), 1});
  return law;
}

std::optional<Rational> FixedStep::chance_of(std::span<const Card> move) const {
  return Rational(std::ranges::equal(move, permutation(move.size())) ? 1 : 0);
}
}  // namespace riffle
