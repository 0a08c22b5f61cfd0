#pragma once
#include "check/examination.hpp"
#include "report/report.hpp"

namespace riffle::checker {
/// The heat map of cards by places, and the rising sequences beside their law under the claim.
[[nodiscard]] std::vector<Block> figures_of(const Decks& sample, const LogShape& shape,
                                            const CheckOptions& options, const Context& context);
}  // namespace riffle::checker
