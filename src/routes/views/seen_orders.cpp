#include <algorithm>
#include <cmath>

#include "base/work.hpp"
#include "chains/orders/exact_chain.hpp"
#include "chains/orders/reachable_chain.hpp"
#include "deck/kinds.hpp"
#include "deck/view.hpp"
#include "number/forecasts.hpp"
#include "number/integers.hpp"
#include "routes/views/routes.hpp"

// Follows every arrangement of the deck from its start, and adds up those that look the same.
namespace riffle {
namespace {

/// The weight of each thing that can be seen.
class Sights {
 public:
  explicit Sights(const View& view) : sets_(alike_places(view)) {}

  void add(std::span<const Card> arrangement, const Integer& weight) {
    if (weight == 0) return;
    sight_.clear();
    for (const std::vector<Slot>& places : sets_) {
      for (const Slot place : places) sight_.push_back(arrangement[place]);
      std::ranges::sort(std::span(sight_).last(places.size()));
    }
    weights_[sight_] += weight;
  }

  /// Sights differ in their uniform chances, so each is spread evenly over its arrangements. That
  /// keeps every ratio of chances, and so every distance.
  [[nodiscard]] Law law(const Deck& deck, const Integer& denominator,
                        const Context& context) const {
    Integer orders_within = 1;
    for (const std::vector<Slot>& places : sets_) orders_within *= factorial(std::ssize(places));
    const Integer all = count_arrangements(deck);
    std::vector<LawClass> classes{{all, 0}};
    for (const auto& [sight, weight] : weights_) {
      check_stop(context);
      const Integer repeats = orders_of_like_cards(sight);
      classes.push_back({orders_within / repeats, weight * repeats});
      classes.front().size -= classes.back().size;
    }
    return {std::move(classes), all, denominator * orders_within};
  }

 private:
  [[nodiscard]] Integer orders_of_like_cards(std::span<const Card> sight) const {
    Integer orders = 1;
    for (const std::vector<Slot>& places : sets_) {
      for (std::size_t i = 1, alike = 1; i < places.size(); ++i) {
        alike = sight[i] == sight[i - 1] ? alike + 1 : 1;
        if (alike > 1) orders *= alike;
      }
      sight = sight.subspan(places.size());
    }
    return orders;
  }

  std::vector<std::vector<Slot>> sets_;
  std::vector<Card> sight_;
  std::unordered_map<std::vector<Card>, Integer, CardsHash> weights_;
};

Cost with_seeing(const Cost& chain, double arrangements, const Question& question) {
  const double sights = std::min(
      arrangements, std::exp2(log2_arrangements(deck_of_sets(alike_places(*question.view)))));
  const auto n = static_cast<double>(question.deck.cards());
  const double bits = factorial_bits(n);
  const double measuring = 4 * product_seconds(bits) + (question.measure->rational ? 1e-6 : 1e-5);
  return combined(chain, {arrangements * (5e-7 + 3e-8 * n) + sights * measuring,
                          sights * (400 + 4 * n + bits / 4)});
}

auto seen_chain_key(const Question& question) {
  return std::tuple(question.view->first_alike, runs_text(question.runs));
}

std::optional<Cost> all_sights_cost(const Question& question, const Goal& /*goal*/) {
  const std::optional<ChainSize> size = expected_chain_size(question.deck, question.runs);
  if (!size) return std::nullopt;
  return with_seeing(ExactChain::cost(*size, question.shuffles), size->arrangements, question);
}

std::optional<Value> by_all_sights(const Question& question, const Goal& goal, Workspace& workspace,
                                   const Context& context) {
  const FullChain& chain = workspace.get(seen_chain_key(question), [&] {
    std::size_t rank = 0;
    std::vector<Card> start = starting_kinds(*question.view);
    while (std::ranges::prev_permutation(start).found) ++rank;
    return FullChain(question.deck, question.runs, context, rank);
  });
  if (!ExactChain::cost(chain.size(), question.shuffles).affordable()) return std::nullopt;
  auto& exact = workspace.get(seen_chain_key(question), [&] { return ExactChain(chain); });
  const ExactWeights weights = exact.after(question.shuffles, context);
  Sights sights(*question.view);
  std::vector<Card> arrangement = sorted_kinds(question.deck);
  for (std::size_t rank = 0; rank < chain.arrangements().size(); ++rank) {
    check_stop(context);
    sights.add(arrangement, weights.weight(rank));
    std::ranges::next_permutation(arrangement);
  }
  return measure_law(*question.measure, sights.law(question.deck, weights.denominator(), context),
                     goal.bits);
}

std::optional<Cost> reachable_sights_cost(const Question& question, const Goal& /*goal*/) {
  const auto forecast =
      ReachableChain::forecast(Deck(question.deck.cards()), question.runs, question.shuffles);
  if (!forecast) return std::nullopt;
  return with_seeing(forecast->cost, forecast->arrangements, question);
}

std::optional<Value> by_reachable_sights(const Question& question, const Goal& goal,
                                         Workspace& workspace, const Context& context) {
  auto& chain = workspace.get(seen_chain_key(question), [&] {
    return ReachableChain(Deck(question.deck.cards()), question.runs);
  });
  const ReachedWeights& reached = chain.after(question.shuffles, context);
  const std::vector<Card> start = starting_kinds(*question.view);
  Sights sights(*question.view);
  for (const auto& [order, weight] : reached.weights) {
    check_stop(context);
    sights.add(moved(start, order), weight);
  }
  return measure_law(*question.measure, sights.law(question.deck, reached.denominator, context),
                     goal.bits);
}
}  // namespace

std::vector<Route> seen_order_routes() {
  return {{"all-orders", all_sights_cost, by_all_sights},
          {"reachable-orders", reachable_sights_cost, by_reachable_sights}};
}
}  // namespace riffle
