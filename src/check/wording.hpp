#pragma once
#include "check/examination.hpp"
#include "check/statistics/statistic.hpp"

namespace riffle::checker {
/// A p-value to three figures, rounded up: "0.0132", "4.71e-09"; "0" and "1" are exact.
[[nodiscard]] std::string p_value_text(double p);
/// A lower bound to three places, rounded down.
[[nodiscard]] std::string lower_bound_text(double bound);

[[nodiscard]] std::string headline_of(const Verdict& verdict, const CheckOptions& options);
/// What a pass on this many decks leaves open. For a tiny log, a warning comes first.
[[nodiscard]] std::vector<std::string> caveats_of(const Setting& setting, std::int64_t decks,
                                                  double alpha);
[[nodiscard]] std::string summary_of(const Examination& examination);

inline constexpr std::string_view no_fault_fits =
    "No known fault fits these decks. If the deck did not start in sorted order, give --start.";
}  // namespace riffle::checker
