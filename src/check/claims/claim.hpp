#pragma once
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "check/claims/block.hpp"
#include "deck/masker.hpp"
#include "riffle/context.hpp"
#include "riffle/routine.hpp"

namespace riffle::checker {
/// How a claim is tested.
enum class Basis {
  fixed,      ///< One order is possible.
  uniform,    ///< By the laws of a uniform deck.
  packets,    ///< Each deck is rewritten as an a-shuffle, and that is completed to a uniform deck.
  listed,     ///< By the exact chance of every possible order.
  simulated,  ///< By comparison with simulated decks.
};

struct ListedLaw {
  DeckBlock orders;
  std::vector<double> chances;
};

/// What a log is said to hold: independent results of one routine, from the start order.
struct Claim {
  Routine routine;
  Basis basis = Basis::simulated;
  /// Completes "checked against ...".
  std::string method{};
  /// Writes the cards of tested deck i, and the facts that belong to the basis. It holds scratch
  /// space, so each thread takes a copy.
  std::function<void(DeckBlock& block, std::size_t i, Random& random)> prepare{};
  /// Completes "the deck on line 5 ...", for a deck that `prepare` found impossible.
  std::function<std::string(Cards deck)> why_impossible{};
  /// At least the log of the chance of the likeliest thing that a line of the log can show.
  double log_likeliest = 0;
  /// At least the log of the most by which a deck is likelier under the claim than under the basis.
  double log_slack = 0;

  std::uint64_t packets = 0;
  /// The routine has a uniform cut besides its a-shuffle.
  bool cut = false;
  /// The a-shuffle is not the deck as seen.
  bool rewritten = false;
  std::shared_ptr<const ListedLaw> listed{};

  [[nodiscard]] bool completes() const {
    return basis == Basis::uniform || basis == Basis::packets;
  }
};

/// Takes the sharpest basis that applies. @throws InvalidInput, LimitExceeded
[[nodiscard]] Claim make_claim(const Routine& routine, const Masker& masker,
                               const Context& context);

[[nodiscard]] Claim uniform_claim(const Routine& routine, const Masker& masker);
/// For riffles, inverse riffles or passes of a shelf machine, with a uniform cut first or last, and
/// fixed steps around them.
[[nodiscard]] std::optional<Claim> packet_claim(const Routine& routine, const Masker& masker);
/// Where the possible orders are few enough to list in a moment.
[[nodiscard]] std::optional<Claim> listed_claim(const Routine& routine, std::size_t cards,
                                                const Context& context);
[[nodiscard]] Claim simulated_claim(const Routine& routine, const Masker& masker);

/// "has 9 rising sequences, and the claim allows at most 8".
[[nodiscard]] std::string too_many(int count, std::string_view noun, std::int64_t most);
}  // namespace riffle::checker
