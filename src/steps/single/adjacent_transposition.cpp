#include <algorithm>

#include "steps/counting.hpp"
#include "steps/step_type.hpp"
#include "steps/tracked_step.hpp"

namespace riffle {
namespace {
/// A uniform card changes places with the one above it. The top card has none, and stays.
class AdjacentTransposition final : public TrackedStep {
 public:
  std::string text() const override { return "adjacent-transposition"; }
  Reach reach(std::int64_t cards) const override {
    return {log2_at_least(static_cast<double>(cards)), std::min<std::int64_t>(cards, 2)};
  }

  std::unique_ptr<Mover> mover(std::size_t /*cards*/) const override {
    return make_mover([](std::span<Card> deck, auto& chance) {
      const std::uint64_t place = chance.below(deck.size());
      if (place > 0) std::swap(deck[place - 1], deck[place]);
    });
  }
  Cost moving_cost(std::int64_t /*cards*/, std::int64_t times) const override {
    return {static_cast<double>(times) * 1e-8, 0};
  }

  Cost cost(Analysis analysis, std::int64_t cards) const override {
    if (analysis == Analysis::move_law || analysis == Analysis::two_cards_rounded) {
      return Step::cost(analysis, cards);
    }
    return listing_cost(analysis, 6 * static_cast<double>(cards), 64);
  }

  std::optional<Rational> chance_of(std::span<const Card> move) const override {
    std::size_t travelled = 0;
    for (std::size_t place = 0; place < move.size(); ++place) {
      if (move[place] > place) travelled += move[place] - place;
    }
    return ratio(travelled <= 1 ? 1 : 0, move.size());
  }

 private:
  KernelListing one_card(std::size_t n, const Context& /*context*/) const override {
    return {n, n, [n](const KernelListing::Sink& add) {
              for (std::size_t from = 0; from < n; ++from) {
                const std::size_t first = from > 0 ? from - 1 : from;
                const std::size_t last = std::min(from + 1, n - 1);
                for (std::size_t to = first; to <= last; ++to) {
                  add(from, to, to == from ? n - (last - first) : 1);
                }
              }
            }};
  }
};
}  // namespace

StepType adjacent_transposition_type() {
  return plain_step_type<AdjacentTransposition>(
      "swap any two neighbours, or with chance 1/n nothing");
}
}  // namespace riffle
