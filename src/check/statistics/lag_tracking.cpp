#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text/strings.hpp"
#include "check/statistics/statistic.hpp"
#include "check/tails/evidence.hpp"

namespace riffle::checker {
namespace {
/// Where a deck's top card turns up in each of the next decks, and which card takes the place of
/// card 1. This sees a deck that is an earlier one rearranged or renamed in any fixed way.
class LagTracking final : public Statistic {
 public:
  explicit LagTracking(const Setting& setting)
      : setting_(setting), cards_(setting.shape.cards), counts_(2 * longest * cards_) {}

  void add(const DeckBlock& block) override {
    for (std::size_t i = 0; i < block.size(); ++i) {
      const DeckView deck = block.tested[i];
      const std::size_t index = block.first + i;
      std::int64_t* row = counts_.data();
      const std::size_t cards = deck.cards.size();
      const std::size_t lags = std::min(longest, index);
#pragma GCC unroll 4
      for (std::size_t lag = 1; lag <= lags; ++lag, row += 2 * cards) {
        const Marks earlier = marks_[(index - lag) % longest];
        ++row[deck.places[earlier.top_card]];
        ++row[cards + deck.cards[earlier.first_place]];
      }
      marks_[index % longest] = {deck.cards[0], deck.places[0]};
    }
  }

  [[nodiscard]] std::vector<Outcome> outcomes(std::int64_t decks) const override {
    if (decks < 3) return {};
    std::vector<CountRow> rows = rows_of(counts_, cards_);
    rows.resize(2 * std::min<std::size_t>(longest, decks - 2));
    const TableEvidence found = table_evidence(rows, Rows::related);
    const std::string later = counted(static_cast<std::int64_t>(found.row / 2 + 1), "deck");
    const std::string what =
        found.row % 2 == 0
            ? fmt::format("{} later, a deck's top card was {}", later, setting_.place(found.cell))
            : fmt::format("{} later, {} had the place of {}", later, setting_.card(found.cell),
                          setting_.card(0));
    return {{"lag-tracking", found.log_p,
             what + " " + share_against(found.count, found.draws, found.chance)}};
  }

 private:
  struct Marks {
    Slot top_card;
    Slot first_place;
  };
  static constexpr std::size_t longest = 32;
  const Setting& setting_;
  std::size_t cards_;
  std::vector<std::int64_t> counts_;
  std::array<Marks, longest> marks_{};
};
}  // namespace

std::unique_ptr<Statistic> lag_tracking_statistic(const Setting& setting) {
  return setting.claim.completes() ? std::make_unique<LagTracking>(setting) : nullptr;
}
}  // namespace riffle::checker
