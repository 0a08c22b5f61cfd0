#include "likelihood/form_chance.hpp"

#include <array>

#include "number/forecasts.hpp"
#include "number/integers.hpp"
#include "routes/closed_form/shelf.hpp"
#include "routes/closed_form/top_to_random.hpp"
#include "routes/closed_form/transpositions.hpp"

namespace riffle {
namespace {
using Ways = std::vector<Offer>;

Cost fraction_cost(double bits) {
  return {.seconds = 2 * reduction_seconds(bits), .bytes = 2 * bits};
}

struct FormChances {
  bool cut_first;
  const Permutation& order;
  const Goal& wanted;
  Workspace& workspace;
  const Context& context;
  std::int64_t n = std::ssize(order);

  Ways operator()(const form::None& /*unused*/) const { return {}; }
  Ways operator()(const form::BiasedRiffles& /*unused*/) const { return {}; }

  Ways operator()(const form::Uniform& /*unused*/) const {
    return {{"uniform", {}, [cards = n] { return ratio(1, factorial(cards)); }}};
  }

  Ways operator()(const form::Riffle& shuffle) const {
    if (cut_first) return with_cut(shuffle.packets, false);
    const std::int64_t rising = count_rising_sequences(order);
    if (shuffle.packets < rising) return {impossible_order()};
    return {{"rising-sequences", shuffle_cost(shuffle.packets),
             [a = shuffle.packets, cards = n, rising] {
               return ratio(binomial(a + (cards - rising), cards), power(a, cards));
             }}};
  }

  Ways operator()(const form::RiffleThenCut& shuffle) const {
    return with_cut(shuffle.packets, true);
  }

  Ways operator()(const form::Shelf& machine) const {
    const std::int64_t valleys = count_valleys(order);
    if (machine.shelves <= valleys) return {impossible_order()};
    return {{"valleys",
             combined(shelf_weights_cost(n, machine.shelves), shuffle_cost(2 * machine.shelves)),
             [m = machine.shelves, cards = n, valleys, &kept = workspace, &given = context] {
               const auto weigh = [&] { return shelf_weights(cards, m, given); };
               return ratio(kept.get(std::tuple(cards, m), weigh)[valleys], power(2 * m, cards));
             }}};
  }

  Ways operator()(const form::TopToRandom& shuffle) const {
    const Permutation place = inverse(order);
    std::int64_t in_order = 1;
    while (in_order < n && place[n - in_order - 1] < place[n - in_order]) ++in_order;
    if (shuffle.moves < n - in_order) return {impossible_order()};
    return {{"stirling-numbers",
             combined(top_to_random_weights_cost(n, shuffle.moves),
                      fraction_cost(static_cast<double>(shuffle.moves) * rough_log2(n))),
             [k = shuffle.moves, cards = n, in_order, &kept = workspace, &given = context] {
               const auto weigh = [&] { return top_to_random_weights(cards, k, given); };
               return ratio(kept.get(std::tuple(cards, k), weigh)[in_order - 1],
                            power(Integer(cards), k));
             }}};
  }

  Ways operator()(const form::RandomTranspositions& shuffle) const {
    struct SwapMethod {
      std::string_view name;
      decltype(exact_swaps_cost)* cost;
      decltype(exact_swaps_ratio)* likelihood;
    };
    static constexpr std::array<SwapMethod, 3> methods{{
        {"cycle-types", exact_swaps_cost, exact_swaps_ratio},
        {"cycle-types-rounded", rounded_swaps_cost, rounded_swaps_ratio},
        {"leading-characters", tail_swaps_cost, tail_swaps_ratio},
    }};
    const Swaps swaps{n, shuffle.swaps};
    const std::vector<std::size_t> cycles = cycle_lengths(order);
    if (swaps.count < n - std::ssize(cycles)) return {impossible_order()};
    // P/U is near 1 wherever the characters apply, so an absolute error serves.
    const Goal goal{wanted.bits, false, wanted.fraction};
    Ways ways;
    for (const SwapMethod& method : methods) {
      const std::optional<Cost> cost = method.cost(swaps, goal);
      if (!cost) continue;
      ways.push_back({method.name, *cost, [method, swaps, cycles, goal, &given = context] {
                        return times_fair_chance(method.likelihood(swaps, cycles, goal, given),
                                                 swaps.cards);
                      }});
    }
    return ways;
  }

  [[nodiscard]] Cost shuffle_cost(const Integer& packets) const {
    return fraction_cost(static_cast<double>(n) * rough_log2(packets));
  }

  /// Fulman's law for a cut and then an a-shuffle, times 1 + (g - c) / a if the cut comes last.
  [[nodiscard]] Ways with_cut(const Integer& packets, bool cut_last) const {
    const Permutation place = inverse(order);
    const std::int64_t c = count_rising_sequences(order) - (place.front() < place.back() ? 0 : 1);
    const std::int64_t g = (n + place.front() - place.back()) % n;
    if (packets < c) return {impossible_order()};
    return {{"cyclic-descents", shuffle_cost(packets),
             [a = packets, cards = n, c, extra = cut_last ? g - c : 0] {
               return ratio(binomial(a + (cards - c - 1), cards - 1) * (a + extra),
                            cards * power(a, cards));
             }}};
  }

  static Value times_fair_chance(const Value& likelihood, std::int64_t cards) {
    if (const auto* fraction = std::get_if<Rational>(&likelihood))
      return *fraction / factorial(cards);
    const auto& enclosure = std::get<Interval>(likelihood);
    return enclosure / Interval(factorial(cards), enclosure.bits());
  }
};
}  // namespace

std::vector<Offer> form_chances(const Simplified& simplified, const Permutation& order,
                                const Goal& goal, Workspace& workspace, const Context& context) {
  return std::visit(FormChances{simplified.cut_first, order, goal, workspace, context},
                    simplified.form);
}

Offer impossible_order() {
  return {"out-of-reach", {}, [] { return Rational(0); }};
}
}  // namespace riffle
