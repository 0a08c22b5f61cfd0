#include "likelihood/order_chance.hpp"

#include <cmath>

#include "chains/orders/order_law.hpp"
#include "likelihood/biased_chance.hpp"
#include "likelihood/form_chance.hpp"

namespace riffle {
Likelihood::Likelihood(Runs runs, std::int64_t shuffles, std::int64_t cards)
    : runs_(std::move(runs)),
      shuffles_(shuffles),
      exact_(exact_form(runs_, shuffles, cards)),
      most_rising_(most_rising_sequences(runs_, shuffles, cards)),
      most_rising_in_core_(most_rising_sequences(exact_.core, shuffles, cards)) {}

std::optional<Offer> Likelihood::from_steps(const Permutation& order) const {
  if (count_rising_sequences(order) > most_rising_) return impossible_order();
  if (exact_.core.empty()) return std::nullopt;
  const Permutation move = exact_.bare(order);
  if (count_rising_sequences(move) > most_rising_in_core_) return impossible_order();
  if (shuffles_ != 1 || exact_.core.size() != 1 || exact_.core[0].times != 1) return std::nullopt;
  const std::optional<Rational> chance = exact_.core[0].step->chance_of(move);
  if (!chance) return std::nullopt;
  return Offer{"one-step", {}, [found = *chance] { return found; }};
}

bool Likelihood::rules_out(const Permutation& order) const {
  const std::optional<Offer> offer = from_steps(order);
  return offer && std::get<Rational>(*offer->evaluate()) == 0;
}

std::vector<Offer> Likelihood::offers(const Permutation& order, const Goal& goal,
                                      const Context& context) {
  const std::int64_t cards = std::ssize(order);
  const Permutation bare = exact_.bare(order);
  std::vector<Offer> found = form_chances(exact_, bare, goal, workspace_, context);
  if (auto biased = biased_chance(exact_.core, shuffles_, bare, context)) found.push_back(*biased);
  if (found.empty() || !found.front().cost.affordable()) {
    if (std::optional<Offer> offer = from_steps(order)) return {std::move(*offer)};
  }
  const Cost chain =
      workspace_.get(std::tuple(), [&] { return order_chance_cost(runs_, shuffles_, cards); });
  if (!std::isfinite(chain.seconds)) return found;
  // On a tiny deck the chain would be as quick, but the closed form is the better name for it.
  found.push_back(
      {"all-orders", {chain.seconds + 0.01, chain.bytes}, [this, order, cards, &context] {
         const auto run = [&] { return OrderLaw(runs_, shuffles_, cards, context); };
         return workspace_.get(std::tuple(), run).chance(order);
       }});
  return found;
}
}  // namespace riffle
