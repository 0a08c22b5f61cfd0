#include "commands/position_hands.hpp"

#include "commands/phrases.hpp"

namespace riffle::commands {
DealtCards::DealtCards(std::int64_t cards, const Routine& routine, std::int64_t shuffles,
                       std::vector<Card> starts, const Deal& deal, const Precision& precision,
                       const Context& context)
    : starts_(std::move(starts)),
      chances_(hand_chances(cards, runs_of(routine), shuffles, starts_, deal, precision, context)),
      fair_(to_decimal(ratio(deal.size, cards), precision)),
      hand_at_(deal.cards()) {
  for (std::int64_t hand = 0; hand < deal.hands; ++hand) {
    for (std::int64_t card = 0; card < deal.size; ++card)
      hand_at_[deal.place(hand, card)] = hand + 1;
  }
}

std::optional<std::int64_t> DealtCards::hand_at(std::size_t place) const {
  if (place >= hand_at_.size()) return std::nullopt;
  return hand_at_[place];
}

Table DealtCards::results() const {
  std::vector<Row> rows;
  for (std::size_t card = 0; card < starts_.size(); ++card) {
    for (std::size_t hand = 0; hand < chances_[card].size(); ++hand) {
      const Decimal& chance = chances_[card][hand];
      rows.push_back({count_cell(starts_[card] + 1), count_cell(hand + 1),
                      number_cell(chance.value), number_cell(fair_.value)});
      if (fair_.fraction) rows.back().push_back(number_cell(chance.fraction));
    }
  }
  Table table{{"card", "hand", "value", "fair"}, stored_rows(std::move(rows))};
  if (fair_.fraction) table.columns.emplace_back("fraction");
  return table;
}

Table DealtCards::grid() const {
  Table table{
      .columns = {"card", "fair deck"}, .span_heading = "chance of reaching", .spanned_from = 2};
  for (std::size_t hand = 1; hand <= chances_[0].size(); ++hand) {
    table.columns.push_back("hand " + std::to_string(hand));
  }
  std::vector<Row> rows;
  for (std::size_t card = 0; card < starts_.size(); ++card) {
    Row& row = rows.emplace_back(Row{count_cell(starts_[card] + 1), chance_cell(fair_)});
    for (const Decimal& chance : chances_[card]) row.push_back(chance_cell(chance));
  }
  table.rows = stored_rows(std::move(rows));
  return table;
}
}  // namespace riffle::commands
