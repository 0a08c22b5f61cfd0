#pragma once
#include <array>

#include "fit/likelihood.hpp"
#include "riffle/context.hpp"

namespace riffle::fit {
/// The point of greatest likelihood, 95% intervals, and the p-value of each ideal value.
struct Estimate {
  Point value{};
  Point lower{};
  Point upper{};
  Point ideal_p_value{};
  /// Of all the ideal values at once.
  double all_ideal_p_value = 1;
};

/// On a small deck, unchanged decks are common enough to tie all the parameters together.
[[nodiscard]] bool is_entangled(const RiffleCounts& record);

/// The record holds at least one riffle. docs/methods/hand-model.md gives the method.
[[nodiscard]] Estimate estimate(const RiffleCounts& record, const Context& context);
}  // namespace riffle::fit
