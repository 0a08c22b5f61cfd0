#include "check/diagnosis/patterns.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <boost/algorithm/searching/knuth_morris_pratt.hpp>

#include "deck/counts.hpp"

namespace riffle::checker {
namespace {
/// How many later decks are looked at, after a pair that share a draw.
constexpr std::size_t decks_followed = 16;

/// `draws` has one value for each deck, and `hashes` their fingerprints.
bool keeps_step(const std::vector<Slot>& draws, const std::vector<std::uint64_t>& hashes) {
  double pairs = 0;
  double alike = 0;
  double shared = 0;
  std::array<double, 2> shared_again{};  // In the nearer and the further half of those followed.
  for (std::size_t b = 0; b + decks_followed < draws.size(); ++b) {
    for (std::size_t a = 0; a < b; ++a) {
      ++pairs;
      if (draws[a] != draws[b]) continue;
      ++alike;
      if (hashes[a] == hashes[b]) continue;  // A log that repeats itself has another fault.
      ++shared;
      for (std::size_t lag = 0; lag < decks_followed; ++lag) {
        shared_again[2 * lag / decks_followed] += draws[a + lag + 1] == draws[b + lag + 1] ? 1 : 0;
      }
    }
  }
  if (shared < 30) return false;
  const double by_chance = alike / pairs;
  const auto excess = [&](double again) { return 2 * again / decks_followed / shared - by_chance; };
  return excess(shared_again[0]) > 0.1 && excess(shared_again[1]) > excess(shared_again[0]) / 3;
}
}  // namespace

bool only_cuts(const Decks& decks, const View& view) {
  const std::size_t cards = decks.cards();
  const Cards first_alike = view.first_alike;
  // Any deck is a cut of any other if all cards but one are alike, or if the rest is put in order.
  const auto nearly_all = [&](const std::vector<Slot>& kind) { return kind.size() + 1 >= cards; };
  if (hides_places(view) || std::ranges::any_of(alike_cards(view), nearly_all)) return false;

  std::vector<Slot> ring(2 * cards);
  compose(first_alike, decks[0], ring);
  std::copy_n(ring.begin(), cards, ring.begin() + static_cast<std::ptrdiff_t>(cards));
  std::vector<Slot> kinds(cards);
  std::set<std::ptrdiff_t> cuts;
  for (std::size_t i = 0; i < decks.size(); ++i) {
    compose(first_alike, decks[i], kinds);
    // A plain search could take cards^2 steps where most cards are alike.
    const auto found = boost::algorithm::knuth_morris_pratt_search(ring, kinds).first;
    if (found == ring.end()) return false;
    cuts.insert(found - ring.begin());
  }
  // Of a few cards, other faults give two orders that happen to be cuts of each other.
  return cuts.size() >= (cards < 6 ? 3U : 2U);
}

bool first_draw_keeps_step(const Decks& decks, Cards first_alike) {
  const std::size_t count = std::min<std::size_t>(decks.size(), 1500);
  std::vector<std::uint64_t> hashes;
  std::vector<Slot> tops;
  std::vector<Slot> bottoms;
  std::size_t unmoved = 0;
  for (std::size_t i = 0; i < count; ++i) {
    hashes.push_back(fingerprint(decks[i]));
    tops.push_back(first_alike[decks[i].front()]);
    bottoms.push_back(first_alike[decks[i].back()]);
    if (i > 0) unmoved += static_cast<std::size_t>(agreements(decks[i], decks[i - 1]));
  }
  // A deck that hardly changes from one time to the next keeps its end cards for another reason.
  if (4 * unmoved > 3 * count * decks.cards()) return false;
  return keeps_step(tops, hashes) || keeps_step(bottoms, hashes);
}
}  // namespace riffle::checker
