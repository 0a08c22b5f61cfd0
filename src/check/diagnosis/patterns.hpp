#pragma once
#include "deck/view.hpp"

// Marks of faults that have too many forms to simulate. Neither needs the start order.
namespace riffle::checker {
/// The decks differ, but each is the first one, cut. Never true where fair decks could look so too.
[[nodiscard]] bool only_cuts(const Decks& decks, const View& view);

/// Whether the decks look as if a linear generator were seeded with s, s + 1, s + 2 and so on. Its
/// first draw then advances by a steady step. So two different decks that share their first-drawn
/// card are often followed by two that share it again, and that does not fade with the distance.
[[nodiscard]] bool first_draw_keeps_step(const Decks& decks, Cards first_alike);
}  // namespace riffle::checker
