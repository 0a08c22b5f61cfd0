#pragma once
#include <cstdint>

#include "base/limits.hpp"
#include "riffle/context.hpp"
#include "riffle/number.hpp"

// The mean score of a player who guesses each card and then sees it.
namespace riffle {

/// The unseen cards form runs of cards that began side by side. After an a-shuffle the likeliest
/// card is the top of some run, and nearly always of the longest.
enum class RunChoice { likeliest, longest };
[[nodiscard]] Rational riffle_guesses(std::int64_t cards, const Integer& packets, RunChoice choice,
                                      const Context& context);
[[nodiscard]] Cost riffle_guesses_cost(std::int64_t cards, const Integer& packets);

/// After one pass of a shelf machine, guessing the likeliest card.
[[nodiscard]] Rational shelf_guesses(std::int64_t cards, const Integer& shelves,
                                     const Context& context);
[[nodiscard]] Cost shelf_guesses_cost(std::int64_t cards, const Integer& shelves);
}  // namespace riffle
