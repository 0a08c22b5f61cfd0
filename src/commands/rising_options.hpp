#pragma once
#include <cstdint>

#include "commands/command.hpp"
#include "riffle/deck.hpp"
#include "riffle/number.hpp"
#include "riffle/routine.hpp"

// What `eulerian`, `distribution` and `chain` share.
namespace riffle::commands {
/// The first operand. @throws InvalidInput if it has repeated cards.
[[nodiscard]] Deck read_distinct_deck(Invocation& invocation);
/// --routine, for riffles only.
[[nodiscard]] Option riffles_option();

/// A deck of distinct cards, and riffles that amount to one a-shuffle.
struct RiffleQuery {
  RiffleQuery(Invocation& invocation, std::int64_t count);

  Deck deck;
  Routine routine;
  std::int64_t shuffles;
  Integer packets;
  Precision precision;
};

}  // namespace riffle::commands
