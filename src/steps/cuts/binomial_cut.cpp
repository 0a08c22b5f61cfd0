#include <bit>

#include "number/integers.hpp"
#include "steps/cuts/random_cut.hpp"
#include "steps/step_type.hpp"

namespace riffle {
namespace {
class BinomialCut final : public RandomCut {
 public:
  std::string text() const override { return "binomial-cut"; }
  Family family() const override { return family::Rotation{}; }
  std::unique_ptr<Mover> mover(std::size_t /*cards*/) const override {
    return make_mover([](std::span<Card> deck, auto& chance) {
      std::uint64_t heads = 0;
      for (std::size_t tossed = 0; tossed < deck.size(); tossed += 32) {
        const std::size_t coins = std::min<std::size_t>(32, deck.size() - tossed);
        heads += std::popcount(chance.below(std::uint64_t{1} << coins));
      }
      cut_deck(deck, heads);
    });
  }

 private:
  /// Cutting all the cards is the same as cutting none.
  Integer weight(std::int64_t cards, std::int64_t count) const override {
    return count == 0 ? Integer(2) : binomial(cards, count);
  }
  Integer total(std::int64_t cards) const override { return power(Integer(2), cards); }
  double total_bits(double cards) const override { return cards; }
};
}  // namespace

StepType binomial_cut_type() {
  return plain_step_type<BinomialCut>("a cut near the middle, of binomial(n, 1/2) cards");
}
}  // namespace riffle
