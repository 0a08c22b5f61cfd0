#pragma once
#include <fmt/format.h>

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/text/decoder.hpp"
#include "riffle/context.hpp"
#include "riffle/error.hpp"

namespace riffle::logs {
/// Where bytes come from.
struct ByteSource {
  std::string name;
  /// Fills as much of the buffer as there are bytes left, and returns that count.
  std::function<std::size_t(char* buffer, std::size_t size)> read{};
  /// 0 if unknown.
  std::uint64_t size = 0;
  /// Only where the text is printed from rows of numbers: those of a line, counted from 1, until
  /// the next call; none past the end.
  std::function<std::span<const std::int64_t>(std::int64_t line)> numbers{};
};

/// @throws InvalidInput if the path cannot be opened, or is a folder.
[[nodiscard]] ByteSource file_bytes(const std::string& path);
[[nodiscard]] ByteSource standard_input_bytes();
[[nodiscard]] ByteSource stream_bytes(std::istream& input, std::string_view name);

[[nodiscard]] inline bool holds(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// Throws "decks.txt:3: what".
template <class Refusal = InvalidInput, class... Parts>
[[noreturn]] void refuse_at(std::string_view name, std::int64_t line,
                            fmt::format_string<Parts...> what, Parts&&... parts) {
  throw Refusal(
      fmt::format("{}:{}: {}", name, line, fmt::format(what, std::forward<Parts>(parts)...)));
}

/// A window that slides over decoded text, and counts the lines that it has passed.
class TextReader {
 public:
  /// Lines that do not hold the text `wanted` are emptied.
  TextReader(ByteSource source, std::string_view encoding, Context context,
             std::string wanted = "");
  /// Over text that is decoded already.
  TextReader(std::string_view text, std::string name, std::int64_t line = 1);

  [[nodiscard]] const std::string& name() const { return source_.name; }
  [[nodiscard]] std::int64_t line() const { return line_; }
  [[nodiscard]] std::string_view guessed_encoding() const { return decoder_.guess(); }
  [[nodiscard]] double progress() const;
  /// Whether the source has the numbers of each line, as it is read here.
  [[nodiscard]] bool has_numbers() const {
    return source_.numbers && wanted_.empty() && edit_ == nullptr;
  }
  [[nodiscard]] std::span<const std::int64_t> numbers_on(std::int64_t line) const {
    return source_.numbers(line);
  }

  using Edit = std::string (*)(std::string_view line);
  /// Rewrites each line from here on, which voids earlier views.
  void edit_lines(Edit edit);

  /// The text read and not yet passed. A '\0', which text never holds, follows it.
  [[nodiscard]] std::string_view window() const { return std::string_view(text_).substr(at_); }
  /// Lengthens the window, which voids earlier views; false at the end of the text.
  bool extend();
  void pass(std::size_t bytes, std::int64_t lines = 0) {
    at_ += bytes;
    line_ += lines;
  }

  /// '\0' past the end. @throws LimitExceeded if `ahead` is past the longest line.
  char peek(std::size_t ahead = 0) {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : peek_further(ahead);
  }
  /// The rest of the line, without its end. @throws LimitExceeded
  std::optional<std::string_view> peek_line();
  /// The same, and passes it.
  std::optional<std::string_view> take_line();

 private:
  char peek_further(std::size_t ahead);
  void require_short(std::size_t length) const;
  void add_wanted_lines();

  ByteSource source_;
  Decoder decoder_;
  Context context_;
  std::string wanted_;
  Edit edit_ = nullptr;
  std::string bytes_;
  /// Decoded, and not yet searched for `wanted_` or edited.
  std::string unsearched_;
  std::string text_;
  std::size_t at_ = 0;
  std::int64_t line_ = 1;
  std::uint64_t bytes_read_ = 0;
  bool ended_ = false;
};
}  // namespace riffle::logs

namespace riffle {
/// Text in UTF-8, UTF-16 (with or without a mark) or Windows-1252, as UTF-8 with no mark and with
/// every line end a '\n'. `name` is for messages. @throws InvalidInput if it is not text.
[[nodiscard]] std::string decode_text(std::string_view bytes, std::string_view name);

/// A whole file, decoded likewise. @throws InvalidInput if it cannot be read, is a folder or is not
/// text; LimitExceeded as soon as it passes `most_bytes`.
[[nodiscard]] std::string read_text_file(const std::string& path, std::size_t most_bytes);
}  // namespace riffle
