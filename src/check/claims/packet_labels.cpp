#include "check/claims/packet_labels.hpp"

#include <algorithm>
#include <cmath>

#include "deck/counts.hpp"
#include "deck/permutation.hpp"

namespace riffle::checker {
namespace {
/// How many of a shelf machine's free cards force a new shelf. With j forced in all, the shelves
/// can be chosen in C(n + m - 1 - j, n) ways.
std::size_t draw_forcing_count(std::size_t cards, std::uint64_t spare_shelves, std::size_t free,
                               Random& random) {
  const auto spare = static_cast<double>(spare_shelves);
  std::vector<double> weights{0};
  for (std::size_t k = 0; k < std::min<std::uint64_t>(free, spare_shelves); ++k) {
    const auto taken = static_cast<double>(k);
    const double ratio = static_cast<double>(free - k) / (taken + 1) * (spare - taken) /
                         (spare - taken + static_cast<double>(cards));
    weights.push_back(weights.back() + std::log(ratio));
  }
  const double largest = std::ranges::max(weights);
  double total = 0;
  for (double& weight : weights) weight = total += std::exp(weight - largest);
  const auto chosen = std::ranges::upper_bound(weights, random.unit() * total) - weights.begin();
  return std::min<std::size_t>(chosen, weights.size() - 1);
}
}  // namespace

// Floyd's algorithm, for the subset or for its complement, whichever is smaller.
void PacketLabels::draw_dense_subset(std::uint64_t universe, Random& random) {
  const std::uint64_t wanted = std::min<std::uint64_t>(labels_.size(), universe - labels_.size());
  members_.assign(universe, 0);
  // Local copies stay in registers: a store of a byte might otherwise change any of them.
  std::uint8_t* const members = members_.data();
  Random local = random;
  for (std::uint64_t top = universe - wanted; top < universe; ++top) {
    const std::uint64_t drawn = local.below(top + 1);
    members[top] = members[drawn];
    members[drawn] = 1;
  }
  random = local;
  const std::uint8_t flip = wanted == labels_.size() ? 0 : 1;
  labels_.push_back(0);  // Room to write each value before it is known to be a member.
  std::uint64_t* label = labels_.data();
  for (std::uint64_t value = 0; value < universe; ++value) {
    *label = value;
    label += members[value] ^ flip;
  }
  labels_.pop_back();
}

void PacketLabels::draw_sparse_subset(std::uint64_t universe, Random& random) {
  for (auto fresh = labels_.begin(); fresh != labels_.end();) {
    std::generate(fresh, labels_.end(), [&] { return random.below(universe); });
    std::ranges::sort(labels_);
    fresh = std::unique(labels_.begin(), labels_.end());
  }
}

// Adding one at each step that need not rise makes the sequence a subset.
void PacketLabels::draw_labels(std::uint64_t bound, Random& random) {
  const std::size_t size = strict_.size();
  labels_.resize(size);
  const int forced = count_in_lanes(size, [&](auto at) { return at(strict_) != 0; });
  const std::uint64_t universe = bound + (size - 1 - forced);
  if (universe <= 48 * size) {
    draw_dense_subset(universe, random);
  } else {
    draw_sparse_subset(universe, random);
  }
  std::uint64_t added = 0;
  for (std::size_t i = 1; i < size; ++i) labels_[i] -= added += 1 - strict_[i];
}

bool PacketLabels::complete(std::span<Slot> places, std::uint64_t packets, DeckFacts& facts,
                            Random& random) {
  const std::size_t size = places.size();
  facts.rising = 1 + descents(places);
  if (static_cast<std::uint64_t>(facts.rising) > packets) return false;
  strict_.resize(size);
  std::transform(places.begin() + 1, places.end(), places.begin(), strict_.begin() + 1,
                 std::less{});
  draw_labels(packets, random);

  facts.top_packet =
      static_cast<int>(std::ranges::lower_bound(labels_, packets / 2) - labels_.begin());
  label_at_.resize(size);
  for (std::size_t card = 0; card < size; ++card) label_at_[places[card]] = labels_[card];
  facts.packet_ties =
      count_where(size - 1, [&](std::size_t i) { return label_at_[i] == label_at_[i + 1]; });
  // Listing the cards that share a label with the one before spares a branch for each card.
  tied_.resize(size);
  std::size_t ties = 0;
  for (std::size_t card = 1; card < size; ++card) {
    tied_[ties] = static_cast<Slot>(card);
    ties += labels_[card] == labels_[card - 1] ? 1 : 0;
  }
  std::size_t earlier = 0;
  for (std::size_t i = 0; i < ties; ++i) {
    earlier = 1 + earlier * static_cast<std::size_t>(i > 0 && tied_[i - 1] + 1 == tied_[i]);
    std::swap(places[tied_[i]], places[tied_[i] - random.below(earlier + 1)]);
  }
  return true;
}

// A card goes on top of its shelf's pile or under it, so each pile rises and then falls. Two
// neighbours must be on different shelves just if the lower-numbered went under and lies above the
// other, or went on top and lies below it. So a valley always forces one new shelf, a peak none,
// and any other card one or none.
bool PacketLabels::unshelve(std::span<Slot> deck, std::uint64_t shelves, Random& random) {
  const std::size_t size = deck.size();
  const auto forced = static_cast<std::uint64_t>(count_valleys(deck));
  if (forced >= shelves) return false;
  std::size_t free = size - 1 - 2 * forced;
  std::size_t forcing = draw_forcing_count(size, shelves - 1 - forced, free, random);
  std::vector<bool> under(size);
  strict_.assign(size, 0);
  for (std::size_t i = 0; i < size; ++i) {
    const bool higher_above = i > 0 && deck[i - 1] > deck[i];
    const bool higher_below = i + 1 < size && deck[i + 1] > deck[i];
    if (higher_above == higher_below) {
      under[i] = random.happens(1, 2);
    } else {
      const bool forces = random.happens(forcing, free--);
      forcing -= forces ? 1 : 0;
      under[i] = forces == higher_below;
    }
    if (higher_below && under[i]) strict_[i + 1] = 1;
    if (higher_above && !under[i]) strict_[i] = 1;
  }
  draw_labels(shelves, random);
  // With the falling part of each pile turned over, the cards are sorted by 2m uniform labels.
  for (std::size_t first = 0, last = 0; first < size; first = last) {
    while (last < size && labels_[last] == labels_[first] && under[last] == under[first]) ++last;
    if (under[first]) std::ranges::reverse(deck.subspan(first, last - first));
  }
  return true;
}

// With c descents round the ring of cards, a cut leaves c rising sequences if it puts the ring's
// seam at a descent, and otherwise c + 1, which is (a - c) / (a + n - c) times as likely.
bool undo_cut(std::span<Slot> places, std::uint64_t packets, bool cut_first, DeckFacts& facts,
              Random& random) {
  const std::size_t size = places.size();
  const std::uint64_t ring = ring_descents(places);
  if (ring > packets) return false;
  const auto seam_descends = [&](std::size_t turn) {
    return cut_first ? places[(turn + size - 1) % size] > places[turn]
                     : (places.back() + turn) % size > (places.front() + turn) % size;
  };
  // Every cut of the deck is as likely as this one, so a rank with ties drawn by lot is uniform.
  const std::size_t in_order = cut_first ? ring : (places.front() + size - places.back()) % size;
  facts.seam_rank = static_cast<Slot>(places.back() >= places.front()
                                          ? random.below(std::max<std::size_t>(in_order, 1))
                                          : in_order + random.below(size - in_order));
  std::size_t turn = random.below(size);
  while (!seam_descends(turn) && !random.happens(packets - ring, packets + size - ring)) {
    turn = random.below(size);
  }
  facts.turn = static_cast<Slot>(turn);
  if (cut_first) {
    std::rotate(places.begin(), places.begin() + facts.turn, places.end());
  } else {
    for (Slot& place : places) place = static_cast<Slot>((place + turn) % size);
  }
  return true;
}
}  // namespace riffle::checker
