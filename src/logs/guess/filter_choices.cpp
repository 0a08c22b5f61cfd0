#include <algorithm>
#include <iterator>
#include <map>
#include <unordered_map>

#include "base/text/strings.hpp"
#include "logs/guess/survey.hpp"

namespace riffle::logs {
namespace {
RecordList wanted_records(const Records& records, const RowFilter& filter) {
  RecordList wanted;
  for (const Record& record : records) {
    if (!record.comment && filter.wants(record)) wanted.push_back(&record);
  }
  return wanted;
}

std::vector<Alphabet> likely_alphabets(const RecordList& records, const std::string& notation) {
  std::map<TokenKind, std::size_t> counts;
  std::size_t cells = 0;
  for (const Record* record : records) {
    for (const Token& token : record->tokens) ++counts[token.kind()];
    cells += record->tokens.size();
  }
  const auto likely = [&](TokenKind kind, std::string_view name) {
    return notation == name ||
           (counts[kind] * 12 >= cells && (notation.empty() || notation == "drops"));
  };
  std::vector<Alphabet> alphabets;
  if (likely(TokenKind::playing_card, "playing-cards"))
    alphabets.push_back(Alphabet::playing_cards);
  if (likely(TokenKind::number, "numbers")) alphabets.push_back(Alphabet::numbers);
  if (likely(TokenKind::name, "names") || counts[TokenKind::name] > 1) {
    alphabets.insert(alphabets.end(), {Alphabet::any_names, Alphabet::recurring_names});
  }
  return alphabets;
}

void learn_names(const RecordList& records, const StatedDeck& stated, RowFilter& filter) {
  std::vector<std::size_t> widths;
  for (const Record* record : records)
    widths.insert(widths.end(), record->tokens.size(), record->tokens.size());
  const std::size_t width = commonest(widths);
  std::unordered_map<Key, std::size_t> counts;
  for (const Record* record : records) {
    if (3 * record->tokens.size() <= width) continue;
    for (const Token& token : record->tokens) ++counts[token.key];
  }
  const bool recurring = filter.alphabet == Alphabet::recurring_names;
  for (const Record* record : records) {
    const bool header =
        record == records[0] && std::ranges::all_of(record->tokens, [](const Token& token) {
          return token.text.empty() ||
                 (role_of(skeleton(token.text)) != Role::unknown && !number_in(token));
        });
    for (const Token& token : record->tokens) {
      const bool heading =
          header || token.text.ends_with(':') ||
          (!recurring && record->tokens.size() == 1 && role_of(skeleton(token.text)) == Role::deck);
      const bool card = !heading && counts[token.key] >= (recurring ? 2U : 1U);
      if (card == recurring) filter.names.insert(token.key);
    }
  }
  if (!recurring) return;
  for (const Token& card : stated.list) filter.names.insert(card.key);
  for (const Token& card : stated.short_list) filter.names.insert(card.key);
}

/// Typical is the record that holds the middle familiar token, were they sorted by their counts.
bool learn_typical(const RecordList& records, RowFilter& filter) {
  std::vector<RowFilter::Profile> profiles;
  std::size_t total = 0;
  for (const Record* record : records) {
    profiles.push_back(filter.profile(*record));
    total += profiles.back().familiar;
  }
  if (total == 0) return false;
  std::ranges::sort(profiles, {}, &RowFilter::Profile::familiar);
  auto middle = profiles.begin();
  for (std::size_t sum = middle->familiar; 2 * sum <= total;) sum += (++middle)->familiar;
  std::map<std::size_t, std::size_t> others;
  for (const auto& each : profiles) others[each.other] += each.familiar == middle->familiar ? 1 : 0;
  const auto by_count = [](const auto& entry) { return entry.second; };
  filter.typical = {middle->familiar, std::ranges::max_element(others, {}, by_count)->first};
  return true;
}

/// Text may stand between decks if it is like the text above the first, or comes again and again.
const Record* learn_headings(const RecordList& records, RowFilter& filter) {
  const Record* first_cards = nullptr;
  std::set<std::string> seen;
  for (const Record* record : records) {
    if (!filter.is_text(*record)) {
      if (first_cards == nullptr) first_cards = record;
      continue;
    }
    const std::string text = record->shown();
    const bool again = !seen.insert(skeleton(text)).second;
    if ((first_cards == nullptr || again) && !reports_a_failure(text))
      filter.headings.insert(skeleton(text));
  }
  return first_cards;
}

/// The tokens of a record that count 0, 1, 2 or V1, V2, V3.
struct Counting {
  std::size_t length = 0;
  std::int64_t first = 0;
  /// Beside them is an empty cell or a column's name.
  bool named = false;
};

std::optional<Counting> counting_in(const Record& record) {
  bool any_named = false;
  std::vector<std::int64_t> numbers;
  std::set<std::string> stems;
  std::size_t unexplained = 0;
  for (const Token& token : record.tokens) {
    const Role role = token.kind() == TokenKind::name ? role_of(token.text) : Role::unknown;
    const auto number = role == Role::label ? std::nullopt : number_in(token);
    if (number) {
      numbers.push_back(*number);
      stems.insert(token.kind() == TokenKind::number ? "" : skeleton(token.text));
    }
    const bool named = !number && (token.text.empty() || role != Role::unknown);
    any_named = any_named || named;
    unexplained += number || named ? 0 : 1;
  }
  // A row's own number beside its cards is no count.
  if (unexplained >= numbers.size()) return std::nullopt;
  if (stems.size() != 1 || numbers[0] > 1 ||
      (2 * numbers.size() < record.tokens.size() && !any_named))
    return std::nullopt;
  if (record.tokens.size() == 1 && numbers[0] != 0) return std::nullopt;
  const auto skips = [](std::int64_t before, std::int64_t after) { return after != before + 1; };
  if (std::ranges::adjacent_find(numbers, skips) != numbers.end()) return std::nullopt;
  return Counting{numbers.size(), numbers[0], any_named};
}

/// A row that counts up is the sorted deck and also the usual header of a table. Tables come with
/// separators or aligned columns, and a shuffle that left one deck sorted would leave others so.
bool is_likely_header(const Record& first, const Counting& counting, const RecordList& records,
                      const Syntax& syntax, const ReadOptions& options) {
  if (!first.label.empty() || first.list > 0) return false;
  const auto alike = std::ranges::count_if(
      records, [&](const Record* record) { return same_cards(*record, first); });
  if (alike == std::ssize(records)) return false;
  if (counting.named) return true;
  const bool tabular =
      syntax.form == Syntax::Form::delimited || holds(first.text, "  ") || holds(first.text, "\t");
  if (!tabular || options.chained || syntax.packing != Packing::none) return false;
  return counting.length >= scores::telling_cards ? alike == 1 : counting.first == 0;
}

/// The filter with and without `first`, its first record of cards, as a header.
std::vector<FilterChoice> header_choices(const RecordList& records, const Record& first,
                                         const RowFilter& filter, const Syntax& syntax,
                                         const ReadOptions& options) {
  FilterChoice with{filter};
  FilterChoice without{filter};
  with.filter.header_line = first.line;
  if (options.header) {
    const bool found = std::any_of(
        records.begin(), std::ranges::find(records, &first),
        [&](const Record* record) { return record->tokens.size() + 1 >= filter.width(); });
    return {*options.header && !found ? with : without};
  }
  const auto counting = counting_in(first);
  // In a tally, a row that counts up is a deck, though it may have lost its count.
  const bool entry = counting && !counting->named && syntax.form >= Syntax::Form::count_first &&
                     !holds(lowercase(first.shown()), "count");
  if (!counting || entry || &first == records.back()) return {without};
  if (counting->named) {
    with.filter.repeated_header = first.text;
  } else {
    with.note = fmt::format(
        "Line {} counts up, and is taken for a header, not a deck; --no-header reads it as one.",
        first.line);
  }
  const bool header = is_likely_header(first, *counting, records, syntax, options);
  return {header ? with : without, header ? without : with};
}
}  // namespace

std::vector<FilterChoice> filter_choices(const Sample& sample, const Given& given) {
  const Records& records = sample.records;
  const ReadOptions& options = given.options;
  std::vector<RowFilter> by_field(1);
  by_field[0].only_field = lowercase(options.field);
  if (options.field.empty() || wanted_records(records, by_field[0]).empty()) {
    const RecordList all = wanted_records(records, {});
    by_field[0] = {.dropped_fields = other_fields(all, options.chained, false)};
    if (!by_field[0].dropped_fields.empty()) {
      const auto starts = other_fields(all, options.chained, true);
      if (starts != by_field[0].dropped_fields) by_field.push_back({.dropped_fields = starts});
    }
  }
  std::vector<FilterChoice> choices;
  for (const RowFilter& fields : by_field) {
    const RecordList wanted = wanted_records(records, fields);
    for (const Alphabet alphabet : likely_alphabets(wanted, options.notation)) {
      RowFilter filter = fields;
      filter.alphabet = alphabet;
      filter.headless = options.header == false;
      if (alphabet >= Alphabet::recurring_names) learn_names(wanted, given.deck, filter);
      // Among numbers, one that does not recur is a damaged card and no title.
      const auto is_number = [](Key key) { return kind_of(key) == TokenKind::number; };
      if (alphabet == Alphabet::recurring_names && std::ranges::all_of(filter.names, is_number))
        continue;
      if (!learn_typical(wanted, filter)) continue;
      if (const Record* first = learn_headings(wanted, filter)) {
        std::ranges::move(header_choices(wanted, *first, filter, sample.syntax, options),
                          std::back_inserter(choices));
      }
    }
  }
  return choices;
}

std::size_t commonest_width(const Records& records) {
  std::vector<std::size_t> widths;
  for (const Record& record : records) {
    if (!record.comment) widths.push_back(record.tokens.size());
  }
  return commonest(widths);
}

bool names_its_columns(const Record& record) {
  if (record.list > 0 || !record.label.empty()) return false;
  const auto counting = counting_in(record);
  if (!counting || counting->length < 2) return false;
  const Token& last = record.tokens.back();
  return counting->named ||
         (counting->length >= scores::telling_cards && last.kind() == TokenKind::name);
}
}  // namespace riffle::logs
