#pragma once
#include <cstdint>
#include <string_view>
#include <vector>

#include "riffle/deck.hpp"

// Whole numbers and lists of them, all read through parse_number (riffle/number.hpp).
namespace riffle {
/// "052", "1e6" and "1_000" are all whole numbers. `what` names the quantity in a message.
/// @throws InvalidInput; LimitExceeded above `most`.
[[nodiscard]] std::int64_t parse_whole(std::string_view text, std::int64_t least, std::int64_t most,
                                       std::string_view what);

/// Any 64-bit unsigned number. @throws InvalidInput
[[nodiscard]] std::uint64_t parse_seed(std::string_view text);

/// Numbers and ranges ("5..12" or "5-12"), split by spaces or commas, in the order given.
/// @throws as parse_whole; LimitExceeded past limits::table_cells numbers.
[[nodiscard]] std::vector<std::int64_t> parse_whole_list(std::string_view text, std::int64_t least,
                                                         std::int64_t most, std::string_view what);

/// Decks and ranges of deck sizes, split by spaces or commas. @throws as parse_whole_list.
[[nodiscard]] std::vector<Deck> parse_deck_list(std::string_view text);
}  // namespace riffle
