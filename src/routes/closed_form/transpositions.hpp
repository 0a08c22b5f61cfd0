#pragma once
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "routes/route.hpp"

// Three ways to the law of random transpositions. Each has a cost, or nothing where it cannot meet
// the goal, and gives P/U for one permutation with these cycles.
namespace riffle {
struct Swaps {
  std::int64_t cards;
  std::int64_t count;
};
using CycleLengths = std::span<const std::size_t>;

/// The chain on cycle types, in integers.
[[nodiscard]] std::optional<Cost> exact_swaps_cost(const Swaps& swaps, const Goal& goal);
[[nodiscard]] Value exact_swaps_ratio(const Swaps& swaps, CycleLengths cycles, const Goal& goal,
                                      const Context& context);

/// The same chain in doubles.
[[nodiscard]] std::optional<Cost> rounded_swaps_cost(const Swaps& swaps, const Goal& goal);
[[nodiscard]] Value rounded_swaps_ratio(const Swaps& swaps, CycleLengths cycles, const Goal& goal,
                                        const Context& context);

/// The characters that fade slowest, for a deck that is nearly mixed.
[[nodiscard]] std::optional<Cost> tail_swaps_cost(const Swaps& swaps, const Goal& goal);
[[nodiscard]] Value tail_swaps_ratio(const Swaps& swaps, CycleLengths cycles, const Goal& goal,
                                     const Context& context);

/// The question's swaps, if that is its form and the cards are distinct.
[[nodiscard]] inline std::optional<Swaps> swaps_of(const Question& question) {
  const auto* swaps = std::get_if<form::RandomTranspositions>(&question.form);
  if (swaps == nullptr || !question.form_deck.kinds().empty()) return std::nullopt;
  return Swaps{question.form_deck.cards(), swaps->swaps};
}
}  // namespace riffle
