#pragma once
#include <cstdint>
#include <optional>
#include <vector>

#include "logs/guess/dialect.hpp"

namespace riffle::logs {
/// The fast path for the commonest log: one deck a line, as plain consecutive numbers. It takes
/// only flawless lines, and leaves any other to the general reader, which gives the same decks.
class PlainNumbers {
 public:
  /// Nothing if the dialect needs the general reader for every line.
  [[nodiscard]] static std::optional<PlainNumbers> make(const Dialect& dialect, std::uint64_t first,
                                                        std::size_t cards, std::size_t shown);

  /// Reads up to `most` decks from the start of a line. Appends their cards, from 0, and lines.
  /// False if it has met the end of the log, whatever text is left.
  bool read(TextReader& text, std::size_t most, std::vector<std::uint16_t>& cards,
            std::vector<std::int64_t>& lines);

 private:
  PlainNumbers() = default;
  /// The start of the next line; null if this one is not flawless. A '\0' ends the text.
  const char* read_line(const char* at, std::uint16_t* cards);
  /// Takes the lines' numbers from the source, and passes their text only to reach a flawed line.
  bool read_numbers(TextReader& text, std::size_t most, std::vector<std::uint16_t>& cards,
                    std::vector<std::int64_t>& lines);
  /// False if they are not flawless.
  bool take_numbers(std::span<const std::int64_t> numbers, std::vector<std::uint16_t>& cards);

  std::uint32_t first_ = 0;
  std::size_t shown_ = 0;
  char separator_ = ' ';
  bool bracketed_ = false;
  /// For each card, the latest attempt in which it was seen.
  std::vector<std::uint64_t> seen_in_;
  std::uint64_t attempt_ = 0;
  /// The lines that were read as numbers, and whose text is not yet passed.
  std::int64_t lines_ahead_ = 0;
};
}  // namespace riffle::logs
