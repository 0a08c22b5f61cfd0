#include "odds/game_question.hpp"

#include <fmt/format.h>

#include "base/text/strings.hpp"

namespace riffle {
std::function<Scoring(const OddsJob&)> scored_by(std::function<std::size_t(Cards deck)> score) {
  return [score = std::move(score)](const OddsJob& /*job*/) { return Scoring{score}; };
}

std::vector<GameOutcome> count_outcomes(std::span<const Rational> fair_law, std::size_t first) {
  std::vector<GameOutcome> outcomes;
  for (std::size_t count = first; count < fair_law.size(); ++count) {
    outcomes.push_back({std::to_string(count), fair_law[count], count});
  }
  return outcomes;
}

std::vector<GameOutcome> fair_totals(const GameQuestion& question) {
  std::vector<GameOutcome> totals = question.outcomes;
  for (std::size_t i = 1; i < totals.size(); ++i) totals[i].fair += totals[i - 1].fair;
  return totals;
}

const QuestionType& find_question_type(std::string_view name) {
  const std::string wanted = lowercase(trimmed(name));
  std::vector<std::string> names;
  for (const QuestionType& type : question_types()) {
    if (type.name == wanted) return type;
    names.emplace_back(type.name);
  }
  throw InvalidInput(fmt::format("unknown question {}: choose {}{}", in_quotes(name), listed(names),
                                 did_you_mean(wanted, names)));
}

std::optional<std::string> misfit(const QuestionType& type, const Game& game) {
  const std::string deck = in_quotes(game.deck.name());
  if (type.needs.repeats && !game.has_repeats()) {
    return fmt::format(
        "needs cards of one kind, but all cards of the deck {} are distinct; give the deck by its "
        "kinds, such as 4x13 for four suits or 24+36, or as a deck list",
        deck);
  }
  if (type.needs.distinct_cards && game.has_repeats()) {
    return fmt::format("needs distinct cards, but the deck {} has repeats; give the deck as {}",
                       deck, game.cards());
  }
  if (type.needs.even_deck && game.cards() % 2 == 1) {
    return fmt::format("needs an even number of cards, not {}", with_commas(game.cards()));
  }
  if (type.needs.deal && game.hand.empty()) {
    return "needs a hand: add --deal 7 for the top 7 cards, or --deal 4x13 for four hands of 13";
  }
  return std::nullopt;
}

GameQuestion make_game_question(const QuestionType& type, const Game& game) {
  if (const auto reason = misfit(type, game)) {
    throw InvalidInput(fmt::format("the question '{}' {}", type.name, *reason));
  }
  GameQuestion question = type.make(game);
  question.name = type.name;
  return question;
}
}  // namespace riffle
