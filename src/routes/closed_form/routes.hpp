#pragma once
#include "routes/route.hpp"

// Each route is defined in the file of its name. docs/methods/closed-forms.md derives them.
namespace riffle {
[[nodiscard]] Route uniform_law_route();
[[nodiscard]] Route unshuffled_route();
[[nodiscard]] Route riffle_then_cut_route();
[[nodiscard]] Route shelf_route();
[[nodiscard]] Route top_to_random_route();
[[nodiscard]] Route top_to_random_enclosed_route();
[[nodiscard]] Route biased_exact_route();
[[nodiscard]] Route biased_enclosed_route();
[[nodiscard]] Route transposition_exact_route();
[[nodiscard]] Route transposition_rounded_route();
[[nodiscard]] Route transposition_tail_route();
[[nodiscard]] Route kind_extremes_route();
[[nodiscard]] Route two_kinds_bins_route();
[[nodiscard]] Route two_kinds_halves_route();
[[nodiscard]] Route two_kinds_moments_route();
}  // namespace riffle
