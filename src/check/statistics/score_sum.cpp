#include "check/statistics/score_sum.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "check/tails/sum_tail.hpp"

namespace riffle::checker {
namespace {
ScoreLaw listed_score_law(const ListedLaw& listed, const Score& score) {
  ScoreLaw law;
  for (std::size_t i = 0; i < listed.chances.size(); ++i) {
    law.add(score.of(listed.orders, i), listed.chances[i]);
  }
  law.trim(building_floor);
  return law;
}

Histogram mapped_scores(const Histogram& scores, const std::function<int(int)>& change) {
  Histogram result;
  for (std::size_t score = 0; score < scores.size(); ++score) {
    const auto changed = static_cast<std::size_t>(change(static_cast<int>(score)));
    result.resize(std::max(result.size(), changed + 1));
    result[changed] += scores[score];
  }
  return result;
}

double deviation_from(const ScoreLaw& law, double centre) {
  return std::sqrt(law.variance() + (law.mean() - centre) * (law.mean() - centre));
}

/// The strongest outcome of each name, charged for the choice.
std::vector<Outcome> merged_by_name(const std::vector<Outcome>& outcomes) {
  std::vector<Outcome> merged;
  for (const Outcome& outcome : outcomes) {
    const auto same = std::ranges::find(merged, outcome.name, &Outcome::name);
    if (same == merged.end()) {
      merged.push_back(outcome);
    } else if (outcome.log_p < same->log_p) {
      *same = outcome;
    }
  }
  for (Outcome& each : merged) {
    const auto rivals = std::ranges::count(outcomes, each.name, &Outcome::name);
    each.log_p = least_of(each.log_p, static_cast<double>(rivals));
  }
  return merged;
}

std::string shares_finding(const std::string& sentence, double seen, double expected) {
  const Percents shares = percents(seen, expected);
  return fmt::format(fmt::runtime(sentence + "; {} expected"), shares.seen, shares.expected);
}

class ScoreTests final : public Statistic {
 public:
  ScoreTests(const Setting& setting, std::vector<Score> scores) : claim_(setting.claim) {
    for (Score& score : scores) tallies_.push_back({std::move(score), {}, {}});
  }

  void add(const DeckBlock& block) override { count(block, &Tally::seen); }
  void add_reference(const DeckBlock& block) override { count(block, &Tally::simulated); }

  [[nodiscard]] std::vector<Outcome> outcomes(std::int64_t /*decks*/) const override {
    std::vector<Outcome> all;
    for (const Tally& tally : tallies_) {
      if (tally.seen.empty()) continue;
      const ScoreLaw law = law_of(tally);
      all.push_back(total_outcome(tally, law));
      if (!tally.score.spread.empty()) all.push_back(spread_outcome(tally, law));
    }
    return merged_by_name(all);
  }

 private:
  struct Tally {
    Score score;
    Histogram seen;
    Histogram simulated;
  };

  void count(const DeckBlock& block, Histogram Tally::*histogram) {
    const std::size_t decks = block.size();
    for (Tally& each : tallies_) {
      for (std::size_t i = each.score.serial && block.first == 0 ? 1 : 0; i < decks; ++i) {
        tally(each.*histogram, each.score.of(block, i), block.weight(i));
      }
    }
  }

  [[nodiscard]] ScoreLaw law_of(const Tally& tally) const {
    if (claim_.completes()) return tally.score.law();
    if (claim_.listed) return listed_score_law(*claim_.listed, tally.score);
    return pooled_law(tally.seen, tally.simulated);
  }

  static ScoreLaw expected_law(const Tally& tally, const ScoreLaw& law) {
    return tally.simulated.empty() ? law : pooled_law(tally.simulated, {});
  }

  static Outcome total_outcome(const Tally& tally, const ScoreLaw& law) {
    const ScoreLaw seen = pooled_law(tally.seen, {});
    const ScoreLaw expected = expected_law(tally, law);
    const Score& score = tally.score;
    return {score.name,
            tally.simulated.empty() ? log_sum_p(law, tally.seen)
                                    : log_two_sample_p(tally.seen, tally.simulated),
            score.words ? score.words(seen, expected)
                        : mean_finding(score.sentence, seen.mean(), expected.mean()),
            score.about};
  }

  /// Tests the squared distance from the mean, capped and in coarse steps. The pooled mean and
  /// variance do not depend on which decks were the log's, so a simulation may use them too.
  static Outcome spread_outcome(const Tally& tally, const ScoreLaw& law) {
    const double centre = std::round(law.mean());
    const double step = std::max(1.0, law.variance() / 4);
    const double cap = 64 * (law.variance() + 1);
    const auto squared = [=](int score) {
      return static_cast<int>(std::ceil(std::min((score - centre) * (score - centre), cap) / step));
    };
    const Histogram seen = mapped_scores(tally.seen, squared);
    const ScoreLaw expected = expected_law(tally, law);
    return {tally.score.name + "-spread",
            tally.simulated.empty()
                ? log_sum_p(law.mapped(squared), seen)
                : log_two_sample_p(seen, mapped_scores(tally.simulated, squared)),
            mean_finding(tally.score.spread + " strayed from its usual value by {}",
                         deviation_from(pooled_law(tally.seen, {}), expected.mean()),
                         std::sqrt(expected.variance())),
            tally.score.about};
  }

  const Claim& claim_;
  std::vector<Tally> tallies_;
};
}  // namespace

std::unique_ptr<Statistic> score_tests(const Setting& setting, std::vector<Score> scores) {
  return std::make_unique<ScoreTests>(setting, std::move(scores));
}

ScoreWords share_words(std::string sentence, double whole) {
  return [text = std::move(sentence), whole](const ScoreLaw& seen, const ScoreLaw& expected) {
    return shares_finding(text, seen.mean() / whole, expected.mean() / whole);
  };
}

ScoreWords tail_words(std::string sentence, int least) {
  return [text = std::move(sentence), least](const ScoreLaw& seen, const ScoreLaw& expected) {
    const auto share = [&](const ScoreLaw& law) {
      return least > law.most() ? 0 : law.at_least(least);
    };
    return shares_finding(text, share(seen), share(expected));
  };
}
}  // namespace riffle::checker
