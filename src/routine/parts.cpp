#include "routine/parts.hpp"

#include <algorithm>

#include "steps/part.hpp"

namespace riffle {
namespace {
const PartStep* as_part(const Run& run) { return dynamic_cast<const PartStep*>(run.step.get()); }
}  // namespace

Runs with_whole_parts_opened(Runs runs, std::int64_t cards) {
  if (std::ranges::none_of(runs, as_part)) return runs;
  Runs opened;
  for (Run run : runs) {
    while (as_part(run) != nullptr && as_part(run)->size() == cards) {
      run.step = as_part(run)->inner();
    }
    append_run(opened, run);
  }
  return opened;
}

std::set<std::int64_t> gaps_between_parts(const Runs& runs, std::int64_t cards) {
  std::set<std::int64_t> gaps;
  if (!std::ranges::all_of(runs, as_part)) return gaps;
  for (std::int64_t gap = 1; gap < cards; ++gap) gaps.insert(gaps.end(), gap);
  for (const Run& run : runs) {
    const PartStep& part = *as_part(run);
    gaps.erase(gaps.upper_bound(part.above()), gaps.lower_bound(part.above() + part.size()));
  }
  return gaps;
}
}  // namespace riffle
