#pragma once
#include <string>
#include <string_view>
#include <vector>

#include "report/report.hpp"

namespace riffle {
/// A cell as people read it, printable: nothing for null, and JSON for nested rows.
[[nodiscard]] std::string cell_text(const Cell& cell);

/// A table held whole and measured, for the formats that lay it out.
struct Grid {
  struct Column {
    std::string name;
    std::size_t width = 0;  ///< Of its widest cell, without the name or a mark.
    bool numeric = false;   ///< It has a number, so it is set to the right.
    bool marked = false;
  };
  struct Entry {
    std::string text;
    bool marked = false;
  };

  explicit Grid(const Table& table);

  /// Whether the table's span heading stands over any column.
  [[nodiscard]] bool spanned() const { return spanned_from < columns.size(); }

  std::vector<Column> columns;
  /// Each has an entry for every column.
  std::vector<std::vector<Entry>> rows;
  std::size_t spanned_from;
};

/// The table's notes, led by the meaning of its marks, after `mark_sign`, if it has any.
[[nodiscard]] std::vector<std::string> notes_of(const Table& table, const Grid& grid,
                                                std::string_view mark_sign);
}  // namespace riffle
