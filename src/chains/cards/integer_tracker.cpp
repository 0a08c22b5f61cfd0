#include "chains/cards/integer_tracker.hpp"

#include <algorithm>

#include "number/integers.hpp"

namespace riffle {
namespace {
Kernel rows_at(std::span<const std::uint32_t> starts) {
  Kernel rows;
  for (const std::uint32_t start : starts) rows.rows.push_back({{start, 1}});
  return rows;
}

struct IntegerAlgebra {
  using Rows = Kernel;
  using Matrix = Kernel;
  std::size_t states;
  double most_bits;

  [[nodiscard]] Kernel identity() const { return rows_at(sorted_deck(states)); }
  [[nodiscard]] static const Kernel& as_rows(const Kernel& matrix) { return matrix; }
  [[nodiscard]] static Kernel as_matrix(Kernel rows) { return rows; }

  [[nodiscard]] Kernel shortened(Kernel kernel) const {
    if (static_cast<double>(bit_length(kernel.denominator) - 1) <= most_bits) return kernel;
    const auto bits = static_cast<unsigned long>(most_bits);
    for (std::vector<Kernel::Entry>& row : kernel.rows) {
      for (Kernel::Entry& entry : row) entry.weight = (entry.weight << bits) / kernel.denominator;
    }
    kernel.denominator = Integer(1) << bits;
    return kernel;
  }

  [[nodiscard]] Kernel times(const Kernel& rows, const Kernel& matrix,
                             const Context& context) const {
    const std::size_t count = rows.rows.size();
    Kernel result{std::vector<std::vector<Kernel::Entry>>(count),
                  rows.denominator * matrix.denominator};
    const std::size_t chunks = std::min({count, 1 + count * states / 2048, std::size_t{64}});
    const auto multiply_chunk = [&](std::size_t chunk) {
      std::vector<std::uint32_t> slots(states);  // Trusted only where the row's entry confirms it.
      for (std::size_t i = count * chunk / chunks; i < count * (chunk + 1) / chunks; ++i) {
        for (const Kernel::Entry& via : rows.rows[i]) {
          check_stop(context);
          add_multiple(result.rows[i], via.weight, matrix.rows[via.to], slots);
        }
      }
    };
    parallel_for(chunks, multiply_chunk, "", context);
    return shortened(std::move(result));
  }

  static void add_multiple(std::vector<Kernel::Entry>& row, const Integer& factor,
                           const std::vector<Kernel::Entry>& added,
                           std::vector<std::uint32_t>& slots) {
    for (const Kernel::Entry& entry : added) {
      std::uint32_t& slot = slots[entry.to];
      if (slot >= row.size() || row[slot].to != entry.to) {
        slot = row.size();
        row.push_back({entry.to, 0});
      }
      mpz_addmul(raw(row[slot].weight), raw(factor), raw(entry.weight));
    }
  }
};

PowerPlan forecast_integers(const Schedule& schedule, std::int64_t cards, double rows,
                            double most_bits) {
  PowerPlan plan = make_plan(schedule, expected_shapes(schedule, cards, 1),
                             {static_cast<double>(cards), rows, most_bits}, 1);
  Cost making;
  for (const auto& step : schedule.steps) {
    making = combined(making, step->cost(Analysis::one_card_exact, cards));
  }
  plan.cost = combined(plan.cost, {making.seconds, 2 * making.bytes});
  return plan;
}

/// All the shuffles, as one. An a-shuffle and then a b-shuffle are an ab-shuffle, whose kernel
/// costs far less than a product of two.
Schedule whole_schedule(const Runs& runs, std::int64_t shuffles, std::int64_t cards, double rows) {
  Schedule schedule = make_schedule(shuffles > 0 ? runs : Runs{});
  schedule.rounds *= shuffles;
  if (schedule.stages.size() != 1 || schedule.rounds == 1) return schedule;
  const Family kind = schedule.steps.front()->family();
  const auto* riffle = std::get_if<family::Riffle>(&kind);
  if (riffle == nullptr || rough_log2(riffle->packets) * schedule.rounds > 64) return schedule;
  const Routine once("riffle(" + power(riffle->packets, schedule.rounds).str() + ")");
  Schedule merged = make_schedule(runs_of(once));
  const Cost cost = forecast_integers(merged, cards, rows, IntegerTracker::exact).cost;
  const Cost plain = forecast_integers(schedule, cards, rows, IntegerTracker::exact).cost;
  return cost.affordable() && cost.seconds < plain.seconds ? merged : schedule;
}
}  // namespace

PowerPlan IntegerTracker::expected_plan(const Runs& runs, std::int64_t shuffles, std::int64_t cards,
                                        double rows, double most_bits) {
  return forecast_integers(whole_schedule(runs, shuffles, cards, rows), cards, rows, most_bits);
}

IntegerTracker::IntegerTracker(const Runs& runs, std::int64_t shuffles, std::int64_t cards,
                               double rows, const Context& context)
    : cards_(cards), schedule_(whole_schedule(runs, shuffles, cards, rows)) {
  for (const auto& step : schedule_.steps) {
    const Kernel& kernel = kernels_.emplace_back(step->one_card_exact(cards, context));
    double entries = 0;
    for (const auto& row : kernel.rows) entries += static_cast<double>(row.size());
    shapes_.push_back({entries / static_cast<double>(cards),
                       kernel.denominator == 1 ? 0 : rough_log2(kernel.denominator)});
  }
}

PowerPlan IntegerTracker::plan(double rows, double most_bits) const {
  return make_plan(schedule_, shapes_, {static_cast<double>(cards_), rows, most_bits}, 1);
}

Kernel IntegerTracker::follow(std::span<const std::uint32_t> starts, double most_bits,
                              const Context& context) const {
  const IntegerAlgebra algebra{static_cast<std::size_t>(cards_), most_bits};
  std::vector<Kernel> kernels;
  kernels.reserve(kernels_.size());
  for (const Kernel& kernel : kernels_) kernels.push_back(algebra.shortened(kernel));
  Follower follower(algebra, schedule_, std::move(kernels), rows_at(starts));
  return follower.after(1, plan(static_cast<double>(starts.size()), most_bits), context);
}
}  // namespace riffle
