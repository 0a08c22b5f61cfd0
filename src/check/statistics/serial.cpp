#include <limits>

#include "check/statistics/score_sum.hpp"
#include "deck/counts.hpp"

namespace riffle::checker {
/// Each deck as a shuffle of the one before, which is what it is if the deck is never reset.
std::unique_ptr<Statistic> serial_statistic(const Setting& setting) {
  if (!setting.claim.completes()) return nullptr;
  const std::size_t cards = setting.shape.cards;
  // With its cards named by their places in the deck before, a deck is independent and uniform too.
  const auto fixed = [](const DeckBlock& block, std::size_t i) {
    return agreements(block.before(i).cards, block.tested.cards[i]);
  };
  const auto together = [renamed = std::vector<Slot>(cards)](const DeckBlock& block,
                                                             std::size_t i) mutable {
    compose(block.before(i).places, block.tested.cards[i], renamed);
    return successions(renamed);
  };
  const auto rising = [places = std::vector<Slot>(cards)](const DeckBlock& block,
                                                          std::size_t i) mutable {
    compose(block.tested.places[i], block.before(i).cards, places);
    return 1 + descents(places);
  };
  std::vector<Score> scores{
      {"serial-fixed", "on average {} cards lay where they had in the deck before", fixed,
       [=] { return fixed_point_law(cards); }},
      {"serial-successions", "on average {} pairs of neighbours were neighbours in the deck before",
       together, [=] { return succession_law(cards); }},
      {"serial-rising",
       "counted from the deck before, the decks had {} rising sequences on average", rising,
       [=] { return rising_law(cards, std::numeric_limits<double>::infinity()); }}};
  for (Score& score : scores) score.serial = true;
  return score_tests(setting, std::move(scores));
}
}  // namespace riffle::checker
