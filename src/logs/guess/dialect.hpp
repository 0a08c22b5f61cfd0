#pragma once
#include "logs/cards/contents.hpp"
#include "logs/layouts/layout.hpp"
#include "logs/records/row_filter.hpp"

namespace riffle::logs {
/// How a log is written.
struct Dialect {
  Syntax syntax{};
  RowFilter filter{};
  Layout layout{};
  Allowances allowances{};
  /// What was guessed.
  std::vector<std::string> notes{};
  /// The names of the columns, if any.
  std::vector<std::string> header{};
  /// Each row is a card among other columns, none of which gives its place.
  bool placed_by_rows = false;
  bool leaves_out_names = false;
};

/// Reads ahead in the text, and passes none of it. @throws InvalidInput if there are no decks;
/// LimitExceeded.
[[nodiscard]] Dialect guess_dialect(TextReader& text, const Given& given);
}  // namespace riffle::logs
