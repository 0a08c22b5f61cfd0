#pragma once
#include <optional>
#include <set>
#include <string>

#include "routine/runs.hpp"

namespace riffle {
/// A limit that holds however often a routine is done.
struct Confinement {
  /// After any one count, the deck is in one of at most this many orders.
  Integer orders;
  /// Why, as a sentence.
  std::string reason;
  /// For a fixed permutation, how many repeats restore the deck.
  std::optional<Integer> period{};
  /// Some m for which no card ever leaves the top m places.
  std::set<std::int64_t> gaps{};
};

/// Looks for such a limit in routines made of steps with few moves: faros, piles, cuts, a user's
/// own step; and in those that never move an end card. Nothing means only that none was found.
[[nodiscard]] std::optional<Confinement> find_confinement(const Runs& runs, std::int64_t cards,
                                                          const Context& context);
}  // namespace riffle
