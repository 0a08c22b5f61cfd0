#pragma once
#include <string>
#include <string_view>

// How the process ends when it cannot unwind: on a signal, or when GMP runs out of memory.
namespace riffle::cli {
inline constexpr int exit_failed = 2;
inline constexpr int exit_interrupted = 130;

inline constexpr std::string_view out_of_memory =
    "out of memory; ask for fewer cards, shuffles or digits, or use fewer --threads";

/// From now on Ctrl-C ends the process at once, even inside a long GMP call or a blocked read, and
/// a closed pipe or a limit on file size is a failed write like any other.
void guard_process();

/// Creates a file from a template that ends in XXXXXX, as mkstemp does, and sees that an abrupt end
/// removes it. There is one such file at a time.
[[nodiscard]] int create_guarded_file(std::string& name);
void release_guarded_file();

/// Shows one line on standard error, in place of the last. It is erased before any message.
void show_status(std::string_view line);
void erase_status();

/// Writes to standard error. It allocates nothing.
void write_message(std::string_view text);
/// "riffle: ", the cause, and a line break.
void write_failure(std::string_view cause);
}  // namespace riffle::cli
