#pragma once
#include <cstdint>
#include <vector>

#include "riffle/context.hpp"
#include "riffle/number.hpp"

// An a-shuffle gives each place one of a labels, and the cards fill the places in order of label,
// then of place. So a chance is a count of labellings over a^n, and the count is a polynomial in a
// of degree at most n. These tools keep the number of terms from growing with a.
namespace riffle {
/// The lesser of the two: how many terms a sum over labels needs, and the most rising sequences.
[[nodiscard]] std::int64_t labels_used(std::int64_t cards, const Integer& labels);
/// Near log2 of labels^cards, for costs.
[[nodiscard]] double labelling_bits(std::int64_t cards, const Integer& labels);

/// For any polynomial p of degree at most `cards`, p(labels) is the sum of weights[b] p(b).
[[nodiscard]] std::vector<Integer> extrapolation_weights(std::int64_t cards, const Integer& labels);
/// For any polynomial f of degree below `cards`, f(0) + ... + f(labels - 1) is the sum of
/// weights[t] f(t).
[[nodiscard]] std::vector<Integer> label_weights(std::int64_t cards, const Integer& labels);

/// Element p, below `count`, is the sum of t^p over the labels t from 0, with 0^0 = 1.
[[nodiscard]] std::vector<Integer> power_sums(const Integer& labels, std::int64_t count,
                                              const Context& context);
/// Element [x][y], for x < R = reds and y < B = blacks, is the sum over the labels t from 0 of
/// (t + 1)^x t^(R-1-x) (a - 1 - t)^y (a - t)^(B-1-y). The laws of two kinds are made of these.
[[nodiscard]] std::vector<std::vector<Integer>> two_kind_sums(std::int64_t reds,
                                                              std::int64_t blacks,
                                                              const Integer& labels,
                                                              const Context& context);
}  // namespace riffle
