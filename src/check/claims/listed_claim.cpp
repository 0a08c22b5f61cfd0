#include <algorithm>
#include <cmath>

#include <boost/iterator/counting_iterator.hpp>

#include "base/text/strings.hpp"
#include "chains/orders/order_law.hpp"
#include "check/claims/claim.hpp"
#include "number/quotient.hpp"

namespace riffle::checker {
namespace {
std::shared_ptr<const ListedLaw> rounded_listing(const MoveLaw& exact, std::size_t cards) {
  auto law = std::make_shared<ListedLaw>(ListedLaw{DeckBlock(cards), {}});
  DeckBlock& orders = law->orders;
  orders.seen.resize(exact.entries.size());
  orders.make_room();
  for (std::size_t i = 0; i < orders.size(); ++i) {
    std::ranges::copy(exact.entries[i].move, orders.seen[i].begin());
    std::ranges::copy(orders.seen[i], orders.tested.cards[i].begin());
    orders.facts[i].order = static_cast<std::uint32_t>(i);
    // Raising a vanishing chance can only raise a p-value.
    const double chance = rounded_quotient(exact.entries[i].weight, exact.denominator);
    law->chances.push_back(std::max(chance, 0x1p-600));
  }
  orders.finish_tested(0, orders.size());
  return law;
}

/// The index of the first order that is not before the deck in the dictionary.
std::size_t dictionary_place(const Decks& orders, Cards deck) {
  using Index = boost::counting_iterator<std::size_t>;
  return *std::partition_point(Index(0), Index(orders.size()), [&](std::size_t i) {
    return std::ranges::lexicographical_compare(orders[i], deck);
  });
}
}  // namespace

std::optional<Claim> listed_claim(const Routine& routine, std::size_t cards,
                                  const Context& context) {
  const auto size = static_cast<std::int64_t>(cards);
  const Cost cost = order_law_cost(runs_of(routine), 1, size);
  if (!(cost.seconds <= 5 && cost.bytes <= 2e8)) return std::nullopt;
  const auto law = rounded_listing(order_law(runs_of(routine), 1, size, context), cards);
  const std::string orders =
      counted(static_cast<std::int64_t>(law->chances.size()), "possible order");
  Claim claim{routine, Basis::listed, "its exact law, over its " + orders};
  claim.listed = law;
  claim.log_likeliest = std::log(std::ranges::max(law->chances));
  claim.prepare = [law](DeckBlock& block, std::size_t i, Random&) {
    const Decks& listed = law->orders.seen;
    const std::size_t order = dictionary_place(listed, block.seen[i]);
    std::ranges::copy(block.seen[i], block.tested.cards[i].begin());
    block.facts[i].order = static_cast<std::uint32_t>(order);
    block.facts[i].possible =
        order < listed.size() && std::ranges::equal(listed[order], block.seen[i]);
  };
  claim.why_impossible = [orders](Cards) { return "is not among the claim's " + orders; };
  return claim;
}
}  // namespace riffle::checker
