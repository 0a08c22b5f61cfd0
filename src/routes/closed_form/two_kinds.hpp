#pragma once
#include <cstddef>
#include <optional>
#include <vector>

#include "routes/route.hpp"

namespace riffle {
/// The law of reds above blacks after an a-shuffle. An arrangement's chance is a weight over
/// `denominator`: `base`, plus pair[x][y] for each red x that lies above a black y, where the cards
/// of each kind count from 0, top first. Source: Assaf, Diaconis and Soundararajan (2011).
struct TwoKindLaw {
  using Grid = std::vector<std::vector<Integer>>;
  Grid pair;
  Integer base;
  Integer denominator;
};

/// The question's a-shuffle, if its deck has two kinds.
[[nodiscard]] const form::Riffle* riffle_of_two_kinds(const Question& question);
/// Only for such a question.
[[nodiscard]] TwoKindLaw two_kind_law(const Question& question, const Context& context);
[[nodiscard]] Cost two_kind_law_cost(const Question& question);

/// The pairs of the same deck upside down, with the kinds' names swapped.
[[nodiscard]] TwoKindLaw::Grid upside_down(const TwoKindLaw::Grid& pair);
/// Element [x][y] is what black y adds when x reds lie above it; x runs up to the number of reds.
[[nodiscard]] TwoKindLaw::Grid black_weights(const TwoKindLaw::Grid& pair);
}  // namespace riffle
