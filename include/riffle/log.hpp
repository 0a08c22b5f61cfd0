#pragma once
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "riffle/context.hpp"
#include "riffle/deck.hpp"

namespace riffle {
/// How to read a log of decks. See docs/logs.md.
struct ReadOptions {
  // What a file cannot say.

  /// The order before the shuffle, as text or as the name of a file; or "sorted", the default,
  /// "reversed" or "woven"; or "first", for the log's first deck.
  std::string start{};
  /// Each deck is written from the bottom up.
  bool bottom_first = false;
  /// Entry i is where card i went.
  bool inverse = false;
  /// Each deck was shuffled from the one before.
  bool chained = false;
  /// What the deck holds: a size, a preset, kinds ("26+26") or the name of a deck list.
  std::string deck{};

  // What is otherwise guessed. An empty value leaves the guess to the reader.

  /// "rows", "columns", "blocks" (a deck runs over several lines) or "long" (a row for each card).
  std::string layout{};
  /// "numbers", "playing-cards", "names" or "drops".
  std::string notation{};
  /// What stands between cards: some text, "space", "tab", "line", "none" or "brackets".
  std::string separator{};
  /// "utf-8", "utf-16le", "utf-16be" or "windows-1252".
  std::string encoding{};
  /// The key or column that holds the cards; for a long table also "DECK,POSITION,CARD".
  std::string field{};
  /// Whether the first row names the columns.
  std::optional<bool> header{};
  /// How many cells at the start of each row are not cards.
  std::optional<int> labels{};
  /// The number of the first card, usually 0 or 1.
  std::optional<int> count_from{};
  /// How many lines at the top to leave out.
  std::optional<std::int64_t> skip{};
  /// Only the lines that hold this text are read.
  std::string lines{};
  /// The order within each written hand means nothing.
  bool unordered = false;
  /// Each record is a deck and how often it came up.
  bool tally = false;
  /// The cards were drawn from `deck` with replacement; each is read as a hand of one card.
  bool replace = false;
};

/// A log as it was understood.
struct Log {
  /// The size of the whole deck.
  std::int64_t cards = 0;
  /// Top first; in a log of opening hands, only the cards shown. Cards that look the same are
  /// numbered in the order in which they lie.
  std::vector<Order> decks;
  /// What was assumed, guessed or left out, a sentence each.
  std::vector<std::string> notes;
  /// For a tally, how often each of `decks` came up; otherwise empty.
  std::vector<std::int64_t> counts{};
};

/// Reads a whole log from a file; "-" is standard input. Time and memory are linear in its size.
/// @throws InvalidInput, which names the line and the card at fault; LimitExceeded.
[[nodiscard]] Log read_log(const std::string& path, const ReadOptions& options = {},
                           const Context& context = {});
/// The same from a stream, which messages call `name`.
[[nodiscard]] Log read_log(std::istream& input, std::string_view name,
                           const ReadOptions& options = {}, const Context& context = {});

/// Reads one order of distinct cards, such as "3 1 2" or "2C AC 3C", or the name of a file that
/// holds one. Cards are numbered by their places in the sorted deck. @throws as read_log.
[[nodiscard]] Order read_order(const std::string& text_or_path);
}  // namespace riffle
