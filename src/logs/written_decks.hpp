#pragma once
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "logs/cards/card_table.hpp"
#include "logs/deck_roles.hpp"
#include "logs/doubts.hpp"
#include "logs/plain_numbers.hpp"

namespace riffle::logs {
/// Decks as they are written, checked. Their cards are still kinds.
struct WrittenBatch : DeckBatch {
  /// What the headings number each deck; empty where the log has no such numbers.
  std::vector<std::optional<std::int64_t>> numbers{};
};

/// The four stages of reading, joined: decode, split into records, find the layout, name the cards.
class WrittenDecks {
 public:
  /// Reads the first decks. @throws InvalidInput, LimitExceeded
  WrittenDecks(ByteSource source, const ReadOptions& options, const Context& context);
  WrittenDecks(const WrittenDecks&) = delete;
  WrittenDecks& operator=(const WrittenDecks&) = delete;

  /// Replaces the batch; false at the end. The first batch is the same for the same text.
  bool next(WrittenBatch& batch);

  [[nodiscard]] const CardTable& table() const { return *table_; }
  [[nodiscard]] const TextReader& text() const { return text_; }
  [[nodiscard]] bool is_tally() const { return dialect_.syntax.form >= Syntax::Form::count_first; }
  [[nodiscard]] bool from_list() const { return !given_.deck.list.empty(); }
  /// The size of each hand whose order means nothing; 0 if the order counts.
  [[nodiscard]] std::size_t unordered_hand() const { return unordered_hand_; }
  [[nodiscard]] const std::vector<Doubt>& doubts() const { return doubts_; }
  [[nodiscard]] std::vector<std::string> notes() const;
  /// Leaves every line to the general reader, which the fast path is tested against.
  void forgo_fast_path() { plain_.reset(); }

 private:
  void add(const Record& deck, WrittenBatch& batch);
  void judge_order(const Records& decks);

  TextReader text_;
  Given given_;
  Dialect dialect_;
  FilteredRecords records_;
  RecordStream decks_;
  DeckRoles roles_;
  std::optional<CardTable> table_;
  std::optional<PlainNumbers> plain_;
  WrittenBatch first_;
  std::vector<Doubt> doubts_;
  std::size_t unordered_hand_ = 0;
  bool numbered_ = false;
  bool at_rest_ = false;
  std::int64_t counted_ = 0;
};
}  // namespace riffle::logs
