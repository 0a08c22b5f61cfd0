#include <algorithm>
#include <numeric>

#include "base/work.hpp"
#include "deck/kinds.hpp"
#include "measures/rounded_law.hpp"
#include "number/double_double.hpp"
#include "number/forecasts.hpp"
#include "number/quotient.hpp"
#include "number/triangles.hpp"
#include "rising_sequences/law.hpp"
#include "routes/views/block_deals.hpp"
#include "routes/views/riffled_view.hpp"
#include "routes/views/routes.hpp"

// Given the deal, the places within each run come in a uniform order, so the descents of the whole
// order are those between the runs, and an independent Eulerian number for each run.
namespace riffle {
namespace {
struct BlockDeal {
  /// In increasing order.
  std::vector<std::int64_t> hands;
  Integer packets;
};

std::optional<BlockDeal> block_deal(const Question& question) {
  constexpr std::int64_t most_cards = 160;  // 1 / 160! is still a normal double.
  const std::optional<RiffledView> view = riffled_view(question, most_cards);
  if (!view || view->cut_first || view->cut_last || !all_apart(view->card_sets)) return {};
  BlockDeal deal{block_sizes(view->place_sets), view->packets};
  if (deal.hands.size() < 2) return {};
  std::ranges::sort(deal.hands);
  return deal;
}

const std::vector<BlockClass>& classes_of(const BlockDeal& deal, Workspace& workspace,
                                          const Context& context) {
  return workspace.get(std::tuple(deal.hands), [&] { return block_classes(deal.hands, context); });
}

/// The descents within runs of these lengths. Element i of `rows` is the Eulerian row of i cards.
template <class Number>
std::vector<Number> descents_within(const std::vector<std::uint8_t>& lengths,
                                    const std::vector<std::vector<Number>>& rows) {
  std::vector<Number> product{Number(1)};
  for (const std::size_t length : lengths) {
    std::vector<Number> longer(product.size() + length - 1);
    for (std::size_t i = 0; i < product.size(); ++i) {
      for (std::size_t j = 0; j < length; ++j) longer[i + j] += product[i] * rows[length][j];
    }
    product = std::move(longer);
  }
  return product;
}

std::optional<Cost> exact_blocks_cost(const Question& question, const Goal& goal) {
  const std::optional<BlockDeal> deal = block_deal(question);
  if (!deal) return std::nullopt;
  const BlockForecast size = forecast_block_classes(deal->hands);
  const auto n = static_cast<double>(question.deck.cards());
  const double bits = n * rough_log2(deal->packets) + factorial_bits(n);
  const double outcomes = size.classes * size.runs / 3;
  const double measuring = question.measure->rational
                               ? 4 * product_seconds(bits, 128)
                               : 6 * interval_function_seconds(static_cast<double>(goal.bits));
  return combined(size.cost,
                  {outcomes * (n * product_seconds(bits, 64) + measuring) + reduction_seconds(bits),
                   outcomes * (bits / 8 + (question.measure->rational ? 120 : 400))});
}

std::optional<Value> by_exact_blocks(const Question& question, const Goal& goal,
                                     Workspace& workspace, const Context& context) {
  const BlockDeal deal = block_deal(question).value();
  const std::int64_t cards = question.deck.cards();
  const Integer deals = count_arrangements(Deck::of_kinds(deal.hands));
  const Integer orders_of_a_deal = factorial(cards) / deals;
  const std::vector<Integer> weights = riffle_weights(cards, deal.packets, context);
  const Triangle rows = descent_table(deal.hands.back(), cards);
  std::vector<LawClass> classes;
  for (const BlockClass& runs : classes_of(deal, workspace, context)) {
    check_stop(context);
    const std::vector<Integer> within = descents_within(runs.lengths, rows);
    const Integer scale =
        orders_of_a_deal / std::accumulate(within.begin(), within.end(), Integer(0));
    for (std::size_t between = 0; between < runs.deals.size(); ++between) {
      if (runs.deals[between] == 0) continue;
      Integer weight;
      for (std::size_t d = 0; d < within.size(); ++d) {
        mpz_addmul(raw(weight), raw(weights[between + d]), raw(within[d]));
      }
      classes.push_back({to_integer(runs.deals[between]), weight * scale});
    }
  }
  return measure_law(*question.measure, Law(std::move(classes), deals, power(deal.packets, cards)),
                     goal.bits);
}

std::optional<Cost> rounded_blocks_cost(const Question& question, const Goal& goal) {
  if (goal.fraction || goal.bits > most_rounded_bits) return std::nullopt;
  if (*question.measure != total_variation_measure) return std::nullopt;
  const std::optional<BlockDeal> deal = block_deal(question);
  if (!deal) return std::nullopt;
  const BlockForecast size = forecast_block_classes(deal->hands);
  const auto n = static_cast<double>(question.deck.cards());
  const Cost weights = rising_law_cost(question.deck.cards(), deal->packets);
  return combined(combined(size.cost, weights), {size.classes * (5e-7 + 6e-10 * n * n)});
}

std::optional<Value> by_rounded_blocks(const Question& question, const Goal& /*goal*/,
                                       Workspace& workspace, const Context& context) {
  const BlockDeal deal = block_deal(question).value();
  const std::int64_t cards = question.deck.cards();
  std::vector<Integer> weights = riffle_weights(cards, deal.packets, context);
  for (Integer& weight : weights) weight *= factorial(cards);
  const std::vector<double> ratios = rounded_quotients(weights, power(deal.packets, cards));
  std::vector<std::vector<double>> rows;
  for (const std::vector<Integer>& row : descent_table(deal.hands.back(), cards)) {
    rows.push_back(rounded_quotients(row, factorial(std::ssize(row))));
  }
  DoubleDouble shortfall;
  for (const BlockClass& runs : classes_of(deal, workspace, context)) {
    check_stop(context);
    const std::vector<double> within = descents_within(runs.lengths, rows);
    double sum = 0;
    for (std::size_t between = 0; between < runs.deals.size(); ++between) {
      if (runs.deals[between] == 0) continue;
      const double ratio = std::inner_product(within.begin(), within.end(), &ratios[between], 0.0);
      sum += static_cast<double>(runs.deals[between]) * std::max(0.0, 1 - ratio);
    }
    shortfall = plus(shortfall, {sum});
  }
  // A ratio meets at most 5 n + 6 roundings, and its term n + 5 more, each of a size at most 1.
  constexpr long bits = 128;
  const Interval error(2 * static_cast<double>(6 * cards + 16) * unit_roundoff, bits);
  const Interval distance = (Interval(shortfall.high, bits) + Interval(shortfall.low, bits)) /
                            Interval(count_arrangements(Deck::of_kinds(deal.hands)), bits);
  return hull(distance - error, distance + error);
}
}  // namespace

std::vector<Route> block_deal_routes() {
  return {{"deal-in-blocks", exact_blocks_cost, by_exact_blocks},
          {"deal-in-blocks-rounded", rounded_blocks_cost, by_rounded_blocks}};
}
}  // namespace riffle
