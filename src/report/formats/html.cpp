#include "report/formats/html.hpp"

#include <algorithm>

#include "base/text/unicode.hpp"
#include "report/blocks.hpp"
#include "report/format.hpp"
#include "report/formats/svg.hpp"
#include "report/grid.hpp"
#include "report/markup.hpp"

namespace riffle {
namespace {
const char* alignment_class(const Grid::Column& column) {
  return column.numeric ? "" : " class=\"words\"";
}

void write_html_head(const Table& table, const Grid& grid, std::ostream& out) {
  out << "<thead>\n";
  if (grid.spanned()) {
    out << "<tr>";
    if (grid.spanned_from > 0) out << "<td colspan=\"" << grid.spanned_from << "\"></td>";
    out << R"(<th class="span" colspan=")" << grid.columns.size() - grid.spanned_from << "\">"
        << markup_escaped(table.span_heading) << "</th></tr>\n";
  }
  out << "<tr>";
  for (const Grid::Column& column : grid.columns) {
    out << "<th scope=\"col\"" << alignment_class(column) << '>' << markup_escaped(column.name)
        << "</th>";
  }
  out << "</tr>\n</thead>\n";
}

/// On a phone, each row of such a table becomes a block of cells that carry their own headings.
bool too_wide_for_a_phone(const Grid& grid) {
  constexpr std::size_t most_letters = 40;
  std::size_t letters = 0;
  for (const Grid::Column& column : grid.columns) {
    letters += std::max(column.width, display_width(column.name)) + 2;
  }
  return letters > most_letters;
}

void write_html_row(const Grid& grid, const std::vector<Grid::Entry>& row,
                    const std::vector<std::string>& headings, std::ostream& out) {
  out << "<tr>";
  for (std::size_t i = 0; i < row.size(); ++i) {
    const std::string text = markup_escaped(row[i].text);
    out << (i == 0 ? "<th scope=\"row\"" : "<td") << alignment_class(grid.columns[i]);
    if (!headings.empty()) out << " data-heading=\"" << markup_escaped(headings[i]) << '"';
    out << '>' << (row[i].marked ? "<strong>" + text + "</strong>" : text)
        << (i == 0 ? "</th>" : "</td>");
  }
  out << "</tr>\n";
}

std::vector<std::string> cell_headings(const Table& table, const Grid& grid) {
  std::vector<std::string> headings;
  for (const Grid::Column& column : grid.columns) headings.push_back(column.name);
  if (grid.spanned()) headings[grid.spanned_from].insert(0, table.span_heading + ": ");
  return headings;
}

struct HtmlLayout {
  std::ostream& out;
  std::string_view title;
  /// The notes so far, so that the document says none twice.
  mutable std::string noted{};

  void operator()(const Heading& heading) const {
    out << "<h2>" << markup_escaped(heading.text) << "</h2>\n";
  }
  void operator()(const Paragraph& paragraph) const {
    out << "<p>" << markup_escaped(paragraph.text) << "</p>\n";
  }
  void operator()(const Bullets& bullets) const {
    out << "<ul>\n";
    for (const std::string& item : bullets.items) {
      out << "<li>" << markup_escaped(item) << "</li>\n";
    }
    out << "</ul>\n";
  }
  void operator()(const Verbatim& verbatim) const {
    out << "<pre>";
    for (const std::string& line : printable_lines(verbatim.text)) {
      out << markup_escaped(line) << '\n';
    }
    out << "</pre>\n";
  }
  void operator()(const Table& table) const {
    const Grid grid(table);
    const std::string caption = markup_escaped(table.caption);
    // A wide table scrolls, and the keyboard can reach it. Its caption stays outside, in view.
    out << "<figure>\n";
    if (!caption.empty() && table.caption != title)
      out << "<figcaption>" << caption << "</figcaption>\n";
    out << R"(<div class="scroll" tabindex="0" role="group" aria-label=")"
        << (caption.empty() ? "Table" : caption) << "\">\n";
    const bool wide = too_wide_for_a_phone(grid);
    const auto headings = wide ? cell_headings(table, grid) : std::vector<std::string>{};
    out << (wide ? "<table class=\"wide\">\n" : "<table>\n");
    write_html_head(table, grid, out);
    out << "<tbody>\n";
    for (const std::vector<Grid::Entry>& row : grid.rows) write_html_row(grid, row, headings, out);
    out << "</tbody>\n</table>\n</div>\n";
    for (const std::string& note : notes_of(table, grid, "Bold: ")) write_note(note);
    out << "</figure>\n";
  }
  void operator()(const Plot& plot) const { write_figure(plot); }
  void operator()(const HeatMap& map) const { write_figure(map); }

  void write_note(std::string_view note) const {
    if (noted.find(note) != std::string::npos) return;
    out << "<p class=\"note\">" << markup_escaped(note) << "</p>\n";
    noted.append(note).append(" ");
  }
  template <class Figure>
  void write_figure(const Figure& figure) const {
    out << "<figure>\n<div class=\"scroll\" tabindex=\"0\">\n"
        << svg_figure(figure, Placement::in_page) << "</div>\n";
    write_note(figure.note);
    out << "</figure>\n";
  }
};
}  // namespace

std::string_view html_style() {
  return R"(:root { color-scheme: light dark; --ink: #1c1e21; --paper: #fff; --faint: #565c64;
  --rule: #d5d9de; --mark: #fff0b8; }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e6e8eb; --paper: #16181c; --faint: #a6adb7; --rule: #3a3f47; --mark: #54450f; }
}
body { margin: 0; color: var(--ink); background: var(--paper); font: 1rem/1.5 system-ui, sans-serif; }
main { max-width: 52rem; margin: 0 auto; padding: 1rem 1rem 3rem; }
h1 { font-size: 1.6rem; line-height: 1.25; }
h2 { font-size: 1.2rem; margin-top: 2rem; }
h1, h2, p, li, pre, figcaption { overflow-wrap: anywhere; }
pre { white-space: pre-wrap; padding: .6rem .8rem; border: 1px solid var(--rule); border-radius: 4px; }
figure { margin: 1.5rem 0; }
figcaption { font-weight: 600; margin-bottom: .5rem; }
.scroll { overflow-x: auto; margin-bottom: .5rem; }
.scroll > svg { display: block; width: 100%; min-width: 30rem; height: auto; }
.note { margin: .2rem 0; color: var(--faint); font-size: .875rem; }
table { border-collapse: collapse; border-block: 2px solid; font-variant-numeric: tabular-nums; }
th, td { padding: .2rem .55rem; text-align: right; vertical-align: top; white-space: nowrap; }
thead tr:last-child, .span { border-bottom: 1px solid; }
tbody tr + tr { border-top: 1px solid var(--rule); }
tbody th { font-weight: normal; }
.span { text-align: center; }
.words { text-align: left; white-space: normal; }
td.words:last-child { min-width: 14rem; }
table strong { background: var(--mark); box-shadow: 0 0 0 .2rem var(--mark); }
@media (max-width: 36rem) {
  .wide, .wide tbody { display: block; }
  .wide thead, .wide td:empty { display: none; }
  .wide tr { display: flex; flex-wrap: wrap; gap: .2rem .8rem; padding: .5rem .2rem; }
  .wide th, .wide td { min-width: 2.8rem; padding: 0; text-align: left; }
  .wide th { flex-basis: 100%; font-weight: 600; }
  .wide .words { flex-basis: 100%; }
  .wide [data-heading]::before { content: attr(data-heading); display: block; color: var(--faint);
    font-size: .75rem; font-weight: normal; }
}
)";
}

void write_html_blocks(const Document& document, std::ostream& out) {
  lay_out_blocks(document, HtmlLayout{out, document.title}, out);
}

void write_html(const Report& report, std::ostream& out) {
  const Document document = document_of(report);
  const std::string title = markup_escaped(document.title);
  out << "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
      << "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
      << "<title>" << title << "</title>\n<style>\n"
      << html_style() << "</style>\n</head>\n<body>\n<main>\n<h1>" << title << "</h1>\n";
  write_html_blocks(document, out);
  out << "</main>\n</body>\n</html>\n";
}
}  // namespace riffle
