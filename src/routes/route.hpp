#pragma once
#include <optional>
#include <string_view>
#include <vector>

#include "base/limits.hpp"
#include "routes/question.hpp"
#include "routes/workspace.hpp"

namespace riffle {
/// What a route must deliver. A fraction always serves.
struct Goal {
  /// Aim for an error below 2^-bits; the planner asks again with more if that decides nothing.
  long bits = 64;
  /// The error is relative to the value. Otherwise it is relative to the greater of 1 and the
  /// value.
  bool relative = true;
  /// Only the fraction will do. A route that cannot give one does not apply.
  bool fraction = false;
};

/// A way to the true distance. The planner takes the cheapest that applies and is affordable.
struct Route {
  /// The `method` field, such as "crossover-sum".
  std::string_view name;
  /// Nothing if the route does not apply. Quick, and as if the workspace were empty.
  std::optional<Cost> (*cost)(const Question& question, const Goal& goal);
  /// A fraction or a proved enclosure; nothing if the method fails on this question after all.
  std::optional<Value> (*evaluate)(const Question& question, const Goal& goal, Workspace& workspace,
                                   const Context& context);
  /// It goes on from the greatest count so far, and smaller ones then cost next to nothing.
  bool resumes = false;
};

/// For form::Riffle on distinct cards.
[[nodiscard]] std::vector<Route> riffle_routes();
/// For the other forms, and for repeated cards.
[[nodiscard]] std::vector<Route> closed_form_routes();
/// For any runs, on the chain of all orders or arrangements that can be reached.
[[nodiscard]] std::vector<Route> small_deck_routes();
}  // namespace riffle
