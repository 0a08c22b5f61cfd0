#include "logs/sorted_hands.hpp"

#include <algorithm>
#include <map>

#include "logs/cards/census.hpp"
#include "logs/records/scores.hpp"

namespace riffle::logs {
namespace {
/// A program may sort by any key, so what shows it is that two cards always meet in one order.
struct Meetings {
  Meetings(const Records& decks, std::size_t hand) {
    for (auto deck = decks.begin();
         deck != decks.end() && (reversed == 0 || alike + reversed < scores::tried_rows); ++deck) {
      for (std::size_t i = 0; i < deck->tokens.size(); ++i) {
        for (std::size_t j = i - std::min(i % hand, scores::telling_cards); j < i; ++j) {
          const Key above = deck->tokens[j].key;
          const Key card = deck->tokens[i].key;
          if (above == card) continue;
          if (j + 1 == i) ++(above < card ? rises : falls);
          const auto [first, is_new] =
              first_order.try_emplace(std::minmax(above, card), above < card);
          if (!is_new) ++(first->second == (above < card) ? alike : reversed);
        }
      }
    }
  }

  /// Whether some cards meet in a ring, as the cuts of one deck do. No sort gives that.
  [[nodiscard]] bool form_a_ring() const {
    std::multimap<Key, Key> below;
    std::map<Key, std::size_t> above;
    for (const auto& [pair, rising] : first_order) {
      const auto [upper, lower] = rising ? pair : std::pair(pair.second, pair.first);
      below.emplace(upper, lower);
      above.try_emplace(upper);
      ++above[lower];
    }
    std::vector<Key> placed;
    for (const auto& [card, count] : above) {
      if (count == 0) placed.push_back(card);
    }
    for (std::size_t i = 0; i < placed.size(); ++i) {
      for (auto [next, end] = below.equal_range(placed[i]); next != end; ++next) {
        if (--above[next->second] == 0) placed.push_back(next->second);
      }
    }
    return placed.size() < above.size();
  }

  /// For each pair that met, the lesser first, whether that one lay above.
  std::map<std::pair<Key, Key>, bool> first_order;
  /// Of pairs that met before; and of neighbours.
  std::size_t alike = 0, reversed = 0, rises = 0, falls = 0;
};
}  // namespace

std::size_t sorted_hand_size(const Records& decks, bool hands) {
  const std::size_t shown = decks[0].tokens.size();
  const auto is_first = [&](const Record& deck) { return same_cards(deck, decks[0]); };
  if (std::ranges::all_of(decks, is_first)) return 0;
  for (std::size_t hand = shown; hand > 1; --hand) {
    const bool may_be = hand == shown ? hands
                                      : shown % hand == 0 && hand > scores::telling_rows &&
                                            decks.size() >= scores::telling_cards;
    if (!may_be) continue;
    const Meetings pairs(decks, hand);
    const bool monotone = std::min(pairs.rises, pairs.falls) == 0 &&
                          pairs.rises + pairs.falls > scores::telling_cards;
    const bool by_a_key = pairs.reversed == 0 && pairs.alike > 4 * scores::telling_cards;
    if (monotone || (by_a_key && !pairs.form_a_ring())) return hand;
  }
  return 0;
}

bool seem_partly_sorted(const Records& hands) {
  const Meetings pairs(hands, hands[0].tokens.size());
  return pairs.alike > 3 * pairs.reversed + scores::telling_cards ||
         pairs.rises > 4 * (pairs.falls + scores::telling_cards);
}
}  // namespace riffle::logs
