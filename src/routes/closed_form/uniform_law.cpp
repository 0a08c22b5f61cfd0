#include "routes/closed_form/routes.hpp"

namespace riffle {
Route uniform_law_route() {
  return {"uniform",
          [](const Question& question, const Goal& /*goal*/) {
            return std::holds_alternative<form::Uniform>(question.form) ? std::optional(Cost{})
                                                                        : std::nullopt;
          },
          [](const Question& /*question*/, const Goal& /*goal*/, Workspace& /*workspace*/,
             const Context& /*context*/) { return std::optional<Value>(Rational(0)); }};
}
}  // namespace riffle
