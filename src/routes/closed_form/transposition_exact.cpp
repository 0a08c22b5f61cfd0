#include <cmath>
#include <string>
#include <utility>

#include "base/work.hpp"
#include "law/snapshots.hpp"
#include "number/forecasts.hpp"
#include "number/integers.hpp"
#include "routes/closed_form/cycle_types.hpp"
#include "routes/closed_form/routes.hpp"
#include "routes/closed_form/shared.hpp"
#include "routes/closed_form/transpositions.hpp"

namespace riffle {
namespace {
/// For each type, how many of the n^(2k) sequences of draws give one particular permutation of it.
using DrawCounts = std::vector<Integer>;

DrawCounts no_draws(const CycleTypes& types) {
  DrawCounts counts(types.size());
  counts[0] = 1;
  return counts;
}

void draw_more(const CycleTypes& types, DrawCounts& counts, std::int64_t swaps,
               const Context& context) {
  DrawCounts next(types.size());
  const auto gather = [&](std::size_t first, std::size_t last) {
    for (std::size_t type = first; type < last; ++type) {
      const CycleTypes::Links links = types.links(type);
      next[type] = 0;
      for (std::size_t i = 0; i < links.types.size(); ++i) {
        mpz_addmul_ui(raw(next[type]), raw(counts[links.types[i]]), links.ways[i]);
      }
    }
  };
  for (std::int64_t done = 0; done < swaps; ++done) {
    checkpoint(context, cycle_type_task, static_cast<double>(done) / static_cast<double>(swaps));
    types.in_ranges(types.cards(), gather, context);
    counts.swap(next);
  }
}

double draw_bits(const Swaps& swaps) {
  return 2 * static_cast<double>(swaps.count) * std::log2(static_cast<double>(swaps.cards));
}

std::optional<Cost> transposition_exact_cost(const Question& question, const Goal& goal) {
  const std::optional<Swaps> swaps = swaps_of(question);
  const std::optional<Cost> walk = swaps ? exact_swaps_cost(*swaps, goal) : std::nullopt;
  if (!swaps || !walk) return std::nullopt;
  const LawSize law{CycleTypes::expected_size(swaps->cards).types,
                    factorial_bits(static_cast<double>(swaps->cards)), draw_bits(*swaps)};
  return combined(*walk, measuring_cost(law, *question.measure, goal));
}

std::optional<Value> transposition_exact_distance(const Question& question, const Goal& goal,
                                                  Workspace& workspace, const Context& context) {
  const std::int64_t cards = question.form_deck.cards();
  const std::int64_t swaps = std::get<form::RandomTranspositions>(question.form).swaps;
  const CycleTypes& types = CycleTypes::kept(cards, workspace, context);
  auto& snapshots = workspace.get(std::tuple(cards), [] { return Snapshots<DrawCounts>(); });
  const DrawCounts& counts = snapshots.at(
      swaps, [&] { return no_draws(types); },
      [&](DrawCounts& state, std::int64_t more) { draw_more(types, state, more, context); });
  const Integer orders = factorial(cards);
  std::vector<LawClass> classes;
  classes.reserve(types.size());
  for (const Integer& symmetries : types.symmetries<Integer>()) {
    classes.push_back({orders / symmetries, counts[classes.size()]});
  }
  const Law law(std::move(classes), orders, power(Integer(cards), 2 * swaps));
  return measure_law(*question.measure, law, goal.bits);
}
}  // namespace

std::optional<Cost> exact_swaps_cost(const Swaps& swaps, const Goal& /*goal*/) {
  if (swaps.cards > CycleTypes::most_cards) return std::nullopt;
  const CycleTypes::Size size = CycleTypes::expected_size(swaps.cards);
  const double bits = draw_bits(swaps);
  return combined(size.making,
                  {.seconds = static_cast<double>(swaps.count) * size.links * sum_seconds(bits / 2),
                   .bytes = 3 * size.types * (48 + bits / 8)});
}

Value exact_swaps_ratio(const Swaps& swaps, CycleLengths cycles, const Goal& /*goal*/,
                        const Context& context) {
  const CycleTypes types(swaps.cards, context);
  DrawCounts counts = no_draws(types);
  draw_more(types, counts, swaps.count, context);
  return ratio(counts[types.index_of(cycles)] * factorial(swaps.cards),
               power(Integer(swaps.cards), 2 * swaps.count));
}

Route transposition_exact_route() {
  return {"cycle-types", transposition_exact_cost, transposition_exact_distance};
}
}  // namespace riffle
