#pragma once
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "steps/step.hpp"

namespace riffle {
/// What stands in a step's brackets: "2/5", or "name=2/5".
struct StepArgument {
  std::string name;
  Rational value;
};

/// An entry in the list of steps, from which come the parser, `riffle list` and the contract suite.
struct StepType {
  std::string_view name;
  std::string_view usage;  ///< "riffle, riffle(A)"
  std::string_view summary;
  /// Spellings that the contract suite tests, edge cases included.
  std::vector<std::string_view> examples;
  /// @throws InvalidInput for wrong arguments; the parser adds the place.
  std::shared_ptr<const Step> (*make)(std::span<const StepArgument> arguments);
};

[[nodiscard]] const std::vector<StepType>& step_types();

// Checks for `make`. Each throws InvalidInput or LimitExceeded, naming the step.
/// There are `least` to `most` arguments, none of them named.
void require_arguments(std::span<const StepArgument> arguments, std::size_t least, std::size_t most,
                       std::string_view usage);
[[nodiscard]] std::int64_t whole_argument(const StepArgument& argument, std::int64_t least,
                                          std::int64_t most, std::string_view usage);
/// From 0 to 1, with a denominator below 2^63, so that `happens` can draw it.
[[nodiscard]] Rational chance_argument(const StepArgument& argument, std::string_view usage);
/// The standard spelling of an argument: a decimal where that is exact, and otherwise p/q.
[[nodiscard]] std::string argument_text(const Rational& value);

/// The entry for a step that takes no arguments. Its text is its name.
template <class Plain>
[[nodiscard]] StepType plain_step_type(std::string_view summary) {
  static const std::string name = Plain().text();
  const auto make = [](std::span<const StepArgument> arguments) -> std::shared_ptr<const Step> {
    require_arguments(arguments, 0, 0, name);
    return std::make_shared<const Plain>();
  };
  return {name, name, summary, {name}, make};
}

/// For `require_fits`. @throws InvalidInput if cards < least.
void require_enough_cards(const Step& step, std::int64_t least, std::int64_t cards);
}  // namespace riffle
