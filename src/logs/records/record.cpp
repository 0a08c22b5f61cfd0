#include "logs/records/record.hpp"

#include <utility>

#include "base/text/strings.hpp"
#include "logs/records/formats.hpp"
#include "logs/records/limits.hpp"
#include "logs/records/playing_card.hpp"

namespace riffle::logs {
namespace {
RecordStream unpacked(RecordStream source, Syntax syntax, std::string name) {
  while (Record* record = source.next()) {
    unpack(*record, syntax, name);
    co_yield *record;
  }
}

bool is_ruled(std::string_view line) {
  std::size_t strokes = 0;
  while (!line.empty()) {
    // U+2500 to U+257F draw boxes.
    const bool box =
        line.size() >= 3 && (line.starts_with("\xE2\x94") || line.starts_with("\xE2\x95"));
    const bool stroke = std::string_view("-=_*~").find(line[0]) != std::string_view::npos;
    if (!box && !stroke && std::string_view("+|: \t").find(line[0]) == std::string_view::npos) {
      return false;
    }
    strokes += box || stroke ? 1 : 0;
    line.remove_prefix(box ? 3 : 1);
  }
  return strokes >= 2;
}

/// A call typed at Python's prompt; R's levels of a factor and types of columns; or MATLAB's
/// heading for a part of a long row.
bool is_session_line(std::string_view line) {
  if (line.starts_with(">>> "))
    return line.ends_with(')') && line.size() > 4 && is_letter(line[4]) &&
           line.find(':') == std::string_view::npos;
  const std::string_view words = stripped(line, "0123456789 ");
  return words.starts_with("Levels: ") || is_among(words.substr(0, 5), "<int> <dbl> <chr> <fct>") ||
         (words.starts_with("Columns ") && words.ends_with(" through"));
}

/// How many tokens from `at` on make up one card.
std::size_t card_name_length(const Tokens& tokens, std::size_t at) {
  if (at + 1 == tokens.size()) return 1;
  const Token& first = tokens[at];
  const Token& second = tokens[at + 1];
  if (second.kind() == TokenKind::joker && first.kind() == TokenKind::name) {
    const std::string colour = lowercase(first.text);
    return colour == "red" || colour == "black" || colour == "big" || colour == "little" ? 2 : 1;
  }
  if (first.kind() != TokenKind::name && second.kind() != TokenKind::name) return 1;
  if (at + 2 < tokens.size() && second.text.size() == 2 && lowercase(second.text) == "of") {
    return parse_rank(first.text) || is_suit_name(tokens[at + 2].text) ? 3 : 1;
  }
  const bool pair = (is_suit_name(second.text) && parse_rank(first.text)) ||
                    (is_suit_name(first.text) && parse_rank(second.text));
  return pair ? 2 : 1;
}

bool is_elision(const Token& token, const Record& record) {
  if (token.kind() != TokenKind::name) return false;
  const std::string_view text = token.text;
  if (holds(text, "max.print") || text.starts_with("reached getOption")) return true;
  if (!text.starts_with("...") && !text.starts_with("…")) {
    // PowerShell cuts a cell short in the middle of a list.
    return is_digit(text[0]) && ((record.list > 0 && text.ends_with("...")) || text.ends_with("…"));
  }
  // "Shuffling ..." is only a title, and "...1" is how R names a nameless column.
  if (text.size() > 3 && is_digit(text[3])) return false;
  return record.list > 0 || record.tokens.size() == 1 || &token != &record.tokens.back() ||
         record.tokens[record.tokens.size() - 2].kind() != TokenKind::name;
}
}  // namespace

void Record::reset(std::int64_t at) {
  Tokens storage = std::move(tokens);
  storage.clear();
  *this = {.tokens = std::move(storage), .line = at};
}

RecordStream open_records(TextReader& text, const Syntax& syntax) {
  if (syntax.form == Syntax::Form::bridge) return bridge_records(text);
  RecordStream source = syntax.form == Syntax::Form::brackets ? bracket_records(text, syntax)
                        : syntax.form >= Syntax::Form::count_first
                            ? tally_records(text, syntax.form)
                            : line_records(text, syntax);
  if (syntax.wrapped) source = unwrapped(std::move(source), text.name());
  if (syntax.packing == Packing::none) return source;
  return unpacked(std::move(source), syntax, text.name());
}

bool is_comment(std::string_view line) {
  line = trimmed(line);
  if (line.starts_with('"')) line.remove_prefix(1);
  if (line.starts_with('#')) {
    // "#1" is a label, "#<" begins an object in Ruby, and "#N/A" is a spreadsheet's missing value.
    const std::string_view first = line.substr(0, line.find_first_of(" \t,;\""));
    return (line.size() == 1 || !is_digit(line[1])) &&
           !(line.starts_with("#<") && line.ends_with('>')) &&
           make_token(first, 0).kind() != TokenKind::null;
  }
  return line.starts_with("//") || line.starts_with("```") || line.starts_with("% ") ||
         is_session_line(line) || (line.size() <= 6 && line.starts_with("sep=")) || is_ruled(line);
}

void join_card_names(Tokens& tokens) {
  std::size_t kept = 0;
  for (std::size_t at = 0; at < tokens.size(); ++kept) {
    const std::size_t length = card_name_length(tokens, at);
    if (length > 1) {
      const Tokens parts(tokens.begin() + at, tokens.begin() + at + length);
      tokens[kept] = make_token(joined_text(parts), parts[0].line);
    } else if (kept != at) {
      tokens[kept] = std::move(tokens[at]);
    }
    at += length;
  }
  tokens.resize(kept);
}

void require_few_cells(std::size_t cells, const TextReader& text) {
  if (cells <= limits::log_row_cells) return;
  refuse_at<LimitExceeded>(text.name(), text.line(),
                           "a row or list is past the limit of {} entries; write one deck a line",
                           with_commas(limits::log_row_cells));
}

void refuse_elision(const Record& record, std::string_view name) {
  for (const Token& token : record.tokens) {
    if (!is_elision(token, record)) continue;
    refuse_at(name, token.line,
              "the program that printed this left cards out, at {}. Print them all: in NumPy "
              "with np.savetxt or np.set_printoptions(threshold=sys.maxsize); in pandas with "
              "to_csv or to_string; in Node with console.log(JSON.stringify(deck)) or "
              "deck.join(' '); in R with write.csv; in PowerShell with $deck -join ' '",
              in_quotes(token.text));
  }
}
}  // namespace riffle::logs
