#pragma once
#include <cstdint>
#include <string>
#include <vector>

#include "logs/records/record.hpp"

namespace riffle::logs {
/// A piece of the values that languages print: JSON, Python's repr, Node's console.log.
struct Lexeme {
  enum class Type { end, line_end, open, close, comma, assign, word, quoted };
  Type type = Type::end;
  /// The token, unescaped, or the one character of any other piece.
  std::string text{};
  std::int64_t line = 0;
  bool after_space = false;
  /// How many of Ruby's objects, as in #<Card @rank=7>, are open. They are read as if in braces.
  int objects = 0;
};

/// An enum's "<Suit.CLUBS: 1>" is the one token "Suit.CLUBS". @throws LimitExceeded
void read_lexeme(TextReader& text, Lexeme& lexeme);

/// What has been read inside a pair of brackets, or on a line outside all brackets.
struct Frame {
  struct Item {
    Token token{};
    std::string key{};
    /// Only spaces part it from the item before, and both are bare tokens.
    bool continues = false;
    bool bracketed = false;
  };

  std::vector<Item> items{};
  /// The key of the item to come.
  std::string key{};
  std::int64_t line = 0;
  char bracket = 0;
  /// A name comes before the bracket, as in "int64(3)".
  bool called = false;
  /// A word and a space come before it, as in "Help (Live)".
  bool after_word = false;
  bool has_commas = false;
  /// It holds a list, so its own items are only labels.
  bool outer = false;
  /// The deepest nesting within the cards that it holds.
  int card_depth = 0;

  /// Settles where each item ends: at commas if there are any, and otherwise at spaces.
  void settle();
  /// The one card that the settled items describe, as in ('A', 'S') or {rank: 'A', suit: 'S'}.
  [[nodiscard]] Token as_card() const;
  /// Moves the settled items into a record.
  void move_into(Record& record);
};
}  // namespace riffle::logs
