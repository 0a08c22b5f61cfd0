#pragma once

#include "logs/cards/card_table.hpp"
#include "logs/deck_stream.hpp"
#include "logs/guess/dialect.hpp"

// What a log's first decks show that a misreading, or the way of printing, would also produce.
namespace riffle::logs {
/// The decks must be of one size.
[[nodiscard]] std::vector<Doubt> find_doubts(const Records& decks, const Dialect& dialect,
                                             const CardTable& table, const ReadOptions& options);
}  // namespace riffle::logs
