#include <algorithm>
#include <array>
#include <utility>

#include "base/text/strings.hpp"
#include "logs/records/limits.hpp"
#include "logs/records/record.hpp"
#include "logs/records/scores.hpp"

namespace riffle::logs {
namespace {
constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::size_t shown_bytes = 200;

/// The length of "3) ", "3. ", "Card 3: " or a list's bullets at the start of a line, or 0. After
/// 0, 1 or the number that is `due`, less will do, as in "#3 ", "deck[3] = " or "3 Fog".
std::size_t enumerator_length(std::string_view line, std::optional<std::int64_t> due) {
  for (const std::string_view bullets : {"- - ", "- ", "* "}) {
    if (line.starts_with(bullets)) return bullets.size();
  }
  const std::size_t first = std::ranges::find_if(line, is_digit) - line.begin();
  const std::size_t end = line.find_first_not_of("0123456789", first);
  if (end == nowhere || first > scores::longest_word) return 0;
  const std::string lead = lowercase(line.substr(0, first));
  if (!lead.ends_with('[') && !is_among(stripped(lead, "#( "), " card position")) return 0;
  const auto length_with = [&](std::initializer_list<std::string_view> marks) -> std::size_t {
    const auto* mark =
        std::ranges::find_if(marks, [&](auto sign) { return line.substr(end).starts_with(sign); });
    return mark == marks.end() ? 0 : end + mark->size();
  };
  if (const auto length = length_with({") ", ". ", ": ", " - ", ")\t", ".\t"})) return length;
  const auto number = heading_number(line.substr(0, end));
  if (!due || (number > 1 && number != due)) return 0;
  if (first == 0 && line[end] == ' ' && end + 1 < line.size() &&
      !holds(" -=>", line.substr(end + 1, 1)) && !skeleton(line.substr(0, shown_bytes)).empty())
    return end + 1;
  const std::size_t length = length_with({"] = ", "] => ", "]: ", " -> ", " => ", " = ", " is "});
  return length > 0 || first == 0 ? length : length_with({"] ", " "});
}

/// The end of a time such as "12:00:05,250 ", whose comma parts no cells; or 0.
std::size_t logged_time_end(std::string_view line) {
  constexpr std::string_view form = ":00,000";
  const std::size_t comma = line.find(',');
  if (comma == nowhere || comma < 3) return 0;
  const std::size_t end = comma + 4;
  const bool alike =
      end < line.size() && (line[end] == ' ' || line[end] == ']') &&
      std::ranges::equal(line.substr(comma - 3, form.size()), form, {},
                         [](char letter) { return is_digit(letter) ? '0' : letter; });
  return alike ? end : 0;
}

/// R starts each line of a vector with the place of its first entry: "[26]".
std::optional<std::size_t> take_vector_place(std::string_view& line) {
  if (!line.starts_with('[')) return std::nullopt;
  const std::size_t end = line.find_first_not_of("0123456789", 1);
  if (end == 1 || end == nowhere || !line.substr(end).starts_with("] ")) return std::nullopt;
  const Token place = make_token(line.substr(1, end - 1), 0);
  line.remove_prefix(end + 2);
  return value_of(place.key);
}

/// knitr puts "##" before each line of a vector that R prints, and reprex "#>".
std::string_view without_output_mark(std::string_view line) {
  if (!line.starts_with("## ") && !line.starts_with("#> ")) return line;
  std::string_view vector = trimmed(line.substr(2));
  return take_vector_place(vector) ? line.substr(2) : line;
}

std::string_view without_quotes(std::string_view cell) {
  const bool quoted =
      cell.size() >= 2 && cell.front() == '\'' && cell.find('\'', 1) == cell.size() - 1;
  return quoted ? cell.substr(1, cell.size() - 2) : cell;
}

class LineRecords {
 public:
  LineRecords(TextReader& text, Syntax syntax) : text_(text), syntax_(std::move(syntax)) {
    for (const char gap : " \t\f\v" + syntax_.separator) {
      is_gap_[static_cast<unsigned char>(gap)] = true;
    }
  }

  bool next(Record& record) {
    for (bool gap = false; take_line(); gap = true) {
      record.reset(text_.line() - 1);
      read(record);
      record.after_gap = gap;
      record.at_rest = true;
      if (record.comment || !record.tokens.empty()) return true;
    }
    return false;
  }

 private:
  bool take_line() {
    const auto line = text_.take_line();
    if (line) line_ = without_output_mark(*line);
    return line.has_value();
  }

  void read(Record& record) {
    std::string_view line = trimmed(line_);
    record.text = line.substr(0, shown_bytes);
    record.comment = is_comment(line);
    if (record.comment || line.empty()) return;
    if (const std::size_t remark = line.find(" # ");
        remark != nowhere && line.find('"') == nowhere) {
      record.aside = line.substr(remark + 1, shown_bytes);
      line = line.substr(0, remark);
    }
    if (syntax_.labelled) take_label(line, record);
    if (record.comment) return;

    if (syntax_.form == Syntax::Form::spaced) {
      split_spaced(line, record);
    } else if (syntax_.form == Syntax::Form::delimited) {
      // An empty first cell counts, though the separator be a tab.
      const bool indented = record.label.empty() && syntax_.separator == "\t";
      split_delimited(indented ? std::string_view(line_.data(), line.data() + line.size()) : line,
                      record);
    } else {
      split_whole(line, record);
    }
  }

  void take_label(std::string_view& line, Record& record) {
    const bool whole = syntax_.form == Syntax::Form::whole_lines;
    // In "1 Red,7 Blue" and "1 -> 3 -> 2" the number is like what follows, and so is no label.
    const auto cells = split(line.substr(0, shown_bytes), syntax_.separator + ">");
    const bool alone =
        syntax_.form != Syntax::Form::spaced &&
        (whole ? cells.size() <= 2 : cells.size() > 1 && !heading_number(cells[1].substr(0, 2)));
    std::size_t length = enumerator_length(line, alone ? std::optional(due_) : std::nullopt);
    if (length > 0) due_ = heading_number(line.substr(0, length)).value_or(0) + 1;
    if (whole) {
      if (std::string_view rest = line; take_vector_place(rest)) length = line.size() - rest.size();
      // Among numbered cards, a word or two with no number is a remark.
      record.comment = length == 0 && due_ > std::int64_t{scores::telling_rows} &&
                       line.size() <= scores::longest_word && std::ranges::none_of(line, is_digit);
    } else {
      const bool delimited = syntax_.form == Syntax::Form::delimited;
      std::string_view head =
          line.substr(0, delimited ? line.find(syntax_.separator, logged_time_end(line)) : nowhere);
      head = head.substr(0, head.find('"'));
      // What stands in brackets before bare cards is a label, as in "[info] 3 1 2".
      const bool tagged = line.starts_with('[') && head.find_last_of("[]") == head.rfind("] ") &&
                          !line.ends_with(']');
      const std::size_t mark = head.find_last_of(tagged ? ":=>]" : ":=>");
      // One arrow ends a label; several stand between cards.
      const bool arrow =
          mark != nowhere && head.find('<') == nowhere && head.find("->") == head.rfind("->");
      const bool pairs = split(head.substr(0, shown_bytes), ":=").size() > scores::label_columns;
      if (mark != nowhere && !pairs && (head[mark] != '>' || arrow)) length = mark + 1;
      if (constexpr std::string_view colon = "："; holds(head, colon))
        length = std::max(length, head.rfind(colon) + colon.size());
    }
    record.label = trimmed(line.substr(0, std::min(length, shown_bytes)));
    line = trimmed(line.substr(length));
    if (line.empty()) {
      record.comment = true;
      heading_ = std::exchange(record.label, {});
      return;
    }
    if (record.label.empty()) record.label = heading_;
    heading_.clear();
    record.number = heading_number(record.label);
  }

  void add(std::string_view cell, Record& record) const {
    record.tokens.push_back(make_token(cell, text_.line() - 1));
    require_few_cells(record.tokens.size(), text_);
  }

  void split_whole(std::string_view line, Record& record) const {
    line = line.substr(0, line.find_last_not_of(",; \t") + 1);
    if (line.size() >= 2 && line.front() == '"' && line.find('"', 1) == line.size() - 1) {
      line = trimmed(line.substr(1, line.size() - 2));
    }
    if (!line.empty()) add(without_quotes(line), record);
  }

  void split_spaced(std::string_view line, Record& record) {
    std::string_view rest = line;
    const bool vector = take_vector_place(rest) == 1;
    // pandas ends the header of a block of columns with a backslash.
    if (line.ends_with(" \\")) line.remove_suffix(2);
    add_spaced(vector ? rest : line, record);
    while (vector) {
      const auto following = text_.peek_line();
      if (!following) break;
      rest = trimmed(without_output_mark(*following));
      if (record.tokens.empty() || take_vector_place(rest) != record.tokens.size() + 1) break;
      text_.take_line();
      add_spaced(rest, record);
    }
  }

  void add_spaced(std::string_view line, Record& record) const {
    const auto gap_at = [&](std::size_t at) {
      return at >= line.size() || is_gap_[static_cast<unsigned char>(line[at])];
    };
    for (std::size_t at = 0; at < line.size(); ++at) {
      if (gap_at(at)) continue;
      const bool quote = line[at] == '"' || line[at] == '\'';
      std::size_t end = quote ? line.find(line[at], at + 1) : nowhere;
      if (end != nowhere && gap_at(end + 1)) {
        add(line.substr(at + 1, end - at - 1), record);
      } else {
        for (end = at; !gap_at(end);) ++end;
        add(line.substr(at, end - at), record);
      }
      at = end;
    }
    if (record.line == text_.line() - 1) join_card_names(record.tokens);
  }

  void split_delimited(std::string_view line, Record& record) {
    const std::string_view separator = syntax_.separator;
    while (true) {
      line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
      std::string cell = line.starts_with('"') ? take_quoted(line) : "";
      const std::size_t end = line.find(separator);
      if (cell.empty()) {
        add(without_quotes(trimmed(line.substr(0, end))), record);
      } else {
        add(trimmed(cell.append(line.substr(0, end))), record);
      }
      if (end == nowhere) break;
      line.remove_prefix(end + separator.size());
    }
    while (!record.tokens.empty() && record.tokens.back().text.empty()) record.tokens.pop_back();
  }

  /// A quoted cell may run over several lines; `line` becomes what follows it.
  std::string take_quoted(std::string_view& line) {
    const std::int64_t opened = text_.line() - 1;
    std::string cell;
    line.remove_prefix(1);
    while (true) {
      const std::size_t quote = line.find('"');
      cell += line.substr(0, quote);
      if (quote == nowhere) {
        if (cell.size() > limits::log_line_bytes || !take_line()) {
          refuse_at(text_.name(), opened, "a quote opens here and never closes");
        }
        cell += ' ';
        line = line_;
        continue;
      }
      line.remove_prefix(quote + 1);
      if (!line.starts_with('"')) return cell;
      cell += '"';
      line.remove_prefix(1);
    }
  }

  TextReader& text_;
  Syntax syntax_;
  std::array<bool, 256> is_gap_{};
  std::string line_;
  /// A label that stood alone on its line, and so belongs to the next.
  std::string heading_;
  /// The number that the next enumerator should have.
  std::int64_t due_ = 0;
};
}  // namespace

RecordStream line_records(TextReader& text, Syntax syntax) {
  LineRecords lines(text, std::move(syntax));
  for (Record record; lines.next(record);) co_yield record;
}
}  // namespace riffle::logs
