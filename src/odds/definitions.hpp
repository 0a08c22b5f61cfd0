#pragma once
#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "deck/decks.hpp"
#include "riffle/number.hpp"

// What a player sees in one deck, and its exact law in a perfectly mixed deck. Each pair is defined
// in its question's file. A card is named by the place where it began, and `kinds[card]` is its
// kind, by any numbering. `copies` has the number of cards of each kind.
namespace riffle {
/// Element i is the chance of the count i.
using CountLaw = std::vector<Rational>;

[[nodiscard]] std::size_t count_of_kind(Cards hand, Cards kinds, Slot kind);
/// From 0 to the lesser of `copies` and `hand`.
[[nodiscard]] CountLaw fair_hand_law(std::int64_t cards, std::int64_t copies, std::int64_t hand);

/// A hand's numbers of each kind that it holds, largest first.
using Shape = std::vector<Slot>;
[[nodiscard]] Shape shape_of(Cards hand, Cards kinds);
/// Every possible shape, the flattest first. @throws LimitExceeded, soon, if there are too many.
[[nodiscard]] std::map<Shape, Rational> fair_shape_law(std::span<const std::int64_t> copies,
                                                       std::int64_t hand);

/// The adjacent pairs of one kind.
[[nodiscard]] std::size_t count_matches(Cards deck, Cards kinds);
/// From 0 to cards - 1. Cost: cards^2 operations on long numbers.
[[nodiscard]] CountLaw fair_matches_law(std::span<const std::int64_t> copies);

/// The longest run of cards of this kind.
[[nodiscard]] std::size_t longest_clump(Cards deck, Cards kinds, Slot kind);
/// From 0 to `copies`. Cost: copies log(copies) products of long numbers.
[[nodiscard]] CountLaw fair_clump_law(std::int64_t cards, std::int64_t copies);

}  // namespace riffle
