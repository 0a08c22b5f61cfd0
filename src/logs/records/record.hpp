#pragma once
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text/reader.hpp"
#include "logs/records/generator.hpp"
#include "logs/records/token.hpp"

// The second stage of reading: text is split into records of tokens.
namespace riffle::logs {
/// A line of a table, or an innermost list in brackets; and, once the layout has gathered its
/// cards, a deck as it was written.
struct Record {
  Tokens tokens{};
  /// The tokens' keys, if they came from an object.
  std::vector<std::string> keys{};
  std::int64_t line = 0;
  /// The start of the line as it was written; empty for a list in brackets.
  std::string text{};
  /// The label or key that it stands under, such as "Shuffle 3" or "deck".
  std::string label{};
  /// Other text that stands beside it, and the line of text just above it.
  std::string aside{};
  std::string heading{};
  /// Names a deck where its line does not, as in "column 3".
  std::string place{};
  /// A fault that its cards do not show, as a sentence with its line.
  std::optional<Token> fault{};
  /// In a tally, how often it came up.
  std::optional<std::int64_t> count{};
  /// The number that a label or a heading gives it.
  std::optional<std::int64_t> number{};
  /// For a list in brackets, which of its line's outermost lists holds it, from 1; otherwise 0.
  int list = 0;
  bool comment = false;
  /// An empty line, a comment or the end of an outer list comes before it.
  bool after_gap = false;
  bool after_heading = false;
  /// Its tokens were written in another order, and were sorted by their keys.
  bool reordered = false;
  /// No stage holds anything back, and the text stands at the start of a line.
  bool at_rest = false;

  /// Empties the record, and keeps the tokens' storage.
  void reset(std::int64_t at);
  [[nodiscard]] std::string shown() const { return text.empty() ? joined_text(tokens) : text; }
};
using Records = std::vector<Record>;
using RecordStream = Generator<Record>;

/// How the cards that share one cell are written.
enum class Packing { none, list, list_of_tuples, codes, characters };

/// How text falls into records.
struct Syntax {
  enum class Form {
    /// Cells parted by `separator`, with CSV's quotes.
    delimited,
    /// Tokens parted by spaces and tabs, or by any character in `separator`.
    spaced,
    whole_lines,
    brackets,
    bridge,
    /// Tallies: a count before or after each deck, or with it in a pair or an object. The deck is
    /// one token.
    count_first,
    count_last,
    count_beside,
  };
  Form form = Form::spaced;
  std::string separator{};
  /// Lines may begin with a label such as "Shuffle 3:" or "3)".
  bool labelled = false;
  /// In brackets, how many of the innermost levels make up one card, as in ('A', 'S').
  int card_depth = 0;
  /// In brackets, the keys are the cards, in the order written.
  bool keys_are_cards = false;
  /// A wide table is printed as several blocks of columns.
  bool wrapped = false;
  Packing packing = Packing::none;
  std::size_t packed_column = 0;
};

[[nodiscard]] RecordStream open_records(TextReader& text, const Syntax& syntax);

// The parts of open_records, a file each.
[[nodiscard]] RecordStream line_records(TextReader& text, Syntax syntax);
[[nodiscard]] RecordStream bracket_records(TextReader& text, Syntax syntax);
[[nodiscard]] RecordStream unwrapped(RecordStream source, std::string name);
[[nodiscard]] bool is_wrapped(const Records& records);
/// Replaces the record's tokens with the cards in one of them.
void unpack(Record& record, const Syntax& syntax, const std::string& name);

// What the parts share.
/// A comment, a ruled line, or a note to a spreadsheet such as "sep=;".
[[nodiscard]] bool is_comment(std::string_view line);
/// Joins "Ace", "of", "Spades" into one token, and likewise "A", "♠" and "Red", "Joker".
void join_card_names(Tokens& tokens);
/// @throws LimitExceeded
void require_few_cells(std::size_t cells, const TextReader& text);
/// @throws InvalidInput if the record holds the dots that a tool prints in place of cards.
void refuse_elision(const Record& record, std::string_view name);
}  // namespace riffle::logs
