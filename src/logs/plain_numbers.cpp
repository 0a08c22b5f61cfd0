#include "logs/plain_numbers.hpp"

#include <utility>

#include "logs/records/limits.hpp"

namespace riffle::logs {
std::optional<PlainNumbers> PlainNumbers::make(const Dialect& dialect, std::uint64_t first,
                                               std::size_t cards, std::size_t shown) {
  const Syntax& syntax = dialect.syntax;
  PlainNumbers reader;
  reader.bracketed_ = syntax.form == Syntax::Form::brackets && syntax.card_depth == 0 && shown > 1;
  const bool delimited =
      syntax.form == Syntax::Form::delimited &&
      (syntax.separator == "," || syntax.separator == ";" || syntax.separator == "\t");
  const bool plain = (reader.bracketed_ || delimited || syntax.form == Syntax::Form::spaced) &&
                     !syntax.wrapped && syntax.packing == Packing::none &&
                     dialect.layout.kind == Layout::Kind::rows && dialect.layout.width == 0 &&
                     dialect.filter.alphabet == Alphabet::numbers &&
                     dialect.filter.only_field.empty() && dialect.filter.dropped_fields.empty() &&
                     first <= limits::log_cards;
  if (!plain) return std::nullopt;
  reader.first_ = static_cast<std::uint32_t>(first);
  reader.shown_ = shown;
  reader.separator_ = reader.bracketed_ ? ',' : delimited ? syntax.separator[0] : ' ';
  reader.seen_in_.resize(cards);
  return reader;
}

const char* PlainNumbers::read_line(const char* at, std::uint16_t* cards) {
  const auto digit = [](char letter) { return static_cast<std::uint32_t>(letter - '0'); };
  const std::uint64_t attempt = ++attempt_;
  std::uint64_t* const seen_in = seen_in_.data();
  const std::size_t deck_size = seen_in_.size();
  const char separator = separator_;
  const std::uint32_t first = first_;
  if (bracketed_ && *at++ != '[') return nullptr;
  for (const std::uint16_t* const last = cards + shown_ - 1;; ++cards) {
    while (*at == ' ') ++at;
    std::uint32_t number = digit(at[0]);
    if (number > 9) return nullptr;
    // Whether a second digit follows cannot be predicted, so it is taken without a branch.
    const std::uint32_t second = digit(at[1]);
    const std::uint32_t has_second = second <= 9 ? 1 : 0;
    number += (9 * number + second) & (0 - has_second);
    at += 1 + has_second;
    for (; digit(*at) <= 9 && number < 2 * limits::log_cards; ++at)
      number = 10 * number + digit(*at);
    number -= first;
    if (number >= deck_size || seen_in[number] == attempt) return nullptr;
    seen_in[number] = attempt;
    *cards = static_cast<std::uint16_t>(number);
    if (cards == last) break;
    if (*at++ != separator) return nullptr;
  }
  if (*at == separator) ++at;
  while (*at == ' ') ++at;
  if (bracketed_ && *at++ != ']') return nullptr;
  return *at == '\n' ? at + 1 : nullptr;
}

bool PlainNumbers::take_numbers(std::span<const std::int64_t> numbers,
                                std::vector<std::uint16_t>& cards) {
  if (numbers.size() != shown_) return false;
  const std::uint64_t attempt = ++attempt_;
  const std::span seen_in(seen_in_);
  const std::uint64_t first = first_;
  const std::size_t size = cards.size();
  cards.resize(size + shown_);
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const std::uint64_t card = static_cast<std::uint64_t>(numbers[i]) - first;
    if (card >= seen_in.size() || std::exchange(seen_in[card], attempt) == attempt) {
      cards.resize(size);
      return false;
    }
    cards[size + i] = static_cast<std::uint16_t>(card);
  }
  return true;
}

bool PlainNumbers::read_numbers(TextReader& text, std::size_t most,
                                std::vector<std::uint16_t>& cards,
                                std::vector<std::int64_t>& lines) {
  for (std::size_t count = 0; count < most; ++count) {
    const std::span<const std::int64_t> numbers = text.numbers_on(text.line() + lines_ahead_);
    if (numbers.empty()) return false;
    if (!take_numbers(numbers, cards)) {
      for (; lines_ahead_ > 0; --lines_ahead_) text.take_line();
      break;
    }
    lines.push_back(text.line() + lines_ahead_++);
  }
  return true;
}

bool PlainNumbers::read(TextReader& text, std::size_t most, std::vector<std::uint16_t>& cards,
                        std::vector<std::int64_t>& lines) {
  if (text.has_numbers()) return read_numbers(text, most, cards, lines);
  for (std::size_t count = 0; count < most; ++count) {
    // Room for a whole line, however it is padded, so that one is seldom cut by the window's end.
    if (text.window().size() < 8 * shown_) text.extend();
    const std::size_t size = cards.size();
    cards.resize(size + shown_);
    const char* const start = text.window().data();
    const char* const end = read_line(start, cards.data() + size);
    if (end == nullptr) {
      cards.resize(size);
      break;
    }
    lines.push_back(text.line());
    text.pass(static_cast<std::size_t>(end - start), 1);
  }
  return true;
}
}  // namespace riffle::logs
