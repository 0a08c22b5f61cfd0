#include "routes/views/riffled_view.hpp"

#include <algorithm>

#include "deck/view.hpp"
#include "routine/exact_form.hpp"

namespace riffle {
namespace {
std::size_t count_sets(const std::vector<Slot>& sets) {
  return std::size_t{1} + std::ranges::max(sets);
}
}  // namespace

std::optional<RiffledView> riffled_view(const Question& question, std::int64_t most_cards) {
  const std::int64_t cards = question.deck.cards();
  if (cards < 2 || cards > most_cards) return std::nullopt;
  const ExactForm exact = exact_form(question.runs, question.shuffles, cards);
  const auto* plain = std::get_if<form::Riffle>(&exact.form);
  const auto* cut = std::get_if<form::RiffleThenCut>(&exact.form);
  if (plain == nullptr && cut == nullptr) return std::nullopt;

  const View view = question.view ? *question.view : view_of(question.deck);
  const std::vector<Slot> kinds = set_of_each(alike_cards(view));
  const std::vector<Slot> hands = set_of_each(alike_places(view));
  RiffledView riffled{plain != nullptr ? plain->packets : cut->packets, kinds, hands,
                      exact.cut_first, cut != nullptr};
  for (std::int64_t i = 0; i < cards; ++i) {
    riffled.card_sets[i] = kinds[exact.opening[i]];
    riffled.place_sets[exact.closing[i]] = hands[i];
  }
  // The inverse of a shuffle pairs the same cards and places, each in the other's part.
  if (exact.backwards) std::swap(riffled.card_sets, riffled.place_sets);
  return riffled;
}

std::vector<std::int64_t> block_sizes(const std::vector<Slot>& sets) {
  std::vector<std::int64_t> sizes;
  for (std::size_t i = 0; i < sets.size(); ++i) {
    if (i == 0 || sets[i] != sets[i - 1]) sizes.push_back(0);
    ++sizes.back();
  }
  if (sizes.size() != count_sets(sets)) sizes.clear();
  return sizes;
}

bool all_apart(const std::vector<Slot>& sets) { return count_sets(sets) == sets.size(); }

}  // namespace riffle
