#include "commands/given_log.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "base/limits.hpp"
#include "base/text/reader.hpp"
#include "base/work.hpp"
#include "riffle/error.hpp"

namespace riffle::commands {
namespace {
/// The rows as a file would hold them, made some lines at a time. So there is one reader, and rows
/// get the verdict, the notes and the messages that their file would.
class RowsAsText {
 public:
  explicit RowsAsText(const DeckRows& rows) : rows_(rows), cards_(rows.columns) {
    for (std::int64_t card = 0; card < std::ssize(numerals_); ++card) {
      char* const first = numerals_[card].data();
      numerals_[card].back() = static_cast<char>(write_number(card, first) - first);
    }
  }

  std::size_t operator()(char* buffer, std::size_t size) {
    text_.resize(std::max(text_.size(), size + longest_number * cards_.size()));
    char* end = text_.data() + held_;
    while (next_ < rows_.rows && end < text_.data() + size) end = write_row(next_++, end);
    const std::size_t count = std::min<std::size_t>(size, end - text_.data());
    std::copy_n(text_.data(), count, buffer);
    held_ = std::shift_left(text_.data(), end, static_cast<std::ptrdiff_t>(count)) - text_.data();
    return count;
  }

 private:
  static constexpr std::size_t longest_number = 21;

  static char* write_number(std::int64_t number, char* at) {
    const fmt::format_int digits(number);
    at = std::copy_n(digits.data(), digits.size(), at);
    *at = ' ';
    return at + 1;
  }

  char* write_row(std::int64_t row, char* at) {
    rows_.read(row, cards_);
    for (const std::int64_t card : cards_) {
      if (card >= 0 && card < std::ssize(numerals_)) {
        const Numeral numeral = numerals_[card];
        std::memcpy(at, numeral.data(), numeral.size());
        at += numeral.back();
      } else {
        at = write_number(card, at);
      }
    }
    at[-1] = '\n';
    return at;
  }

  /// A number and a space, with their length in the last byte: one copy prints it.
  using Numeral = std::array<char, 8>;

  const DeckRows& rows_;
  std::int64_t next_ = 0;
  std::vector<std::int64_t> cards_;
  /// Its first `held_` bytes are made and not yet read.
  std::vector<char> text_;
  std::size_t held_ = 0;
  std::array<Numeral, 1024> numerals_{};
};

/// Once the reader has found that the rows are plain decks, it takes them as numbers.
logs::ByteSource row_bytes(const DeckRows& rows, const std::string& name, const Context& context) {
  auto numbers = [&rows, context, cards = std::vector<std::int64_t>(rows.columns)](
                     std::int64_t line) mutable -> std::span<const std::int64_t> {
    check_stop(context);
    if (line > rows.rows) return {};
    rows.read(line - 1, cards);
    return cards;
  };
  return {.name = name, .read = RowsAsText(rows), .numbers = std::move(numbers)};
}

logs::ByteSource text_bytes(std::string_view text, const std::string& name) {
  return {name, [text](char* buffer, std::size_t size) mutable {
            const std::size_t count = text.copy(buffer, size);
            text.remove_prefix(count);
            return count;
          }};
}
}  // namespace

std::unique_ptr<DeckStream> open_given_log(const Request& request, const ReadOptions& options,
                                           const Context& context) {
  const std::string& name = request.operands.at(0);
  if (const auto* text = std::get_if<std::string>(&request.log)) {
    return open_log(text_bytes(*text, name), options, context);
  }
  const auto* rows = std::get_if<DeckRows>(&request.log);
  if (rows == nullptr) return open_log(name, options, context);
  if (rows->rows < 1 || !rows->read) throw InvalidInput(name + " holds no decks");
  require_in_range(rows->columns, 1, limits::listed_cards, "the number of cards in a row");
  return open_log(row_bytes(*rows, name, context), options, context);
}
}  // namespace riffle::commands
