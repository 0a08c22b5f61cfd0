#include "steps/uniform/unrank.hpp"

#include <cmath>

#include "number/integers.hpp"
#include "steps/step_type.hpp"
#include "steps/uniform/uniform_step.hpp"

namespace riffle {
Unranker::Unranker(std::size_t cards) : products_(1), digits_(cards) {
  for (Card place = 0; place < cards;) {
    leaf_starts_.push_back(place);
    std::uint64_t product = 1;
    while (place < cards && product <= UINT64_MAX / (cards - place)) product *= cards - place++;
    products_[0].emplace_back(product);
  }
  leaf_starts_.push_back(static_cast<Card>(cards));
  while (products_.back().size() > 1) {
    const std::vector<Integer>& below = products_.back();
    std::vector<Integer> above;
    for (std::size_t node = 0; node < below.size(); node += 2) {
      above.push_back(node + 1 < below.size() ? below[node] * below[node + 1] : below[node]);
    }
    products_.push_back(std::move(above));
  }
}

void Unranker::split(std::size_t level, std::size_t node, const Integer& value) {
  if (level == 0) {
    auto rest = value.convert_to<std::uint64_t>();
    for (Card place = leaf_starts_[node + 1]; place-- > leaf_starts_[node];) {
      const std::uint64_t base = digits_.size() - place;
      digits_[place] = static_cast<Card>(rest % base);
      rest /= base;
    }
  } else if (2 * node + 1 == products_[level - 1].size()) {
    split(level - 1, 2 * node, value);
  } else {
    Integer high;
    Integer low;
    divide_qr(value, products_[level - 1][2 * node + 1], high, low);
    split(level - 1, 2 * node, high);
    split(level - 1, 2 * node + 1, low);
  }
}

void Unranker::arrange(std::span<Card> deck, const Integer& rank) {
  split(products_.size() - 1, 0, rank);
  before_.assign(deck.begin(), deck.end());
  places_.reset(deck.size());
  for (std::size_t place = 0; place < deck.size(); ++place)
    deck[place] = before_[places_.take(digits_[place])];
}

namespace {
/// Exactly uniform below a bound of any size: 32 bits at a time, and again if that is too large.
template <class Chance>
Integer draw_integer_below(const Integer& bound, Chance& chance) {
  if (bound <= UINT64_MAX) return chance.below(bound.convert_to<std::uint64_t>());
  std::vector<std::uint32_t> pieces((bit_length(bound) + 31) / 32);
  const auto leading = (bound >> (32 * (pieces.size() - 1))).convert_to<std::uint64_t>();
  Integer number;
  do {
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      pieces[i] =
          static_cast<std::uint32_t>(chance.below(i == 0 ? leading + 1 : std::uint64_t{1} << 32));
    }
    mpz_import(raw(number), pieces.size(), 1, sizeof(std::uint32_t), 0, 0, pieces.data());
  } while (number >= bound);
  return number;
}

/// Scott D. Anderson's method: draw one integer below n! and decode it.
class Unrank final : public UniformStep {
 public:
  std::string text() const override { return "unrank"; }
  std::unique_ptr<Mover> mover(std::size_t cards) const override {
    return make_mover([unranker = Unranker(cards)](std::span<Card> deck, auto& chance) mutable {
      unranker.arrange(deck, draw_integer_below(unranker.orders(), chance));
    });
  }
  Cost moving_cost(std::int64_t cards, std::int64_t times) const override {
    const auto n = static_cast<double>(cards);
    return {static_cast<double>(times) * n * (3e-8 + std::pow(std::log2(n), 4) * 1.2e-11), 140 * n};
  }
};
}  // namespace

StepType unrank_type() {
  return plain_step_type<Unrank>("uniform: draw one integer below n! and decode it");
}
}  // namespace riffle
