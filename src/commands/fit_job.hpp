#pragma once
#include "commands/command.hpp"
#include "fit/outlook.hpp"

namespace riffle::commands {
struct FitJob {
  fit::FitResult fit;
  HandOutlook outlook;
  OutlookOptions options;
};

/// What `fit` says to a player, with its pictures.
[[nodiscard]] Document fit_document(const FitJob& job, const Writing& writing);

[[nodiscard]] Plot end_card_plot(const HandOutlook& outlook);
[[nodiscard]] Plot cut_plot(const fit::FitResult& fit);
/// Nothing, if the record is too short for the check of the runs.
[[nodiscard]] std::vector<Block> run_plots(const fit::FitResult& fit);
}  // namespace riffle::commands
