#pragma once
#include <cstdint>
#include <initializer_list>

#include "commands/command.hpp"
#include "riffle/decimal.hpp"
#include "riffle/routine.hpp"

// Options that several commands take, each beside the function that reads it.
namespace riffle::commands {
[[nodiscard]] std::vector<Option> joined(std::initializer_list<std::vector<Option>> groups);

/// Every format but svg, and every format.
[[nodiscard]] std::vector<std::string_view> document_formats();
[[nodiscard]] std::vector<std::string_view> all_formats();

/// --digits, --significant and --fraction.
[[nodiscard]] std::vector<Option> precision_options();
[[nodiscard]] Precision read_precision(const Invocation& invocation, int default_places = 6);

[[nodiscard]] Option routine_option();
[[nodiscard]] Routine read_routine(const Invocation& invocation);

/// -k, as one count. It is required unless --routine is given, and then defaults to 1.
[[nodiscard]] Option shuffles_option();
[[nodiscard]] std::int64_t read_shuffles(const Invocation& invocation);
/// -k, as a list or a range of counts.
[[nodiscard]] std::vector<std::int64_t> read_shuffle_counts(const Invocation& invocation,
                                                            const char* by_default);

/// --seed, or 0.
[[nodiscard]] std::uint64_t read_seed(const Invocation& invocation);
/// --seed. If it is not given, one is drawn and shown on standard error.
[[nodiscard]] std::uint64_t read_or_draw_seed(Invocation& invocation);

[[nodiscard]] Option threshold_option();
[[nodiscard]] std::string read_threshold(const Invocation& invocation);

/// For a number that decides no digit, such as a confidence. @throws InvalidInput
[[nodiscard]] double nearest_double(const std::string& number);
}  // namespace riffle::commands
