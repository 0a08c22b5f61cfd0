#include <fmt/format.h>

#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "../tests/fit/trials.hpp"
#include "base/text/strings.hpp"
#include "support/comparison.hpp"

namespace riffle::bench {
namespace {
std::string share_text(double share) { return fmt::format("{:.1f}%", 100 * share); }

void report_coverage() {
  constexpr int trials = 500;
  const std::vector<std::pair<std::string, fit::Point>> hands{
      {"ideal", fit::ideal_point()},
      {"neat, sticky top", {0.47, 0.6, 0.62, 0.8, 0.3}},
      {"clumpy, wide cut", {0.55, 1.5, 0.3, 0.1, 0.6}},
      {"near a faro", {0.5, 0.2, 0.97, 1, 0.95}}};
  print_table_head(fmt::format("How often the 95% intervals of fit cover the truth ({} records of "
                               "52 cards in each row)",
                               trials),
                   {"hand", "riffles", "cut", "spread", "switch", "top", "bottom", "found ideal",
                    "model rejected"});
  for (const auto& hand : hands) {
    for (const int riffles : {10, 100, 1000}) {
      const auto coverage = testing::measure_coverage(hand.second, 52, riffles, trials);
      std::vector<std::string> cells{hand.first, with_commas(riffles)};
      for (const double covered : coverage.covered) {
        require_answer(covered > 0.9, "the coverage of an interval");
        cells.push_back(share_text(covered));
      }
      cells.insert(cells.end(),
                   {share_text(coverage.found_ideal), share_text(coverage.model_rejected)});
      print_table_row(cells);
    }
  }
}

void report_prediction() {
  const std::vector<std::pair<std::string, testing::Shuffler>> shufflers{
      {"big-blue-disk", testing::shuffler_for("big-blue-disk")},
      {"krueger", testing::shuffler_for("krueger")},
      {"interleave(2)", testing::shuffler_for("interleave(2)")},
      {"sticky ends", testing::outside_shuffler(3, 0.6, 0.6)},
      {"neat drops", testing::outside_shuffler(1, 0.9, 0)},
      {"clumpy drops", testing::outside_shuffler(6, 0.3, 0)}};
  print_table_head(
      "An end card in place after seven riffles, as predicted from 1,000 (median of 101 records)",
      {"shuffler", "top card", "median error", "bottom card", "median error"});
  for (const auto& shuffler : shufflers) {
    const auto found = testing::measure_prediction(shuffler.second, 200'000, 101);
    std::vector<std::string> cells{shuffler.first};
    for (std::size_t end = 0; end < 2; ++end) {
      cells.push_back(fmt::format("{:.3f}", found.truth[end]));
      cells.push_back(fmt::format("{:.3f}", found.median_error[end]));
    }
    print_table_row(cells);
    require_answer(found.median_error[0] < 0.03 && found.median_error[1] < 0.03, shuffler.first);
  }
}

Timing time_fit(int riffles) {
  const auto shuffler = testing::shuffler_for("hand(spread=0.6, switch=0.62, top=0.8)");
  Random random(1);
  std::string log;
  for (int riffle = 0; riffle < riffles; ++riffle) {
    Permutation deck = sorted_deck(52);
    shuffler(deck, random);
    for (const Card card : deck) log += std::to_string(card + 1) + ' ';
    log.back() = '\n';
  }
  return time_function([&] {
    std::istringstream input(log);
    const double top = std::stod(fit_hand(input, "log").parameters[hand::top].value);
    require_answer(std::abs(top - 0.8) < 0.02, "the fitted hand");
  });
}

void report_speed() {
  print_growth_head("Reading and fitting a record of 52 cards");
  print_growth("10,000 riffles", time_fit(10'000), "100,000 riffles", time_fit(100'000));
}
}  // namespace
}  // namespace riffle::bench

int main() {
  return riffle::bench::run_benchmarks([] {
    riffle::bench::report_coverage();
    riffle::bench::report_prediction();
    riffle::bench::report_speed();
  });
}
