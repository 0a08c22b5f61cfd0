#pragma once
#include <functional>

#include "check/statistics/statistic.hpp"
#include "check/tails/score_law.hpp"

namespace riffle::checker {
/// Makes a finding of the shares of decks that had each score, and of their expected shares.
using ScoreWords = std::function<std::string(const ScoreLaw& seen, const ScoreLaw& expected)>;

/// A small whole number for each deck, whose total over the log is tested.
struct Score {
  std::string name;
  /// The finding, with {} for the mean: "the decks had {} cycles on average".
  std::string sentence{};
  std::function<int(const DeckBlock& block, std::size_t i)> of{};
  /// Its law under a claim that completes decks. Other claims list or simulate it.
  std::function<ScoreLaw()> law{};
  About about = About::tested;
  /// In place of the sentence, where the mean would tell a reader nothing.
  ScoreWords words{};
  /// If given, how widely the score varies is tested too; this begins "... strayed from".
  std::string spread{};
  /// The log's first deck has no score.
  bool serial = false;
};

/// The sentence has {} for the mean score as a percentage of `whole`.
[[nodiscard]] ScoreWords share_words(std::string sentence, double whole);
/// The sentence has {} for the percentage of decks whose score is at least `least`.
[[nodiscard]] ScoreWords tail_words(std::string sentence, int least);

/// Scores that share a name make one test.
[[nodiscard]] std::unique_ptr<Statistic> score_tests(const Setting& setting,
                                                     std::vector<Score> scores);
}  // namespace riffle::checker
