#include <algorithm>

#include "steps/counting.hpp"
#include "steps/step_type.hpp"
#include "steps/tracked_step.hpp"

namespace riffle {
namespace {
/// Of the n^2 draws, n change nothing, and two give each swap.
class RandomTransposition final : public TrackedStep {
 public:
  std::string text() const override { return "random-transposition"; }
  Family family() const override { return family::RandomTransposition{}; }
  Reach reach(std::int64_t cards) const override {
    const auto n = static_cast<double>(cards);
    return {log2_at_least(n * (n - 1) / 2 + 1), std::min<std::int64_t>(cards, 3)};
  }

  std::unique_ptr<Mover> mover(std::size_t /*cards*/) const override {
    return make_mover([](std::span<Card> deck, auto& chance) {
      const std::uint64_t first = chance.below(deck.size());
      const std::uint64_t second = chance.below(deck.size());
      std::swap(deck[first], deck[second]);
    });
  }
  Cost moving_cost(std::int64_t /*cards*/, std::int64_t times) const override {
    return {static_cast<double>(times) * 2e-8, 0};
  }

  Cost cost(Analysis analysis, std::int64_t cards) const override {
    if (analysis == Analysis::move_law) return Step::cost(analysis, cards);
    const auto n = static_cast<double>(cards);
    return listing_cost(analysis, analysis == Analysis::two_cards_rounded ? 2 * n * n * n : n * n,
                        64);
  }

  RoundedKernel two_cards_rounded(std::size_t n, const Context& context) const override {
    const auto list = [n](const KernelListing::Sink& add) {
      const Integer swap = 2;
      for (std::size_t from = 0; from < n * n; ++from) {
        const std::size_t i = from / n;
        const std::size_t j = from % n;
        if (i == j) continue;
        add(from, from, (n - 2) * (n - 2) + 2);
        add(from, j * n + i, swap);
        for (std::size_t other = 0; other < n; ++other) {
          if (other == i || other == j) continue;
          add(from, other * n + j, swap);
          add(from, i * n + other, swap);
        }
      }
    };
    return rounded_listing({n * n, n * n, list}, context);
  }

  std::optional<Rational> chance_of(std::span<const Card> move) const override {
    const std::size_t n = move.size();
    std::size_t displaced = 0;
    for (std::size_t place = 0; place < n; ++place) displaced += move[place] != place ? 1 : 0;
    return ratio(displaced == 0 ? n : displaced == 2 ? 2 : 0, n * n);
  }

 private:
  KernelListing one_card(std::size_t n, const Context& /*context*/) const override {
    return {n, n * n, [n](const KernelListing::Sink& add) {
              const Integer stay = n * n - 2 * (n - 1);
              const Integer swap = 2;
              for (std::size_t from = 0; from < n; ++from) {
                for (std::size_t to = 0; to < n; ++to) add(from, to, to == from ? stay : swap);
              }
            }};
  }
};
}  // namespace

StepType random_transposition_type() {
  return plain_step_type<RandomTransposition>(
      "swap the cards at two positions, chosen independently");
}
}  // namespace riffle
