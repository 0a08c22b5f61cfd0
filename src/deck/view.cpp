#include "deck/view.hpp"

#include <algorithm>
#include <map>

#include "base/limits.hpp"
#include "deck/kinds.hpp"

namespace riffle {
View view_of(const Deck& deck) { return view_of(sorted_kinds(deck), std::nullopt); }

View view_of(std::vector<Card> start, const std::optional<Deal>& deal) {
  require_viewable(std::ssize(start));
  View view{.cards = start.size(), .shown = start.size(), .unordered_hands = {}, .first_alike = {}};
  std::map<Card, Slot> first_of_kind;
  for (const Card kind : start) {
    const auto card = static_cast<Slot>(view.first_alike.size());
    view.first_alike.push_back(first_of_kind.try_emplace(kind, card).first->second);
  }
  if (deal) {
    require_fits(*deal, std::ssize(start));
    view.shown = deal->cards();
    view.unordered_hands.assign(deal->hands, deal->size);
    view.dealing = deal->dealing;
  }
  view.start = std::move(start);
  return view;
}

void require_viewable(std::int64_t cards) {
  require_in_range(cards, 1, limits::checked_cards,
                   "with a start order, a deal or samples, the number of cards");
}

std::vector<std::vector<Slot>> alike_places(const View& view) {
  std::vector<std::vector<Slot>> sets;
  std::size_t place = 0;
  for (const std::size_t size : view.unordered_hands) {
    const Deal deal{std::ssize(view.unordered_hands), static_cast<std::int64_t>(size),
                    view.dealing};
    const std::int64_t hand = std::ssize(sets);
    std::vector<Slot>& places = sets.emplace_back();
    for (std::int64_t card = 0; card < deal.size; ++card, ++place) {
      const bool in_turn = view.dealing == Dealing::blocks;
      places.push_back(in_turn ? static_cast<Slot>(place)
                               : static_cast<Slot>(deal.place(hand, card)));
    }
  }
  for (; place < view.cards; ++place) {
    if (place <= view.shown) sets.emplace_back();
    sets.back().push_back(static_cast<Slot>(place));
  }
  return sets;
}

std::vector<std::vector<Slot>> alike_cards(const View& view) {
  return members_of_sets(view.first_alike);
}

std::vector<Slot> set_of_each(const std::vector<std::vector<Slot>>& sets) {
  std::size_t members = 0;
  for (const std::vector<Slot>& set : sets) members += set.size();
  std::vector<Slot> set_of(members);
  for (std::size_t set = 0; set < sets.size(); ++set) {
    for (const Slot member : sets[set]) set_of[member] = static_cast<Slot>(set);
  }
  return set_of;
}

std::vector<std::vector<Slot>> members_of_sets(Cards set_of) {
  std::vector<std::vector<Slot>> sets(set_of.size());
  for (std::size_t i = 0; i < set_of.size(); ++i) sets[set_of[i]].push_back(static_cast<Slot>(i));
  std::erase_if(sets, [](const std::vector<Slot>& set) { return set.empty(); });
  return sets;
}

Deck deck_of_sets(const std::vector<std::vector<Slot>>& sets) {
  std::vector<std::int64_t> sizes;
  sizes.reserve(sets.size());
  for (const std::vector<Slot>& set : sets) sizes.push_back(std::ssize(set));
  return Deck::of_kinds(std::move(sizes));
}

std::vector<Card> starting_kinds(const View& view) {
  const std::vector<Slot> kinds = set_of_each(alike_cards(view));
  return {kinds.begin(), kinds.end()};
}

bool hides_places(const View& view) { return alike_places(view).size() < view.cards; }

bool starts_sorted(const View& view) { return std::ranges::is_sorted(view.first_alike); }

SeenDeck simplest(View view) {
  std::vector<std::vector<Slot>> kinds = alike_places(view);
  if (kinds.size() > 1) kinds = alike_cards(view);  // One hand of all the cards tells none apart.
  const bool whole = kinds.size() == 1 || (starts_sorted(view) && !hides_places(view));
  return {deck_of_sets(kinds), whole ? nullptr : std::make_shared<const View>(std::move(view))};
}
}  // namespace riffle
