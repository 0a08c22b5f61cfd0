#pragma once
#include <memory>
#include <vector>

#include "riffle/routine.hpp"
#include "steps/step.hpp"

namespace riffle::limits {
inline constexpr std::int64_t routine_length = 100'000;
inline constexpr std::int64_t routine_nesting = 32;
/// With groups written out: the sum of `times`, and the number of runs.
inline constexpr std::int64_t routine_steps = 1'000'000;
inline constexpr std::int64_t routine_runs = 100'000;
}  // namespace riffle::limits

namespace riffle {
/// One step, `times` times in a row (at least once).
struct Run {
  std::shared_ptr<const Step> step;
  std::int64_t times = 1;

  bool operator==(const Run&) const = default;
};
/// A routine with its groups written out, in time order. Neighbours are different steps.
/// Empty if nothing is done, as in "riffle*0".
using Runs = std::vector<Run>;

[[nodiscard]] const Runs& runs_of(const Routine& routine);
/// The text of these runs, which also serves as a key for what is computed from them.
[[nodiscard]] std::string runs_text(const Runs& runs);
/// @throws InvalidInput if a step cannot apply to this many cards.
void require_fits(const Runs& runs, std::int64_t cards);
/// The one move that runs of fixed steps make.
[[nodiscard]] Permutation fixed_move(const Runs& runs, std::int64_t cards);
/// No order that the runs give, done `shuffles` times, has more rising sequences.
[[nodiscard]] std::int64_t most_rising_sequences(const Runs& runs, std::int64_t shuffles,
                                                 std::int64_t cards);
/// A forecast of one move by routine_mover.
[[nodiscard]] Cost moving_cost(const Runs& runs, std::int64_t shuffles, std::int64_t cards);
/// A mover for the runs done `shuffles` times. The steps must outlive it.
/// @throws InvalidInput, LimitExceeded
[[nodiscard]] std::unique_ptr<Mover> routine_mover(const Runs& runs, std::int64_t shuffles,
                                                   std::int64_t cards);
template <class Kind>
[[nodiscard]] bool is_of_family(const Run& run) {
  return std::holds_alternative<Kind>(run.step->family());
}
/// Does it only turn the deck as a ring, or turn it and reverse it?
[[nodiscard]] bool keeps_the_ring(const Run& run);
[[nodiscard]] bool runs_are_riffles(const Runs& runs);
/// j for an ideal shuffle of 2^j packets, which is j riffles; 0 for any other step.
[[nodiscard]] std::int64_t plain_riffles_in(const Family& step);
/// Is it one ideal riffle of two packets, and nothing else?
[[nodiscard]] bool is_plain_riffle(const Runs& runs);

/// Adds the run, merged with the last one if their steps are the same.
void append_run(Runs& runs, const Run& run);
/// How many repeats of the runs may be written out in full.
[[nodiscard]] std::int64_t writable_repeats(const Runs& runs, std::int64_t repeats);
/// `start`, and then the runs `repeats` times.
[[nodiscard]] Runs written_out(Runs start, const Runs& runs, std::int64_t repeats);
}  // namespace riffle
