#pragma once
#include <cstdint>
#include <set>
#include <string>
#include <unordered_set>
#include <vector>

#include "logs/records/record.hpp"

// Telling the records that hold cards from titles, headings and other fields.
namespace riffle::logs {
/// What the cards are written in.
enum class Alphabet { numbers, playing_cards, recurring_names, any_names };

/// The kind of label that a record stands under, such as "shuffle" for "Shuffle 12".
[[nodiscard]] std::string field_of(const Record& record);

struct RowFilter {
  /// The counts of a record's tokens.
  struct Profile {
    std::size_t familiar = 0;
    std::size_t other = 0;
    bool has_null = false;
  };

  /// Records under these fields are left out, or else all whose label lacks `only_field`.
  std::set<std::string> dropped_fields{};
  std::string only_field{};
  Alphabet alphabet = Alphabet::numbers;
  /// For recurring_names, the names; for any_names, the exceptions.
  std::unordered_set<Key> names{};
  Profile typical{};
  /// The line of a header that could pass for cards.
  std::int64_t header_line = 0;
  /// No row as wide as the decks is a header.
  bool headless = false;
  /// That header, if it is to be left out wherever it comes again.
  std::string repeated_header{};
  /// The skeletons of the lines of text that may stand between decks.
  std::set<std::string> headings{};

  [[nodiscard]] std::size_t width() const { return typical.familiar + typical.other; }
  [[nodiscard]] bool wants(const Record& record) const;
  [[nodiscard]] bool is_familiar(Key key) const;
  [[nodiscard]] Profile profile(const Record& record) const;
  /// Whether the record is unlike those that hold cards. A damaged deck is not text.
  [[nodiscard]] bool is_text(const Record& record) const;
};

/// Passes on the records that hold cards, and keeps account of the rest. Unexpected text between
/// decks is passed on too, so that it is refused with its line.
class FilteredRecords {
 public:
  /// The filter must outlive this.
  FilteredRecords(const RowFilter& filter, std::string name)
      : filter_(filter), name_(std::move(name)) {}

  RecordStream pass(RecordStream source);

  /// What was left out.
  [[nodiscard]] std::vector<std::string> notes() const;
  /// The last text left out before the first cards that is about as wide as they are.
  [[nodiscard]] const Tokens& header() const { return header_; }
  /// The latest line that was taken for text, and its number.
  [[nodiscard]] const Token& latest_text() const { return latest_text_; }

 private:
  enum class Verdict { cards, left_out, doubtful };

  Verdict judge(const Record& record);
  void leave_out(const Record& record);
  Record& hand_out(Record& record);
  [[nodiscard]] bool may_be_a_deck(const Record& record) const;

  const RowFilter& filter_;
  std::string name_;
  bool begun_ = false;
  bool gap_ = false;
  bool heading_ = false;
  std::optional<std::int64_t> number_;

  Tokens header_;
  Token latest_text_;
  Tokens first_texts_;
  std::int64_t texts_ = 0;
  Token first_other_field_;
  std::int64_t other_fields_ = 0;
  Token first_label_;
};
}  // namespace riffle::logs
