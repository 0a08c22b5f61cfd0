#include "rising_sequences/labels.hpp"

#include "base/work.hpp"
#include "number/integers.hpp"

namespace riffle {
namespace {
/// Element i is low^i (low + 1)^(count - 1 - i).
std::vector<Integer> mixed_powers(const Integer& low, std::int64_t count) {
  std::vector<Integer> powers{power(low + 1, count - 1)};
  while (std::ssize(powers) < count) powers.push_back(powers.back() / (low + 1) * low);
  return powers;
}
}  // namespace

std::int64_t labels_used(std::int64_t cards, const Integer& labels) {
  return labels < cards ? labels.convert_to<std::int64_t>() : cards;
}

double labelling_bits(std::int64_t cards, const Integer& labels) {
  return static_cast<double>(cards) * rough_log2(labels);
}

// Lagrange's weights for the points 0 to n: (-1)^(n-b) C(a, b) C(a - b - 1, n - b).
std::vector<Integer> extrapolation_weights(std::int64_t cards, const Integer& labels) {
  std::vector<Integer> weights(labels_used(cards, labels) + 1);
  if (labels <= cards) {
    weights.back() = 1;
    return weights;
  }
  weights.back() = binomial(labels, cards);
  for (std::int64_t b = cards; b > 0; --b) {
    weights[b - 1] = -weights[b] * ((labels - b) * b) / ((labels - b + 1) * (cards - b + 1));
  }
  return weights;
}

// The sum up to b - 1 is a polynomial in b, so f(t) gets the weight of every b above t.
std::vector<Integer> label_weights(std::int64_t cards, const Integer& labels) {
  std::vector<Integer> weights = extrapolation_weights(cards, labels);
  weights.erase(weights.begin());
  for (std::size_t t = weights.size() - 1; t > 0; --t) weights[t - 1] += weights[t];
  return weights;
}

std::vector<Integer> power_sums(const Integer& labels, std::int64_t count, const Context& context) {
  std::vector<Integer> sums(count);
  std::vector<Integer> terms = label_weights(count, labels);
  for (std::size_t t = 0; t < terms.size(); ++t) {
    check_stop(context);
    Integer term = std::move(terms[t]);
    for (Integer& sum : sums) {
      sum += term;
      term *= t;
    }
  }
  return sums;
}

std::vector<std::vector<Integer>> two_kind_sums(std::int64_t reds, std::int64_t blacks,
                                                const Integer& labels, const Context& context) {
  std::vector sums(reds, std::vector<Integer>(blacks));
  const std::vector<Integer> weights = label_weights(reds + blacks - 1, labels);
  for (std::size_t t = 0; t < weights.size(); ++t) {
    const std::vector<Integer> above = mixed_powers(t, reds);
    const std::vector<Integer> below = mixed_powers(labels - 1 - t, blacks);
    for (std::int64_t y = 0; y < blacks; ++y) {
      checkpoint(context, "weighing pairs of cards",
                 static_cast<double>(t) / static_cast<double>(weights.size()));
      const Integer factor = weights[t] * below[y];
      for (std::int64_t x = 0; x < reds; ++x) {
        mpz_addmul(raw(sums[x][y]), raw(factor), raw(above[reds - 1 - x]));
      }
    }
  }
  return sums;
}
}  // namespace riffle
