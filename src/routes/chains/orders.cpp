#include <algorithm>
#include <cmath>

#include "chains/orders/exact_chain.hpp"
#include "chains/orders/reachable_chain.hpp"
#include "chains/orders/rounded_chain.hpp"
#include "deck/kinds.hpp"
#include "routes/chains/odd_cards.hpp"
#include "routes/closed_form/rounded_ratios.hpp"
#include "routes/route.hpp"

namespace riffle {
namespace {
auto chain_key(const Question& question) {
  return std::tuple(question.deck.name(), runs_text(question.runs));
}

FullChain& full_chain_of(const Question& question, Workspace& workspace, const Context& context) {
  return workspace.get(chain_key(question),
                       [&] { return FullChain(question.deck, question.runs, context); });
}

/// Adds the cost of measuring a law in which every arrangement may be a class of its own. The
/// chain's working memory is free by then.
Cost with_measuring(Cost cost, double classes, bool enclosed, long bits) {
  const double words = static_cast<double>(bits) / 64;
  cost.seconds += classes * (enclosed ? 3e-6 * (1 + words * std::sqrt(words)) : 3e-7);
  cost.bytes = std::max(cost.bytes, classes * (enclosed ? 400 + 32 * words : 150));
  return cost;
}

Cost exact_chain_cost(const ChainSize& size, const Question& question, const Goal& goal) {
  return with_measuring(ExactChain::cost(size, question.shuffles), size.arrangements,
                        !question.measure->rational, goal.bits);
}

std::optional<Cost> all_orders_cost(const Question& question, const Goal& goal) {
  const std::optional<ChainSize> size = expected_chain_size(question.deck, question.runs);
  if (!size) return std::nullopt;
  return exact_chain_cost(*size, question, goal);
}

std::optional<Value> by_all_orders(const Question& question, const Goal& goal, Workspace& workspace,
                                   const Context& context) {
  const FullChain& chain = full_chain_of(question, workspace, context);
  if (!exact_chain_cost(chain.size(), question, goal).affordable()) return std::nullopt;
  auto& exact = workspace.get(chain_key(question), [&] { return ExactChain(chain); });
  return measure_law(*question.measure, exact.after(question.shuffles, context).law(context),
                     goal.bits);
}

/// Measures a chain in doubles at every count on the way, which takes less than a step of it.
class ChainTrail {
 public:
  ChainTrail(const FullChain& chain, const Measure& measure)
      : walk_(chain),
        trail_(measure),
        outcomes_(static_cast<double>(chain.arrangements().size())),
        uniform_(chain.arrangements().size(), 1 / outcomes_) {}

  [[nodiscard]] std::optional<Value> after(std::int64_t shuffles, const Measure& measure,
                                           const Context& context) {
    if (walk_.error_after(shuffles).relative() > 0x1p-21) return std::nullopt;
    const Context quiet{.threads = context.threads, .stop = context.stop};
    CircuitScratch<double> scratch;
    for (std::int64_t count = trail_.counts(); count <= shuffles; ++count) {
      checkpoint(context, small_deck_task,
                 static_cast<double>(count) / static_cast<double>(shuffles + 1));
      std::vector<double> ratios = walk_.after(count, quiet, &scratch);
      for (double& ratio : ratios)
        ratio = ratio < RoundingError::negligible ? 0 : ratio * outcomes_;
      const double error = walk_.error_after(count).relative() + 2 * RoundingError::unit;
      trail_.add({uniform_, ratios, error * (1 + 0x1p-16)});
    }
    // The chances that underflow or are dropped move no ratio by 2^-370, nor a measure by its root.
    return widened(trail_.at(shuffles, measure), Interval(0x1p-180, 64));
  }

 private:
  RoundedChain walk_;
  DistanceTrail trail_;
  double outcomes_;
  std::vector<double> uniform_;
};

/// A step in doubles takes half as long while the chances fit in the processor's cache.
Cost steps_in_doubles_cost(const ChainSize& size, const Question& question) {
  constexpr double cached_arrangements = 100'000;
  Cost cost = chain_cost(size, question.shuffles, 1);
  if (size.arrangements <= cached_arrangements) cost.seconds /= 2;
  return cost;
}

Cost rounded_chain_cost(const ChainSize& size, const Question& question) {
  return with_measuring(steps_in_doubles_cost(size, question), size.arrangements, true, 64);
}

Cost chain_trail_cost(const ChainSize& size, const Question& question) {
  const auto counts = static_cast<double>(question.shuffles + 1);
  return combined(steps_in_doubles_cost(size, question),
                  {1e-8 * size.arrangements * counts, 16 * size.arrangements + 400 * counts});
}

/// The chain's size, if doubles may serve.
std::optional<ChainSize> size_in_doubles(const Question& question, const Goal& goal) {
  if (goal.fraction || goal.bits > most_rounded_bits) return std::nullopt;
  std::optional<ChainSize> size = expected_chain_size(question.deck, question.runs);
  // A fraction settles every tie and any number of digits: where it is quick, nothing beats it.
  if (size && exact_chain_cost(*size, question, goal).seconds < 0.05) size.reset();
  return size;
}

/// For a few digits of a chain so large that its steps dwarf the keeping of the trail.
std::optional<Cost> orders_trail_cost(const Question& question, const Goal& goal) {
  constexpr double least_arrangements = 20'000;
  constexpr long most_bits = 44;
  if (goal.bits > most_bits || !measurable_in_doubles(*question.measure)) return std::nullopt;
  const std::optional<ChainSize> size = size_in_doubles(question, goal);
  if (!size || size->arrangements < least_arrangements) return std::nullopt;
  return chain_trail_cost(*size, question);
}

std::optional<Value> by_orders_trail(const Question& question, const Goal& /*goal*/,
                                     Workspace& workspace, const Context& context) {
  const FullChain& chain = full_chain_of(question, workspace, context);
  if (!chain_trail_cost(chain.size(), question).affordable()) return std::nullopt;
  const Measure& measure = *question.measure;
  const auto key = std::tuple_cat(chain_key(question), std::tuple(DistanceTrail::leading(measure)));
  return workspace.get(key, [&] { return ChainTrail(chain, measure); })
      .after(question.shuffles, measure, context);
}

std::optional<Cost> rounded_orders_cost(const Question& question, const Goal& goal) {
  const std::optional<ChainSize> size = size_in_doubles(question, goal);
  if (!size) return std::nullopt;
  return rounded_chain_cost(*size, question);
}

std::optional<Value> by_rounded_orders(const Question& question, const Goal& /*goal*/,
                                       Workspace& workspace, const Context& context) {
  const FullChain& chain = full_chain_of(question, workspace, context);
  if (!rounded_chain_cost(chain.size(), question).affordable()) return std::nullopt;
  auto& rounded = workspace.get(chain_key(question), [&] { return RoundedChain(chain); });
  return measure_rounded(*question.measure, rounded.after(question.shuffles, context),
                         rounded.error_after(question.shuffles), context);
}

std::optional<Cost> reachable_orders_cost(const Question& question, const Goal& goal) {
  auto forecast = ReachableChain::forecast(question.deck, question.runs, question.shuffles);
  if (!forecast) return std::nullopt;
  // The number of all arrangements enters the measure in full.
  forecast->cost.seconds += 2e-7 * log2_arrangements(question.deck);
  return with_measuring(forecast->cost, forecast->arrangements, !question.measure->rational,
                        goal.bits);
}

std::optional<Value> by_reachable_orders(const Question& question, const Goal& goal,
                                         Workspace& workspace, const Context& context) {
  auto& chain = workspace.get(chain_key(question),
                              [&] { return ReachableChain(question.deck, question.runs); });
  return measure_law(*question.measure, chain.law_after(question.shuffles, context), goal.bits);
}
}  // namespace

std::vector<Route> small_deck_routes() {
  std::vector<Route> routes{{"all-orders", all_orders_cost, by_all_orders},
                            {"all-orders-rounded", rounded_orders_cost, by_rounded_orders},
                            {"all-orders-trail", orders_trail_cost, by_orders_trail, true},
                            {"reachable-orders", reachable_orders_cost, by_reachable_orders, true}};
  for (const Route& route : odd_card_routes()) routes.push_back(route);
  return routes;
}
}  // namespace riffle
