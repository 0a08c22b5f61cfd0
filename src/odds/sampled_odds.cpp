#include "odds/sampled_odds.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <optional>

#include "base/work.hpp"
#include "number/bounded_mean.hpp"
#include "simulate/sampler.hpp"

namespace riffle {
namespace {
constexpr double fewest_samples = 100;
constexpr double most_samples = 1e9;

/// How many decks had each score.
using ScoreCounts = std::vector<std::int64_t>;

double shuffling_seconds(const OddsJob& job) {
  return moving_cost(job.runs, job.shuffles, job.cards).seconds +
         1e-8 * static_cast<double>(job.cards + 10);
}

/// Decks come in chunks, and each chunk has a stream of random bits to itself.
void score_chunks(ScoreCounts& counts, const Scoring& scoring, const OddsJob& job,
                  std::int64_t first, std::int64_t end, std::int64_t chunk_decks) {
  std::mutex counts_mutex;
  const auto score_chunk = [&](std::int64_t index) {
    const ShuffleFunction shuffle = routine_shuffler(job.runs, job.shuffles, job.cards);
    Random random(job.seed, 1 + first + index);
    std::vector<Slot> deck(job.cards);
    std::vector<std::size_t> scores(chunk_decks);
    for (std::size_t& score : scores) {
      check_stop(job.context);
      put_in_order(deck);
      shuffle(deck, random);
      score = scoring.score(deck);
    }
    const std::scoped_lock lock(counts_mutex);
    for (const std::size_t score : scores) ++counts[score];
  };
  parallel_for(end - first, score_chunk, "scoring decks", job.context);
}

/// How many decks had an outcome. The outcome that is the mean score has no such number.
using Hits = std::optional<std::int64_t>;

/// For each outcome, and then each running total.
std::vector<Hits> hits_of(const GameQuestion& question, const ScoreCounts& counts) {
  std::vector<Hits> hits(question.outcomes.size());
  std::int64_t total = 0;
  for (std::size_t i = 0; i < question.outcomes.size(); ++i) {
    if (const auto score = question.outcomes[i].score) hits[i] = counts[*score];
    if (question.running_totals) hits.emplace_back(total += hits[i].value());
  }
  return hits;
}

BoundedMean tally_of_hits(std::int64_t hits, std::int64_t decks) {
  BoundedMean tally;
  tally.add(1, hits);
  tally.add(0, decks - hits);
  return tally;
}

BoundedMean tally_of_scores(const ScoreCounts& counts) {
  BoundedMean tally(0, std::max(1.0, static_cast<double>(counts.size() - 1)));
  for (std::size_t score = 0; score < counts.size(); ++score) {
    tally.add(static_cast<double>(score), counts[score]);
  }
  return tally;
}

std::vector<BoundedMean> tallies_of(const GameQuestion& question, const ScoreCounts& counts,
                                    std::int64_t decks) {
  std::vector<BoundedMean> tallies;
  for (const Hits hits : hits_of(question, counts)) {
    tallies.push_back(hits ? tally_of_hits(*hits, decks) : tally_of_scores(counts));
  }
  return tallies;
}

/// Each end of each of `intervals` gets an equal share of the risk.
Interval limits_of(const BoundedMean& tally, std::size_t intervals, double confidence) {
  // The first term allows for the rounding of a confidence that was written in decimal.
  const double risk = std::max(0.0, 1 - 0x1p-52 - confidence) * (1 - 0x1p-40);
  const double alpha = risk / (2 * static_cast<double>(intervals));
  return hull(Interval(tally.at_least(alpha), 53), Interval(tally.at_most(alpha), 53));
}

/// The tally that varies most has the widest interval.
bool are_narrow(const std::vector<BoundedMean>& tallies, const OddsOptions& options) {
  const BoundedMean& widest = *std::ranges::max_element(tallies, {}, &BoundedMean::variance);
  const Interval ends = limits_of(widest, tallies.size(), options.confidence);
  return ends.upper_double() - ends.lower_double() <=
         options.width * std::max(1.0, ends.lower_double());
}
}  // namespace

bool can_sample(const OddsJob& job, double effort) {
  return effort >= fewest_samples * shuffling_seconds(job);
}

Odds sampled_odds(const GameQuestion& question, const OddsJob& job, double effort,
                  const OddsOptions& options) {
  const Scoring scoring = question.scoring(job);
  const double seconds = shuffling_seconds(job) + scoring.seconds;
  const double affordable = std::clamp(effort / seconds, 1.0, most_samples);
  const auto chunk_decks = static_cast<std::int64_t>(std::clamp(affordable / 64, 1.0, 4096.0));
  const std::int64_t most_chunks = static_cast<std::int64_t>(affordable) / chunk_decks;

  // The limits hold whenever they are read, so sampling may stop on what they show.
  ScoreCounts counts(question.most_score + 1);
  std::vector<BoundedMean> tallies;
  std::int64_t chunks = 0;
  do {
    const std::int64_t end = std::min(most_chunks, chunks + std::max<std::int64_t>(8, chunks / 3));
    score_chunks(counts, scoring, job, chunks, end, chunk_decks);
    chunks = end;
    tallies = tallies_of(question, counts, chunks * chunk_decks);
  } while (chunks < most_chunks && !are_narrow(tallies, options));

  Odds odds{.route = "sampling", .strategy = scoring.strategy, .samples = chunks * chunk_decks};
  const std::vector<Hits> hits = hits_of(question, counts);
  std::map<Hits, Decimal> estimates;  // Of thousands of outcomes, most are never met.
  for (std::size_t i = 0; i < hits.size(); ++i) {
    const auto [known, is_new] = estimates.try_emplace(hits[i]);
    Decimal& estimate = known->second;
    if (is_new) {
      check_stop(job.context);
      estimate =
          round_value(limits_of(tallies[i], tallies.size(), options.confidence), options.precision);
      estimate.value.reset();
    }
    (i < question.outcomes.size() ? odds.outcomes : odds.totals).push_back(estimate);
  }
  return odds;
}
}  // namespace riffle
