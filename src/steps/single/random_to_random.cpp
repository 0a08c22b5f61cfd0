#include <algorithm>

#include "steps/counting.hpp"
#include "steps/step_type.hpp"
#include "steps/tracked_step.hpp"

namespace riffle {
namespace {
/// Of the n^2 draws, n change nothing, two give each swap of neighbours, and one each other move.
class RandomToRandom final : public TrackedStep {
 public:
  std::string text() const override { return "random-to-random"; }
  Reach reach(std::int64_t cards) const override {
    const auto others = static_cast<double>(cards - 1);
    return {log2_at_least(others * others + 1), std::min<std::int64_t>(cards, 2)};
  }

  std::unique_ptr<Mover> mover(std::size_t /*cards*/) const override {
    return make_mover([](std::span<Card> deck, auto& chance) {
      Card* const from = &deck[chance.below(deck.size())];
      Card* const to = &deck[chance.below(deck.size())];
      from < to ? std::rotate(from, from + 1, to + 1) : std::rotate(to, from, from + 1);
    });
  }
  Cost moving_cost(std::int64_t cards, std::int64_t times) const override {
    return {static_cast<double>(times) * (3e-8 + static_cast<double>(cards) * 1e-10), 0};
  }

  Cost cost(Analysis analysis, std::int64_t cards) const override {
    if (analysis == Analysis::move_law || analysis == Analysis::two_cards_rounded) {
      return Step::cost(analysis, cards);
    }
    const auto n = static_cast<double>(cards);
    return listing_cost(analysis, n * n, 64);
  }

  std::optional<Rational> chance_of(std::span<const Card> move) const override {
    const std::size_t n = move.size();
    std::size_t first = 0;
    std::size_t end = n;
    while (first < end && move[first] == first) ++first;
    while (first < end && move[end - 1] == end - 1) --end;
    if (first == end) return ratio(1, n);
    // The stretch that changed is turned by one place, one way or the other.
    const std::span<const Card> changed = move.subspan(first, end - first);
    const int down =
        std::ranges::is_sorted(changed.first(changed.size() - 1)) && changed.back() == first ? 1
                                                                                             : 0;
    const int up = std::ranges::is_sorted(changed.subspan(1)) && changed.front() == end - 1 ? 1 : 0;
    return ratio(down + up, n * n);
  }

 private:
  /// A card may be the one that is moved; or another may pass it, from above or from below.
  KernelListing one_card(std::size_t n, const Context& /*context*/) const override {
    return {n, n * n, [n](const KernelListing::Sink& add) {
              for (std::size_t above = 0; above < n; ++above) {
                const std::size_t below = n - 1 - above;
                for (std::size_t to = 0; to < n; ++to) {
                  const std::size_t passed = to + 1 == above   ? above * (below + 1)
                                             : to == above + 1 ? below * (above + 1)
                                             : to == above     ? above * above + below * below
                                                               : 0;
                  add(above, to, 1 + passed);
                }
              }
            }};
  }
};
}  // namespace

StepType random_to_random_type() {
  return plain_step_type<RandomToRandom>("move any card to any position, its own included");
}
}  // namespace riffle
