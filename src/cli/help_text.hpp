#pragma once
#include <array>
#include <string>
#include <string_view>

#include "cli/tool_commands.hpp"

// The help, and the words that it shares with the manual page.
namespace riffle::cli {
inline constexpr std::string_view tool_summary = "say exactly how mixed a deck of cards is";

struct Term {
  std::string_view name;
  std::string_view meaning;
};
inline constexpr std::array common_terms{
    Term{"DECK",
         "a number of cards (52), a game (commander; see 'riffle list decks'), kinds with "
         "repeats (24+36, 13x4), or a deck list (a file of lines such as '4 Island')"},
    Term{"ROUTINE",
         "steps in time order, such as \"(riffle*2, cut)*3, riffle\"; see 'riffle list steps'"}};
inline constexpr std::array exit_codes{
    Term{"0", "done; for check, the log is consistent"}, Term{"1", "check rejected the log"},
    Term{"2", "bad usage, bad input, a stated limit or a failed write"},
    Term{"130", "interrupted"}};

/// "riffle distance DECK [OPTION...]"
[[nodiscard]] std::string usage_line(const Command& command);
/// "-k, --shuffles K"
[[nodiscard]] std::string option_signature(const Option& option);
/// The option's help, with its choices if they are few and the help does not name them.
[[nodiscard]] std::string option_meaning(const Option& option);

[[nodiscard]] std::string overview();
[[nodiscard]] std::string help_for(const Command& command);
}  // namespace riffle::cli
