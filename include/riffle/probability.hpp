#pragma once
#include <cstdint>
#include <string>

#include "riffle/context.hpp"
#include "riffle/decimal.hpp"
#include "riffle/deck.hpp"
#include "riffle/routine.hpp"

namespace riffle {
/// The chance of one order. `value` is always present.
struct Probability : Decimal {
  /// The order's number of rising sequences.
  std::int64_t rising = 0;
  /// Such chances are tiny, so these three are always in significant digits: the chance itself,
  /// that of any one order of a perfectly mixed deck, and the first over the second.
  std::string significant{};
  std::string uniform{};
  std::string ratio{};
  /// Names the way to the answer. For people: it may change between releases.
  std::string method{};
};

/// The chance that doing the routine `shuffles` times takes a sorted deck to this order, correctly
/// rounded. docs/methods/steps.md lists the routines for which that is known at real deck sizes.
/// @throws InvalidInput unless the order holds each of 1..n once and the routine fits n cards;
/// LimitExceeded if the chance is out of reach; Interrupted.
[[nodiscard]] Probability probability(const Order& order, const Routine& routine,
                                      std::int64_t shuffles, const Precision& precision = {},
                                      const Context& context = {});
}  // namespace riffle
