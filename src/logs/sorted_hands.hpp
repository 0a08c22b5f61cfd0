#pragma once
#include "logs/records/record.hpp"

namespace riffle::logs {
/// Where each deck is one or more hands that were put in order, the size of a hand; otherwise 0.
[[nodiscard]] std::size_t sorted_hand_size(const Records& decks, bool hands);
/// Whether the cards of the hands come in much the same order, though not always.
[[nodiscard]] bool seem_partly_sorted(const Records& hands);
}  // namespace riffle::logs
