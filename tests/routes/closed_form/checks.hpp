#pragma once
#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <stdexcept>
#include <string>

#include "routes/route.hpp"
#include "support/plain_chain.hpp"

namespace riffle::testing {
inline Question asked(const std::string& deck, const std::string& routine, std::int64_t shuffles,
                      std::string_view measure = "tv") {
  return make_question(Deck(deck), runs_of(Routine(routine)), shuffles, find_measure(measure));
}

inline Route named_route(std::string_view name) {
  for (const auto& routes : {closed_form_routes(), small_deck_routes(), riffle_routes()}) {
    const auto found = std::ranges::find(routes, name, &Route::name);
    if (found != routes.end()) return *found;
  }
  throw std::logic_error("no such route");
}

inline Value by_route(std::string_view name, const Question& question, const Goal& goal = {}) {
  const Route route = named_route(name);
  if (!route.cost(question, goal)) throw std::logic_error("the route does not apply");
  Workspace workspace;
  const std::optional<Value> value = route.evaluate(question, goal, workspace, {});
  if (!value) throw std::logic_error("the route gave nothing");
  return *value;
}

/// Fractions must be equal. Enclosures must meet, and be no wider than `width` times 1 + the value.
inline ::testing::AssertionResult same_value(const Value& found, const Value& expected,
                                             double width = 1e-12) {
  const Interval a = enclose(found, 400);
  const Interval b = enclose(expected, 400);
  const bool fractions =
      std::holds_alternative<Rational>(found) && std::holds_alternative<Rational>(expected);
  const bool same = fractions ? std::get<Rational>(found) == std::get<Rational>(expected)
                              : at_most(found, expected) != Decision::no &&
                                    at_most(expected, found) != Decision::no &&
                                    (abs(a - b) / (1 + b)).upper_double() <= width;
  if (same) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure()
         << "found " << a.lower_double() << " to " << a.upper_double() << ", not "
         << b.lower_double() << "; off by " << abs(a - b).upper_double();
}

using RouteUses = std::set<std::string>;

/// Holds every closed form that applies to the brute-force law, in every measure, and notes each
/// as "route measure".
inline void expect_closed_forms(const std::string& deck, const std::string& routine,
                                std::int64_t shuffles, RouteUses& used) {
  const Law law = law_from_plain(plain_chain(Deck(deck), routine, shuffles), Deck(deck));
  for (const Measure* measure : measures()) {
    const Question question = asked(deck, routine, shuffles, measure->name);
    const Value expected = measure_law(*measure, law, 200);
    for (const Route& route : closed_form_routes()) {
      for (const Goal& goal : {Goal{50, false}, Goal{50, true, measure->rational}}) {
        if (!route.cost(question, goal)) continue;
        const Value found = by_route(route.name, question, goal);
        // A square root turns a rounding beside 0 into its root.
        EXPECT_TRUE(same_value(found, expected, measure->name == "hellinger" ? 1e-7 : 1e-11))
            << route.name << ", " << measure->name << ": " << deck << " cards, " << shuffles
            << " of " << routine;
        EXPECT_TRUE(!goal.fraction || std::holds_alternative<Rational>(found)) << route.name;
        used.insert(std::string(route.name) + " " + std::string(measure->name));
      }
    }
  }
}

inline void expect_every_measure(const RouteUses& used, const std::string& route) {
  for (const Measure* measure : measures()) {
    EXPECT_TRUE(used.contains(route + " " + std::string(measure->name))) << measure->name;
  }
}
}  // namespace riffle::testing
