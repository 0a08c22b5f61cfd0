#pragma once
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "support/timing.hpp"

// Markdown tables on standard output, printed row by row as the work is done.
namespace riffle::bench {
/// "1.25 ms", "3.4 MB".
std::string seconds_text(double seconds);
std::string bytes_text(double bytes);

void print_table_head(std::string_view title, const std::vector<std::string>& columns);
void print_table_row(const std::vector<std::string>& cells);

/// What a row must reach; 0 asks for nothing.
struct Target {
  /// The peer's wall time over ours.
  double ratio = 0;
  double peak_bytes = 0;
};

/// The head and the rows of a table of ratios. A row says whether it meets its target.
void print_comparison_head(std::string_view title, std::string_view peer = "baseline");
void print_comparison(std::string_view work, const Timing& ours, const Timing& peer,
                      const Target& target = {});

/// The head and the rows of a table that shows how time and memory grow from one job to a larger.
void print_growth_head(std::string_view title);
void print_growth(std::string_view work, const Timing& before, std::string_view larger_work,
                  const Timing& after);

/// @throws std::runtime_error, naming the work, unless its answer is right.
void require_answer(bool right, std::string_view work);

/// For main(): 0, or 1 and a message if the benchmarks throw. A missed target is not a failure,
/// because times depend on the machine; a wrong answer is.
int run_benchmarks(const std::function<void()>& benchmarks);
}  // namespace riffle::bench
