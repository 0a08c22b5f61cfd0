#include <limits>

#include "check/statistics/score_sum.hpp"

namespace riffle::checker {
/// Rising sequences. They decide an a-shuffle's chance, so they are counted before it is completed.
std::unique_ptr<Statistic> rising_statistic(const Setting& setting) {
  const Claim& claim = setting.claim;
  const bool packed = claim.basis == Basis::packets;
  const double packets =
      packed ? static_cast<double>(claim.packets) : std::numeric_limits<double>::infinity();
  const std::string opening = packed && claim.rewritten ? "rewritten as plain riffles, " : "";
  return score_tests(
      setting,
      {{.name = "rising",
        .sentence = opening + "the decks had {} rising sequences on average",
        .of = [](const DeckBlock& block, std::size_t i) { return block.facts[i].rising; },
        .law = [cards = setting.shape.cards, packets] { return rising_law(cards, packets); },
        .about = packed ? About::dealt : About::tested,
        .spread = opening + "the number of rising sequences"}});
}
}  // namespace riffle::checker
