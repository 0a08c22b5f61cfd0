#include <array>

#include "number/quotient.hpp"
#include "number/triangles.hpp"
#include "odds/strategies/shown_cards.hpp"
#include "odds/strategies/strategies.hpp"
#include "rising_sequences/labels.hpp"

namespace riffle {
namespace {
/// Finds the run whose top card is likeliest after an a-shuffle. Doubles only choose the guess; the
/// score is still that of the guesses made.
class LikeliestRun {
 public:
  /// Up to here, no chance that matters underflows.
  static constexpr std::int64_t most_cards = 128;

  LikeliestRun(std::int64_t cards, const Integer& packets) {
    const std::int64_t descents = labels_used(cards, packets);
    // In proportion to C(a + n - 1 - d, n), the chance of one deck with d descents.
    weights_.push_back(1);
    for (std::int64_t d = 1; d < descents; ++d) {
      weights_.push_back(weights_.back() * rounded_quotient(packets - d, packets + cards - d));
    }
    for (const std::vector<Integer>& row : descent_table(cards, descents)) {
      laws_.push_back(rounded_quotients(row, factorial(std::ssize(laws_))));
    }
  }

  int operator()(const ShownCards& seen) const {
    // A lone card is never likelier than the top of a longer run, and has no descents to add.
    std::vector<UnseenRun> choices;
    std::vector<int> repeated;
    for (const UnseenRun& run : seen.runs) {
      if (run.length == 1) continue;
      if (std::ranges::find(choices, run.length, &UnseenRun::length) == choices.end()) {
        choices.push_back(run);
      } else {
        repeated.push_back(run.length);
      }
    }
    if (choices.size() < 2) return seen.longest().top;
    std::size_t reach = 1;
    for (const UnseenRun& run : seen.runs) reach += run.length - 1;
    const auto known = std::span(weights_).subspan(seen.descents);
    Weights weights = copy_of(known.first(std::min(reach, known.size())), reach);
    for (const int length : repeated) average_over(weights, length);
    return likeliest(choices, weights).second;
  }

 private:
  /// The chance of a deck, by the descents of the runs that are not yet averaged over. There can
  /// be fewer than `reach` of them, and from `size` on the chance is 0.
  struct Weights {
    std::array<double, most_cards> of;
    std::size_t size;
    std::size_t reach;
  };

  static Weights copy_of(std::span<const double> weights, std::size_t reach) {
    Weights copy{{}, weights.size(), reach};
    std::ranges::copy(weights, copy.of.begin());
    return copy;
  }

  void average_over(Weights& weights, int length) const {
    const std::vector<double>& law = laws_[length];
    const std::size_t size = std::min(weights.size, weights.reach -= length - 1);
    std::array<double, most_cards> sums;
    std::fill_n(sums.begin(), size, 0.0);
    for (std::size_t more = 0; more < std::min(law.size(), weights.size); ++more) {
      const std::size_t end = std::min(size, weights.size - more);
      for (std::size_t d = 0; d < end; ++d) sums[d] += law[more] * weights.of[d + more];
    }
    std::copy_n(sums.begin(), weights.size = size, weights.of.begin());
  }

  /// The greatest chance of a top card, and that card. Each half of the runs is searched with the
  /// other half averaged over.
  [[nodiscard]] std::pair<double, int> likeliest(std::span<const UnseenRun> runs,
                                                 Weights& weights) const {
    if (runs.size() == 1) {
      average_over(weights, runs[0].length - 1);
      return {weights.of[0], runs[0].top};
    }
    const auto first = runs.first(runs.size() / 2);
    const auto second = runs.subspan(first.size());
    Weights for_first = weights;
    for (const UnseenRun& run : second) average_over(for_first, run.length);
    for (const UnseenRun& run : first) average_over(weights, run.length);
    return std::max(likeliest(first, for_first), likeliest(second, weights));
  }

  std::vector<double> weights_;
  /// By the length of a run, the law of its descents in a uniform order.
  std::vector<std::vector<double>> laws_;
};
}  // namespace

Scoring best_after_riffles(std::int64_t cards, const Integer& packets) {
  if (cards > LikeliestRun::most_cards) return longest_run_rule(cards);
  const auto n = static_cast<double>(cards);
  const auto descents = static_cast<double>(labels_used(cards, packets));
  return {[guess = LikeliestRun(cards, packets)](Cards deck) { return right_guesses(deck, guess); },
          n * (4e-7 + 3e-10 * n * descents), std::string(likeliest_card)};
}
}  // namespace riffle
