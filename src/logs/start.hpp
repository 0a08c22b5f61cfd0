#pragma once
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "deck/permutation.hpp"
#include "logs/records/token.hpp"

// The one reading of a single order, such as that of --start.
namespace riffle::logs {
/// The cards that a start order must hold.
struct NewDeck {
  /// The kind of each card, from 0, as a new deck lies.
  std::vector<Card> sorted{};
  /// The kind that a word names. Leave it empty if the cards have no names: the order then names
  /// them, and may give distinct cards repeats.
  std::function<std::optional<Card>(const Token&)> find{};
  /// As ReadOptions::deck, to read the order by.
  std::string stated{};
  /// What messages call the deck.
  std::string title = "the deck";
};

struct StartOrder {
  /// Kinds, top first.
  std::vector<Card> kinds{};
  /// The name of each kind, if the order named them.
  std::vector<std::string> names{};
  /// The cards were written out, and not asked for by a word.
  bool written = false;
};

/// Whether the text is this word, in any case of letters.
[[nodiscard]] bool is_start_word(const std::string& text, std::string_view word);

/// `text` is "sorted" or empty, "reversed", "woven", an order, or the name of a file that holds
/// one. An order of consecutive numbers gives places in the new deck. @throws InvalidInput,
/// LimitExceeded
[[nodiscard]] StartOrder read_start(const std::string& text, const NewDeck& deck);

/// One order of a deck, as written.
struct GivenOrder {
  /// One card of each kind, in the order of a new deck.
  Tokens kinds{};
  /// Indices into `kinds`.
  std::vector<std::uint16_t> cards{};
  /// The cards are consecutive numbers, each once.
  bool numbered = false;
};

/// Reads it from text, or from the file that the text names. `deck` is as in ReadOptions: without
/// it, "R B R B" is two decks. @throws InvalidInput, LimitExceeded
[[nodiscard]] GivenOrder read_given_order(const std::string& text_or_path,
                                          const std::string& deck = "");
}  // namespace riffle::logs
