#include "deck/masker.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

namespace riffle {
Masker::Masker(const View& view)
    : first_alike_(view.first_alike), shown_(view.shown), next_alike_(view.cards) {
  for (std::vector<Slot>& kind : alike_cards(view)) {
    for (std::size_t i = 1; i < kind.size(); ++i) next_alike_[kind[i - 1]] = kind[i];
    if (kind.size() > 1) copies_.push_back(std::move(kind));
  }
  for (const std::vector<Slot>& places : alike_places(view)) {
    dealt_from_.insert(dealt_from_.end(), places.begin(), places.end());
  }
  if (std::ranges::is_sorted(dealt_from_)) dealt_from_.clear();
  std::size_t first = 0;
  for (const std::size_t size : view.unordered_hands) {
    if (size > 1) unordered_.push_back({first, size});
    first += size;
  }
  if (view.cards > shown_ + 1) unordered_.push_back({shown_, view.cards - shown_});
}

void Masker::gather(std::span<Slot> deck) const {
  if (dealt_from_.empty()) return;
  compose(std::vector<Slot>(deck.begin(), deck.end()), dealt_from_, deck);
}

void Masker::scatter(std::span<Slot> deck) const {
  if (dealt_from_.empty()) return;
  const std::vector<Slot> hands(deck.begin(), deck.end());
  for (std::size_t i = 0; i < hands.size(); ++i) deck[dealt_from_[i]] = hands[i];
}

void Masker::fill(std::span<Slot> deck, std::size_t shown) const {
  std::vector<bool> dealt(first_alike_.size());
  for (const Slot card : deck.first(shown)) dealt[card] = true;
  for (std::size_t card = 0; card < dealt.size(); ++card) {
    if (!dealt[card]) deck[shown++] = static_cast<Slot>(card);
  }
}

void Masker::mask(std::span<Slot> deck) const {
  if (!hides_anything()) return;
  gather(deck);
  for (Slot& card : deck) card = first_alike_[card];
  for (const Stretch& stretch : unordered_) {
    std::ranges::sort(deck.subspan(stretch.first, stretch.size));
  }
  std::vector<Slot> unused = first_alike_;
  for (Slot& card : deck) card = std::exchange(unused[card], next_alike_[unused[card]]);
  scatter(deck);
}

void Masker::complete(std::span<Slot> deck, Random& random) const {
  gather(deck);
  for (const Stretch& stretch : unordered_) {
    shuffle_uniformly(deck.subspan(stretch.first, stretch.size), random);
  }
  scatter(deck);
  if (copies_.empty()) return;
  std::vector<Slot> renamed(deck.size());
  put_in_order(renamed);
  for (const std::vector<Slot>& kind : copies_) {
    for (std::size_t size = kind.size(); size > 1; --size) {
      std::swap(renamed[kind[size - 1]], renamed[kind[random.below(size)]]);
    }
  }
  for (Slot& card : deck) card = renamed[card];
}

double Masker::log_likeliest() const {
  // The likeliest sequence always takes a card of the kind that has the most left.
  std::vector<int> dealt(first_alike_.size());
  std::vector<int> choices;
  for (const Slot kind : first_alike_) choices.push_back(++dealt[kind]);
  std::ranges::sort(choices, std::greater{});
  double sum = 0;
  for (std::size_t i = 0; i < shown_; ++i) {
    sum += std::log(choices[i] / static_cast<double>(choices.size() - i));
  }
  for (const Stretch& stretch : unordered_) {
    if (stretch.first >= shown_) continue;
    for (std::size_t i = 2; i <= stretch.size; ++i) sum += std::log(static_cast<double>(i));
  }
  return std::min(sum, 0.0);
}
}  // namespace riffle
