#include "deck/kinds.hpp"
#include <algorithm>
#include <numeric>
#include "number/forecasts.hpp"
#include "number/integers.hpp"

namespace riffle {
namespace {
std::vector<Card> weave(std::span<const std::int64_t> copies, Card first_kind) {
  if (copies.size() == 1) return {std::vector<Card>(copies[0], first_kind)};
  // The groups are as equal in cards as can be, so that a large kind is woven early.
  const std::int64_t all = std::accumulate(copies.begin(), copies.end(), std::int64_t{0});
  Card half = 1;
  for (std::int64_t above = copies[0]; 2 * above + copies[half] < all;) above += copies[half++];
  const std::vector<Card> upper = weave(copies.first(half), first_kind);
  const std::vector<Card> lower = weave(copies.subspan(half), first_kind + half);
  std::vector<Card> cards(upper.size() + lower.size());
  for (std::size_t place = 0, taken = 0; place < cards.size(); ++place) {
    const bool due = (place + 1) * upper.size() / cards.size() > taken;
    cards[place] = due ? upper[taken++] : lower[place - taken];
  }
  return cards;
}
}  // namespace

std::map<std::int64_t, std::int64_t> kinds_by_size(const Deck& deck) {
  std::map<std::int64_t, std::int64_t> kinds;
  for (const std::int64_t copies : deck.kinds()) ++kinds[copies];
  return kinds;
}

std::vector<Card> sorted_kinds(const Deck& deck) {
  if (deck.kinds().empty()) return sorted_deck(deck.cards());
  std::vector<Card> cards;
  for (Card kind = 0; kind < deck.kinds().size(); ++kind) {
    cards.insert(cards.end(), deck.kinds()[kind], kind);
  }
  return cards;
}

std::vector<std::int64_t> copies_of_kinds(std::span<const Card> cards) {
  std::vector<std::int64_t> copies(std::size_t{1} + *std::ranges::max_element(cards));
  for (const Card kind : cards) ++copies[kind];
  return copies;
}

std::vector<Card> woven_kinds(std::span<const Card> cards) {
  const std::vector<std::int64_t> copies = copies_of_kinds(cards);
  if (copies.size() == cards.size()) return {cards.begin(), cards.end()};
  return weave(copies, 0);
}

Integer count_arrangements(const Deck& deck) {
  if (deck.kinds().empty()) return factorial(deck.cards());
  Integer count = 1;
  std::int64_t placed = 0;
  for (const std::int64_t copies : deck.kinds()) {
    placed += copies;
    count *= binomial(Integer(placed), copies);
  }
  return count;
}

double log2_arrangements(const Deck& deck) {
  double bits = log2_of_factorial(deck.cards());
  for (const std::int64_t copies : deck.kinds()) bits -= log2_of_factorial(copies);
  return std::max(bits, 0.0);
}

}  // namespace riffle
