#include <algorithm>

#include "base/text/strings.hpp"
#include "logs/guess/survey.hpp"

namespace riffle::logs {
namespace {
std::string column_names(const Layout::Columns& columns, const Body& body) {
  std::vector<std::string> names;
  for (const std::size_t column : columns) {
    const bool named = column < body.header.size() && !body.header[column].empty();
    names.push_back(named ? in_quotes(body.header[column]) : std::to_string(column + 1));
  }
  return (names.size() == 1 ? "column " : "columns ") + listed(names, "and");
}

std::string describe_long_table(const Layout& layout, const Body& body) {
  return fmt::format(
      "Each row is one card, in {}; its position is {}; {} (--field DECK,POSITION,CARD).",
      column_names(layout.cards, body),
      layout.position ? "in " + column_names({*layout.position}, body) : "the order of the rows",
      layout.deck.empty() ? "a deck ends where the positions start again"
                          : "its deck is in " + column_names(layout.deck, body));
}

std::string describe_labels(const Layout& layout, const Body& body) {
  const std::set cards(layout.cards.begin(), layout.cards.end());
  Layout::Columns labels;
  for (std::size_t column = 0; column < layout.width && labels.size() < scores::label_columns;
       ++column) {
    if (!cards.contains(column)) labels.push_back(column);
  }
  std::string text = std::ranges::is_sorted(layout.cards) || layout.paired
                         ? ""
                         : " The columns are taken in the order of their names.";
  if (labels.empty()) return text;
  return text + fmt::format(" Left out as labels: {} (--labels N).", column_names(labels, body));
}
}  // namespace

std::string describe(const Layout& layout, const Body& body) {
  if (layout.kind == Layout::Kind::long_table) return describe_long_table(layout, body);
  const std::string_view unit = body.records[0].count      ? "entry"
                                : body.records[0].list > 0 ? "list"
                                                           : "line";
  std::string text = layout.draws ? "Each card is a draw with replacement, and so a hand of its own"
                     : layout.kind == Layout::Kind::rows    ? fmt::format("Each {} is a deck", unit)
                     : layout.kind == Layout::Kind::columns ? "Each column is a deck"
                     : layout.split ? fmt::format("A {} holds several decks", unit)
                                    : fmt::format("{} deck runs over several {}s",
                                                  layout.size == 0 ? "One" : "Each", unit);
  if (body.syntax.packing == Packing::codes || body.syntax.packing == Packing::characters) {
    text += ", with no gaps between its cards";
  }
  if (body.syntax.packing != Packing::none && body.syntax.packed_column > 0)
    text += fmt::format(", in cell {} (--field)", body.syntax.packed_column + 1);
  return text + "." + describe_labels(layout, body);
}
}  // namespace riffle::logs
