#include "recommend/never_mixes.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "base/limits.hpp"
#include "number/integers.hpp"
#include "routes/bounds/seen.hpp"
#include "routes/bounds/support.hpp"

namespace riffle {
namespace {
/// 1 for each chosen card or place, and otherwise 0.
using Chosen = std::vector<std::int64_t>;

/// All members of the sets that have one from `first` to before `end`.
Chosen sets_meeting(const std::vector<std::vector<Slot>>& sets, std::int64_t cards,
                    std::int64_t first, std::int64_t end) {
  Chosen chosen(cards);
  for (const std::vector<Slot>& set : sets) {
    if (std::ranges::none_of(set, [&](Slot slot) { return slot >= first && slot < end; })) continue;
    for (const Slot slot : set) chosen[slot] = 1;
  }
  return chosen;
}

/// The gaps hold the number of the chosen cards that lie in the chosen places to a range. This is
/// the chance of that range in a uniform deck, where the number is hypergeometric.
Rational share_within_reach(const Chosen& cards, const Chosen& places,
                            std::set<std::int64_t> ends) {
  const std::int64_t size = std::ssize(cards);
  ends.insert(size);
  std::int64_t least = 0;
  std::int64_t most = 0;
  std::int64_t first = 0;
  for (const std::int64_t end : ends) {
    const std::int64_t held = std::reduce(cards.begin() + first, cards.begin() + end);
    const std::int64_t room = std::reduce(places.begin() + first, places.begin() + end);
    least += std::max<std::int64_t>(0, held + room - (end - first));
    most += std::min(held, room);
    first = end;
  }
  const std::int64_t held = std::reduce(cards.begin(), cards.end());
  const std::int64_t room = std::reduce(places.begin(), places.end());
  Integer ways = binomial(held, least) * binomial(size - held, room - least);
  Integer sum = 0;
  for (std::int64_t count = least; count <= most; ++count) {
    sum += ways;
    ways *= (held - count) * (room - count);
    ways /= (count + 1) * (size - held - room + count + 1);
  }
  return ratio(sum, binomial(size, room));
}

/// The share of uniform decks in a set that the view can tell, and that the gaps keep the deck in.
Rational least_share_within_reach(const std::set<std::int64_t>& gaps, const View& view) {
  const auto size = static_cast<std::int64_t>(view.cards);
  const std::int64_t middle =
      std::ranges::min(gaps, {}, [&](std::int64_t gap) { return std::abs(2 * gap - size); });
  const std::array<std::pair<std::int64_t, std::int64_t>, 4> stretches{
      {{0, 1}, {size - 1, size}, {0, middle}, {middle, size}}};
  const std::vector<std::vector<Slot>> kinds = alike_cards(view);
  const std::vector<std::vector<Slot>> hands = alike_places(view);
  Rational least = 1;
  for (const auto& [first_card, end_card] : stretches) {
    const Chosen cards = sets_meeting(kinds, size, first_card, end_card);
    for (const auto& [first, end] : stretches) {
      least =
          std::min(least, share_within_reach(cards, sets_meeting(hands, size, first, end), gaps));
    }
  }
  return least;
}
}  // namespace

bool stays_above(const Confinement& confinement, const Deck& deck, const View* view,
                 const Threshold& threshold) {
  const long bits = threshold.most_bits();
  const auto too_far = [&](const std::optional<Interval>& floor) {
    return floor && threshold.admits(*floor) == Decision::no;
  };
  const std::optional<Deck> sights = equally_likely_sights(deck, view);
  if (sights && too_far(confined_distance(threshold.measure(), *sights,
                                          log(Interval(confinement.orders, bits))))) {
    return true;
  }
  if (confinement.gaps.empty() || deck.cards() > limits::checked_cards) return false;
  const Rational share =
      least_share_within_reach(confinement.gaps, view != nullptr ? *view : view_of(deck));
  return share < 1 && too_far(confined_distance(threshold.measure(), Interval(share, bits),
                                                Interval(1 - share, bits)));
}
}  // namespace riffle
