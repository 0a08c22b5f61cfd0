#include <algorithm>
#include <array>

#include "base/text/unicode.hpp"
#include "report/formats/json.hpp"
#include "report/writer.hpp"

namespace riffle {
namespace {
/// Spreadsheets in many languages split at a semicolon or a tab, so those are quoted too.
constexpr std::string_view quoted_in_csv = ",;\"\t\r\n";

constexpr auto plain_in_csv = [] {
  std::array<bool, 256> plain{};
  for (char letter = ' '; letter <= '~'; ++letter) plain[letter] = true;
  for (const char letter : quoted_in_csv) plain[letter] = false;
  return plain;
}();

bool starts_formula(char first) {
  return first == '=' || first == '+' || first == '-' || first == '@' || first == '\t' ||
         first == '\r';
}

void write_guarded_csv_text(std::string_view text, Writer& out) {
  const bool needs_quotes = text.find_first_of(quoted_in_csv) != std::string_view::npos;
  if (needs_quotes) out << '"';
  if (starts_formula(text.front())) out << '\'';
  for (const char letter : valid_utf8(text)) {
    if (letter == '"') out << '"';
    out << letter;
  }
  if (needs_quotes) out << '"';
}

bool is_plain_in_csv(std::string_view text) {
  bool plain = text.empty() || !starts_formula(text.front());
  for (const char letter : text) plain &= plain_in_csv[static_cast<unsigned char>(letter)];
  return plain;
}

void write_csv_row(const Row& row, std::size_t columns, Writer& out) {
  for (const Cell& cell : std::span(row).first(std::min(row.size(), columns))) {
    if (&cell != row.data()) out << ',';
    if (cell.type == Cell::Type::null) continue;
    if (cell.type == Cell::Type::nested) {
      write_guarded_csv_text(json_array(*cell.rows), out);
    } else if (cell.type == Cell::Type::text && !is_plain_in_csv(cell.text)) {
      write_guarded_csv_text(cell.text, out);
    } else {
      out << cell.text;
    }
  }
  for (std::size_t i = std::max<std::size_t>(row.size(), 1); i < columns; ++i) out << ',';
  out << '\n';
}
}  // namespace

void write_csv(const Report& report, std::ostream& out) {
  const Table& table = report.results;
  Writer writer(out);
  Row header;
  for (const std::string& column : table.columns) header.push_back(text_cell(column));
  write_csv_row(header, header.size(), writer);
  if (table.rows) table.rows([&](const Row& row) { write_csv_row(row, header.size(), writer); });
  writer.flush();
}
}  // namespace riffle
