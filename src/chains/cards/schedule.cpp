#include "chains/cards/schedule.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <string>
#include <utility>

#include "chains/orders/circuit.hpp"
#include "number/integers.hpp"

namespace riffle {
namespace {
/// A hand with no habits is a plain riffle too, and has its quick kernel.
Run in_plain_riffles(const Run& run, std::int64_t most_riffles) {
  const std::int64_t riffles = plain_riffles_in(run.step->family());
  if (riffles < 1 || riffles > most_riffles) return run;
  static const Routine plain;
  return {runs_of(plain).front().step, run.times * riffles};
}

std::size_t shortest_period(const std::vector<Schedule::Stage>& stages) {
  const auto same = [](const Schedule::Stage& a, const Schedule::Stage& b) {
    return a.step == b.step && a.times == b.times;
  };
  for (std::size_t period = 1; period < stages.size(); ++period) {
    if (stages.size() % period == 0 &&
        std::equal(stages.begin() + period, stages.end(), stages.begin(), same)) {
      return period;
    }
  }
  return stages.size();
}

/// The work of moving some rows on, and their shape afterwards.
struct Advance {
  MatrixSize result{};
  std::vector<int> doublings{};
  /// Of the squares, which are made once.
  Cost squaring{};
  double seconds = 0;
  double products = 0;
};

class ChainPlanner {
 public:
  ChainPlanner(const Schedule& schedule, std::span<const MatrixSize> shapes,
               const Workload& workload)
      : schedule_(schedule), shapes_(shapes), workload_(workload) {}

  /// Takes the rows through each stage of each round.
  [[nodiscard]] PowerPlan walking(std::int64_t rounds) const {
    const Advance first = one_round(workload_.rows, {});
    const MatrixSize result = raised(first.result, rounds);
    const Advance each = rounds > 1 ? one_round(workload_.rows, result) : first;
    const auto count = static_cast<double>(rounds);
    return {.stage_doublings = each.doublings,
            .bits = result.bits,
            .products = each.products * count,
            .cost = combined(each.squaring, {each.seconds * count, 4 * rows_bytes(result)})};
  }

  [[nodiscard]] PowerPlan merging(std::int64_t rounds) const {
    Advance round{.result = shapes_.front()};
    if (schedule_.stages.size() > 1) {
      round = one_round(workload_.states, {});
      round.squaring.bytes += 3 * bytes(workload_.states, round.result);
    }
    const Advance all = powered(workload_.rows, {}, round.result, rounds);
    const int doublings = all.doublings.front();
    return {
        .merged = true,
        .doublings = doublings,
        .stage_doublings = round.doublings,
        .bits = all.result.bits,
        .products = round.products + all.products + doublings,
        .cost = combined(combined(round.squaring, all.squaring),
                         {round.seconds + all.seconds, (4 + doublings) * rows_bytes(all.result)})};
  }

 private:
  [[nodiscard]] MatrixSize product(const MatrixSize& a, const MatrixSize& b) const {
    return {std::min(workload_.states, a.fill * b.fill),
            std::min(workload_.most_bits, a.bits + b.bits)};
  }
  [[nodiscard]] MatrixSize raised(const MatrixSize& shape, std::int64_t count) const {
    return product({}, {std::pow(shape.fill, count), shape.bits * static_cast<double>(count)});
  }

  [[nodiscard]] double product_seconds(double rows, const MatrixSize& a,
                                       const MatrixSize& b) const {
    if (workload_.most_bits == 0) {
      return 1e-7 + std::ceil(rows / 8) * workload_.states * (1e-8 + 2e-9 * b.fill);
    }
    const double longer = 1 + std::min(workload_.most_bits, std::max(a.bits, b.bits)) / 64;
    const double shorter = 1 + std::min(a.bits, b.bits) / 64;
    const double multiply = 2e-8 + 1e-9 * longer * std::min(shorter, 5 * std::sqrt(shorter));
    return 1e-8 * workload_.states +
           rows * (a.fill * b.fill * multiply + 2e-7 * product(a, b).fill);
  }

  [[nodiscard]] double bytes(double rows, const MatrixSize& shape) const {
    if (workload_.most_bits == 0) return 8 * std::max(rows, 8.0) * workload_.states;
    return rows * (48 + shape.fill * (56 + shape.bits / 8));
  }
  [[nodiscard]] double rows_bytes(const MatrixSize& shape) const {
    return bytes(workload_.rows, shape);
  }

  /// Uses a kernel `count` times: mostly its last square, and the others for the remainder.
  [[nodiscard]] Advance powered(double rows, const MatrixSize& start, MatrixSize kernel,
                                std::int64_t count) const {
    const MatrixSize result = product(start, raised(kernel, count));
    Advance best;
    Cost squaring;
    for (int doublings = 0; doublings == 0 || count >> doublings > 0; ++doublings) {
      const double products = static_cast<double>(count >> doublings) + doublings / 2.0;
      const double seconds = product_seconds(rows, start, kernel) +
                             (products - 1) * product_seconds(rows, result, kernel);
      if (doublings == 0 || seconds + squaring.seconds < best.seconds + best.squaring.seconds) {
        best = {result, {doublings}, squaring, seconds, products};
      }
      squaring.seconds += product_seconds(workload_.states, kernel, kernel);
      kernel = product(kernel, kernel);
      squaring.bytes += (doublings == 0 ? 4 : 1.5) * bytes(workload_.states, kernel);
      if (squaring.bytes > limits::bytes / 2) break;
    }
    return best;
  }

  [[nodiscard]] Advance one_round(double rows, const MatrixSize& start) const {
    Advance round{.result = start};
    for (const Schedule::Stage& stage : schedule_.stages) {
      const Advance part = powered(rows, round.result, shapes_[stage.step], stage.times);
      round.result = part.result;
      round.doublings.push_back(part.doublings.front());
      round.squaring = combined(round.squaring, part.squaring);
      round.seconds += part.seconds;
      round.products += part.products;
    }
    return round;
  }

  const Schedule& schedule_;
  std::span<const MatrixSize> shapes_;
  Workload workload_;
};
}  // namespace

Schedule make_schedule(const Runs& runs, int tracked) {
  Schedule schedule;
  std::map<std::string, std::size_t> known;
  for (const Run& given : runs) {
    const Run run = in_plain_riffles(given, tracked == 2 ? 64 : 1);
    const auto [entry, added] = known.try_emplace(run.step->text(), known.size());
    if (added) schedule.steps.push_back(run.step);
    schedule.stages.push_back({entry->second, run.times});
  }
  if (runs.empty()) return schedule;
  schedule.stages.resize(shortest_period(schedule.stages));
  schedule.rounds = static_cast<std::int64_t>(runs.size() / schedule.stages.size());
  if (schedule.stages.size() == 1) schedule.rounds *= std::exchange(schedule.stages[0].times, 1);
  return schedule;
}

std::vector<MatrixSize> expected_shapes(const Schedule& schedule, std::int64_t cards, int tracked) {
  const auto n = static_cast<double>(cards);
  std::vector<MatrixSize> shapes;
  for (const auto& step : schedule.steps) {
    const Family kind = step->family();
    double fill = std::min(std::pow(n, tracked), std::round(expected_moves(*step, cards)));
    if (std::holds_alternative<family::TopToRandom>(kind)) fill = std::min(fill, 5.0);
    if (std::holds_alternative<family::RandomTransposition>(kind))
      fill = std::min(fill, tracked * n);
    // A step that knows its kernel to be sparse says so in the memory that it asks for.
    const Cost making =
        step->cost(tracked == 1 ? Analysis::one_card_rounded : Analysis::two_cards_rounded, cards);
    fill = std::min(
        fill, std::ceil(making.bytes / sizeof(RoundedKernel::Entry) / std::pow(n, tracked)) + 1);
    shapes.push_back({fill, std::min(expected_bits(*step, cards), 1e3 * n)});
  }
  return shapes;
}

PowerPlan make_plan(const Schedule& schedule, std::span<const MatrixSize> shapes,
                    const Workload& workload, std::int64_t shuffles) {
  const ChainPlanner planner(schedule, shapes, workload);
  const std::int64_t rounds = schedule.rounds * shuffles;
  if (rounds == 0 || schedule.stages.empty()) return planner.walking(0);
  PowerPlan merged = planner.merging(rounds);
  if (schedule.stages.size() == 1) return merged;
  PowerPlan walk = planner.walking(rounds);
  return merged.cost.affordable() && merged.cost.seconds < walk.cost.seconds ? merged : walk;
}
}  // namespace riffle
