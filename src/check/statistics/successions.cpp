#include "check/statistics/score_sum.hpp"
#include "deck/counts.hpp"

namespace riffle::checker {
/// Neighbours that stayed together, either way up.
std::unique_ptr<Statistic> succession_statistic(const Setting& setting) {
  const std::size_t cards = setting.shape.cards;
  const auto score = [cards](const char* name, std::string sentence, auto of) {
    return Score{.name = name,
                 .of = of,
                 .law = [cards] { return succession_law(cards); },
                 .words = share_words(std::move(sentence), static_cast<double>(cards - 1))};
  };
  return score_tests(
      setting,
      {score("successions", "{} of the old neighbours stayed together",
             [](const DeckBlock& block, std::size_t i) { return block.facts[i].successions; }),
       score("reversed-successions", "{} of the old neighbours stayed together but changed places",
             [](const DeckBlock& block, std::size_t i) {
               return successions(block.tested.cards[i], -1);
             })});
}
}  // namespace riffle::checker
