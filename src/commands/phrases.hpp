#pragma once
#include <cstdint>
#include <string>
#include <string_view>
#include "report/report.hpp"
#include "riffle/decimal.hpp"
#include "riffle/deck.hpp"
#include "riffle/routine.hpp"

// How every command shows a deck, a routine or a number to people.
namespace riffle::commands {

/// Is every digit 0, as in "0.000" and "0.00e+00"?
[[nodiscard]] bool reads_zero(const std::string& digits);
[[nodiscard]] bool is_plain_riffle(const Routine& routine);
/// Is its name more than its number of cards?
[[nodiscard]] bool is_named(const Deck& deck);
/// "52 cards", "commander (99 cards)".
[[nodiscard]] std::string deck_phrase(const Deck& deck);
/// What one use of the routine is called: "riffle" or "round".
[[nodiscard]] std::string_view shuffle_noun(const Routine& routine);
/// For a column or an axis: "riffles" or "rounds".
[[nodiscard]] std::string shuffles_heading(const Routine& routine);
/// "7 riffles", "3 rounds of cut, riffle".
[[nodiscard]] std::string shuffles_phrase(const Routine& routine, std::int64_t shuffles);
/// "52 cards after 7 riffles".
[[nodiscard]] std::string setting_phrase(const Deck& deck, const Routine& routine,
                                         std::int64_t shuffles);
/// "1/2", cut short if it is very long; "classic" is spelt out.
[[nodiscard]] std::string threshold_phrase(const std::string& threshold);
[[nodiscard]] std::string capitalised(std::string text);
/// Printed digits, as a place in a figure.
[[nodiscard]] double plotted(const std::string& digits);

/// The note under a table that names its model.
[[nodiscard]] const char* model_line(bool plain_riffles);
/// How to read a total-variation distance.
inline constexpr std::string_view distance_scale = "0 is perfectly mixed, 1 is not mixed at all";
inline constexpr const char* rising_sequence_note =
    "A rising sequence is a longest run of consecutive cards that still lie in order, with or "
    "without other cards between them. One riffle leaves at most two.";

/// For reading: the fraction if it was asked for, and otherwise the digits.
[[nodiscard]] Cell chance_cell(const Decimal& chance);

}  // namespace riffle::commands
