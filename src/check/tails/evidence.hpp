#pragma once
#include <cstdint>
#include <span>
#include <vector>

// Tests of tables of counts. Each p-value is the reciprocal of a likelihood ratio, whose mean under
// the claim is at most 1, so Markov's inequality makes it valid at every size and level.
namespace riffle::checker {
/// How often each of some outcomes came up in independent draws.
struct CountRow {
  std::span<const std::int64_t> counts;
  /// Empty if the outcomes are equally likely. An outcome of chance 0 must have the count 0.
  std::span<const double> chances{};

  [[nodiscard]] double chance(std::size_t cell) const {
    return chances.empty() ? 1 / static_cast<double>(counts.size()) : chances[cell];
  }
};

/// How the rows of a table depend on each other under the claim.
enum class Rows {
  independent,
  /// Each row follows one card of the same uniform permutations.
  of_permutations,
  /// In any way: only the evidence of single rows is used.
  related,
};

struct TableEvidence {
  double log_p = 0;
  /// The counts are more even than chance allows, rather than less.
  bool too_even = false;
  /// The cell that is furthest from what is expected.
  std::size_t row = 0;
  std::size_t cell = 0;
  std::int64_t count = 0;
  /// The draws of its row, and its chance in each.
  std::int64_t draws = 0;
  double chance = 0;
};

[[nodiscard]] TableEvidence table_evidence(std::span<const CountRow> rows, Rows relation);

/// A table that is stored row after row, with equally likely outcomes.
[[nodiscard]] std::vector<CountRow> rows_of(std::span<const std::int64_t> counts,
                                            std::size_t columns);
}  // namespace riffle::checker
