#pragma once
#include "cli/command.hpp"
#include "riffle/distance.hpp"

// What `distance`, `table` and `recommend` share: their options, fields and wording.
namespace riffle::cli {
/// --measure, --samples, --seed and the precision options.
[[nodiscard]] std::vector<Option> distance_options();
[[nodiscard]] DistanceOptions read_distance_options(Invocation& invocation, int default_places);
[[nodiscard]] Option threshold_option();
[[nodiscard]] std::string read_threshold(const Invocation& invocation);
/// The operands as one text, for the list parser.
[[nodiscard]] std::string operand_text(const Invocation& invocation);

[[nodiscard]] std::vector<std::string> distance_fields(const DistanceOptions& options);
/// Overwrites the first cells of the row, in the order of distance_fields. Reusing a row spares a
/// long table its allocations.
void fill_distance_row(Row& row, const Deck& deck, const Routine& routine,
                       std::optional<std::int64_t> shuffles, const DistanceOptions& options,
                       const Distance& distance);

/// Is it of a measure that cannot pass 1, and printed as 1?
[[nodiscard]] bool rounds_to_one(const Distance& distance, const DistanceOptions& options);
/// Is every digit 0, as in "0.000" and "0.00e+00"?
[[nodiscard]] bool reads_zero(const std::string& digits);
[[nodiscard]] bool is_plain_riffle(const Routine& routine);
/// Is its name more than its number of cards?
[[nodiscard]] bool is_named(const Deck& deck);
/// "52 cards", "commander (99 cards)".
[[nodiscard]] std::string deck_phrase(const Deck& deck);
/// What one use of the routine is called: "riffle" or "round".
[[nodiscard]] std::string_view shuffle_noun(const Routine& routine);
/// "7 riffles", "3 rounds of cut, riffle".
[[nodiscard]] std::string shuffles_phrase(const Routine& routine, std::int64_t shuffles);
/// The value, or "0.413 to 0.694".
[[nodiscard]] std::string distance_phrase(const Distance& distance);
/// "23/24 (0.958)" where there is a fraction, and otherwise the same.
[[nodiscard]] std::string fraction_phrase(const Distance& distance);
/// "1/2", cut short if it is very long; "classic" is spelt out.
[[nodiscard]] std::string threshold_phrase(const std::string& threshold);
[[nodiscard]] std::string capitalised(std::string text);
/// Printed digits, as a place in a figure.
[[nodiscard]] double plotted(const std::string& digits);

/// What the distance means, or what its bounds do, in a sentence or two.
[[nodiscard]] std::string meaning_note(const Distance& distance, const DistanceOptions& options);
[[nodiscard]] std::string model_note(const Routine& routine);
[[nodiscard]] std::string estimate_note(const Distance& distance, const DistanceOptions& options);
inline constexpr std::string_view bounds_note =
    "Where a value is out of reach, a lower and an upper bound stand for it. A small lower bound "
    "does not show that a deck is mixed.";
inline constexpr std::string_view sorted_start_note =
    "With repeated cards, the figures hold for a start sorted by kind, which is not the worst "
    "start; those for distinct cards hold for any start.";
}  // namespace riffle::cli
