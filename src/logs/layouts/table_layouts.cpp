#include <algorithm>
#include <deque>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "base/random.hpp"
#include "base/text/strings.hpp"
#include "logs/layouts/layout.hpp"
#include "logs/records/limits.hpp"
#include "logs/records/scores.hpp"

// Tables whose rows are no decks: decks in columns, and long tables, which have a row for each
// card that names its deck, its position, or both.
namespace riffle::logs {
namespace {
constexpr std::int32_t no_position = -1;

/// Stores each spelling once, so that a table that is held whole takes a few bytes a cell.
class TokenPool {
 public:
  using Index = std::uint32_t;

  Index add(const Token& token) {
    const auto [entry, is_new] =
        indices_.try_emplace(token.text, static_cast<Index>(words_.size()));
    if (is_new) words_.push_back(token);
    return entry->second;
  }

  [[nodiscard]] Token get(Index index, std::int64_t line) const {
    return {words_[index].text, words_[index].key, line};
  }
  [[nodiscard]] std::size_t size() const { return words_.size(); }

 private:
  std::unordered_map<std::string, Index> indices_;
  Tokens words_;
};

struct TableRow {
  std::vector<TokenPool::Index> cells{};
  std::int64_t line = 0;
  std::optional<std::int64_t> position{};
};

/// A deck of a long table, while its rows are gathered.
struct LongDeck {
  struct Entry {
    std::int64_t line;
    std::int32_t position;
    TokenPool::Index card;
  };
  std::optional<std::int64_t> number{};
  std::string label{};
  std::string aside{};
  std::vector<Entry> entries{};
  std::optional<Token> fault{};
};

std::optional<std::int64_t> position_in(const Record& row, const Layout& layout) {
  if (!layout.position || *layout.position >= row.tokens.size()) return std::nullopt;
  return number_in(row.tokens[*layout.position]);
}

/// Puts the cards in the order of their positions, which must count up from 0 or 1.
Record assembled(LongDeck rows, const TokenPool& pool, const Layout& layout) {
  Record deck{.line = rows.entries[0].line,
              .label = rows.label,
              .aside = rows.aside,
              .fault = rows.fault,
              .number = rows.number};
  std::ranges::stable_sort(rows.entries, {}, &LongDeck::Entry::position);
  std::int64_t expected = rows.entries[0].position == 0 ? 0 : 1;
  for (const LongDeck::Entry& row : rows.entries) {
    if (layout.position && row.position != expected && !deck.fault) {
      deck.fault = {row.position == no_position ? "the row has no position"
                    : row.position < expected
                        ? fmt::format("position {} appears twice", row.position)
                        : fmt::format("position {} is missing", expected),
                    0, row.line};
    }
    ++expected;
    if (deck.tokens.size() <= limits::log_cards)
      deck.tokens.push_back(pool.get(row.card, row.line));
  }
  return deck;
}

/// Gathers the rows of a long table by their decks.
class LongTable {
 public:
  explicit LongTable(const Layout& layout) : layout_(layout) {}

  /// Notes the row's deck and position. True if it cannot belong to the deck of the row before.
  bool locate(Record& row) {
    row.tokens.resize(std::max(row.tokens.size(), layout_.width), {.line = row.line});
    const Key before = deck_;
    const Token* name = layout_.deck.size() == 1 ? &row.tokens[layout_.deck[0]] : nullptr;
    // A spreadsheet may name a deck only in its first row.
    if (name == nullptr || name->kind() > TokenKind::null) {
      deck_ = 0;
      for (const std::size_t column : layout_.deck)
        deck_ = Random::mixed(deck_ + row.tokens[column].key);
      number_ = name != nullptr ? number_in(*name) : row.number;
    }
    position_ = static_cast<std::int32_t>(
        std::min<std::int64_t>(position_in(row, layout_).value_or(no_position), INT32_MAX));
    for (const Token* cell :
         {name, layout_.position ? &std::as_const(row).tokens[*layout_.position] : nullptr}) {
      if (cell != nullptr && cell->kind() == TokenKind::null)
        row.fault = {in_quotes(cell->text) + " stands in place of the row's deck or position", 0,
                     row.line};
    }
    return row.after_heading || deck_ != before ||
           (layout_.deck.empty() && positions_.contains(position_)) || rows_ > limits::log_cards;
  }

  void add(Record& row, const std::string& name) {
    const auto [index, is_new] = index_of_.try_emplace(deck_, decks_.size());
    if (is_new) decks_.push_back({number_, row.label});
    LongDeck& deck = decks_[index->second];
    for (const std::size_t column : layout_.deck) {
      if (is_new) deck.aside += row.tokens[column].text + " ";
    }
    layout_.keep_cards(row);
    const Token card =
        row.tokens.size() == 1 ? row.tokens[0] : make_token(joined_text(row.tokens), 0);
    deck.entries.push_back({row.line, position_, pool_.add(card)});
    if (!deck.fault) deck.fault = row.fault;
    // The fields of an object around the rows stand beside the first or the last.
    if (row.list > 0 && deck.aside.size() < scores::longest_name) deck.aside += row.aside;
    if (layout_.deck.empty()) positions_.insert(position_);
    if (++rows_ > limits::log_table_rows || pool_.size() > limits::log_row_cells) {
      refuse_at<LimitExceeded>(name, row.line,
                               "a long table out of order is limited to {} rows; sort it by deck",
                               with_commas(limits::log_table_rows));
    }
  }

  /// Hands over the decks so far, in the order of their numbers, or else of their first rows.
  RecordStream release() {
    if (std::ranges::all_of(decks_, [](const LongDeck& deck) { return deck.number.has_value(); }))
      std::ranges::stable_sort(decks_, {}, &LongDeck::number);
    for (; !decks_.empty(); decks_.pop_front()) {
      Record deck = assembled(std::move(decks_.front()), pool_, layout_);
      co_yield deck;
    }
    index_of_.clear();
    positions_.clear();
    rows_ = 0;
  }

 private:
  const Layout& layout_;
  TokenPool pool_;
  std::deque<LongDeck> decks_;
  std::unordered_map<Key, std::size_t> index_of_;
  std::unordered_set<std::int32_t> positions_;
  std::size_t rows_ = 0;
  /// Of the latest row.
  Key deck_ = 0;
  std::optional<std::int64_t> number_;
  std::int32_t position_ = no_position;
};
}  // namespace

RecordStream long_table_decks(RecordStream records, const Layout& layout, std::string name) {
  LongTable table(layout);
  for (Record* row = records.next();; row = records.next()) {
    // Where each deck's rows lie together, one deck at a time is held.
    if (row == nullptr || (table.locate(*row) && !layout.scattered)) {
      for (RecordStream decks = table.release(); Record* deck = decks.next();) co_yield *deck;
    }
    if (row == nullptr) break;
    table.add(*row, name);
  }
}

RecordStream column_decks(RecordStream records, const Layout& layout, std::string name) {
  TokenPool pool;
  std::vector<TableRow> rows;
  std::size_t decks = 0;
  for (std::size_t cells = 0; Record* record = records.next();) {
    TableRow& row = rows.emplace_back();
    row.line = record->line;
    row.position = layout.position ? position_in(*record, layout) : record->number;
    layout.keep_cards(*record);
    for (const Token& card : record->tokens) row.cells.push_back(pool.add(card));
    decks = std::max(decks, row.cells.size());
    cells += row.cells.size();
    if (rows.size() > limits::log_cards || cells > limits::log_table_cells ||
        pool.size() > limits::log_row_cells) {
      refuse_at<LimitExceeded>(
          name, row.line,
          "decks in columns are limited to {} cards each and {} in all; write one deck a line",
          with_commas(limits::log_cards), with_commas(limits::log_table_cells));
    }
  }
  if (std::ranges::all_of(rows, [](const TableRow& row) { return row.position.has_value(); }))
    std::ranges::stable_sort(rows, {}, &TableRow::position);
  Record deck;
  for (std::size_t index = 0, named = layout.cards.size(); index < decks; ++index) {
    const std::size_t column = index < named ? layout.cards[index] : layout.width + index - named;
    deck.reset(rows[0].line);
    deck.place = fmt::format("column {}", column + 1);
    if (column < layout.header.size()) deck.label = layout.header[column];
    for (const TableRow& row : rows) {
      if (index < row.cells.size()) deck.tokens.push_back(pool.get(row.cells[index], row.line));
    }
    co_yield deck;
  }
}
}  // namespace riffle::logs
