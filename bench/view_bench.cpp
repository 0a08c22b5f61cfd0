// The distance that a game sees, through the tool, beside the baseline's 19,980-cell table.
#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <string>

#include "riffle/number.hpp"
#include "support/comparison.hpp"

namespace riffle::bench {
namespace {
struct ViewRow {
  std::string arguments;
  /// The first result's interval must meet this one, and be no wider than `widest`.
  std::string least;
  std::string most;
  std::string widest;
  /// The most CPU time, in units of the baseline's table.
  double tables;
};

Rational interval_end(const nlohmann::json& result, const std::string& side) {
  const nlohmann::json& likely = result.at("likely_" + side);
  return parse_number((likely.is_null() ? result.at(side) : likely).get<std::string>());
}

void compare_views_with_table() {
  const Timing table = time_baseline("table 1000 20", {.most = 1});
  print_comparison_head("What a game sees, on one thread", "baseline's table");
  for (const ViewRow& row : {
           ViewRow{"distance bridge -k 7 --deal 4x13 --dealing blocks", "0.218329", "0.218329",
                   "0.000001", 1.0 / 6},
           {"distance bridge -k 7 --deal 4x13", "0.0166", "0.0176", "0.02", 3},
           {"distance bridge -k 5 --deal 4x13", "0.071", "0.077", "0.02", 3},
           {"distance 26+26 -k 5 --start woven", "0.100", "0.112", "0.02", 3},
           {"distance 24+36 -k 3", "0.2246", "0.2274", "0.000001", 3},
           {"distance 37+62 -k 3", "0.2821", "0.2849", "0.000001", 3},
           {"distance 13x4 -k 5", "0.2143", "0.2161", "0.005", 3},
       }) {
    const Timing ours = time_tool(row.arguments + " --threads 1 --format json", {.most = 1});
    const nlohmann::json result = nlohmann::json::parse(ours.out).at("results").at(0);
    const Rational lower = interval_end(result, "lower");
    const Rational upper = interval_end(result, "upper");
    require_answer(lower <= parse_number(row.most) && upper >= parse_number(row.least) &&
                       upper - lower <= parse_number(row.widest),
                   row.arguments);
    print_comparison(fmt::format("`{}`", row.arguments), ours, table,
                     {.ratio = 1 / row.tables, .peak_bytes = 1e9});
  }
}
}  // namespace
}  // namespace riffle::bench

int main() { return riffle::bench::run_benchmarks(riffle::bench::compare_views_with_table); }
