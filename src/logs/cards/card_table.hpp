#pragma once
#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "logs/cards/contents.hpp"

namespace riffle::logs {
/// The fourth stage of reading: the cards are named, and each deck is checked against them.
class CardTable {
 public:
  /// Cards that look the same share a kind. Kinds count from 0, in the order of a new deck.
  using Kind = std::uint16_t;

  /// Learns the cards from the log's first decks. @throws InvalidInput, LimitExceeded
  CardTable(Records decks, const Allowances& allowances, const Given& given);

  /// Appends the kinds of the deck's cards. @throws InvalidInput, naming the line and the card.
  void identify(const Record& deck, std::vector<Kind>& kinds) const;
  [[nodiscard]] std::optional<Kind> find(const Token& token) const;

  [[nodiscard]] bool drops() const { return drops_; }
  [[nodiscard]] std::size_t cards() const { return drops_ ? shown_ : new_deck_.size(); }
  [[nodiscard]] std::size_t shown() const { return shown_; }
  /// One card of each kind; for drops, each packet's symbol.
  [[nodiscard]] const Tokens& kinds() const { return kinds_; }
  /// The kinds of a new deck's cards, top first.
  [[nodiscard]] const std::vector<Kind>& new_deck() const { return new_deck_; }
  [[nodiscard]] bool has_repeats() const { return kinds_.size() < cards(); }
  /// If the cards are consecutive numbers, each once, the first of them.
  [[nodiscard]] std::optional<std::uint64_t> first_number() const;
  /// What the cards were taken to be.
  [[nodiscard]] std::string note() const;

 private:
  [[nodiscard]] bool reads_cleanly(const Record& deck) const;
  [[noreturn]] void refuse(const Record& deck) const;
  [[nodiscard]] std::string missing_cards(const std::vector<std::size_t>& counts) const;
  [[nodiscard]] std::string way_out(const Record& deck, bool rest_is_clean) const;

  std::string name_;
  Tokens kinds_;
  std::vector<std::size_t> copies_;
  std::vector<Kind> new_deck_;
  std::unordered_map<Key, Kind> kind_of_key_;
  std::size_t shown_ = 0;
  std::int64_t first_line_;
  /// Of the first decks, those of the wrong size or with text that is no card.
  std::vector<std::int64_t> unclean_lines_;
  bool drops_ = false;
  bool stated_ = false;
  /// Spellings that usually mean one card, such as "a" and "A", are different cards here.
  bool by_spelling_ = false;
};
}  // namespace riffle::logs
