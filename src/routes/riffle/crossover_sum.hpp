#pragma once
#include <cstdint>

#include "routes/riffle/shuffle.hpp"

namespace riffle {
/// Of the orders with at most s rising sequences: their number, n! U(R <= s), and the number of
/// a-shuffles that give them, a^n Q(R <= s).
struct CrossoverCounts {
  Integer orders;
  Integer shuffles;
};

/// The greatest divisor of a positive number that has no prime factor above the limit.
[[nodiscard]] Integer smooth_part(Integer number, std::int64_t limit);

/// Q(R <= s) - U(R <= s): the total variation, when s is the crossover.
[[nodiscard]] Rational chance_gap(const AShuffle& shuffle, const CrossoverCounts& counts);
[[nodiscard]] Cost chance_gap_cost(const AShuffle& shuffle);

/// With c_j = (-1)^(s-j) C(n, s - j) j^n, summed over j = 1..s,
///   orders = sum c_j,
///   shuffles = top / (bottom bottom_root^2) s! (a - 1)...(a - s) sum c_j / (a - j).
/// No prime above n divides the denominator.
struct CrossoverFactor {
  CrossoverFactor(const AShuffle& shuffle, std::int64_t rising);
  Integer top;
  Integer bottom;
  Integer bottom_root;
};

/// By binary splitting, for any 1 <= s <= most_rising().
[[nodiscard]] CrossoverCounts counts_by_splitting(const AShuffle& shuffle, std::int64_t rising,
                                                  const Context& context);
}  // namespace riffle
