#pragma once
#include "commands/command.hpp"
#include "commands/view_options.hpp"
#include "distance/assessor.hpp"

// What the commands that give distances share: their options, fields and wording.
namespace riffle::commands {
/// --measure, --samples, --seed, --explain, and the sampling and precision options.
[[nodiscard]] std::vector<Option> distance_options();
[[nodiscard]] DistanceOptions read_distance_options(Invocation& invocation, int default_places);
/// The same options for as many distinct cards, to which the start does not matter. They get no
/// effort: that goes to the deck that was asked for.
[[nodiscard]] DistanceOptions for_distinct_cards(DistanceOptions options);

[[nodiscard]] std::vector<std::string> distance_fields(const DistanceOptions& options);
/// Overwrites the first cells of the row, in the order of distance_fields. Reusing a row spares a
/// long table its allocations.
void fill_distance_row(Row& row, const Deck& deck, const Routine& routine,
                       std::optional<std::int64_t> shuffles, const DistanceOptions& options,
                       const Distance& distance);
/// The same for a row that already has its deck, routine and measure.
void refill_distance_row(Row& row, std::optional<std::int64_t> shuffles,
                         const DistanceOptions& options, const Distance& distance);
/// The fields that follow those, and any of a command's own, so that all keep their CSV columns.
[[nodiscard]] std::vector<std::string> with_later_fields(std::vector<std::string> fields);
void add_later_cells(Row& row, const DistanceOptions& options, const Distance& distance);
/// Overwrites the last of those, which are all that vary from one distance to another.
void fill_likely_cells(Row& row, const Distance& distance);

/// Is it of a measure that cannot pass 1, and printed as 1?
[[nodiscard]] bool rounds_to_one(const Distance& distance, const DistanceOptions& options);
/// The value, or "0.413 to 0.694": the likely interval if there is one, and otherwise the proved.
[[nodiscard]] std::string distance_phrase(const Distance& distance);
/// "23/24 (0.958)" where there is a fraction, and otherwise the same.
[[nodiscard]] std::string fraction_phrase(const Distance& distance);

/// "distance" for total variation, and otherwise the measure's title.
[[nodiscard]] std::string measure_name(const DistanceOptions& options);
/// "0 is perfectly mixed, 1 is not mixed at all".
[[nodiscard]] std::string scale_phrase(const DistanceOptions& options);
/// The measure's formula, and what it means to a player.
[[nodiscard]] std::string meaning_note(const DistanceOptions& options);

inline constexpr const char* bounds_note =
    "A range gives bounds on a value that is out of reach. Only its upper end can show that a deck "
    "is mixed.";
/// For a table in which some figures rest on --effort.
[[nodiscard]] std::string likely_note(const DistanceOptions& options);
inline constexpr const char* effort_note =
    "More --effort may narrow an estimate, and --effort 0 gives only what is proved.";
/// For a distance whose lower bound rests on --samples.
[[nodiscard]] std::string estimate_note(const Distance& distance, const DistanceOptions& options);

/// For a deck with repeats: the start for which its figures hold.
[[nodiscard]] std::string start_phrase(const DistanceOptions& options);
}  // namespace riffle::commands
