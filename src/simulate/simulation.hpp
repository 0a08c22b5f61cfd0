#pragma once
#include <cstdint>
#include <iosfwd>

#include "riffle/context.hpp"
#include "riffle/routine.hpp"
#include "simulate/start_deck.hpp"

namespace riffle {
/// What `riffle simulate` is asked to print.
struct Simulation {
  StartDeck start{};
  Routine routine{};
  std::int64_t shuffles = 1;
  std::int64_t samples = 1;
  /// The cards on each line.
  std::int64_t dealt = 0;
  /// Each deck is shuffled from the one before.
  bool chained = false;
  /// Each card is an independent uniform draw, and the routine plays no part.
  bool replace = false;
};

/// Call this before write_decks. @throws InvalidInput, LimitExceeded
void require_possible(const Simulation& job);

/// Prints the decks that a Shuffler would draw, in memory that does not grow with their number.
void write_decks(const Simulation& job, std::uint64_t seed, std::ostream& out,
                 const Context& context);
}  // namespace riffle
