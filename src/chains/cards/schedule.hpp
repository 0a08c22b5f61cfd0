#pragma once
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "routine/runs.hpp"

// Decides which powers of a routine's kernels to form, and what following cards then costs.
namespace riffle {
/// A routine as `rounds` repeats of its shortest repeating part.
struct Schedule {
  struct Stage {
    /// An index into `steps`.
    std::size_t step;
    std::int64_t times;
  };
  /// Each step once.
  std::vector<std::shared_ptr<const Step>> steps;
  /// A lone stage is done once a round.
  std::vector<Stage> stages;
  std::int64_t rounds = 1;
};
/// For two tracked cards, riffle(2^j) becomes j riffles, which have a quick kernel.
[[nodiscard]] Schedule make_schedule(const Runs& runs, int tracked = 1);

/// What decides the cost of a matrix.
struct MatrixSize {
  /// Entries in a row.
  double fill = 1;
  double bits = 0;
};
/// For the kernel of one or two tracked cards, without making it.
[[nodiscard]] std::vector<MatrixSize> expected_shapes(const Schedule& schedule, std::int64_t cards,
                                                      int tracked);

/// The rows to be moved, and the numbers that they hold.
struct Workload {
  double states;
  double rows;
  /// Integers of up to this many bits, or doubles if it is 0.
  double most_bits = 0;
};

struct PowerPlan {
  /// Multiply out one round first, and square that `doublings` times.
  bool merged = false;
  int doublings = 0;
  /// How often to square each stage's kernel.
  std::vector<int> stage_doublings{};
  /// Of a result's entries.
  double bits = 0;
  double products = 0;
  Cost cost{};
};
/// `shapes` has one element for each of the schedule's steps.
[[nodiscard]] PowerPlan make_plan(const Schedule& schedule, std::span<const MatrixSize> shapes,
                                  const Workload& workload, std::int64_t shuffles);

}  // namespace riffle
