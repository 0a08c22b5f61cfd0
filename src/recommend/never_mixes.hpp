#pragma once
#include "deck/view.hpp"
#include "distance/threshold.hpp"
#include "routes/bounds/confinement.hpp"

namespace riffle {
/// Does the confinement keep the distance above the threshold at every count? False means only that
/// this is not proved. The view may be null. See "Never" in docs/methods/bounds.md.
[[nodiscard]] bool stays_above(const Confinement& confinement, const Deck& deck, const View* view,
                               const Threshold& threshold);
}  // namespace riffle
