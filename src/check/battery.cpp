#include "check/battery.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/limits.hpp"
#include "base/text/strings.hpp"
#include "base/work.hpp"
#include "simulate/sampler.hpp"

namespace riffle::checker {
namespace {
constexpr std::size_t chunks_in_a_block = 8;

std::size_t chunks_of(const DeckBlock& block) {
  const std::size_t chunk = chunk_size(block.seen.cards());
  return (block.size() + chunk - 1) / chunk;
}

/// Four simulated decks for each of the log's lose little power, within a budget of time.
std::int64_t reference_size(const Claim& claim, std::int64_t decks, std::size_t cards) {
  constexpr std::int64_t fewest = 1000;
  const auto size = static_cast<std::int64_t>(cards);
  const double each =
      moving_cost(runs_of(claim.routine), 1, size).seconds + 3e-8 * static_cast<double>(size);
  require_affordable({each * fewest, 0}, "simulating the claim", "claim a shorter routine");
  const std::int64_t wanted = std::clamp<std::int64_t>(4 * decks, 20'000, 1'000'000);
  return std::max(fewest, std::min(wanted, static_cast<std::int64_t>(10 / each)));
}

void adjust_by_holm(BatteryResult& findings) {
  std::ranges::stable_sort(findings.outcomes, {}, &Outcome::log_p);
  auto left = static_cast<double>(findings.outcomes.size());
  double highest = -std::numeric_limits<double>::infinity();
  for (const Outcome& outcome : findings.outcomes) {
    highest = std::max(highest, least_of(outcome.log_p, left--));
    findings.log_adjusted.push_back(highest);
  }
}
}  // namespace

bool BatteryResult::reject(double alpha) const {
  return !outcomes.empty() && log_adjusted.front() <= std::log(alpha);
}

bool BatteryResult::reject(std::string_view test, double alpha) const {
  const auto found = std::ranges::find(outcomes, test, &Outcome::name);
  return found != outcomes.end() && log_adjusted[found - outcomes.begin()] <= std::log(alpha);
}

Battery::Battery(const Setting& setting, const Context& context)
    : setting_(setting),
      context_(context),
      statistics_(make_statistics(setting)),
      incoming_(setting.shape.cards),
      preparing_(setting.shape.cards),
      testing_(setting.shape.cards),
      round_(context) {}

void Battery::add(Cards decks, std::span<const std::int64_t> lines,
                  std::span<const std::int64_t> weights) {
  const std::size_t cards = setting_.shape.cards;
  const std::size_t capacity = chunks_in_a_block * chunk_size(cards);
  for (std::size_t first = 0, taken = 0; first < lines.size(); first += taken) {
    taken = std::min(lines.size() - first, capacity - incoming_.size());
    incoming_.seen.append(decks.subspan(first * cards, taken * cards));
    std::ranges::copy(lines.subspan(first, taken), std::back_inserter(incoming_.lines));
    if (!weights.empty()) {
      std::ranges::copy(weights.subspan(first, taken), std::back_inserter(incoming_.weights));
    }
    if (incoming_.size() == capacity) start_round();
  }
}

void Battery::start_round() {
  round_.finish();
  std::swap(testing_, preparing_);
  note_prepared(testing_);
  preparing_.take_decks(incoming_);
  preparing_.follow(testing_);
  preparing_.make_room();
  if (!setting_.shape.tally) {
    require_in_range(preparing_.first + preparing_.total_weight(), 1, limits::checked_decks,
                     "the number of decks to check");
  }
  const std::size_t chunks = chunks_of(preparing_);
  const std::size_t tests = testing_.size() > 0 && impossible_ == 0 ? statistics_.size() : 0;
  // The first statistics are the quickest, so they go last, and the threads end together.
  round_.start(chunks + tests, [this, chunks, tests](std::size_t task) {
    if (task < chunks) {
      prepare_chunk(preparing_, task);
    } else {
      statistics_[chunks + tests - 1 - task]->add(testing_);
    }
  });
}

void Battery::catch_up() {
  while (incoming_.size() > 0 || preparing_.size() > 0) start_round();
  round_.finish();
}

bool Battery::has_impossible_deck() {
  catch_up();
  return impossible_ > 0;
}

void Battery::prepare_chunk(DeckBlock& block, std::size_t chunk) const {
  const std::size_t first = chunk * chunk_size(setting_.shape.cards);
  const std::size_t last = std::min(first + chunk_size(setting_.shape.cards), block.size());
  // The stream depends on the decks too, or one unlucky seed would reject every log of its length.
  std::uint64_t stream = block.first + first;
  for (std::size_t i = first; i < last; ++i) {
    block.facts[i] = {.hash = fingerprint(block.seen[i])};
    stream = Random::mixed(stream ^ block.facts[i].hash);
  }
  Random random(setting_.seed, stream);
  const auto prepare_deck = setting_.claim.prepare;
  for (std::size_t i = first; i < last; ++i) prepare_deck(block, i, random);
  block.finish_tested(first, last);
}

void Battery::note_prepared(const DeckBlock& block) {
  for (std::size_t i = 0; i < block.facts.size(); ++i) {
    log_hash_ = Random::mixed(log_hash_ ^ block.facts[i].hash);
    if (block.facts[i].possible) continue;
    if (std::exchange(impossible_, impossible_ + block.weight(i)) > 0) continue;
    first_impossible_ = fmt::format("{} is impossible: it {}", setting_.deck_at(block.lines[i]),
                                    setting_.claim.why_impossible(block.seen[i]));
  }
}

std::int64_t Battery::simulate(std::int64_t decks) {
  const std::size_t cards = setting_.shape.cards;
  const auto count = static_cast<std::size_t>(reference_size(setting_.claim, decks, cards));
  const DeckSampler source = routine_source(runs_of(setting_.claim.routine), 1, setting_.masker,
                                            count, setting_.seed ^ log_hash_);
  const std::size_t capacity = chunks_in_a_block * chunk_size(cards);
  DeckBlock& block = preparing_;
  for (std::size_t first = 0; first < count; first += capacity) {
    checkpoint(context_, "simulating the claim",
               static_cast<double>(first) / static_cast<double>(count));
    block.seen = take_all(source, first, std::min(capacity, count - first), context_);
    block.make_room();
    parallel_for(
        static_cast<std::int64_t>(chunks_of(block)),
        [&](std::size_t chunk) { prepare_chunk(block, chunk); }, "", context_);
    parallel_for(
        std::ssize(statistics_),
        [&](std::size_t index) { statistics_[index]->add_reference(block); }, "", context_);
  }
  return static_cast<std::int64_t>(count);
}

std::vector<Outcome> Battery::outcomes(std::int64_t decks) const {
  if (statistics_.empty()) return {{"impossible", 0, "every deck was in that order", About::dealt}};
  std::vector<std::vector<Outcome>> groups(statistics_.size());
  parallel_for(
      std::ssize(statistics_),
      [&](std::size_t index) { groups[index] = statistics_[index]->outcomes(decks); }, "",
      context_);
  std::vector<Outcome> all;
  for (std::vector<Outcome>& group : groups) std::ranges::move(group, std::back_inserter(all));
  const double slack = setting_.claim.log_slack * static_cast<double>(decks);
  const std::string aside = setting_.tested_aside();
  for (Outcome& outcome : all) {
    outcome.log_p = std::min(0.0, outcome.log_p + slack);
    if (outcome.about != About::dealt) outcome.finding += aside;
    if (outcome.about == About::tested && aside.empty()) outcome.about = About::dealt;
  }
  return all;
}

BatteryResult Battery::finish() {
  catch_up();
  BatteryResult findings;
  findings.decks = preparing_.first;
  if (impossible_ > 0) {
    const std::string others =
        impossible_ > 1 ? fmt::format(" ({} are impossible in all)", counted(impossible_, "deck"))
                        : "";
    findings.outcomes = {{"impossible", -std::numeric_limits<double>::infinity(),
                          first_impossible_ + others, About::dealt}};
  } else {
    if (setting_.claim.basis == Basis::simulated) findings.simulated = simulate(findings.decks);
    findings.outcomes = outcomes(findings.decks);
  }
  adjust_by_holm(findings);
  return findings;
}

BatteryResult run_battery(const Setting& setting, const Decks& decks, const Context& context) {
  std::vector<std::int64_t> lines(decks.size());
  std::iota(lines.begin(), lines.end(), 1);
  Battery battery(setting, context);
  battery.add(decks.run(0, decks.size()), lines);
  return battery.finish();
}
}  // namespace riffle::checker
