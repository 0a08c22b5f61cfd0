#include <fmt/format.h>

#include <algorithm>

#include "number/integers.hpp"
#include "odds/definitions.hpp"
#include "odds/formulas/hands.hpp"
#include "odds/game_question.hpp"

namespace riffle {
std::size_t count_of_kind(Cards hand, Cards kinds, Slot kind) {
  return std::ranges::count_if(hand, [&](Slot card) { return kinds[card] == kind; });
}

CountLaw fair_hand_law(std::int64_t cards, std::int64_t copies, std::int64_t hand) {
  const std::int64_t others = cards - copies;
  const std::int64_t fewest = std::max<std::int64_t>(0, hand - others);
  CountLaw law(fewest);
  law.push_back(
      ratio(binomial(copies, fewest) * binomial(others, hand - fewest), binomial(cards, hand)));
  // Each chance is a short fraction times the last, which spares a long reduction.
  for (std::int64_t held = fewest; held < std::min(copies, hand); ++held) {
    const Rational growth = ratio(Integer(copies - held) * (hand - held),
                                  Integer(held + 1) * (others - hand + held + 1));
    law.push_back(law.back() * growth);
  }
  return law;
}

namespace {
GameQuestion ask_hand(const Game& game) {
  const std::int64_t copies = game.copies[game.kind];
  const CountLaw fair = fair_hand_law(game.cards(), copies, std::ssize(game.hand));
  std::vector<Slot> marks(game.kinds.size());
  std::ranges::transform(game.kinds, marks.begin(),
                         [&](Slot kind) -> Slot { return kind == game.kind ? 1 : 0; });
  const auto marks_held = [](const Holding& holding) { return holding[1]; };
  return {
      .title = fmt::format("The chance that a hand of {} holds each number of {} ({} in the deck)",
                           game.hand.size(), game.kind_phrase(), copies),
      .unit = "held",
      .outcomes = count_outcomes(fair),
      .most_score = fair.size() - 1,
      .scoring = scored_by(
          [&game](Cards deck) { return count_of_kind(game.hand_of(deck), game.kinds, game.kind); }),
      .routes = hand_routes({std::move(marks), 2, game.hand, fair.size(), marks_held}),
      .running_totals = true};
}
}  // namespace

QuestionType hand_question() {
  return {"hand",
          "0, 1, ...",
          "how many cards of --kind the first hand holds",
          {.deal = true, .kind = true},
          ask_hand};
}
}  // namespace riffle
