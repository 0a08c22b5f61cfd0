#pragma once
#include "report/report.hpp"
#include "riffle/fit.hpp"

namespace riffle::cli {
/// What `fit` says to a player, with its pictures.
[[nodiscard]] Document fit_document(const HandFit& fit, const HandOutlook& outlook,
                                    const OutlookOptions& options);
}  // namespace riffle::cli
