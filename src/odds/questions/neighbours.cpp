#include <cstdlib>

#include "odds/formulas/pairs.hpp"
#include "odds/game_question.hpp"

namespace riffle {
namespace {
std::size_t count_neighbours(Cards deck) {
  std::size_t kept = 0;
  for (std::size_t place = 1; place < deck.size(); ++place) {
    kept += std::abs(deck[place] - deck[place - 1]) == 1 ? 1 : 0;
  }
  return kept;
}

GameQuestion ask_neighbours(const Game& game) {
  const std::int64_t cards = game.cards();
  return {.title = "Pairs of cards that began side by side and still are",
          .unit = "pairs, on average",
          .outcomes = {{"mean", ratio(2 * (cards - 1), cards)}},
          .most_score = game.kinds.size() - 1,
          .scoring = scored_by(count_neighbours),
          .routes = adjacent_pair_routes([](std::size_t card, std::size_t other) {
            return card + 1 == other || other + 1 == card;
          })};
}
}  // namespace

QuestionType neighbours_question() {
  return {"neighbours",
          "mean",
          "pairs that began side by side and still are, either way round",
          {},
          ask_neighbours};
}
}  // namespace riffle
