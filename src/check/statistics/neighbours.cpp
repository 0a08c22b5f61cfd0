#include <fmt/format.h>

#include <algorithm>

#include "check/statistics/statistic.hpp"
#include "check/tails/evidence.hpp"

namespace riffle::checker {
namespace {
/// Which card follows which. Each card higher than all before it opens a cycle, and the last card
/// of a cycle is counted as followed by its first. By Foata's bijection that makes "the next card"
/// a uniform permutation, and it is the true next card at all but about ln n places.
class NeighbourTable final : public Statistic {
 public:
  explicit NeighbourTable(const Setting& setting)
      : setting_(setting), cards_(setting.shape.cards), counts_(cards_ * cards_) {}

  void add(const DeckBlock& block) override {
    for (std::size_t i = 0; i < block.size(); ++i) {
      const Cards deck = block.tested.cards[i];
      const std::int64_t weight = block.weight(i);
      std::size_t above = deck[0];
      std::size_t opener = above;
#pragma GCC unroll 4
      for (const std::size_t card : deck.subspan(1)) {
        counts_[above * deck.size() + std::min(card, opener)] += weight;
        opener = std::max(card, opener);
        above = card;
      }
      counts_[above * deck.size() + opener] += weight;
    }
  }

  [[nodiscard]] std::vector<Outcome> outcomes(std::int64_t decks) const override {
    if (decks < 2) return {};
    const TableEvidence found = table_evidence(rows_of(counts_, cards_), Rows::of_permutations);
    const std::string finding =
        found.too_even ? "the cards followed each other more evenly than chance allows"
                       : fmt::format("with the deck read as loops, {} was followed by {} {}",
                                     setting_.card(found.row), setting_.card(found.cell),
                                     share_against(found.count, found.draws, found.chance));
    return {{"neighbours", found.log_p, finding, About::recoded}};
  }

 private:
  const Setting& setting_;
  std::size_t cards_;
  std::vector<std::int64_t> counts_;
};
}  // namespace

std::unique_ptr<Statistic> neighbour_statistic(const Setting& setting) {
  const std::size_t cards = setting.shape.cards;
  const bool applies = setting.claim.completes() && cards >= 5 && cards <= most_tabled_cards;
  return applies ? std::make_unique<NeighbourTable>(setting) : nullptr;
}
}  // namespace riffle::checker
