#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <deque>

#include "base/text/strings.hpp"
#include "check/statistics/statistic.hpp"
#include "number/tails.hpp"

namespace riffle::checker {
namespace {
/// Fingerprints, at eight bytes a deck, in buckets that are sorted one at a time.
class Fingerprints {
 public:
  static constexpr std::size_t buckets = 256;

  void add(const DeckBlock& block) {
    for (const DeckFacts& facts : block.facts) buckets_[facts.hash >> 56].push_back(facts.hash);
    count_ += static_cast<double>(block.total_weight());
  }
  [[nodiscard]] double count() const { return count_; }
  [[nodiscard]] std::vector<std::uint64_t> sorted(std::size_t bucket) const {
    std::vector<std::uint64_t> hashes(buckets_[bucket].begin(), buckets_[bucket].end());
    std::ranges::sort(hashes);
    return hashes;
  }
  /// The same without most of those that have no copy, which a sieve on the low bits finds.
  [[nodiscard]] std::vector<std::uint64_t> sorted_suspects(std::size_t bucket) const {
    std::vector<std::uint8_t> hits(std::bit_ceil(8 * buckets_[bucket].size()));
    const std::size_t mask = hits.size() - 1;
    for (const std::uint64_t hash : buckets_[bucket]) {
      hits[hash & mask] = hits[hash & mask] == 0 ? 1 : 2;
    }
    std::vector<std::uint64_t> hashes;
    std::ranges::copy_if(buckets_[bucket], std::back_inserter(hashes),
                         [&](std::uint64_t hash) { return hits[hash & mask] > 1; });
    std::ranges::sort(hashes);
    return hashes;
  }
  [[nodiscard]] std::int64_t size(std::size_t bucket) const { return std::ssize(buckets_[bucket]); }

 private:
  std::array<std::deque<std::uint64_t>, buckets> buckets_;
  double count_ = 0;
};

/// Calls visit(hash, copies) for each value of a sorted list.
template <class Visit>
void for_each_value(const std::vector<std::uint64_t>& hashes, Visit visit) {
  for (std::size_t first = 0, last = 0; first < hashes.size(); first = last) {
    while (last < hashes.size() && hashes[last] == hashes[first]) ++last;
    visit(hashes[first], static_cast<std::int64_t>(last - first));
  }
}

/// Decks that came up before, at any distance: the mark of a short or fixed seed.
class Repeats final : public Statistic {
 public:
  explicit Repeats(const Setting& setting) : setting_(setting) {}

  void add(const DeckBlock& block) override {
    seen_.add(block);
    for (std::size_t i = 0; i < block.size() && early_.size() < 100'000; ++i) {
      early_.emplace_back(block.facts[i].hash, block.lines[i]);
    }
  }
  void add_reference(const DeckBlock& block) override { simulated_.add(block); }

  [[nodiscard]] std::vector<Outcome> outcomes(std::int64_t decks) const override {
    // Two different decks share a fingerprint with chance 2^-64.
    const double match = std::exp(setting_.claim.log_likeliest + 1e-9) + 0x1p-64;
    const double mean = match * seen_.count() * (seen_.count() - 1) / 2;
    const bool simulated = simulated_.count() > 0;
    if (decks < 2 || (!simulated && mean >= seen_.count())) return {};

    std::int64_t repeats = decks;
    std::pair<std::int64_t, std::uint64_t> commonest;
    for (std::size_t bucket = 0; bucket < Fingerprints::buckets; ++bucket) {
      repeats -= seen_.size(bucket);
      for_each_value(seen_.sorted_suspects(bucket), [&](std::uint64_t hash, std::int64_t copies) {
        repeats += copies - 1;
        commonest = std::max(commonest, {copies, hash});
      });
    }
    if (repeats == 0) return {{"repeats", 0, "no deck came up twice", About::dealt}};
    std::string finding = with_commas(repeats) + " of " + counted(decks, "deck") +
                          " repeated an earlier one" + example(commonest.second);
    if (simulated) return {{"repeats", log_p_by_pairing(), finding, About::dealt}};
    return {
        {"repeats", log_tail(static_cast<double>(repeats), mean),
         finding + (mean < 1e-6 ? "; none expected" : "; at most " + figure(mean) + " expected"),
         About::dealt}};
  }

 private:
  /// Deck t repeats with chance at most (t - 1) times that of a match, whatever came before. So
  /// both the factorial moment and Chernoff's bound of a Poisson count apply.
  static double log_tail(double repeats, double mean) {
    if (repeats <= mean) return 0;
    return std::min({0.0, repeats * std::log(mean) - log_gamma(repeats + 1),
                     repeats - mean + repeats * std::log(mean / repeats)});
  }

  /// Pairs up equal decks by lot, blind to where they came from, and counts the pairs in which both
  /// are the log's.
  [[nodiscard]] double log_p_by_pairing() const {
    Random random(setting_.seed, early_.front().first);
    double pairs = 0;
    double ours = 0;
    for (std::size_t bucket = 0; bucket < Fingerprints::buckets; ++bucket) {
      const std::vector<std::uint64_t> seen = seen_.sorted(bucket);
      std::vector<std::uint64_t> pooled;
      std::ranges::merge(seen, simulated_.sorted(bucket), std::back_inserter(pooled));
      for_each_value(pooled, [&](std::uint64_t hash, std::int64_t copies) {
        const auto alike = std::equal_range(seen.begin(), seen.end(), hash);
        auto logged = static_cast<std::uint64_t>(alike.second - alike.first);
        for (auto left = static_cast<std::uint64_t>(copies); left >= 2; ++pairs) {
          const std::uint64_t before = logged;
          for (int draw = 0; draw < 2; ++draw) logged -= random.happens(logged, left--) ? 1 : 0;
          ours += before - logged == 2 ? 1 : 0;
        }
      });
    }
    const double chance = std::pow(seen_.count() / (seen_.count() + simulated_.count()), 2);
    return ours > pairs * chance ? log_chernoff_tail(ours, pairs, chance) : 0;
  }

  [[nodiscard]] std::string example(std::uint64_t hash) const {
    std::vector<std::int64_t> lines;
    for (const auto& [each, line] : early_) {
      if (each == hash) lines.push_back(line);
      if (lines.size() < 2) continue;
      if (lines[0] == lines[1]) break;
      return fmt::format(" ({} is the same as {})", setting_.deck_at(lines[1]),
                         setting_.deck_at(lines[0]));
    }
    return "";
  }

  const Setting& setting_;
  Fingerprints seen_;
  Fingerprints simulated_;
  /// The fingerprints and lines of the first decks, to give an example.
  std::vector<std::pair<std::uint64_t, std::int64_t>> early_;
};
}  // namespace

std::unique_ptr<Statistic> repeat_statistic(const Setting& setting) {
  return std::make_unique<Repeats>(setting);
}
}  // namespace riffle::checker
