#include "check/claims/block.hpp"

#include "deck/counts.hpp"

namespace riffle::checker {
void DeckBlock::take_decks(DeckBlock& other) {
  seen.resize(0);
  lines.clear();
  weights.clear();
  std::swap(seen, other.seen);
  std::swap(lines, other.lines);
  std::swap(weights, other.weights);
}

void DeckBlock::make_room() {
  tested.resize(size());
  draws.resize(size());
  facts.resize(size());
}

void DeckBlock::follow(const DeckBlock& earlier) {
  first = earlier.first + earlier.total_weight();
  const DeckView last = earlier.before(earlier.size());
  previous_cards.assign(last.cards.begin(), last.cards.end());
  previous_places.assign(last.places.begin(), last.places.end());
}

void DeckBlock::finish_tested(std::size_t begin, std::size_t end) {
  constexpr std::size_t at_a_time = 32;  // They stay in the nearest cache.
  std::vector<Slot> used_up;
  for (std::size_t next = begin; next < end; next += at_a_time) {
    const std::size_t count = std::min(at_a_time, end - next);
    for (std::size_t i = next; i < next + count; ++i) invert(tested.cards[i], tested.places[i]);
    std::ranges::copy(tested.cards.run(next, count), draws[next].data());
    const Cards places = tested.places.run(next, count);
    used_up.assign(places.begin(), places.end());
    to_draws(draws.run(next, count), used_up, seen.cards());
    for (std::size_t i = next; i < next + count; ++i) {
      facts[i].cycles = fixed_points(draws[i]);
      facts[i].fixed = fixed_points(tested.cards[i]);
      facts[i].successions = successions(tested.cards[i]);
      if (facts[i].rising == 0) facts[i].rising = count_rising(tested[i]);
    }
  }
}
}  // namespace riffle::checker
