#include "check/statistics/score_sum.hpp"

namespace riffle::checker {
/// Cards that end where they began.
std::unique_ptr<Statistic> fixed_point_statistic(const Setting& setting) {
  const std::size_t cards = setting.shape.cards;
  return score_tests(
      setting, {{.name = "fixed",
                 .of = [](const DeckBlock& block, std::size_t i) { return block.facts[i].fixed; },
                 .law = [cards] { return fixed_point_law(cards); },
                 .words = share_words("{} of the cards ended where they began",
                                      static_cast<double>(cards))}});
}
}  // namespace riffle::checker
