#pragma once
#include <algorithm>
#include <map>

#include "deck/masker.hpp"
#include "number/integers.hpp"
#include "support/every_order.hpp"
#include "support/plain_chain.hpp"

namespace riffle::testing {
/// The law of what a view shows, by listing every order of the marked cards.
inline Law plain_view_law(const View& view, const std::string& routine, std::int64_t shuffles) {
  const auto cards = static_cast<std::int64_t>(view.cards);
  const PlainLaw plain = plain_chain(Deck(cards), routine, shuffles);
  const Masker masker(view);
  struct Sight {
    int orders = 0;
    Rational chance;
  };
  std::map<std::vector<Slot>, Sight> sights;
  for (const Permutation& order : every_order(view.cards)) {
    std::vector<Slot> masked(order.begin(), order.end());
    masker.mask(masked);
    ++sights[masked].orders;
    if (plain.contains(order)) sights[masked].chance += plain.at(order);
  }
  Integer total = 1;
  for (auto& entry : sights)
    total = lcm(total, denominator(entry.second.chance /= entry.second.orders));
  std::vector<LawClass> classes;
  classes.reserve(sights.size());
  for (const auto& [masked, sight] : sights) {
    classes.push_back({sight.orders, numerator(sight.chance * total)});
  }
  return {std::move(classes), factorial(cards), total};
}

inline Rational plain_view_distance(const View& view, const std::string& routine,
                                    std::int64_t shuffles) {
  return total_variation_measure.exact(plain_view_law(view, routine, shuffles)).value();
}
}  // namespace riffle::testing
