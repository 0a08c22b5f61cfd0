#include <algorithm>

#include "steps/counting.hpp"
#include "steps/step_type.hpp"
#include "steps/tracked_step.hpp"

namespace riffle {
namespace {
class TopToRandom final : public TrackedStep {
 public:
  std::string text() const override { return "top-to-random"; }
  Family family() const override { return family::TopToRandom{}; }
  Reach reach(std::int64_t cards) const override {
    return {log2_at_least(static_cast<double>(cards)), std::min<std::int64_t>(cards, 2)};
  }

  std::unique_ptr<Mover> mover(std::size_t /*cards*/) const override {
    return make_mover([](std::span<Card> deck, auto& chance) {
      const auto place = deck.begin() + static_cast<std::ptrdiff_t>(chance.below(deck.size()));
      std::rotate(deck.begin(), deck.begin() + 1, place + 1);
    });
  }
  Cost moving_cost(std::int64_t cards, std::int64_t times) const override {
    return {static_cast<double>(times) * (2e-8 + static_cast<double>(cards) * 1e-10), 0};
  }

  Cost cost(Analysis analysis, std::int64_t cards) const override {
    if (analysis == Analysis::move_law) return Step::cost(analysis, cards);
    const auto n = static_cast<double>(cards);
    return listing_cost(analysis, analysis == Analysis::two_cards_rounded ? 8 * n * n : 6 * n, 64);
  }

  RoundedKernel two_cards_rounded(std::size_t n, const Context& context) const override {
    const auto list = [n](const KernelListing::Sink& add) {
      for (std::size_t from = 0; from < n * n; ++from) {
        if (from / n != from % n) list_pair(n, from / n, from % n, add);
      }
    };
    return rounded_listing({n * n, n, list}, context);
  }

  std::optional<Rational> chance_of(std::span<const Card> move) const override {
    Card next = 1;
    for (const Card card : move) {
      if (card != 0 && card != next++) return Rational(0);
    }
    return ratio(1, move.size());
  }

 private:
  /// Where the card at `from` lies once the top card is at `place`.
  static std::size_t after(std::size_t from, std::size_t place) {
    return from == 0 ? place : from - (from <= place ? 1 : 0);
  }

  /// Unless one of the two is the top card, only three ranges of places differ.
  static void list_pair(std::size_t n, std::size_t i, std::size_t j,
                        const KernelListing::Sink& add) {
    const auto [upper, lower] = std::minmax(i, j);
    for (std::size_t place = 0, end = 0; place < n; place = end) {
      end = upper == 0 ? place + 1 : place < upper ? upper : place < lower ? lower : n;
      add(i * n + j, after(i, place) * n + after(j, place), end - place);
    }
  }

  KernelListing one_card(std::size_t n, const Context& /*context*/) const override {
    return {n, n, [n](const KernelListing::Sink& add) {
              for (std::size_t to = 0; to < n; ++to) add(0, to, 1);
              for (std::size_t from = 1; from < n; ++from) {
                add(from, from - 1, n - from);
                add(from, from, from);
              }
            }};
  }
};
}  // namespace

StepType top_to_random_type() {
  return plain_step_type<TopToRandom>("move the top card to any position, the top included");
}
}  // namespace riffle
