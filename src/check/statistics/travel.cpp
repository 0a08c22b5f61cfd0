#include <cstdlib>

#include "check/statistics/score_sum.hpp"
#include "deck/counts.hpp"

namespace riffle::checker {
namespace {
int mean_travel(Cards deck) {
  int sum = 0;
  for (std::size_t i = 0; i < deck.size(); ++i) sum += std::abs(deck[i] - static_cast<int>(i));
  return sum / static_cast<int>(deck.size());
}
}  // namespace

/// How far cards travel. A claim that completes decks has tables for this instead.
std::unique_ptr<Statistic> travel_statistic(const Setting& setting) {
  if (setting.claim.completes()) return nullptr;
  return score_tests(
      setting,
      {{.name = "first-card",
        .sentence = "the old top card was at place {} on average",
        .of = [](const DeckBlock& block,
                 std::size_t i) { return block.tested.places[i].front() + 1; },
        .spread = "the place of the old top card"},
       {.name = "last-card",
        .sentence = "the old bottom card was at place {} on average",
        .of = [](const DeckBlock& block,
                 std::size_t i) { return block.tested.places[i].back() + 1; },
        .spread = "the place of the old bottom card"},
       {"travel", "the cards of a deck moved {} whole places on average",
        [](const DeckBlock& block, std::size_t i) { return mean_travel(block.tested.cards[i]); }},
       {"ring-rising", "ignoring any cut, the decks had {} rising sequences on average",
        [](const DeckBlock& block, std::size_t i) {
          return ring_descents(block.tested.places[i]);
        }}});
}
}  // namespace riffle::checker
