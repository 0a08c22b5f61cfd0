#pragma once
#include <optional>
#include <vector>

#include "deck/decks.hpp"
#include "routes/question.hpp"

namespace riffle {
/// A question whose routine is one ideal shuffle between fixed steps, and perhaps a uniform cut.
/// What is seen is how many cards of each set of cards end in each set of places.
struct RiffledView {
  Integer packets;
  /// The set of each card just before the shuffle, and of each place just after it, from 0.
  std::vector<Slot> card_sets;
  std::vector<Slot> place_sets;
  bool cut_first = false;
  bool cut_last = false;
};

/// Nothing for other routines, and for a deck of more than `most_cards`.
[[nodiscard]] std::optional<RiffledView> riffled_view(const Question& question,
                                                      std::int64_t most_cards);

/// The sizes of the sets, top first, if each lies in one piece; otherwise empty.
[[nodiscard]] std::vector<std::int64_t> block_sizes(const std::vector<Slot>& sets);
/// Whether every set has one member.
[[nodiscard]] bool all_apart(const std::vector<Slot>& sets);

}  // namespace riffle
