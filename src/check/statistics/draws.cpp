#include <fmt/format.h>

#include "check/statistics/statistic.hpp"
#include "check/tails/evidence.hpp"
#include "deck/counts.hpp"

namespace riffle::checker {
namespace {
/// The swaps with which Fisher-Yates would have made each deck. They are independent and uniform,
/// and a faulty index shows in them undiluted.
class DrawTable final : public Statistic {
 public:
  DrawTable(std::size_t cards, bool from_top)
      : cards_(cards), from_top_(from_top), counts_(cards_ * cards_) {}

  void add(const DeckBlock& block) override {
    constexpr std::size_t at_a_time = 32;
    for (std::size_t first = 0; first < block.size(); first += at_a_time) {
      const std::size_t decks = std::min(at_a_time, block.size() - first);
      const Cards draws =
          from_top_ ? upward_draws(block.tested, first, decks) : block.draws.run(first, decks);
      for (std::size_t i = 0; i < decks; ++i) {
        tally_by_place(counts_, draws.subspan(i * cards_, cards_), block.weight(first + i));
      }
    }
  }

  [[nodiscard]] std::vector<Outcome> outcomes(std::int64_t decks) const override {
    if (decks < 2) return {};
    // Places are counted from the end at which the swaps finish.
    std::vector<std::int64_t> counts = counts_;
    if (from_top_) std::ranges::reverse(counts);
    std::vector<CountRow> rows;
    for (std::size_t place = 1; place < cards_; ++place) {
      rows.push_back({std::span(counts).subspan(place * cards_, place + 1)});
    }
    const TableEvidence found = table_evidence(rows, Rows::independent);
    const auto number = [&](std::size_t place) { return from_top_ ? cards_ - place : place + 1; };
    const std::string what =
        found.too_even ? "the swaps were more even than chance allows"
                       : fmt::format("place {} was swapped with place {} {}", number(found.row + 1),
                                     number(found.cell),
                                     share_against(found.count, found.draws, found.chance));
    return {{from_top_ ? "draws-up" : "draws-down", found.log_p,
             fmt::format("read as Fisher-Yates from the {} place, {}", from_top_ ? "first" : "last",
                         what),
             About::recoded}};
  }

 private:
  Cards upward_draws(const Layer& decks, std::size_t first, std::size_t count) {
    const Cards cards = decks.cards.run(first, count);
    const Cards places = decks.places.run(first, count);
    draws_.assign(cards.begin(), cards.end());
    places_.assign(places.begin(), places.end());
    to_draws(draws_, places_, cards_, /*from_top=*/true);
    return draws_;
  }

  std::size_t cards_;
  bool from_top_;
  std::vector<std::int64_t> counts_;
  std::vector<Slot> draws_;
  std::vector<Slot> places_;
};

std::unique_ptr<Statistic> draw_table(const Setting& setting, bool from_top) {
  const std::size_t cards = setting.shape.cards;
  const bool applies = setting.claim.completes() && cards >= 3 && cards <= most_tabled_cards;
  return applies ? std::make_unique<DrawTable>(cards, from_top) : nullptr;
}
}  // namespace

std::unique_ptr<Statistic> downward_draw_statistic(const Setting& setting) {
  return draw_table(setting, false);
}
std::unique_ptr<Statistic> upward_draw_statistic(const Setting& setting) {
  return draw_table(setting, true);
}
}  // namespace riffle::checker
