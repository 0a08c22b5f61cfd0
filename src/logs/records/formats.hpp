#pragma once
#include "logs/records/record.hpp"

// What is known by its own marks, and read by its own rules. `start` is the start of the log.
namespace riffle::logs {
[[nodiscard]] bool holds_bridge_deals(std::string_view start);
[[nodiscard]] RecordStream bridge_records(TextReader& text);

[[nodiscard]] RecordStream tally_records(TextReader& text, Syntax::Form form);
/// Whether the numbers beside the decks are counts, and no seeds, times or rows' numbers. They are
/// where `uniq -c` or a map marks them, or where few of the possible `orders` are missing; 0 asks
/// only whether the first records may begin a tally.
[[nodiscard]] bool is_plain_tally(const Records& records, std::string_view start, Syntax::Form form,
                                  double orders);

/// Whether lines give each card's place before it, as in "0:7 1:3 2:5 3:1".
[[nodiscard]] bool numbers_its_places(std::string_view start);
/// Such a line as a plain list, "7, 3, 5, 1"; any other as it is.
[[nodiscard]] std::string without_places(std::string_view line);

/// @throws InvalidInput, with the way out, for a traceback, a poker hand history and the like.
void refuse_by_marks(std::string_view start, const TextReader& log);
inline constexpr std::string_view type_for_cards =
    "{} stands in place of every card. If it is the name of a type, print each card's number or "
    "name, or give the type a ToString";
inline constexpr std::string_view counts_of_cards =
    "the rows give a count for each card, not the cards of a hand. Write each hand as a list of "
    "its cards, and give --deck and --unordered";
}  // namespace riffle::logs
