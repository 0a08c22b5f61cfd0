#pragma once

#include "logs/cards/card_table.hpp"
#include "logs/deck_stream.hpp"
#include "logs/guess/dialect.hpp"

// What a log's first decks show that a misreading, or the way of printing, would also produce.
namespace riffle::logs {
/// The decks must be of one size.
[[nodiscard]] std::vector<Doubt> find_doubts(const Records& decks, const Dialect& dialect,
                                             const CardTable& table, const ReadOptions& options);

/// Whether the decks seem to be a tally whose counts were taken for labels. `start` is the log's
/// text from line `first_line`. @throws InvalidInput where that is all but sure.
[[nodiscard]] std::optional<Doubt> doubt_about_counts(const Records& decks, const CardTable& table,
                                                      std::string_view start,
                                                      std::int64_t first_line, const Given& given);

/// @throws InvalidInput if the only deck is a few words beside a much longer list in brackets,
/// which is likelier to be the cards.
void refuse_lone_remark(const Records& decks, std::string_view start, std::int64_t first_line,
                        const Given& given);

/// Where each deck is one or more hands that were put in order, the size of a hand; otherwise 0.
[[nodiscard]] std::size_t sorted_hand_size(const Records& decks, bool hands);
}  // namespace riffle::logs
