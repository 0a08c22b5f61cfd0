#include <algorithm>
#include <array>
#include <map>
#include <span>

#include "base/text/strings.hpp"
#include "base/text/unicode.hpp"
#include "report/blocks.hpp"
#include "report/format.hpp"
#include "report/formats/latex_escape.hpp"
#include "report/grid.hpp"

// The output needs booktabs and no other package. So a table too wide or too long for a page is
// cut into pieces here, by estimates that suit LaTeX's narrowest common page: article at 10 points.
namespace riffle {
namespace {
constexpr double line_points = 345;
constexpr std::size_t lines_in_piece = 36;
constexpr std::size_t longest_latex_word = 30;

struct TypeSize {
  std::string_view command;
  double digit_points;
  double padding_points;  ///< On each side of a column.
};
constexpr std::array type_sizes{TypeSize{"", 5, 6}, TypeSize{"\\small", 4.63, 4},
                                TypeSize{"\\footnotesize", 4.25, 3},
                                TypeSize{"\\scriptsize", 3.99, 2.5}};
constexpr const TypeSize& size_of_pieces = type_sizes[2];

/// "Distance after k riffles" is labelled tab:distance-after-k-riffles. `uses` counts the labels
/// given, so that a second such table ends in -2.
std::string label_for(std::string_view caption, std::map<std::string, int>& uses) {
  std::string name;
  for (const char letter : lowercase(caption)) {
    if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
      name += letter;
    } else if (!name.empty() && !name.ends_with('-')) {
      name += '-';
    }
  }
  if (name.ends_with('-')) name.pop_back();
  if (const int use = ++uses[name]; use > 1) name += "-" + std::to_string(use);
  return "\\label{tab:" + name + "}";
}

/// The width of text in Computer Modern, in digits.
double width_in_digits(const Grid::Entry& entry) {
  double width = 0;
  for (std::string_view rest = entry.text; !rest.empty();) {
    const char32_t letter = take_character(rest);
    const bool narrow = std::u32string_view(U" .,:;il·").find(letter) != std::u32string_view::npos;
    const bool wide = (letter >= 'A' && letter <= 'Z') || letter == 'm' || letter == 'w';
    width += narrow ? 0.6 : wide ? 1.6 : 1;
  }
  return entry.marked ? width * 1.15 : width;
}

/// Prose, with chances to break inside a very long word.
std::string latex_prose(std::string_view text) {
  std::string prose;
  for (const std::string& word : wrapped(text, 1)) {
    if (!prose.empty()) prose += ' ';
    if (word.size() <= longest_latex_word) {
      prose += latex_escaped(word);
      continue;
    }
    // The line breaks keep TeX's input lines short; the glue lets a line of digits be justified.
    for (const std::string& piece : wrapped(word, 5, LongWords::cut)) {
      prose += latex_escaped(piece) + "\\hspace{0pt plus 2pt}%\n";
    }
    prose += "{}";
  }
  return prose;
}

class BooktabsTable {
 public:
  BooktabsTable(const Table& table, std::string_view caption, std::string label)
      : table_(table), grid_(table), caption_(latex_prose(caption)), label_(std::move(label)) {
    Line names;
    for (const Grid::Column& column : grid_.columns) names.push_back({column.name});
    digits_.resize(names.size());
    append_lines(names, header_);
    for (const Line& row : grid_.rows) append_lines(row, body_);
  }

  void write(std::ostream& out) const {
    Columns all(grid_.columns.size());
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = i;
    const auto fitting = std::ranges::find_if(
        type_sizes, [&](const TypeSize& size) { return points(all, size) <= line_points; });
    if (fitting == type_sizes.end()) return write_pieces(column_groups(), size_of_pieces, out);
    // A table with no caption of its own belongs to the prose around it, so it must not float.
    if (body_.size() > lines_in_piece || table_.caption.empty()) {
      return write_pieces({all}, *fitting, out);
    }
    out << "\\begin{table}[htbp]\n\\centering\n\\caption{" << caption_ << "}\n"
        << label_ << "\n\\smallskip\n";
    write_tabular(all, body_, *fitting, out);
    write_notes(out);
    out << "\\end{table}\n";
  }

 private:
  using Line = std::vector<Grid::Entry>;
  using Columns = std::vector<std::size_t>;

  /// The first column is in every piece, so it must leave room for the widest of the others.
  [[nodiscard]] std::size_t most_letters(std::size_t column) const {
    const std::size_t later = grid_.columns.size() == 2 ? 50 : 36;
    if (column > 0) return later;
    return grid_.columns.size() <= 2 ? 74 - std::min(grid_.columns.back().width, later) : 24;
  }

  /// A long cell runs on over several lines of the table, so that a page may break inside it.
  void append_lines(const Line& row, std::vector<Line>& lines) {
    const std::size_t first = lines.size();
    for (std::size_t i = 0; i < row.size(); ++i) {
      std::size_t line = first;
      for (std::string& piece : wrapped(row[i].text, most_letters(i), LongWords::cut)) {
        if (line == lines.size()) lines.emplace_back(row.size());
        lines[line][i] = {std::move(piece), row[i].marked};
        digits_[i] = std::max(digits_[i], width_in_digits(lines[line++][i]));
      }
    }
  }

  [[nodiscard]] double points(const Columns& columns, const TypeSize& size) const {
    double total = 0;
    for (const std::size_t i : columns) {
      total += digits_[i] * size.digit_points + 2 * size.padding_points;
    }
    return total;
  }

  /// Groups that fit the page, each led by the columns that name a row.
  [[nodiscard]] std::vector<Columns> column_groups() const {
    Columns leading{0};
    while (grid_.spanned() && leading.size() < grid_.spanned_from)
      leading.push_back(leading.size());
    std::vector<Columns> groups{leading};
    for (std::size_t i = leading.size(); i < digits_.size(); ++i) {
      if (groups.back().size() > leading.size() &&
          points(groups.back(), size_of_pieces) + points({i}, size_of_pieces) > line_points) {
        groups.push_back(leading);
      }
      groups.back().push_back(i);
    }
    return groups;
  }

  /// Pieces do not float: LaTeX holds only a few dozen floats.
  void write_pieces(const std::vector<Columns>& groups, const TypeSize& size,
                    std::ostream& out) const {
    std::string caption =
        "\\refstepcounter{table}" + label_ + "\\tablename~\\thetable: " + caption_;
    for (const Columns& columns : groups) {
      std::span<const Line> rest = body_;
      do {
        const std::size_t count = std::min(rest.size(), lines_in_piece);
        out << "\\begin{center}\n" << caption << "\\par\\nopagebreak\\smallskip\n";
        write_tabular(columns, rest.first(count), size, out);
        rest = rest.subspan(count);
        if (rest.empty() && &columns == &groups.back()) write_notes(out);
        out << "\\end{center}\n";
        caption = "\\emph{(continued)}";
      } while (!rest.empty());
    }
  }

  void write_tabular(const Columns& columns, std::span<const Line> lines, const TypeSize& size,
                     std::ostream& out) const {
    out << '{' << size.command << "\\setlength{\\tabcolsep}{" << size.padding_points << "pt}%\n"
        << "\\begin{tabular}{";
    for (const std::size_t i : columns) out << (grid_.columns[i].numeric ? 'r' : 'l');
    out << "}\n\\toprule\n";
    const auto spanned = static_cast<std::size_t>(
        std::ranges::count_if(columns, [&](std::size_t i) { return i >= grid_.spanned_from; }));
    if (spanned > 0) {
      const std::size_t before = columns.size() - spanned;
      out << std::string(before, '&') << " \\multicolumn{" << spanned << "}{c}{"
          << latex_escaped(table_.span_heading) << "} \\\\\n\\cmidrule(lr){" << before + 1 << '-'
          << columns.size() << "}\n";
    }
    for (const Line& line : header_) write_line(columns, line, out);
    out << "\\midrule\n";
    for (const Line& line : lines) write_line(columns, line, out);
    out << "\\bottomrule\n\\end{tabular}}\n";
  }

  void write_line(const Columns& columns, const Line& line, std::ostream& out) const {
    for (const std::size_t i : columns) {
      std::string text = latex_escaped(line[i].text);
      if (grid_.columns[i].numeric && text.starts_with('-')) text.replace(0, 1, "$-$");
      out << (i == columns.front() ? "" : " & ")
          << (line[i].marked ? "\\textbf{" + text + "}" : text);
    }
    out << " \\\\\n";
  }

  void write_notes(std::ostream& out) const {
    const std::vector<std::string> notes = notes_of(table_, grid_, "Bold: ");
    if (notes.empty()) return;
    out << "\\par\\smallskip\n\\begin{minipage}{\\linewidth}\\footnotesize\n";
    for (const std::string& note : notes) out << latex_prose(note) << '\n';
    out << "\\end{minipage}\n";
  }

  const Table& table_;
  Grid grid_;
  std::string caption_;
  std::string label_;
  std::vector<Line> header_;
  std::vector<Line> body_;
  std::vector<double> digits_;  ///< The width of each column.
};

struct LatexLayout {
  std::ostream& out;
  /// The caption of a table that has none.
  std::string_view title;
  mutable std::map<std::string, int> label_uses{};

  void operator()(const Heading& heading) const {
    out << "\\subsection*{" << latex_prose(heading.text) << "}\n";
  }
  void operator()(const Paragraph& paragraph) const { out << latex_prose(paragraph.text) << '\n'; }
  void operator()(const Bullets& bullets) const {
    if (bullets.items.empty()) return;
    out << "\\begin{itemize}\n";
    for (const std::string& item : bullets.items) out << "\\item " << latex_prose(item) << '\n';
    out << "\\end{itemize}\n";
  }
  /// Not in a verbatim environment, which the text itself could end.
  void operator()(const Verbatim& verbatim) const {
    out << "\\begin{flushleft}\\ttfamily\n";
    for (const std::string& line : printable_lines(verbatim.text)) {
      out << "\\mbox{}" << latex_prose(line) << "\\par\n";
    }
    out << "\\end{flushleft}\n";
  }
  void operator()(const Table& table) const {
    if (table.columns.empty()) return;
    const std::string_view caption = table.caption.empty() ? title : table.caption;
    BooktabsTable(table, caption, label_for(caption, label_uses)).write(out);
  }
};
}  // namespace

void write_latex(const Report& report, std::ostream& out) {
  const Document document = document_of(report);
  out << "% Needs \\usepackage{booktabs} in the preamble.\n";
  lay_out_blocks(document, LatexLayout{out, document.title}, out);
}
}  // namespace riffle
