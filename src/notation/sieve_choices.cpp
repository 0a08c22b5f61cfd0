#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <unordered_map>

#include "base/text.hpp"
#include "notation/plan.hpp"
#include "notation/roles.hpp"

namespace riffle::notation {
namespace {
using RecordList = std::vector<const Record*>;

/// A shuffle all but never leaves so many cards in order.
constexpr std::size_t seldom_sorted = 8;

RecordList wanted_records(const Records& records, const Sieve& sieve) {
  RecordList wanted;
  for (const Record& record : records) {
    if (!record.comment && sieve.wants(record)) wanted.push_back(&record);
  }
  return wanted;
}

/// The records that share a kind of label.
struct FieldGroup {
  const Record* first = nullptr;
  std::size_t records = 0;
  std::size_t cells = 0;
  std::unordered_set<Key> keys{};

  [[nodiscard]] bool is_start() const {
    return names_a_start(first->label) || first->label == "columns" || first->label == "index" ||
           first->label == "shape";
  }
  [[nodiscard]] std::size_t size() const { return cells / records; }
  [[nodiscard]] std::size_t weight() const {
    const Role role = role_of(first->label);
    const bool worded =
        std::ranges::any_of(keys, [](Key key) { return kind_of(key) == WordKind::name; });
    return is_start()
               ? 0
               : cells * (role == Role::deck || role == Role::card ? 10 : 1) * (worded ? 1 : 2);
  }
};

/// The fields that do not hold results. A field that looks like the decks is never among them,
/// however damaged, and nor is one line with a label of its own, which may be a deck cut short.
std::set<std::string> other_fields(const RecordList& records, bool chained, bool only_starts) {
  std::map<std::string, FieldGroup> groups;
  for (const Record* record : records) {
    FieldGroup& group = groups.try_emplace(field_of(*record), FieldGroup{record}).first->second;
    ++group.records;
    group.cells += record->words.size();
    for (const Word& word : record->words) group.keys.insert(word.key);
  }
  const FieldGroup* main = nullptr;
  for (const auto& [field, group] : groups) {
    if (main == nullptr || group.weight() > main->weight()) main = &group;
  }
  std::set<std::string> dropped;
  for (const auto& [field, group] : groups) {
    if (&group == main || field.empty()) continue;
    const auto shared =
        std::ranges::count_if(group.keys, [&](Key key) { return main->keys.contains(key); });
    const bool foreign = 2 * shared < std::ssize(group.keys);
    const bool small = 2 * group.size() < main->size();
    const bool routine = group.records > 1 || group.first < main->first ||
                         group.first->line == main->first->line || group.first->list > 1 ||
                         (group.size() == 1 && group.first->words[0].kind() != WordKind::null);
    // An object with a null in place of its list must stay, to be refused.
    const bool hole =
        !group.first->keys.empty() && group.first->label.empty() && group.first > main->first;
    const bool start = group.is_start() && !(chained && group.records == 1);
    if (start || (!only_starts && (foreign || small) && routine && !hole)) dropped.insert(field);
  }
  return dropped;
}

std::vector<Alphabet> likely_alphabets(const RecordList& records, const std::string& notation) {
  std::map<WordKind, std::size_t> counts;
  std::size_t cells = 0;
  for (const Record* record : records) {
    for (const Word& word : record->words) ++counts[word.kind()];
    cells += record->words.size();
  }
  const auto likely = [&](WordKind kind, std::string_view name) {
    return notation == name ||
           (counts[kind] * 12 >= cells && (notation.empty() || notation == "drops"));
  };
  std::vector<Alphabet> alphabets;
  if (likely(WordKind::playing_card, "playing-cards")) alphabets.push_back(Alphabet::playing_cards);
  if (likely(WordKind::number, "numbers")) alphabets.push_back(Alphabet::numbers);
  if (likely(WordKind::name, "names") || counts[WordKind::name] > 1) {
    alphabets.insert(alphabets.end(), {Alphabet::any_names, Alphabet::recurring_names});
  }
  return alphabets;
}

void learn_names(const RecordList& records, const StatedDeck& stated, Sieve& sieve) {
  std::vector<std::size_t> widths;
  for (const Record* record : records)
    widths.insert(widths.end(), record->words.size(), record->words.size());
  const std::size_t width = commonest(widths);
  std::unordered_map<Key, std::size_t> counts;
  for (const Record* record : records) {
    if (3 * record->words.size() <= width) continue;
    for (const Word& word : record->words) ++counts[word.key];
  }
  const bool recurring = sieve.alphabet == Alphabet::recurring_names;
  for (const Record* record : records) {
    const bool header =
        record == records[0] && std::ranges::all_of(record->words, [](const Word& word) {
          return word.text.empty() ||
                 (role_of(skeleton(word.text)) != Role::unknown && !number_in(word));
        });
    for (const Word& word : record->words) {
      const bool heading =
          header || word.text.ends_with(':') ||
          (!recurring && record->words.size() == 1 && role_of(skeleton(word.text)) == Role::deck);
      const bool card = !heading && counts[word.key] >= (recurring ? 2U : 1U);
      if (card == recurring) sieve.names.insert(word.key);
    }
  }
  if (!recurring) return;
  for (const Word& card : stated.list) sieve.names.insert(card.key);
}

/// Among numbers, one that does not recur is a damaged card and no title.
bool are_all_numbers(const std::unordered_set<Key>& names) {
  return std::ranges::all_of(names, [](Key key) { return kind_of(key) == WordKind::number; });
}

/// Typical is the record that holds the middle familiar word, were they sorted by their counts.
bool learn_typical(const RecordList& records, Sieve& sieve) {
  std::vector<Sieve::Profile> profiles;
  std::size_t total = 0;
  for (const Record* record : records) {
    profiles.push_back(sieve.profile(*record));
    total += profiles.back().familiar;
  }
  if (total == 0) return false;
  std::ranges::sort(profiles, {}, &Sieve::Profile::familiar);
  auto middle = profiles.begin();
  for (std::size_t sum = middle->familiar; 2 * sum <= total;) sum += (++middle)->familiar;
  std::map<std::size_t, std::size_t> others;
  for (const Sieve::Profile& profile : profiles) {
    if (profile.familiar == middle->familiar) ++others[profile.other];
  }
  const auto by_count = [](const auto& entry) { return entry.second; };
  sieve.typical = {middle->familiar, std::ranges::max_element(others, {}, by_count)->first};
  return true;
}

/// Text may stand between decks if it is like the text above the first, or comes again and again.
const Record* learn_headings(const RecordList& records, Sieve& sieve) {
  const Record* first_cards = nullptr;
  std::set<std::string> seen;
  for (const Record* record : records) {
    if (!sieve.is_text(*record)) {
      if (first_cards == nullptr) first_cards = record;
      continue;
    }
    const std::string text = record->shown();
    const bool again = !seen.insert(skeleton(text)).second;
    if ((first_cards == nullptr || again) && !reports_a_failure(text))
      sieve.headings.insert(skeleton(text));
  }
  return first_cards;
}

/// The words of a record that count 0, 1, 2 or V1, V2, V3.
struct Counting {
  std::size_t length = 0;
  std::int64_t first = 0;
  /// Beside them is an empty cell or a column's name.
  bool named = false;
};

std::optional<Counting> counting_in(const Record& record) {
  Counting counting;
  std::vector<std::int64_t> numbers;
  std::set<std::string> stems;
  std::size_t unexplained = 0;
  for (const Word& word : record.words) {
    const Role role = word.kind() == WordKind::name ? role_of(word.text) : Role::unknown;
    const auto number = role == Role::label ? std::nullopt : number_in(word);
    if (number) {
      numbers.push_back(*number);
      stems.insert(word.kind() == WordKind::number ? "" : skeleton(word.text));
    }
    const bool named = !number && (word.text.empty() || role != Role::unknown);
    counting.named = counting.named || named;
    unexplained += number || named ? 0 : 1;
  }
  // A row's own number beside its cards is no count.
  if (unexplained >= numbers.size()) return std::nullopt;
  if (stems.size() != 1 || numbers[0] > 1 ||
      (2 * numbers.size() < record.words.size() && !counting.named))
    return std::nullopt;
  if (record.words.size() == 1 && numbers[0] != 0) return std::nullopt;
  counting.length = numbers.size();
  counting.first = numbers[0];
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (numbers[i] != numbers[0] + static_cast<std::int64_t>(i)) return std::nullopt;
  }
  return counting;
}

/// A row that counts up is the sorted deck and also the usual header of a table. Tables come with
/// separators or aligned columns, and a shuffle that left one deck sorted would leave others so.
bool is_likely_header(const Record& first, const Counting& counting, const RecordList& records,
                      const Syntax& syntax, const ReadOptions& options) {
  if (!first.label.empty() || first.list > 0) return false;
  const auto alike = std::ranges::count_if(records, [&](const Record* record) {
    return std::ranges::equal(record->words, first.words, {}, &Word::key, &Word::key);
  });
  if (alike == std::ssize(records)) return false;
  if (counting.named) return true;
  const bool tabular = syntax.form == Syntax::Form::delimited ||
                       first.text.find("  ") != std::string::npos ||
                       first.text.find('\t') != std::string::npos;

  if (!tabular || options.chained || syntax.packing != Packing::none) return false;
  return counting.length >= seldom_sorted ? alike == 1 : counting.first == 0;
}

/// Whether a row stands before each of several others, as the header does in appended tables.
bool heads_every_row(const Record& first, const RecordList& records) {
  const auto start = std::ranges::find(records, &first);
  for (auto record = start; record != records.end(); ++record) {
    if (((*record)->text == first.text) != ((record - start) % 2 == 0)) return false;
  }
  return records.end() - start >= 4;
}

void add_header_choices(const RecordList& records, const Record& first, const Sieve& sieve,
                        const Syntax& syntax, const ReadOptions& options,
                        std::vector<SieveChoice>& choices) {
  SieveChoice with{sieve};
  SieveChoice without{sieve};
  with.sieve.header_line = first.line;
  if (options.header) {
    const std::size_t width = sieve.typical.familiar + sieve.typical.other;
    const bool found =
        std::any_of(records.begin(), std::ranges::find(records, &first),
                    [&](const Record* record) { return record->words.size() + 1 >= width; });
    choices.push_back(*options.header && !found ? with : without);
    return;
  }
  const auto counting = counting_in(first);
  if (!counting || &first == records.back()) {
    choices.push_back(without);
    return;
  }
  const bool appended =
      counting->length >= seldom_sorted && !options.chained && heads_every_row(first, records);
  if (counting->named || appended) {
    with.sieve.repeated_header = first.text;
  } else {
    with.note = fmt::format(
        "Line {} counts up, and is taken for a header, not a deck; --no-header reads it as one.",
        first.line);
  }
  if (counting->length > 1) {
    without.note = fmt::format(
        "Line {} counts up as a header would, but is taken for data; --header leaves it out.",
        first.line);
  }
  const bool header = appended || is_likely_header(first, *counting, records, syntax, options);
  choices.push_back(header ? with : without);
  choices.push_back(header ? without : with);
}
}  // namespace

std::vector<SieveChoice> sieve_choices(const Records& records, const Syntax& syntax,
                                       const StatedDeck& stated, const ReadOptions& options) {
  std::vector<Sieve> by_field(1);
  by_field[0].only_field = lowercase(options.field);
  if (options.field.empty() || wanted_records(records, by_field[0]).empty()) {
    const RecordList all = wanted_records(records, {});
    by_field[0] = {.dropped_fields = other_fields(all, options.chained, false)};
    if (!by_field[0].dropped_fields.empty()) {
      const auto starts = other_fields(all, options.chained, true);
      if (starts != by_field[0].dropped_fields) by_field.push_back({.dropped_fields = starts});
    }
  }
  std::vector<SieveChoice> choices;
  for (const Sieve& fields : by_field) {
    const RecordList wanted = wanted_records(records, fields);
    for (const Alphabet alphabet : likely_alphabets(wanted, options.notation)) {
      Sieve sieve = fields;
      sieve.alphabet = alphabet;
      sieve.headless = options.header == false;
      if (alphabet >= Alphabet::recurring_names) learn_names(wanted, stated, sieve);
      if (alphabet == Alphabet::recurring_names && are_all_numbers(sieve.names)) continue;
      if (!learn_typical(wanted, sieve)) continue;
      if (const Record* first = learn_headings(wanted, sieve)) {
        add_header_choices(wanted, *first, sieve, syntax, options, choices);
      }
    }
  }
  return choices;
}

std::size_t commonest_width(const Records& records) {
  std::vector<std::size_t> widths;
  for (const Record& record : records) {
    if (!record.comment) widths.push_back(record.words.size());
  }
  return commonest(widths);
}
}  // namespace riffle::notation
