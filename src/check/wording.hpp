#pragma once
#include "check/battery.hpp"
#include "check/examination.hpp"

namespace riffle::checker {
/// A p-value to three figures, rounded up: "0.0132", "4.71e-09"; "0" and "1" are exact.
[[nodiscard]] std::string p_value_text(double p);
/// A lower bound to three places, rounded down.
[[nodiscard]] std::string lower_bound_text(double bound);

/// "2,000 decks of 52 cards", "126 hands of 13 cards".
[[nodiscard]] std::string log_words(const LogShape& shape, std::int64_t decks);
/// The verdict in one sentence. A rejection gives the plainest finding among the tests that failed.
[[nodiscard]] std::string headline_of(const Setting& setting, const BatteryResult& findings,
                                      std::int64_t decks, double alpha);
/// Empty for a bound that would be printed as 0.
[[nodiscard]] std::string distance_words_of(double at_least);
[[nodiscard]] std::string tally_note(std::int64_t decks, std::int64_t tested);
/// What a pass on this many decks leaves open. For a tiny log, a warning comes first.
[[nodiscard]] std::vector<std::string> caveats_of(const Setting& setting, std::int64_t decks,
                                                  double alpha);
[[nodiscard]] std::string summary_of(const Examination& examination);

inline constexpr std::string_view no_fault_fits =
    "No known fault fits what was seen. If a program shuffled a deck that did not start in sorted "
    "order, --start may help to name its fault.";
}  // namespace riffle::checker
