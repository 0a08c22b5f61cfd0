#pragma once
#include <set>

#include "routine/runs.hpp"

// Routines whose steps work on parts of the deck.
namespace riffle {
/// The same runs, with each step on a part that is the whole deck replaced by the step itself.
[[nodiscard]] Runs with_whole_parts_opened(Runs runs, std::int64_t cards);

/// Each m from 1 to cards - 1 such that no step takes a card out of the top m places, going by the
/// parts alone.
[[nodiscard]] std::set<std::int64_t> gaps_between_parts(const Runs& runs, std::int64_t cards);
}  // namespace riffle
