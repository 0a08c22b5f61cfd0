#pragma once
#include <cstdint>
#include <vector>

#include "riffle/context.hpp"
#include "riffle/deck.hpp"
#include "riffle/number.hpp"

// The combinatorics of the riffle (docs/rising-sequences.md). An a-shuffle cuts the deck into
// `packets` packets and riffles them together; k ordinary riffles are one with 2^k packets.
// In every vector here, element r - 1 belongs to r rising sequences.
namespace riffle {
/// Counts the orders of a deck by rising sequences: the Eulerian numbers.
/// Cost: about cards^2 log(cards) bits of memory, and nearly linear time in that.
/// @throws InvalidInput if cards < 1; LimitExceeded past about 20,000 cards; Interrupted.
[[nodiscard]] std::vector<Integer> eulerian_row(std::int64_t cards, const Context& context = {});

/// The number of maximal runs of consecutive cards that appear in order: 2 for {1, 4, 2, 5, 3, 6}.
/// @throws InvalidInput unless the order holds each of 1..n once.
[[nodiscard]] std::int64_t rising_sequences(const Order& order);

/// The chance that an a-shuffle takes the sorted deck to this order: C(a + n - r, n) / a^n.
/// Source: Bayer and Diaconis (1992). @throws InvalidInput, LimitExceeded
[[nodiscard]] Rational order_probability(const Order& order, const Integer& packets);

/// The exact law of a sorted deck after an a-shuffle.
struct RisingLaw {
  /// How many orders have r rising sequences; they sum to `orders`, which is n!.
  std::vector<Integer> counts;
  Integer orders;
  /// Each such order has the chance weights[r - 1] / denominator, where the denominator is a^n.
  std::vector<Integer> weights;
  Integer denominator;
};

/// @throws InvalidInput if cards < 1 or packets < 1; LimitExceeded; Interrupted.
[[nodiscard]] RisingLaw rising_law(std::int64_t cards, const Integer& packets,
                                   const Context& context = {});

/// How an a-shuffle changes the number of rising sequences of a deck whose orders with the same
/// number are equally likely, as they are from a sorted start.
struct RisingChain {
  /// transitions[r - 1][s - 1] is the chance of going from r rising sequences to s.
  std::vector<std::vector<Rational>> transitions;
  /// The law of a uniformly random deck.
  std::vector<Rational> stationary;
  /// 1, 1/a, ..., 1/a^(n-1).
  std::vector<Rational> eigenvalues;
};

/// The time reversal of the chain on descents, which is Holte's (1997) matrix; the two differ from
/// four cards on. Cost: O(cards^3) products. @throws as rising_law.
[[nodiscard]] RisingChain rising_chain(std::int64_t cards, const Integer& packets,
                                       const Context& context = {});
}  // namespace riffle
