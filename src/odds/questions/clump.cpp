#include <fmt/format.h>

#include <algorithm>

#include "odds/definitions.hpp"
#include "odds/game_question.hpp"

namespace riffle {
std::size_t longest_clump(Cards deck, Cards kinds, Slot kind) {
  std::size_t longest = 0;
  std::size_t run = 0;
  for (const Slot card : deck) {
    run = kinds[card] == kind ? run + 1 : 0;
    longest = std::max(longest, run);
  }
  return longest;
}

// The copies fill the gaps around the other cards. Inclusion and exclusion over the gaps that hold
// too many counts the decks with no run above each length.
CountLaw fair_clump_law(std::int64_t cards, std::int64_t copies) {
  const std::int64_t gaps = cards - copies + 1;
  // Element m counts the ways to put m cards in the gaps, which is C(gaps - 1 + m, m).
  std::vector<Integer> fillings(copies + 1, 1);
  for (std::int64_t m = 1; m <= copies; ++m) fillings[m] = fillings[m - 1] * (gaps - 1 + m) / m;
  CountLaw law;
  Integer shorter = 0;
  for (std::int64_t longest = 0; longest <= copies; ++longest) {
    Integer within = 0;
    Integer signed_choices = 1;
    for (std::int64_t full = 0; full <= gaps && full * (longest + 1) <= copies; ++full) {
      within += signed_choices * fillings[copies - full * (longest + 1)];
      signed_choices = signed_choices * (full - gaps) / (full + 1);
    }
    law.push_back(ratio(within - shorter, fillings.back()));
    shorter = std::move(within);
  }
  return law;
}

namespace {
GameQuestion ask_clump(const Game& game) {
  const std::int64_t copies = game.copies[game.kind];
  return {.title = fmt::format("The chance of each longest run of {} ({} in the deck)",
                               game.kind_phrase(), copies),
          .unit = "longest run",
          .outcomes = count_outcomes(fair_clump_law(game.cards(), copies), 1),
          .most_score = static_cast<std::size_t>(copies),
          .scoring = scored_by(
              [&game](Cards deck) { return longest_clump(deck, game.kinds, game.kind); })};
}
}  // namespace

QuestionType clump_question() {
  return {"clump",
          "1, 2, ...",
          "the longest run of --kind",
          {.repeats = true, .kind = true},
          ask_clump};
}
}  // namespace riffle
