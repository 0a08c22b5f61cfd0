#include <fmt/format.h>

#include <algorithm>

#include "base/text/strings.hpp"
#include "steps/step_type.hpp"
#include "steps/tracked_step.hpp"

namespace riffle {
namespace {
/// The cards at depth i of the two halves go to the places 2 i and 2 i + 1, in either order.
class Thorp final : public TrackedStep {
 public:
  std::string text() const override { return "thorp"; }
  void require_fits(std::int64_t cards) const override {
    if (cards % 2 == 0) return;
    throw InvalidInput(fmt::format("thorp needs an even number of cards, but the deck has {}",
                                   with_commas(cards)));
  }
  Reach reach(std::int64_t cards) const override { return {static_cast<double>(cards) / 2, 2}; }

  std::unique_ptr<Mover> mover(std::size_t cards) const override {
    return make_mover([before = Permutation(cards)](std::span<Card> deck, auto& chance) mutable {
      std::ranges::copy(deck, before.begin());
      const std::size_t half = deck.size() / 2;
      for (std::size_t depth = 0; depth < half; ++depth) {
        const std::size_t coin = chance.below(2);
        deck[2 * depth + coin] = before[depth];
        deck[2 * depth + 1 - coin] = before[half + depth];
      }
    });
  }

  Cost cost(Analysis analysis, std::int64_t cards) const override {
    if (analysis == Analysis::move_law) return Step::cost(analysis, cards);
    const auto n = static_cast<double>(cards);
    return listing_cost(analysis, analysis == Analysis::two_cards_rounded ? 6 * n * n : 4 * n, 64);
  }

  RoundedKernel two_cards_rounded(std::size_t n, const Context& context) const override {
    const auto list = [n](const KernelListing::Sink& add) {
      for (std::size_t from = 0; from < n * n; ++from) {
        const std::size_t first = 2 * (from / n) % n;
        const std::size_t second = 2 * (from % n) % n;
        for (std::size_t coins = 0; from / n != from % n && coins < 4; ++coins) {
          const std::size_t i = first + coins / 2;
          const std::size_t j = second + coins % 2;
          if (i != j) add(from, i * n + j, first == second ? 2 : 1);
        }
      }
    };
    return rounded_listing({n * n, 4, list}, context);
  }

  std::optional<Rational> chance_of(std::span<const Card> move) const override {
    const std::size_t half = move.size() / 2;
    for (std::size_t place = 0; place < move.size(); ++place) {
      if (move[place] % half != place / 2) return Rational(0);
    }
    return ratio(1, Integer(1) << half);
  }

 private:
  KernelListing one_card(std::size_t n, const Context& /*context*/) const override {
    return {n, 2, [n](const KernelListing::Sink& add) {
              for (std::size_t from = 0; from < n; ++from) {
                add(from, 2 * from % n, 1);
                add(from, 2 * from % n + 1, 1);
              }
            }};
  }
};
}  // namespace

StepType thorp_type() {
  return plain_step_type<Thorp>(
      "halve an even deck; a coin orders each pair of cards that lie equally deep");
}
}  // namespace riffle
