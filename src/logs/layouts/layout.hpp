#pragma once
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "logs/records/record.hpp"

// The third stage of reading: records are arranged into decks.
namespace riffle::logs {
struct Layout {
  enum class Kind { rows, columns, blocks, long_table };
  /// As --layout names the kinds.
  static constexpr std::array<std::string_view, 4> names{"rows", "columns", "blocks", "long"};
  using Columns = std::vector<std::size_t>;

  Kind kind = Kind::rows;
  /// The cells in a full record, and those of them that are cards. With a width of 0, all are.
  std::size_t width = 0;
  Columns cards{};
  /// The two columns in `cards` are halves of one card, such as its rank and suit.
  bool paired = false;
  /// The names of the columns, if any.
  std::vector<std::string> header{};

  /// For rows: each card is a draw with replacement, and so a hand of its own.
  bool draws = false;

  /// For blocks: the cards in a deck; 0 if the log is one deck.
  std::size_t size = 0;
  /// For blocks: gaps in the text mark where decks end.
  bool marked = false;
  /// For blocks: a record holds several decks.
  bool split = false;

  /// For a long table: the columns that tell decks apart.
  Columns deck{};
  /// For a long table or columns: the column of positions, if they are not just the rows' order.
  std::optional<std::size_t> position{};
  /// For a long table: a deck's rows need not be together.
  bool scattered = false;

  /// Leaves only the cards in the record, and returns the other cells' text. Cells past the full
  /// width count as cards, so that they are refused and not lost.
  std::string keep_cards(Record& record) const;
};

/// A record for each deck. The layout must outlive the result; `name` is for messages.
[[nodiscard]] RecordStream open_decks(RecordStream records, const Layout& layout,
                                      const std::string& name);

// The layouts that may hold a whole table.
[[nodiscard]] RecordStream column_decks(RecordStream records, const Layout& layout,
                                        std::string name);
[[nodiscard]] RecordStream long_table_decks(RecordStream records, const Layout& layout,
                                            std::string name);
}  // namespace riffle::logs
