#include "logs/layouts/layout.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <utility>

#include "logs/records/limits.hpp"

namespace riffle::logs {
namespace {
RecordStream row_decks(RecordStream records, const Layout& layout) {
  std::int64_t line = 0;
  for (std::int64_t decks = 1; Record* row = records.next(); ++decks) {
    // JSON often has all its decks on one line.
    if (std::exchange(line, row->line) == row->line) row->place = "deck " + std::to_string(decks);
    const std::string labels = layout.keep_cards(*row);
    if (!row->number && !layout.cards.empty() && layout.cards[0] > 0)
      row->number = heading_number(labels);
    row->aside += labels;
    co_yield *row;
  }
}

RecordStream block_rows(RecordStream records, const Layout& layout) {
  while (Record* row = records.next()) {
    layout.keep_cards(*row);
    if (row->tokens.empty()) row->tokens.push_back({.line = row->line});
    row->line = row->tokens[0].line;
    co_yield *row;
  }
}

/// Joins records, up to each that `begins` anew after so many cards.
RecordStream joined_records(RecordStream parts,
                            std::function<bool(const Record&, std::size_t)> begins) {
  Record whole;
  while (Record* part = parts.next()) {
    if (begins(*part, whole.tokens.size()) && !whole.tokens.empty()) {
      co_yield whole;
      whole.tokens.clear();
    }
    if (whole.tokens.empty()) {
      std::swap(whole, *part);
    } else {
      std::ranges::move(part->tokens, std::back_inserter(whole.tokens));
    }
  }
  if (!whole.tokens.empty()) co_yield whole;
}

RecordStream split_records(RecordStream records, std::size_t size) {
  while (Record* record = records.next()) {
    const Tokens cards = std::exchange(record->tokens, {});
    for (std::size_t first = 0; first < cards.size(); first += size) {
      Record deck = *record;
      deck.tokens.assign(cards.begin() + first,
                         cards.begin() + std::min(first + size, cards.size()));
      deck.line = cards[first].line;
      co_yield deck;
    }
  }
}

/// A deck is as many pieces as fit in it. A piece is a record, or in a marked log all the records
/// up to the next gap, so a stray empty line does no harm, and a short deck stays short.
RecordStream block_decks(RecordStream records, const Layout& layout) {
  RecordStream pieces = block_rows(std::move(records), layout);
  if (layout.marked) {
    pieces = joined_records(std::move(pieces), [number = std::int64_t{0}](
                                                   const Record& row, std::size_t cards) mutable {
      const bool restarts = row.number.value_or(number) < std::min<std::int64_t>(number, 2);
      number = row.after_gap ? 0 : row.number.value_or(0);
      return row.after_gap || restarts || cards > limits::log_cards;
    });
  }
  if (layout.split) return split_records(std::move(pieces), layout.size);
  const std::size_t size = layout.size > 0 ? layout.size : limits::log_cards + 1;
  return joined_records(std::move(pieces), [size](const Record& piece, std::size_t cards) {
    return piece.after_heading || cards + piece.tokens.size() > size;
  });
}
}  // namespace

std::string Layout::keep_cards(Record& record) const {
  if (width == 0) return "";
  Tokens cells = std::exchange(record.tokens, {});
  if (paired) cells.resize(std::max(cells.size(), width), {.line = record.line});
  if (kind == Kind::blocks && cards.size() == 1 && cells.size() > width) {
    // A row for one card never holds two.
    record.tokens = {
        make_token(joined_text(Tokens(cells.begin() + cards[0], cells.end())), record.line)};
    return "";
  }
  for (const std::size_t column : cards) {
    if (column < cells.size()) record.tokens.push_back(std::exchange(cells[column], {}));
  }
  if (paired) record.tokens = {rank_and_suit(record.tokens[0], record.tokens[1])};
  for (std::size_t column = width; column < cells.size(); ++column)
    record.tokens.push_back(std::exchange(cells[column], {}));
  return joined_text(cells);
}

RecordStream open_decks(RecordStream records, const Layout& layout, const std::string& name) {
  if (layout.draws) return split_records(row_decks(std::move(records), layout), 1);
  if (layout.kind == Layout::Kind::rows) return row_decks(std::move(records), layout);
  if (layout.kind == Layout::Kind::blocks) return block_decks(std::move(records), layout);
  if (layout.kind == Layout::Kind::columns) return column_decks(std::move(records), layout, name);
  return long_table_decks(std::move(records), layout, name);
}
}  // namespace riffle::logs
