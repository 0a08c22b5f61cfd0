#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "check/statistics/statistic.hpp"
#include "check/tails/evidence.hpp"
#include "number/tails.hpp"

namespace riffle::checker {
namespace {
/// The table of cards by places, under a claim that completes decks.
class PositionTable final : public Statistic {
 public:
  explicit PositionTable(const Setting& setting)
      : setting_(setting), cards_(setting.shape.cards), counts_(cards_ * cards_) {}

  void add(const DeckBlock& block) override {
    for (std::size_t i = 0; i < block.size(); ++i) {
      tally_by_place(counts_, block.tested.places[i], block.weight(i));
    }
  }

  [[nodiscard]] std::vector<Outcome> outcomes(std::int64_t decks) const override {
    if (decks < 2) return {};
    std::vector<Outcome> all{whole_table(), extreme_cell(decks)};
    if (cards_ >= 12) all.push_back(quarters());
    return all;
  }

 private:
  [[nodiscard]] std::string cell_finding(std::size_t cell, std::int64_t decks) const {
    return fmt::format("{} was {} {}", setting_.card(cell / cards_), setting_.place(cell % cards_),
                       share_against(counts_[cell], decks, 1 / static_cast<double>(cards_)));
  }

  [[nodiscard]] Outcome whole_table() const {
    const TableEvidence found = table_evidence(rows_of(counts_, cards_), Rows::of_permutations);
    return {"position", found.log_p,
            found.too_even ? "the cards visited the places more evenly than chance allows"
                           : cell_finding(found.row * cards_ + found.cell, found.draws)};
  }

  [[nodiscard]] Outcome extreme_cell(std::int64_t decks) const {
    const double chance = 1 / static_cast<double>(cards_);
    const auto fullest = std::ranges::max_element(counts_);
    const auto emptiest = std::ranges::min_element(counts_);
    const double high = log_binomial_p(*fullest, decks, chance);
    const double low = log_binomial_p(*emptiest, decks, chance);
    return {"extreme-cell", least_of(std::min(high, low), static_cast<double>(counts_.size())),
            cell_finding((high <= low ? fullest : emptiest) - counts_.begin(), decks)};
  }

  /// A drift of many cards is clearer in a few wide cells than in many narrow ones.
  [[nodiscard]] Outcome quarters() const {
    constexpr std::array<std::string_view, 4> names{"top", "second", "third", "bottom"};
    std::vector<double> chances(names.size());
    std::vector<std::int64_t> counts(cards_ * names.size());
    for (std::size_t place = 0; place < cards_; ++place) {
      const std::size_t quarter = place * names.size() / cards_;
      chances[quarter] += 1 / static_cast<double>(cards_);
      for (std::size_t card = 0; card < cards_; ++card) {
        counts[card * names.size() + quarter] += counts_[card * cards_ + place];
      }
    }
    std::vector<CountRow> rows = rows_of(counts, names.size());
    for (CountRow& row : rows) row.chances = chances;
    const TableEvidence found = table_evidence(rows, Rows::of_permutations);
    return {"quarters", found.log_p,
            fmt::format("{} was in the {} quarter {}", setting_.card(found.row), names[found.cell],
                        share_against(found.count, found.draws, found.chance))};
  }

  const Setting& setting_;
  std::size_t cards_;
  std::vector<std::int64_t> counts_;
};
}  // namespace

std::unique_ptr<Statistic> position_statistic(const Setting& setting) {
  const bool applies = setting.claim.completes() && setting.shape.cards <= most_tabled_cards;
  return applies ? std::make_unique<PositionTable>(setting) : nullptr;
}
}  // namespace riffle::checker
