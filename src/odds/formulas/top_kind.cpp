// A hand of any places, when the marked cards start on top. The last marked card lands at some
// place p, with r marked and q = p - r unmarked cards above it. Given its label t, every other
// place chooses its label alone, and whether it gets a marked card depends on that choice alone.
#include <algorithm>
#include <map>

#include "base/work.hpp"
#include "number/forecasts.hpp"
#include "number/integers.hpp"
#include "number/triangles.hpp"
#include "odds/formulas/hands.hpp"
#include "rising_sequences/labels.hpp"

namespace riffle {
namespace {

/// How a hand lies about one place: how many of its places are above, and whether it has that one.
using HandAbout = std::pair<std::int64_t, std::int64_t>;

/// For each place, the number of cuts with which the hand lies each way about it.
std::vector<std::map<HandAbout, std::int64_t>> hands_about(std::int64_t cards, Cards places,
                                                           std::int64_t cuts) {
  std::vector<std::int64_t> in_hand(cards);
  for (const Slot place : places) in_hand[place] = 1;
  std::vector<std::map<HandAbout, std::int64_t>> ways(cards);
  for (std::int64_t cut = 0; cut < cuts; ++cut) {
    std::int64_t above = 0;
    for (std::int64_t place = 0; place < cards; ++place) {
      const std::int64_t here = in_hand[(place + cut) % cards];
      ++ways[place][{above, here}];
      above += here;
    }
  }
  return ways;
}
}  // namespace

std::vector<Integer> top_kind_counts(std::int64_t cards, std::int64_t marked, Cards places,
                                     const IdealRiffles& riffles, const Context& context) {
  const std::int64_t hand = std::ssize(places);
  // Element [r][q] counts the labellings that give one pattern of marked and unmarked places.
  const auto labellings = two_kind_sums(marked, cards - marked + 1, riffles.packets, context);
  const auto ways = hands_about(cards, places, riffles.cut ? cards : 1);
  const Triangle choose = pascal_triangle(cards, marked);
  // Element i counts the ways to mark `marks` of `all` places, with i of them among `held`.
  const auto markings = [&](std::int64_t all, std::int64_t held, std::int64_t marks) {
    std::vector<Integer> found(std::min(held, marks) + 1);
    for (std::int64_t i = 0; i < std::ssize(found); ++i) {
      found[i] = choose[held][i] * choose[all - held][marks - i];
    }
    return found;
  };

  std::vector<Integer> counts(hand + 1);
  for (std::int64_t r = 0; r < marked; ++r) {
    for (std::int64_t place = r; place <= r + cards - marked; ++place) {
      check_stop(context);
      for (const auto& [about, cuts] : ways[place]) {
        const auto [above, here] = about;
        const std::vector<Integer> upper = markings(place, above, r);
        const std::vector<Integer> lower =
            markings(cards - 1 - place, hand - above - here, marked - 1 - r);
        for (std::size_t i = 0; i < upper.size(); ++i) {
          const Integer weight = labellings[r][place - r] * upper[i] * cuts;
          for (std::size_t j = 0; j < lower.size(); ++j) {
            mpz_addmul(raw(counts[i + j + here]), raw(weight), raw(lower[j]));
          }
        }
      }
    }
  }
  return counts;
}

Cost top_kind_cost(std::int64_t cards, std::int64_t marked, std::int64_t hand,
                   const IdealRiffles& riffles) {
  const auto n = static_cast<double>(cards);
  const auto patterns = static_cast<double>(marked * (cards - marked + 1));
  const auto held = static_cast<double>(std::min(hand, marked));
  const double ways = riffles.cut ? std::min(n, static_cast<double>(hand + 1)) : 1;
  const auto labels = static_cast<double>(labels_used(cards, riffles.packets));
  Cost cost =
      cost_of({.bits = labelling_bits(cards, riffles.packets) + n,
               .products = labels * (patterns + 3 * n) + patterns * ways * held * (2 + held / 8),
               .held = patterns + n * static_cast<double>(marked + 4),
               .fractions = held + 1});
  cost.seconds += riffles.cut ? 2e-8 * n * n : 0;
  cost.bytes += 64 * n * ways;
  return cost;
}
}  // namespace riffle
