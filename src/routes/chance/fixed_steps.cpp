#include "routes/chance/fixed_steps.hpp"

namespace riffle {
namespace {
Permutation repeated_move(Permutation move, std::int64_t times) {
  Permutation result = sorted_deck(move.size());
  for (; times > 0; times /= 2) {
    if (times % 2 == 1) result = moved(result, move);
    move = moved(move, move);
  }
  return result;
}

Permutation fixed_move(Word word, std::size_t cards) {
  Permutation deck = sorted_deck(cards);
  Random unused(0);
  for (const Syllable& syllable : word) {
    if ((syllable.letter & letter::fixed) == 0) continue;
    Permutation once = sorted_deck(cards);
    syllable.run->step->mover(cards)->move(once, unused);
    deck = moved(deck, repeated_move(once, syllable.run->times));
  }
  return deck;
}
}  // namespace

Permutation without_fixed_steps(const Permutation& order, Word round, std::int64_t shuffles,
                                bool to_the_start) {
  if (shuffles == 0 || !has(round, letter::fixed)) return order;
  const std::size_t cards = order.size();
  const Permutation all = repeated_move(fixed_move(round, cards), shuffles);
  const Permutation first = to_the_start
                                ? moved(all, inverse(fixed_move(tail(round, letter::fixed), cards)))
                                : fixed_move(head(round, letter::fixed), cards);
  // order = first * random * last, where first * last = all.
  return moved(moved(inverse(first), order), moved(inverse(all), first));
}
}  // namespace riffle
