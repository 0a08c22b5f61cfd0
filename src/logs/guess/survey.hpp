#pragma once
#include "logs/guess/dialect.hpp"
#include "logs/records/roles.hpp"
#include "logs/records/scores.hpp"

// Each likely way of reading is tried on the start of the text, with the same code that will read
// the rest, and the one that makes the best decks is kept.
namespace riffle::logs {
/// The start of a log, as one syntax splits it.
struct Sample {
  Syntax syntax{};
  std::string_view text{};
  Records records{};
  /// The log has no more records.
  bool complete = false;
  /// How many numbers are in the text.
  std::size_t numerals = 0;
};

/// The records of a sample that hold cards.
struct Body : Sample {
  /// The names of the columns, if any. A ragged table may have more columns than names.
  std::vector<std::string> header{};
  /// The commonest number of tokens in a record.
  std::size_t width = 0;
  /// How many tokens are in these records, and how many were left out as titles and headings.
  std::size_t tokens = 0;
  std::size_t tokens_left_out = 0;
  /// Text follows the last record.
  bool followed = false;
};

/// What the first cells of a column show.
struct Column {
  Column(const Body& body, std::size_t index, std::size_t most_rows = scores::tried_rows);

  /// Whether it counts up by one, but for a few gaps, or rises for longer than chance would.
  [[nodiscard]] bool is_index() const;
  /// Whether it seldom does anything but stay, go up by one or start again.
  [[nodiscard]] bool is_counter() const { return 4 * jumps < keys.size(); }
  [[nodiscard]] bool may_hold_places() const {
    return 10 * numbered >= 9 * keys.size() && least <= 1;
  }

  Role role = Role::unknown;
  /// Its name says that it holds no cards.
  bool named_label = false;
  Keys keys;
  std::size_t distinct = 0;
  /// How many cells hold a number, and how many of those are one more than the last, or larger.
  std::size_t numbered = 0, steps = 0, rises = 0, jumps = 0;
  std::int64_t least = INT64_MAX;
};

struct FilterChoice {
  RowFilter filter{};
  /// Says so if a first row that could be a deck is taken for a header.
  std::string note{};
};

struct LayoutChoice {
  Layout layout{};
  Allowances allowances{};
  /// The header's names call for it.
  bool named = false;
};

/// Tries each filter and layout on samples, and keeps the best dialect; in a tie, the earliest.
struct Survey {
  /// `limit` bounds what the layouts may allow. @throws InvalidInput if cards were left out, or a
  /// table has none.
  void examine(const Sample& sample, const Allowances& limit);
  /// The same for each cell of a narrow table that may hold a whole deck.
  void examine_packed_cells(const Sample& sample);
  [[nodiscard]] bool is_perfect() const { return score >= 1; }

  const Given& given;
  Dialect dialect{};
  double score = 0;
  /// How many cards the best decks show.
  std::size_t shown = 0;
  /// The first line of a table that holds counts of cards, if one was met.
  std::int64_t counts_line = 0;
};

using RecordList = std::vector<const Record*>;

// The likely ways, likeliest first. Options that override a guess leave only what they allow.
[[nodiscard]] std::vector<FilterChoice> filter_choices(const Sample& sample, const Given& given);
[[nodiscard]] std::vector<LayoutChoice> layout_choices(const Body& body, const RowFilter& filter,
                                                       const Given& given);
/// Adds the sizes and ends of decks that run over several records, whose cards `layout` picks.
void add_block_choices(Layout layout, const Body& body, const Given& given,
                       std::vector<LayoutChoice>& choices);
/// `field` is --field, unless that chose a label or a packed cell.
[[nodiscard]] std::vector<LayoutChoice> long_table_choices(const Body& body,
                                                           const std::string& field);

/// The fields that do not hold results. A field that looks like the decks is never among them,
/// however damaged, and nor is one line with a label of its own, which may be a deck cut short.
[[nodiscard]] std::set<std::string> other_fields(const RecordList& records, bool chained,
                                                 bool only_starts);
/// Whether the record is rather a header than a sorted deck: ",0,1,2" or "seed,V1,V2".
[[nodiscard]] bool names_its_columns(const Record& record);
/// The column that a name or a number from 1 stands for.
[[nodiscard]] std::optional<std::size_t> find_column(const std::vector<std::string>& header,
                                                     std::string_view name);
[[nodiscard]] std::size_t commonest_width(const Records& records);
[[nodiscard]] RecordStream stored(const Records& records, std::size_t most = SIZE_MAX);
/// How the decks lie, as a sentence.
[[nodiscard]] std::string describe(const Layout& layout, const Body& body);

// Text that would pass for decks, but holds none. Each throws InvalidInput with the way out.
/// One token, such as None or a type's name, in place of every deck or card.
void refuse_stand_ins(const Records& records, const Given& given);
/// Lists that are the columns of a table: one alone would pass for a deck.
void refuse_parallel_lists(const Records& records, const std::string& name);
/// A header with no rows, or a long table with no cards.
void refuse_empty_table(const Body& body, const Given& given);
/// Whether the rows' numbers differ but have one sum, as the counts of the cards in a hand do.
[[nodiscard]] bool holds_counts(const Body& body);
}  // namespace riffle::logs
