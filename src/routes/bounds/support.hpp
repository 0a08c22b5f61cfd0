#pragma once
#include <optional>

#include "measures/measure.hpp"
#include "riffle/deck.hpp"

// The distance of a law that cannot leave a part of the orders.
namespace riffle {
/// The natural logarithm of the number of the deck's arrangements.
[[nodiscard]] Interval log_arrangements(const Deck& deck, long bits);

/// The distance of the law that is even on a share `inside` of the outcomes, and never in the
/// share `outside`, which is the rest. No law that stays inside is nearer to uniform.
[[nodiscard]] Interval confined_distance(const Measure& measure, const Interval& inside,
                                         const Interval& outside);

/// The same for at most exp(log_outcomes) arrangements; nothing unless that is fewer than all.
[[nodiscard]] std::optional<Interval> confined_distance(const Measure& measure, const Deck& deck,
                                                        const Interval& log_outcomes);
}  // namespace riffle
