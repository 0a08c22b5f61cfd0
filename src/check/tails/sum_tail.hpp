#pragma once
#include "check/tails/score_law.hpp"

namespace riffle::checker {
/// At least log P(S >= sum), where S adds `count` independent draws from the law. It is the exact
/// tail but for small allowances, all upward; docs/methods/battery.md derives it.
[[nodiscard]] double log_sum_tail(const ScoreLaw& law, std::int64_t count, std::int64_t sum);

/// The two-sided p-value of the total of these scores, which have this law.
[[nodiscard]] double log_sum_p(ScoreLaw law, const Histogram& scores);

/// The two-sided p-value of the total of `scores`, if they and `reference` are draws from one law.
/// Given the two together, either is a sample without replacement, and Chernoff's bound holds.
[[nodiscard]] double log_two_sample_p(const Histogram& scores, const Histogram& reference);

[[nodiscard]] std::int64_t count_of(const Histogram& scores);
/// The shares of the scores in the two together.
[[nodiscard]] ScoreLaw pooled_law(const Histogram& scores, const Histogram& reference);
}  // namespace riffle::checker
