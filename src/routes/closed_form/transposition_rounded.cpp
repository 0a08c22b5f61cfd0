#include <array>
#include <string>
#include <vector>

#include "base/strict_floating_point.hpp"
#include "base/work.hpp"
#include "measures/rounded_law.hpp"
#include "routes/closed_form/cycle_types.hpp"
#include "routes/closed_form/rounded_ratios.hpp"
#include "routes/closed_form/routes.hpp"
#include "routes/closed_form/shared.hpp"
#include "routes/closed_form/transpositions.hpp"

namespace riffle {
namespace {
/// P/U for each cycle type. Every term is positive, and a ratio is 0 or from n^(2 - 2n) to n!, so
/// nothing cancels, underflows or overflows.
class RoundedSwaps {
 public:
  explicit RoundedSwaps(const CycleTypes& types)
      : types_(types), ratios_(types.size()), next_(types.size()) {
    ratios_[0] = 1;
    for (int card = 2; card <= types.cards(); ++card) ratios_[0] *= card;
  }

  [[nodiscard]] std::int64_t done() const { return done_; }
  [[nodiscard]] const std::vector<double>& ratios() const { return ratios_; }

  /// One more swap, on the way to `goal` swaps.
  void advance(std::int64_t goal, const Context& context) {
    checkpoint(context, cycle_type_task, static_cast<double>(done_) / static_cast<double>(goal));
    const auto draws = static_cast<double>(types_.cards() * types_.cards());
    types_.in_ranges(
        done_ + 1,
        [&](std::size_t first, std::size_t last) {
          for (std::size_t type = first; type < last; ++type) {
            next_[type] = gathered(type) / draws;
          }
        },
        context);
    ratios_.swap(next_);
    ++done_;
  }

  /// Bounds |true - computed| / computed. In a swap, a term meets one product, at most
  /// links / 4 + 3 sums in its lane, two that join the lanes, and one quotient.
  [[nodiscard]] double error() const {
    const auto per_swap = static_cast<std::int64_t>(types_.most_links() / 4 + 7);
    const auto roundings = static_cast<double>(types_.cards() + done_ * per_swap);
    return roundings * RoundingError::unit * (1 + 0x1p-16);
  }

 private:
  [[nodiscard]] double gathered(std::size_t type) const {
    const CycleTypes::Links links = types_.links(type);
    const auto term = [&](std::size_t i) { return links.ways[i] * ratios_[links.types[i]]; };
    std::array<double, 4> lanes{};
    std::size_t i = 0;
    for (; i + 4 <= links.types.size(); i += 4) {
      lanes = {lanes[0] + term(i), lanes[1] + term(i + 1), lanes[2] + term(i + 2),
               lanes[3] + term(i + 3)};
    }
    for (; i < links.types.size(); ++i) lanes[0] += term(i);
    return (lanes[0] + lanes[1]) + (lanes[2] + lanes[3]);
  }

  const CycleTypes& types_;
  std::vector<double> ratios_;
  std::vector<double> next_;
  std::int64_t done_ = 0;
};

class SwapDistances {
 public:
  SwapDistances(const CycleTypes& types, const Measure& measure)
      : walk_(types), trail_(measure), uniform_(types.symmetries<double>()) {
    for (double& chance : uniform_) chance = 1 / chance;
  }

  const Interval& after(std::int64_t swaps, const Measure& measure, const Context& context) {
    while (trail_.counts() <= swaps) {
      if (trail_.counts() > 0) walk_.advance(swaps, context);
      trail_.add({uniform_, walk_.ratios(), walk_.error()});
    }
    return trail_.at(swaps, measure);
  }

 private:
  RoundedSwaps walk_;
  DistanceTrail trail_;
  std::vector<double> uniform_;
};

std::optional<Cost> transposition_rounded_cost(const Question& question, const Goal& goal) {
  const std::optional<Swaps> swaps = swaps_of(question);
  if (!swaps || !measurable_in_doubles(*question.measure)) return std::nullopt;
  return rounded_swaps_cost(*swaps, goal);
}

std::optional<Value> transposition_rounded_distance(const Question& question, const Goal& /*goal*/,
                                                    Workspace& workspace, const Context& context) {
  const std::int64_t cards = question.form_deck.cards();
  const CycleTypes& types = CycleTypes::kept(cards, workspace, context);
  const std::tuple key(cards, DistanceTrail::leading(*question.measure));
  return workspace.get(key, [&] { return SwapDistances(types, *question.measure); })
      .after(std::get<form::RandomTranspositions>(question.form).swaps, *question.measure, context);
}
}  // namespace

std::optional<Cost> rounded_swaps_cost(const Swaps& swaps, const Goal& goal) {
  // Within this count, the error stays far below the 2^-20 that the bounds assume.
  constexpr std::int64_t most_swaps = 10'000'000;
  if (swaps.cards > CycleTypes::most_cards || swaps.count > most_swaps || goal.fraction ||
      goal.bits > most_rounded_bits) {
    return std::nullopt;
  }
  const CycleTypes::Size size = CycleTypes::expected_size(swaps.cards);
  const auto count = static_cast<double>(swaps.count);
  // Most types are out of reach until the swaps are over half the cards.
  const double full_steps = std::max(count / 8, count - 0.6 * static_cast<double>(swaps.cards));
  return combined(size.making,
                  {.seconds = count * (6e-6 + 4e-9 * size.types) + full_steps * 1.2e-9 * size.links,
                   .bytes = 24 * size.types + 400 * count});
}

Value rounded_swaps_ratio(const Swaps& swaps, CycleLengths cycles, const Goal& goal,
                          const Context& context) {
  const CycleTypes types(swaps.cards, context);
  RoundedSwaps walk(types);
  while (walk.done() < swaps.count) walk.advance(swaps.count, context);
  const long bits = goal.bits + 64;
  return Interval(walk.ratios()[types.index_of(cycles)], bits) *
         widened(Interval(1, bits), Interval(walk.error(), bits));
}

Route transposition_rounded_route() {
  return {"cycle-types-rounded", transposition_rounded_cost, transposition_rounded_distance, true};
}
}  // namespace riffle
