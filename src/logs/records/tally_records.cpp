#include <algorithm>
#include <set>

#include "base/text/strings.hpp"
#include "logs/records/formats.hpp"
#include "logs/records/scores.hpp"

// A tally gives each deck with a count: "  17 [1, 3, 2]", "132: 17", or {(1, 3, 2): 17, ...}.
namespace riffle::logs {
namespace {
constexpr std::string_view digit_signs = "0123456789";
constexpr std::string_view tally_gaps = " \t,;:=->|";

struct TallyEntry {
  std::string_view deck;
  std::string_view count;
};

std::vector<TallyEntry> map_entries(std::string_view line) {
  std::vector<TallyEntry> entries;
  for (std::size_t mark = 0; (mark = line.find_first_of(":=")) != std::string_view::npos;) {
    std::string_view deck = line.substr(0, mark);
    if (!holds(deck, "}")) deck.remove_prefix(deck.rfind('{') + 1);
    line = stripped(line.substr(mark), ":=> ");
    const std::string_view count = line.substr(0, line.find_first_not_of(digit_signs));
    line.remove_prefix(count.size());
    if (!line.starts_with('{')) entries.push_back({deck, line.starts_with('.') ? "" : count});
  }
  return entries;
}

/// The end of a count that begins at `at`, with any commas between its thousands.
std::size_t count_end(std::string_view line, std::size_t at) {
  std::size_t end = std::min(line.find_first_not_of(digit_signs, at), line.size());
  while (line.substr(end).starts_with(',') &&
         std::min(line.find_first_not_of(digit_signs, end + 1), line.size()) == end + 4)
    end += 4;
  return end;
}

/// Words, shares and decimals after a count are no part of it: "17 times (2.8%)", "17, expected
/// 14".
TallyEntry entry_with_count_last(std::string_view line) {
  const std::size_t mark =
      line.ends_with('"') ? line.rfind('"', line.size() - 2) : line.find_first_of(":=>");
  const std::size_t count = line.find_first_not_of("\":=> \t#*|█", mark);
  const std::size_t end = count_end(line, count);
  const std::string_view rest = line.substr(end);
  const bool remark =
      rest.find_first_of(" \t,;(") == 0 &&
      (!skeleton(rest).empty() || rest.find_first_of(".%(") != std::string_view::npos);
  if (end > count && (remark || rest.empty() || rest == "\""))
    return {line.substr(0, mark), line.substr(count, end - count)};

  const std::string_view aside = line.substr(std::min(line.rfind(" ("), line.size()));
  if (aside.ends_with(')') && !skeleton(aside).empty()) line.remove_suffix(aside.size());
  if (holds(line, "%")) line = line.substr(0, line.find_last_not_of("0123456789.%()") + 1);
  if (std::ranges::any_of(line, is_digit) && !line.ends_with(']'))
    line = line.substr(0, line.find_last_of(digit_signs) + 1);
  const std::size_t start = line.find_last_of(tally_gaps) + 1;
  // Words may also lead from a deck of numbers to its count: "1 3 2 came up 17 times".
  const std::string_view deck = line.substr(0, start);
  const std::size_t words = std::ranges::find_if(deck, is_letter) - deck.begin();
  const bool leading =
      words > 1 && deck[words - 1] == ' ' && deck.find_last_of(digit_signs) < words;
  return {leading ? deck.substr(0, words) : deck, line.substr(start)};
}

/// Pairs or objects that each hold a list and one number: ((1, 3, 2), 17), {"deck": [1, 3, 2], "n":
/// 17}.
std::vector<TallyEntry> paired_entries(std::string_view line) {
  std::vector<TallyEntry> entries;
  for (std::size_t close = 0; (close = line.find_first_of("])")) != std::string_view::npos;) {
    const std::size_t open = line.substr(0, close).find_last_of("[(");
    const std::size_t end = std::min(line.find_first_of("])}", close + 1), line.size());
    if (open == std::string_view::npos || line.find_first_of("[({") == open) break;
    const std::string_view after = line.substr(close, end - close);
    const bool count_after = std::ranges::any_of(after, is_digit);
    std::string_view count = count_after ? after : line.substr(0, open);
    count = count.substr(0, count.find_last_of(digit_signs) + 1);
    count.remove_prefix(std::min(count.find_first_of(digit_signs), count.size()));
    const bool two = count_after && std::ranges::any_of(line.substr(0, open), is_digit);
    entries.push_back({line.substr(open, close + 1 - open), two || holds(count, ",") ? "" : count});
    line.remove_prefix(std::min(end + 1, line.size()));
  }
  return entries.empty() ? std::vector{TallyEntry{line, ""}} : entries;
}

std::vector<TallyEntry> tally_entries(std::string_view line, Syntax::Form form) {
  if (form == Syntax::Form::count_beside) return paired_entries(line);
  if (form == Syntax::Form::count_first) {
    const std::size_t end =
        std::min(line.find_first_of(tally_gaps, line.starts_with('"') ? count_end(line, 1) : 0),
                 line.size());
    return {{line.substr(end), stripped(line.substr(0, end), "x\"")}};
  }
  if (line.starts_with("map[")) return map_entries(line.substr(4));
  return holds(line, "{") ? map_entries(line) : std::vector{entry_with_count_last(line)};
}
}  // namespace

bool is_plain_tally(const Records& records, std::string_view start, Syntax::Form form,
                    double orders) {
  const bool count_first = form == Syntax::Form::count_first;
  const bool count_last = form == Syntax::Form::count_last;
  std::set<Key> decks;
  std::set<std::int64_t> counts;
  std::size_t entries = 0;
  std::size_t steps = 0;
  for (std::size_t i = 0; i < records.size(); ++i) {
    // In a map every key has a count; an object's fields need not.
    if (i > 0 && records[i].line == records[i - 1].line &&
        !(records[i].count && records[i - 1].count))
      return false;
    if (!records[i].count) continue;
    if (records[i].tokens[0].text.find_first_of(":=") != std::string::npos) return false;
    ++entries;
    steps += i > 0 && records[i - 1].count == *records[i].count - 1 ? 1 : 0;
    decks.insert(records[i].tokens[0].key);
    counts.insert(*records[i].count);
  }
  if (entries < 2 || entries + std::min(entries - 1, scores::telling_rows) < records.size() ||
      2 * steps >= entries)
    return false;
  const std::string_view line = start.substr(0, start.find('\n'));
  // uniq sets each count to the right of seven columns.
  if (count_first && line.starts_with(' ') && line.find(' ', line.find_first_not_of(' ')) == 7)
    return true;
  if (decks.size() < entries) return false;
  // A map may open on a line of its own; "Matrix{Int64}:" is none.
  if (count_last && (holds(line, "map[") || (holds(line, "{") && !line.ends_with(':'))))
    return true;
  // A mark that several numbers follow only ends a label or a prompt.
  const std::string_view last = line.substr(std::min(line.find_last_of(":=>"), line.size()));
  const bool marked =
      holds(lowercase(line), "count") ||
      (count_last && !last.empty() && (split(last, " ,").size() < 4 || holds(last, "(")));
  // Any two rows can pass for both orders of two cards.
  if (!marked && orders > 0 && orders <= 2) return false;
  const double least = marked ? scores::orders_in_marked_tally : scores::orders_in_tally;
  return (counts.size() > 1 || (orders == 0 && entries >= scores::tried_rows)) &&
         records.back().tokens[0].text.size() < scores::longest_name / 2 &&
         static_cast<double>(entries) >= least * orders;
}

RecordStream tally_records(TextReader& text, Syntax::Form form) {
  Record record;
  while (const auto taken = text.take_line()) {
    const std::string line(trimmed(*taken));
    if (is_comment(line) || stripped(line, "{}()[];,- \t").empty()) continue;
    const std::vector<TallyEntry> entries = tally_entries(line, form);
    for (const TallyEntry& entry : entries) {
      record.reset(text.line() - 1);
      std::string digits(entry.count);
      std::erase(digits, ',');
      const Token count = make_token(digits, 0);
      if (count.kind() == TokenKind::number) record.count = number_in(count);
      if (!record.count)
        record.fault = {"the deck has no whole number for its count", 0, record.line};
      // A deck with a word for its count must still look like a deck, unless that makes a header.
      const bool worded = !digits.empty() && !entry.deck.empty() &&
                          std::ranges::none_of(digits, is_digit) &&
                          !holds(lowercase(digits), "count");
      std::string_view deck =
          stripped(record.count || worded || entries.size() > 1 ? entry.deck : line, tally_gaps);
      if (deck.find_first_of("\"'") == 0 && deck.find(deck[0], 1) + 1 == deck.size())
        deck = stripped(deck, "\"'");
      std::string cards(deck);
      if (skeleton(cards).empty()) std::ranges::replace(cards, '-', ' ');
      record.tokens.push_back(make_token(cards, record.line));
      co_yield record;
    }
  }
}
}  // namespace riffle::logs
