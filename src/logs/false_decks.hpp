#pragma once
#include "logs/cards/card_table.hpp"
#include "logs/deck_stream.hpp"

// Text that reads as sound decks, but is something else.
namespace riffle::logs {
/// Whether the decks seem to be a tally whose counts were taken for labels. `start` is the log's
/// text from line `first_line`. @throws InvalidInput where that is all but sure.
[[nodiscard]] std::optional<Doubt> doubt_about_counts(const Records& decks, const CardTable& table,
                                                      std::string_view start,
                                                      std::int64_t first_line, const Given& given);

/// @throws InvalidInput if the decks are only the name of a type, again and again; or if the only
/// deck is a few words beside a longer list in brackets, which is likelier to be the cards.
void refuse_non_decks(const Records& decks, std::string_view start, std::int64_t first_line,
                      const Given& given);
}  // namespace riffle::logs
