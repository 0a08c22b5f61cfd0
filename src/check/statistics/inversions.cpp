#include <algorithm>
#include <bit>

#include "check/statistics/score_sum.hpp"
#include "number/simd.hpp"

namespace riffle::checker {
namespace {
constexpr std::size_t few_cards = 64;

/// The cards that have gone by fit in one word. As a kernel, it may use the processor's bit count.
struct FewInversions {
  Cards deck;
  int pairs = 0;

  template <bool Fused>
  void run() {
    std::uint64_t above = 0;
    int sum = 0;
#pragma GCC unroll 4
    for (const Slot card : deck) {
      sum += std::popcount(above >> card);
      above |= std::uint64_t{1} << card;
    }
    pairs = sum;
  }
};

/// Counts, for each card, the lower cards that lie below it, by a Fenwick tree. The score rounds
/// each count down to whole steps, so the true counts are kept for the finding.
class SteppedInversions {
 public:
  SteppedInversions(const Claim& claim, std::size_t step) : claim_(claim), step_(step) {}

  int score(const DeckBlock& block, std::size_t index) {
    const Cards deck = block.tested.cards[index];
    tree_.assign(deck.size() + 1, 0);
    std::size_t steps = 0;
    std::size_t pairs = 0;
    for (std::size_t place = deck.size(); place-- > 0;) {
      std::size_t lower = 0;
      for (std::size_t i = deck[place]; i > 0; i &= i - 1) lower += tree_[i];
      for (std::size_t i = deck[place] + 1; i < tree_.size(); i += i & -i) ++tree_[i];
      steps += lower / step_;
      pairs += lower;
    }
    const bool listed = !block.from_log() && claim_.listed;
    const double weight =
        listed ? claim_.listed->chances[index] : static_cast<double>(block.weight(index));
    Total& total = block.from_log() ? seen_ : claimed_;
    total.pairs += weight * static_cast<double>(pairs);
    total.decks += weight;
    return static_cast<int>(steps);
  }

  [[nodiscard]] std::string finding(double all_pairs) const {
    const double expected = claim_.completes() ? 0.5 : claimed_.pairs / claimed_.decks / all_pairs;
    return words(seen_.pairs / seen_.decks / all_pairs, expected);
  }

  static std::string words(double seen, double expected) {
    const Percents shares = percents(seen, expected);
    return std::string("cards that began near the bottom came out ") +
           (seen > expected ? "early: " : "late: ") + shares.seen +
           " of pairs of cards were reversed; " + shares.expected + " expected";
  }

 private:
  struct Total {
    double pairs = 0;
    double decks = 0;
  };
  const Claim& claim_;
  std::size_t step_;
  std::vector<Slot> tree_;
  Total seen_;
  Total claimed_;
};

/// The law of one card's count, which is uniform below `choices`, in whole steps.
ScoreLaw stepped_count_law(std::size_t choices, std::size_t step) {
  ScoreLaw law;
  for (std::size_t first = 0; first < choices; first += step) {
    law.chances.push_back(static_cast<double>(std::min(step, choices - first)) /
                          static_cast<double>(choices));
  }
  return law;
}
}  // namespace

/// Pairs of cards in the wrong order. The cards' counts are independent and uniform. In a large
/// deck each is rounded down to a few levels, which keeps the law quick to convolve.
std::unique_ptr<Statistic> inversion_statistic(const Setting& setting) {
  const std::size_t cards = setting.shape.cards;
  const std::size_t levels = std::max<std::size_t>(few_cards * few_cards / cards, 4);
  const std::size_t step = (cards + levels - 1) / levels;
  const double all_pairs = static_cast<double>(cards * (cards - 1)) / 2;
  Score score{.name = "inversions", .law = [=] {
                return sum_law(cards, [=](std::size_t n) { return stepped_count_law(n, step); });
              }};
  if (step == 1) {
    score.of = [form = vector_forms().back()](const DeckBlock& block, std::size_t i) {
      FewInversions kernel{block.tested.cards[i]};
      run_in_form(form, kernel);
      return kernel.pairs;
    };
    score.words = [=](const ScoreLaw& seen, const ScoreLaw& expected) {
      return SteppedInversions::words(seen.mean() / all_pairs, expected.mean() / all_pairs);
    };
  } else {
    const auto counter = std::make_shared<SteppedInversions>(setting.claim, step);
    score.of = [=](const DeckBlock& block, std::size_t i) { return counter->score(block, i); };
    score.words = [=](const ScoreLaw&, const ScoreLaw&) { return counter->finding(all_pairs); };
  }
  return score_tests(setting, {score});
}
}  // namespace riffle::checker
