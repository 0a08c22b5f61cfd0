#pragma once
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "odds/game.hpp"
#include "odds/odds_job.hpp"

namespace riffle {
/// The chance of one score or, without a `score`, the mean score.
struct GameOutcome {
  std::string name;
  /// Its value in a perfectly mixed deck.
  Rational fair;
  std::optional<std::size_t> score{};
};

/// The definition of a question: a whole number for each final deck.
struct Scoring {
  /// Cards are named by the place where they began. Threads share it.
  std::function<std::size_t(Cards deck)> score;
  /// A forecast of one call, where that is more than a pass over the deck.
  double seconds = 0;
  /// For a guessing game, what the player guesses.
  std::string strategy{};
};

/// A question about one game. It refers to the game, which must outlive it.
struct GameQuestion {
  /// Set from the question's type.
  std::string_view name{};
  /// What is asked, for a heading: "The chance of each number of Island in a hand of 7".
  std::string title;
  /// What the outcomes are, or what the mean counts: "cards held", "pairs".
  std::string unit;
  std::vector<GameOutcome> outcomes;
  std::size_t most_score = 0;
  /// Only a guessing player's score depends on the job, since they know how the deck was shuffled.
  std::function<Scoring(const OddsJob&)> scoring;
  /// Any quicker ways to the true values. The contract suite holds each to the scoring.
  std::function<std::vector<OddsRoute>(const OddsJob&)> routes{};
  /// For a guessing game, a strategy that scores the fair value in a perfectly mixed deck.
  std::string fair_strategy{};
  /// The outcomes are counts, and players also ask for the chance of each count or fewer.
  bool running_totals = false;

  /// Is the answer one mean or one chance, and not a law whose chances add up to 1?
  [[nodiscard]] bool has_one_figure() const {
    return outcomes.size() == 1 && (!outcomes[0].score || outcomes[0].fair != 1);
  }
};

/// A scoring that is the same for every job.
[[nodiscard]] std::function<Scoring(const OddsJob&)> scored_by(
    std::function<std::size_t(Cards deck)> score);
/// An outcome for each count from `first` on, named by its number.
[[nodiscard]] std::vector<GameOutcome> count_outcomes(std::span<const Rational> fair_law,
                                                      std::size_t first = 0);
/// The fair chance of each outcome of a question, or an earlier one.
[[nodiscard]] std::vector<GameOutcome> fair_totals(const GameQuestion& question);

/// What a game must have, for a question to fit it.
struct GameNeeds {
  bool deal = false;
  bool repeats = false;
  bool distinct_cards = false;
  bool even_deck = false;
  /// It is about one kind of card, which every game has.
  bool kind = false;
};

struct QuestionType {
  std::string_view name;
  /// The names of its outcomes, in short.
  std::string_view outcomes;
  std::string_view summary;
  GameNeeds needs;
  /// @throws LimitExceeded
  GameQuestion (*make)(const Game& game);
};

[[nodiscard]] std::span<const QuestionType> question_types();
/// @throws InvalidInput, with a suggestion.
[[nodiscard]] const QuestionType& find_question_type(std::string_view name);
/// Why the question does not fit the game, and the way out; nothing if it fits.
[[nodiscard]] std::optional<std::string> misfit(const QuestionType& type, const Game& game);
/// @throws InvalidInput if it does not fit; LimitExceeded.
[[nodiscard]] GameQuestion make_game_question(const QuestionType& type, const Game& game);
}  // namespace riffle
