#pragma once
#include <memory>
#include <vector>

#include "riffle/routine.hpp"
#include "steps/step.hpp"

namespace riffle {
/// One step, `times` times in a row (at least once).
struct Run {
  std::shared_ptr<const Step> step;
  std::int64_t times = 1;
};
/// A routine with its groups written out, in time order. Neighbours are different steps.
using Runs = std::vector<Run>;

[[nodiscard]] const Runs& runs_of(const Routine& routine);
/// The text of these runs, which also serves as a key for what is computed from them.
[[nodiscard]] std::string runs_text(const Runs& runs);
/// @throws InvalidInput if a step cannot apply to this many cards.
void require_fits(const Runs& runs, std::int64_t cards);
/// A mover for the runs done `shuffles` times. @throws InvalidInput, LimitExceeded
[[nodiscard]] std::unique_ptr<Mover> routine_mover(const Runs& runs, std::int64_t shuffles,
                                                   std::int64_t cards);
}  // namespace riffle
