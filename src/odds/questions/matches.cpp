#include "number/integers.hpp"
#include "odds/definitions.hpp"
#include "odds/formulas/pairs.hpp"
#include "odds/game_question.hpp"

namespace riffle {
std::size_t count_matches(Cards deck, Cards kinds) {
  std::size_t matches = 0;
  for (std::size_t place = 1; place < deck.size(); ++place) {
    matches += kinds[deck[place - 1]] == kinds[deck[place]] ? 1 : 0;
  }
  return matches;
}

// Gluing m pairs leaves n - m blocks, to be put in any order. A kind of c cards, told apart, makes
// j blocks in C(c - 1, j - 1) c! / j! ways (the Lah numbers).
CountLaw fair_matches_law(std::span<const std::int64_t> copies) {
  std::vector<Integer> glued{1};
  std::int64_t cards = 0;
  for (const std::int64_t size : copies) {
    cards += size;
    std::vector<Integer> grown(glued.size() + size - 1);
    Integer ways = 1;
    for (std::int64_t pairs = 0; pairs < size; ++pairs) {
      for (std::size_t m = 0; m < glued.size(); ++m) grown[m + pairs] += glued[m] * ways;
      ways = ways * ((size - pairs) * (size - pairs - 1)) / (pairs + 1);
    }
    glued = std::move(grown);
  }
  for (std::int64_t m = 0; m < std::ssize(glued); ++m) glued[m] *= factorial(cards - m);
  // By inclusion and exclusion, the law is the sum of glued[m] (x - 1)^m. Horner's rule expands it.
  const Integer decks = glued.front();
  CountLaw law;
  for (std::size_t count = 0; count < glued.size(); ++count) {
    for (std::size_t m = glued.size() - 1; m > count; --m) glued[m - 1] -= glued[m];
    law.push_back(ratio(glued[count], decks));
  }
  law.resize(cards);
  return law;
}

namespace {
GameQuestion ask_matches(const Game& game) {
  std::int64_t ordered_pairs = 0;
  for (const std::int64_t size : game.copies) ordered_pairs += size * (size - 1);
  return {.title = "Pairs of cards of one kind that lie side by side",
          .unit = "pairs, on average",
          .outcomes = {{"mean", ratio(ordered_pairs, game.cards())}},
          .most_score = game.kinds.size() - game.copies.size(),
          .scoring = scored_by([&game](Cards deck) { return count_matches(deck, game.kinds); }),
          .routes = adjacent_pair_routes([&game](std::size_t card, std::size_t other) {
            return game.kinds[card] == game.kinds[other];
          })};
}
}  // namespace

QuestionType matches_question() {
  return {"matches", "mean", "adjacent pairs of one kind", {.repeats = true}, ask_matches};
}
}  // namespace riffle
