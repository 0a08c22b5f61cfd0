#pragma once
#include <memory>
#include <optional>
#include <vector>

#include "deck/deal.hpp"
#include "deck/decks.hpp"
#include "deck/permutation.hpp"
#include "riffle/deck.hpp"

namespace riffle {
/// What is seen of a deck. Hidden are which of two like cards is which, the order within a hand,
/// and the cards that are not dealt.
struct View {
  std::size_t cards = 0;
  /// The top `shown` cards are given: fewer than `cards` in a log of opening hands.
  std::size_t shown = 0;
  /// Where the order inside each hand is unknown, the sizes of the hands; otherwise empty.
  std::vector<std::size_t> unordered_hands;
  /// For each card of the start order, the first card that looks the same. Without repeats,
  /// first_alike[card] == card.
  std::vector<Slot> first_alike;
  /// For each card of the start order, its kind in the Deck, from 0. A log leaves this empty.
  std::vector<Card> start{};
  /// How the hands take the shown cards. Hands of unequal sizes are in blocks.
  Dealing dealing = Dealing::blocks;
};

/// The whole of a deck that starts sorted by kind.
[[nodiscard]] View view_of(const Deck& deck);
/// A deck whose kinds start in this order, seen whole or as the deal shows it.
/// @throws InvalidInput if the deal is too large; LimitExceeded past limits::checked_cards.
[[nodiscard]] View view_of(std::vector<Card> start, const std::optional<Deal>& deal);
/// @throws LimitExceeded if a deck is too large for a View.
void require_viewable(std::int64_t cards);

/// The sets of places within which order is not seen: each hand, or else each shown place alone,
/// and last the cards that are not dealt, if there are any. Each set is in increasing order.
[[nodiscard]] std::vector<std::vector<Slot>> alike_places(const View& view);
/// The sets of cards that look the same, in the order of their first cards.
[[nodiscard]] std::vector<std::vector<Slot>> alike_cards(const View& view);
/// For each member of these sets, which are all of 0..n-1 between them, the set that holds it.
[[nodiscard]] std::vector<Slot> set_of_each(const std::vector<std::vector<Slot>>& sets);
/// The reverse. Numbers of sets that have no member are passed over.
[[nodiscard]] std::vector<std::vector<Slot>> members_of_sets(Cards set_of);
/// A deck with a kind for each set. Of the alike places, its arrangements are the deals.
[[nodiscard]] Deck deck_of_sets(const std::vector<std::vector<Slot>>& sets);
/// The kinds of the cards at the start, numbered in the order of their first cards.
[[nodiscard]] std::vector<Card> starting_kinds(const View& view);
/// Whether the order of some places is hidden.
[[nodiscard]] bool hides_places(const View& view);
/// Whether the cards of each kind start side by side.
[[nodiscard]] bool starts_sorted(const View& view);

/// A view in its simplest terms, for a question about distance.
struct SeenDeck {
  /// The same kinds, in the order of their first cards.
  Deck deck;
  /// Null if all of `deck` is seen, and it starts sorted.
  std::shared_ptr<const View> view{};
};
[[nodiscard]] SeenDeck simplest(View view);
}  // namespace riffle
