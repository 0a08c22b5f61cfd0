#include "routes/bounds/seen.hpp"

#include "chains/cards/seen_cards.hpp"

namespace riffle {
std::optional<Deck> equally_likely_sights(const Deck& deck, const View* view) {
  if (view == nullptr || !hides_places(*view)) return deck;
  if (!deck.kinds().empty()) return std::nullopt;
  return deck_of_sets(alike_places(*view));
}

std::vector<Bound> bounds_from_seeing_more(const Question& question, long bits, Planner& planner) {
  const View& view = *question.view;
  const Deck distinct(question.deck.cards());
  const auto asked = [&](const Deck& deck, std::shared_ptr<const View> seen) {
    return make_question(deck, question.runs, question.shuffles, *question.measure,
                         std::move(seen));
  };
  std::vector<Bound> bounds =
      upper_bounds(asked(starts_sorted(view) ? question.deck : distinct, nullptr), bits, planner);
  for (Bound& bound : bounds) {
    if (bound.proof == "enclosure") bound.proof = "distinct-cards";
  }
  bounds.insert(bounds.begin(), trivial_upper_bound(question, bits));
  if (question.deck.kinds().empty() || !hides_places(view)) return bounds;
  View marked = view;
  put_in_order(marked.first_alike);
  const std::optional<Interval> dealt =
      planner.enclose_quickly(asked(distinct, std::make_shared<const View>(marked)), bits);
  if (dealt) bounds.push_back({dealt->upper(), "deal of distinct cards"});
  return bounds;
}

Start in_start_order(Start states, const View& view, int tracked) {
  std::vector<std::uint32_t> place;
  for (const std::vector<Slot>& kind : alike_cards(view)) {
    place.insert(place.end(), kind.begin(), kind.end());
  }
  const auto cards = static_cast<std::uint32_t>(view.cards);
  for (std::uint32_t& state : states) {
    state = tracked == 1 ? place[state] : place[state / cards] * cards + place[state % cards];
  }
  return states;
}

RoundedRows as_seen(RoundedRows rows, const View& view, int tracked) {
  const std::vector<std::vector<Slot>> sets = alike_places(view);
  if (sets.size() == view.cards) return rows;
  const std::vector<Slot> set_of = set_of_each(sets);
  std::vector<std::vector<std::size_t>> alike(tracked == 1 ? sets.size()
                                                           : sets.size() * sets.size());
  for (std::size_t state = 0; state < rows.states(); ++state) {
    if (!is_placing(state, view.cards, tracked)) continue;
    const std::size_t first = tracked == 1 ? 0 : set_of[state / view.cards];
    alike[first * sets.size() + set_of[state % view.cards]].push_back(state);
  }
  for (std::size_t row = 0; row < rows.rows(); ++row) {
    for (const std::vector<std::size_t>& states : alike) {
      double sum = 0;
      for (const std::size_t state : states) sum += rows.at(row, state);
      for (const std::size_t state : states) {
        rows.at(row, state) = sum / static_cast<double>(states.size());
      }
    }
  }
  rows.error.sum += static_cast<double>(rows.states()) * RoundingError::unit;
  return rows;
}
}  // namespace riffle
