#pragma once
#include <string_view>

#include "number/integers.hpp"
#include "routes/riffle/crossover_sum.hpp"
#include "routes/riffle/likelihood.hpp"
#include "routes/riffle/routes.hpp"
#include "support/property.hpp"

namespace riffle::testing {
inline Question riffle_question(std::int64_t cards, const Integer& packets,
                                std::string_view measure = "tv") {
  return {Deck(cards), {}, 1, &find_measure(measure), form::Riffle{packets}, Deck(cards)};
}

/// Throws if the route fails.
inline Value by_route(const Route& route, const Question& question, const Goal& goal = {}) {
  Workspace workspace;
  return route.evaluate(question, goal, workspace, {}).value();
}

inline Rational exact_total_variation(std::int64_t cards, const Integer& packets) {
  return std::get<Rational>(by_route(crossover_sum_route(), riffle_question(cards, packets)));
}

/// In a property: a power of two, or any number below one.
inline Integer any_packets(int least_bits, int most_bits) {
  Integer power_of_two = Integer(1) << any_between(least_bits, most_bits);
  if (any_between(0, 1) == 0) return power_of_two;
  return power_of_two * any_between(500, 999) / 1000 + 1;
}

/// Is the enclosure's width below 2^-bits of its size?
inline bool is_narrow(const Interval& x, long bits) {
  return at_most((x.upper() - x.lower()) * power(Interval(2, 64), bits), abs(x).lower()) ==
         Decision::yes;
}

inline bool holds(const Interval& enclosure, const Value& value) {
  return at_most(Value(enclosure.lower()), value) == Decision::yes &&
         at_most(value, Value(enclosure.upper())) == Decision::yes;
}
}  // namespace riffle::testing
