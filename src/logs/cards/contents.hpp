#pragma once
#include <cstddef>
#include <vector>

#include "logs/cards/census.hpp"
#include "logs/cards/stated_deck.hpp"
#include "riffle/log.hpp"

// What the decks of a log hold, and how well some decks bear that out. The same score chooses among
// the ways to read a file: the right one makes decks that hold the same cards.
namespace riffle::logs {
/// What the user gave.
struct Given {
  ReadOptions options{};
  StatedDeck deck{};
  /// The log's name, for messages.
  std::string name{};
};

/// Which weaker explanations a way of reading may use. Each would let a wrong way pass for right.
struct Allowances {
  /// The decks may be hands from a larger deck; the value scales their score.
  double hands = 0;
  /// Two symbols may be the drops of a riffle, in decks of this many cards or more; 0 for never.
  std::size_t least_drops = 0;
  /// One deck of names may stand with no second to confirm it.
  bool lone_deck = false;
  /// Each card has its position beside it, or all are the cells of one row, which bears out even a
  /// lone deck.
  bool placed = false;
  /// The deck may be several packs.
  bool copies = true;
  /// Scales the score of cards that are known only by their names.
  double names = 1;
  /// Scales every score.
  double overall = 1;
};

struct Contents {
  enum class Basis {
    /// Every number in a range, or every rank of every suit.
    complete_set,
    stated,
    /// Whatever most of the decks hold.
    names,
    drops,
    hands_of_unknown_deck,
  };
  Basis basis = Basis::names;
  /// With repeats. In start order unless the basis is `names`. For drops, the packets' symbols.
  std::vector<Key> cards{};
  /// How many cards each deck shows.
  std::size_t shown = 0;
  /// From 0 for no explanation to 1 for complete sets with no fault.
  double score = 0;
};

[[nodiscard]] Contents guess_contents(const Records& decks, const Allowances& allowances,
                                      const Given& given);
}  // namespace riffle::logs
