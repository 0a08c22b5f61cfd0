#pragma once
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "report/format.hpp"

namespace riffle::testing {
/// Means something in every format, and ends in a control character and faulty UTF-8.
inline const std::string awkward_text =
    "[a]*b_ <b>&amp; \"q\" 'r' `s` | #1 50% $x^2~ \\end{table} {-- ]]> é ♠ 漢 🂡 \x1b\xff\xc3";

inline std::string written(const Report& report, std::string_view format) {
  std::ostringstream out;
  write_report(report, format, out);
  return out.str();
}

inline Report report_of_blocks(const std::vector<Block>& blocks) {
  return {.command = "test", .document = [blocks] { return Document{"Title", blocks}; }};
}

inline Table table_of(std::vector<std::string> columns, std::vector<Row> rows) {
  return {.columns = std::move(columns), .rows = stored_rows(std::move(rows))};
}

inline Table small_table() {
  Cell best = number_cell("0.334");
  best.marked = true;
  return {.columns = {"deck", "6", "7"},
          .rows = stored_rows({{text_cell("poker"), number_cell("0.614"), best},
                               {text_cell("漢字"), Cell{}, number_cell("10.500")}}),
          .caption = "Distances",
          .notes = {"Ideal riffles."},
          .span_heading = "riffles",
          .spanned_from = 1,
          .mark_meaning = "the first within 1/2."};
}

/// Every kind of block, with the text in every place that takes one.
inline std::vector<Block> blocks_saying(const std::string& text) {
  Cell marked = text_cell(text);
  marked.marked = true;
  const Table table{
      {text, text}, stored_rows({{text_cell(text), marked}}), text, {text}, text, 1, false, text};
  return {Heading{text},
          Paragraph{text},
          Bullets{{text}},
          Verbatim{text},
          table,
          Plot{text, text, text, {{text, {{1, 1}, {2, 3}}}}, false, text},
          HeatMap{text, text, text, {text}, 2, {0.5, 2}, text, text}};
}

inline std::size_t occurrences(std::string_view text, std::string_view part) {
  std::size_t count = 0;
  for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1))
    ++count;
  return count;
}
}  // namespace riffle::testing
