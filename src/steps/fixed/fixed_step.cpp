#include "steps/fixed/fixed_step.hpp"

#include <algorithm>

namespace riffle {
namespace {
/// The move done `times` times: each cycle turns by that many places.
Permutation move_power(Permutation move, std::int64_t times) {
  if (times == 1) return move;
  std::vector<bool> seen(move.size());
  std::vector<Card> cycle;
  for (Card start = 0; start < move.size(); ++start) {
    cycle.clear();
    for (Card place = start; !seen[place]; place = move[place]) {
      seen[place] = true;
      cycle.push_back(place);
    }
    for (std::size_t i = 0; i < cycle.size(); ++i)
      move[cycle[i]] = cycle[(i + times) % cycle.size()];
  }
  return move;
}
}  // namespace

Reach FixedStep::reach(std::int64_t cards) const {
  return {0, std::min(cards, rising_sequences(cards))};
}

std::unique_ptr<Mover> FixedStep::mover(std::size_t cards) const {
  return repeated_mover(cards, 1);
}

std::unique_ptr<Mover> FixedStep::repeated_mover(std::size_t cards, std::int64_t times) const {
  return make_mover([move = move_power(permutation(cards), times), before = Permutation(cards)](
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
