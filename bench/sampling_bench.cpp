// Sampled answers at the default effort, beside the baseline's 19,980-cell table.
#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <string>

#include "support/comparison.hpp"

namespace riffle::bench {
namespace {
/// Prints the row of one request, which must take at most three times the table's CPU time.
void print_sampling_row(const std::string& arguments, const std::string& answer, const Timing& ours,
                        const Timing& table) {
  const double tables = ours.cpu_seconds / table.cpu_seconds;
  print_table_row({fmt::format("`{}`", arguments), answer, seconds_text(ours.cpu_seconds),
                   fmt::format("{:.2f}", tables), bytes_text(ours.peak_bytes),
                   tables <= 3 && ours.peak_bytes <= 1e9 ? "met" : "missed"});
}

nlohmann::json first_result(const Timing& timing) {
  return nlohmann::json::parse(timing.out).at("results").at(0);
}

void time_sampled_count(const std::string& routine, int least, int most, const Timing& table) {
  const std::string arguments = fmt::format("recommend 52 --routine '{}'", routine);
  const Timing ours = time_tool(arguments + " --format json", {.most = 1});
  const nlohmann::json result = first_result(ours);
  const nlohmann::json& low = result.at("likely_at_least");
  const nlohmann::json& high = result.at("likely_at_most");
  require_answer(!high.is_null() && low >= least && high <= most, arguments);
  print_sampling_row(arguments, low == high ? low.dump() : low.dump() + " to " + high.dump(), ours,
                     table);
}

/// The interval must meet `least` to `most`, and be no wider than `width`.
void time_sampled_distance(const std::string& arguments, double least, double most, double width,
                           const Timing& table) {
  const Timing ours = time_tool(arguments + " --digits 4 --format json", {.most = 1});
  const std::string lower = first_result(ours).at("likely_lower");
  const std::string upper = first_result(ours).at("likely_upper");
  require_answer(std::stod(lower) <= most && std::stod(upper) >= least &&
                     std::stod(upper) - std::stod(lower) <= width + 1e-9,
                 arguments);
  print_sampling_row(arguments, lower + " to " + upper, ours, table);
}

void compare_sampling_with_table() {
  const Timing table = time_baseline("table 1000 20", {.most = 1});
  print_table_head(
      "Sampling, at the default effort",
      {"request", "answer", "CPU time", "baseline's tables", "memory", "3 tables, 1 GB"});
  time_sampled_count("hand(switch=0.62)", 6, 6, table);
  time_sampled_count("hand(switch=0.4)", 8, 8, table);
  time_sampled_count("biased(0.4)", 7, 7, table);
  time_sampled_count("hand(cut=0.4731, spread=0.527, switch=0.624, top=0.803, bottom=0.81)", 7, 8,
                     table);
  time_sampled_count("big-blue-disk", 6, 7, table);
  time_sampled_count("krueger", 8, 10, table);
  time_sampled_count("riffle*2, strip(4), riffle, cut", 2, 3, table);
  time_sampled_distance("distance 52 --routine big-blue-disk -k 100", 0, 0.01, 0.01, table);
  // The range below is from an independent program.
  time_sampled_distance("distance 52 --routine 'biased(0.4)' -k 7", 0.459, 0.466, 0.005, table);
}
}  // namespace
}  // namespace riffle::bench

int main() { return riffle::bench::run_benchmarks(riffle::bench::compare_sampling_with_table); }
