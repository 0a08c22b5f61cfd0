#pragma once
#include "steps/step_type.hpp"

// Each is defined in the file of its name, and listed in registry.cpp.
namespace riffle {
[[nodiscard]] StepType cut_type();
[[nodiscard]] StepType binomial_cut_type();
[[nodiscard]] StepType overhand_type();
[[nodiscard]] StepType strip_type();
[[nodiscard]] StepType shelf_type();
[[nodiscard]] StepType top_to_random_type();
[[nodiscard]] StepType random_transposition_type();
[[nodiscard]] StepType faro_out_type();
[[nodiscard]] StepType faro_in_type();
[[nodiscard]] StepType pile_type();
[[nodiscard]] StepType reverse_type();
[[nodiscard]] StepType uniform_type();
[[nodiscard]] StepType fisher_yates_type();
[[nodiscard]] StepType rejection_type();
[[nodiscard]] StepType random_keys_type();
[[nodiscard]] StepType tie_redraw_type();
[[nodiscard]] StepType unrank_type();
[[nodiscard]] StepType insertion_type();

/// `make` for a step that takes no arguments.
template <class Plain>
std::shared_ptr<const Step> make_plain_step(std::span<const StepArgument> arguments) {
  auto step = std::make_shared<const Plain>();
  require_arguments(arguments, 0, 0, step->text());
  return step;
}

/// For `require_fits`. @throws InvalidInput if cards < least.
void require_enough_cards(const Step& step, std::int64_t least, std::int64_t cards);
}  // namespace riffle
