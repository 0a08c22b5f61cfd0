#include <algorithm>
#include <utility>

#include "base/text/strings.hpp"
#include "logs/records/limits.hpp"
#include "logs/records/record.hpp"

// R and pandas print a wide table as blocks of columns. Each block has a header of numbered columns
// that goes on from the one before, and repeats the rows' names.
namespace riffle::logs {
namespace {
/// Whether the tokens count up from `first`.
bool counts_from(const Record& record, std::int64_t first) {
  return !record.tokens.empty() && std::ranges::all_of(record.tokens, [&](const Token& token) {
    return number_in(token) == first++;
  });
}

bool opens_table(const Record& record) { return counts_from(record, 0) || counts_from(record, 1); }

bool continues_header(const Record& header, const Record& record) {
  const Token& last = header.tokens.back();
  return counts_from(record, number_in(last).value_or(0) + 1) &&
         std::ranges::all_of(record.tokens, [&](const Token& token) {
           return skeleton(token.text) == skeleton(last.text);
         });
}

/// The next block may have one column more, and so a header as long as these rows.
bool is_row_under(const Record& header, const Record& record) {
  return record.tokens.size() == header.tokens.size() + 1 && !continues_header(header, record);
}

void append(const Record& piece, std::size_t from, Record& row) {
  row.tokens.insert(row.tokens.end(), piece.tokens.begin() + from, piece.tokens.end());
}

/// Adds the rest of a table to its header, and returns the record that follows it.
Record* read_table(RecordStream& source, Records& table, const std::string& name) {
  std::size_t cells = 0;
  // While a later block is read, the row that should come next; otherwise 0.
  std::size_t row = 0;
  bool first_block = true;
  while (Record* record = source.next()) {
    if ((cells += record->tokens.size()) > limits::log_row_cells) {
      refuse_at<LimitExceeded>(
          name, record->line,
          "a table printed in blocks of columns may have {} cells; save it as CSV",
          with_commas(limits::log_row_cells));
    }
    if (row > 0) {
      const Token& row_name = table[row].tokens[0];
      if (record->tokens.empty() || record->tokens[0].key != row_name.key)
        refuse_at(name, record->line, "the table's row {} should go on here",
                  in_quotes(row_name.text));
      append(*record, 1, table[row]);
      row = (row + 1) % table.size();
    } else if (table.size() > 1 && continues_header(table[0], *record)) {
      append(*record, 0, table[0]);
      row = 1;
      first_block = false;
    } else if (first_block && is_row_under(table[0], *record)) {
      table.push_back(std::move(*record));
    } else {
      return record;
    }
  }
  return nullptr;
}
}  // namespace

bool is_wrapped(const Records& records) {
  const auto header = std::ranges::find_if(records, opens_table);
  if (header == records.end()) return false;
  const auto end = std::find_if(header + 1, records.end(), [&](const Record& record) {
    return !is_row_under(*header, record);
  });
  return end != header + 1 && records.end() - end >= 2 && continues_header(*header, *end) &&
         !end[1].tokens.empty() && end[1].tokens[0].key == header[1].tokens[0].key;
}

RecordStream unwrapped(RecordStream source, std::string name) {
  for (Record* record = source.next(); record != nullptr;) {
    Records table(1, *record);
    record = opens_table(table[0]) ? read_table(source, table, name) : source.next();
    for (Record& row : table) co_yield row;
  }
}
}  // namespace riffle::logs
