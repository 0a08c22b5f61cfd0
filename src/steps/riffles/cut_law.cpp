#include "steps/riffles/cut_law.hpp"

#include <algorithm>
#include <numeric>

#include "number/integers.hpp"

namespace riffle {
namespace {
/// With share p/q and spread r/d, a count B and a blur U in [0, 1) give a cut of at most c exactly
/// when 2qr (B + U) < first_edge + 2qd c.
class StretchedBinomial final : public CutLaw {
 public:
  StretchedBinomial(const Rational& share, const Rational& spread)
      : p_(numerator(share)),
        q_(denominator(share)),
        r_(numerator(spread)),
        d_(denominator(spread)) {}

  Size size(std::int64_t cards) const override {
    if (r_ == 0) return {1, 1};
    const auto n = static_cast<double>(cards);
    return {n + 1, n * rough_log2(q_) + rough_log2(cell())};
  }

  CutTable table(std::size_t cards) const override {
    if (r_ == 0) return {cut_at(0, cards), {1}};
    CutTable table{.weights = binomial_weights(cards)};
    if (r_ != d_) table.weights = stretched(table.weights);
    table.trim();
    return table;
  }

  std::optional<std::size_t> draw(std::size_t cards, Random& random) const override {
    if (r_ == 0) return cut_at(0, cards);
    const auto p = p_.convert_to<std::uint64_t>();
    const auto q = q_.convert_to<std::uint64_t>();
    std::size_t count = 0;
    for (std::size_t i = 0; i < cards; ++i) count += random.happens(p, q) ? 1U : 0U;
    const std::uint64_t coarse = random.below(2 * q);
    const std::uint64_t fine = random.below(r_.convert_to<std::uint64_t>());
    return cut_at(cell() * count + r_ * coarse + fine, cards);
  }

 private:
  Integer cell() const { return 2 * q_ * r_; }
  Integer edge_gap() const { return 2 * q_ * d_; }
  Integer first_edge(std::size_t cards) const {
    return d_ * (q_ - 2 * p_ * cards) + r_ * (q_ + 2 * p_ * cards);
  }

  std::size_t cut_at(const Integer& point, std::size_t cards) const {
    const Integer beyond = point - first_edge(cards);
    if (beyond < 0) return 0;
    return std::min(Integer(beyond / edge_gap() + 1), Integer(cards)).convert_to<std::size_t>();
  }

  std::vector<Integer> binomial_weights(std::size_t cards) const {
    std::vector<Integer> weights(cards + 1);
    if (p_ == q_) {
      weights.back() = 1;
      return weights;
    }
    weights[0] = power(Integer(q_ - p_), static_cast<std::int64_t>(cards));
    for (std::size_t count = 0; count < cards; ++count) {
      weights[count + 1] = weights[count] * (p_ * (cards - count)) / ((q_ - p_) * (count + 1));
    }
    return weights;
  }

  std::vector<Integer> stretched(const std::vector<Integer>& counts) const {
    const std::size_t cards = counts.size() - 1;
    const Integer width = cell();
    std::vector<Integer> fewer(cards + 2);
    std::partial_sum(counts.begin(), counts.end(), fewer.begin() + 1);
    const auto weight_below = [&](const Integer& edge) -> Integer {
      if (edge <= 0) return 0;
      if (edge >= width * (cards + 1)) return width * fewer.back();
      const auto count = Integer(edge / width).convert_to<std::size_t>();
      return width * fewer[count] + edge % width * counts[count];
    };
    std::vector<Integer> weights;
    Integer edge = first_edge(cards);
    for (std::size_t cut = 0; cut < cards; ++cut, edge += edge_gap()) {
      weights.push_back(weight_below(edge));
    }
    weights.push_back(width * fewer.back());
    std::adjacent_difference(weights.begin(), weights.end(), weights.begin());
    return weights;
  }

  Integer p_;
  Integer q_;
  Integer r_;
  Integer d_;
};
}  // namespace

Integer CutTable::total() const {
  return std::accumulate(weights.begin(), weights.end(), Integer(0));
}

void CutTable::trim() {
  while (weights.back() == 0) weights.pop_back();
  const auto first = std::ranges::find_if(weights, [](const Integer& w) { return w != 0; });
  least += static_cast<std::size_t>(first - weights.begin());
  weights.erase(weights.begin(), first);
}

std::unique_ptr<const CutLaw> binomial_cut_law(const Rational& share, const Rational& spread) {
  return std::make_unique<StretchedBinomial>(share, spread);
}
}  // namespace riffle
