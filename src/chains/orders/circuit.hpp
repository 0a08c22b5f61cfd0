#pragma once
#include <cstdint>
#include <vector>

#include "steps/step.hpp"

namespace riffle {
/// A step's moves as paths through layers. Layer i settles position i: an edge lifts the card that
/// lies `depth` places further down to it. A move's weight is the product along its path. Moves
/// that can end in the same ways share a node, so a shelf machine's 40,320 moves on 8 cards need a
/// few hundred edges, and the chain takes one pass over the arrangements for each edge.
struct Circuit {
  struct Edge {
    std::uint32_t from;
    std::uint32_t to;
    std::uint32_t depth;
    Integer weight;
  };
  struct Layer {
    /// By rising depth.
    std::vector<Edge> edges;
    /// How many nodes the edges lead to. Paths start at node 0, and end at node 0.
    std::size_t width = 0;
  };

  std::vector<Layer> layers;
  Integer denominator = 1;
  /// One use of the step is this many of the circuit.
  std::int64_t repeats = 1;
};

/// What one use of a step costs the chain.
struct CircuitSize {
  /// Passes over the arrangements.
  double passes = 0;
  double width = 0;
  /// log2 of the denominator.
  double bits = 0;
};

/// Riffles with two packets and uniform steps are laid out directly, without listing their moves.
[[nodiscard]] Circuit make_circuit(const Step& step, std::size_t cards, const Context& context);
[[nodiscard]] CircuitSize size_of(const Circuit& circuit);

// Forecasts, made without the circuit.
[[nodiscard]] Cost circuit_making_cost(const Step& step, std::int64_t cards);
[[nodiscard]] CircuitSize expected_size(const Step& step, std::int64_t cards);
/// About how many moves the step has, and about log2 of their common denominator.
[[nodiscard]] double expected_moves(const Step& step, std::int64_t cards);
[[nodiscard]] double expected_bits(const Step& step, std::int64_t cards);
}  // namespace riffle
