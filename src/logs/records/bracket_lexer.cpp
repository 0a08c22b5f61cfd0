#include "logs/records/brackets.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <string_view>

#include "base/text/strings.hpp"
#include "base/text/unicode.hpp"

namespace riffle::logs {
namespace {
bool is_blank(char letter) {
  return letter == ' ' || letter == '\t' || letter == '\f' || letter == '\v';
}

Lexeme::Type type_of(char letter) {
  using Type = Lexeme::Type;
  if (letter == '[' || letter == '(' || letter == '{') return Type::open;
  if (letter == ']' || letter == ')' || letter == '}') return Type::close;
  if (letter == ',' || letter == ';' || letter == '|') return Type::comma;
  if (letter == ':' || letter == '=') return Type::assign;
  return letter == '\0' ? Type::end : letter == '\n' ? Type::line_end : Type::word;
}

std::optional<char32_t> take_hex(std::string_view& text, std::size_t digits) {
  std::uint32_t code = 0;
  if (text.size() < digits ||
      std::from_chars(text.data(), text.data() + digits, code, 16).ptr != text.data() + digits) {
    return std::nullopt;
  }
  text.remove_prefix(digits);
  return code;
}

void append_unescaped(std::string_view text, std::string& result) {
  while (!text.empty()) {
    const bool escaped = text[0] == '\\' && text.size() > 1;
    const char letter = text[escaped ? 1 : 0];
    text.remove_prefix(escaped ? 2 : 1);
    const std::size_t digits = letter == 'x' ? 2 : letter == 'u' ? 4 : letter == 'U' ? 8 : 0;
    auto code = escaped && digits > 0 ? take_hex(text, digits) : std::nullopt;
    if (!code) {
      result += escaped && (letter == 'n' || letter == 't' || letter == 'r') ? ' ' : letter;
      continue;
    }
    if (*code >> 10 == 0x36 && text.starts_with("\\u")) {
      text.remove_prefix(2);
      code = 0x10000 + ((*code & 0x3FF) << 10 | (take_hex(text, 4).value_or(0) & 0x3FF));
    }
    append_character(result, std::max(*code, U' '));
  }
}

/// False if no string starts here, or its line does not close it.
bool take_string(TextReader& text, Lexeme& lexeme) {
  // Python marks bytes with b, and once marked text with u.
  const std::size_t open = text.peek() == 'b' || text.peek() == 'u' ? 1 : 0;
  const char quote = text.peek(open);
  if (quote != '"' && quote != '\'') return false;
  std::size_t end = open + 1;
  for (; text.peek(end) != quote; ++end) {
    if (text.peek(end) == '\\') ++end;
    if (text.peek(end) == '\n' || text.peek(end) == '\0') return false;
  }
  lexeme.type = Lexeme::Type::quoted;
  append_unescaped(trimmed(text.window().substr(open + 1, end - open - 1)), lexeme.text);
  text.pass(end + 1);
  return true;
}

bool take_angled(TextReader& text, Lexeme& lexeme) {
  constexpr std::size_t longest = 200;
  if (text.peek() == '#' && text.peek(1) == '<') text.pass(1);
  if (text.peek() != '<' || !(is_letter(text.peek(1)) || text.peek(1) == '_')) return false;
  std::size_t end = 1;
  for (; text.peek(end) != '>'; ++end) {
    if (end == longest || text.peek(end) == '\n' || text.peek(end) == '\0') return false;
  }
  const std::string_view whole = text.window().substr(0, end + 1);
  const std::size_t colon = whole.find(": ");
  const bool member = colon != std::string_view::npos && whole.find('.') < colon;
  lexeme.text = member ? whole.substr(1, colon - 1) : whole;
  text.pass(end + 1);
  return true;
}

/// Whether one of Ruby's objects shows more than its class and address.
bool has_fields(TextReader& text) {
  std::size_t end = 0;
  while (text.peek(end) > ' ' && text.peek(end) != '>') ++end;
  return text.peek(end) != '>';
}

void take_bare_word(TextReader& text, Lexeme& lexeme) {
  std::size_t end = 0;
  while (true) {
    const char letter = text.peek(end);
    const bool in_time =
        letter == ':' && end > 0 && is_digit(text.peek(end - 1)) && is_digit(text.peek(end + 1));
    if (letter == ':' && text.peek(end + 1) == ':') {
      end += 2;
    } else if (in_time || (type_of(letter) == Lexeme::Type::word && !is_blank(letter) &&
                           (letter != '>' || lexeme.objects == 0))) {
      ++end;
    } else {
      break;
    }
  }
  lexeme.text = text.window().substr(0, end);
  text.pass(end);
}
}  // namespace

void read_lexeme(TextReader& text, Lexeme& lexeme) {
  lexeme.after_space = is_blank(text.peek());
  while (is_blank(text.peek())) text.pass(1);
  // A colon that follows no key begins a symbol, as in Ruby's [:ace, :hearts].
  const bool after_key = lexeme.type >= Lexeme::Type::word || lexeme.type == Lexeme::Type::close;
  if (text.peek() == ':' && is_letter(text.peek(1)) && (!after_key || lexeme.after_space))
    text.pass(1);
  lexeme.line = text.line();
  lexeme.text.clear();
  const char first = text.peek();
  lexeme.type = type_of(first);
  if (first == '#' && text.peek(1) == '<' && has_fields(text)) {
    if (text.peek(8) == ' ' && text.window().starts_with("#<struct")) text.pass(9);
    while (text.peek() > ' ' && text.peek() != '>') text.pass(1);
    lexeme = {Lexeme::Type::open, "{", lexeme.line, true, lexeme.objects + 1};
  } else if (first == '>' && lexeme.objects > 0) {
    text.pass(1);
    lexeme = {Lexeme::Type::close, "}", lexeme.line, false, lexeme.objects - 1};
  } else if (lexeme.type == Lexeme::Type::word) {
    if (!take_string(text, lexeme) && !take_angled(text, lexeme)) take_bare_word(text, lexeme);
  } else if (lexeme.type != Lexeme::Type::end) {
    lexeme.text += first;
    text.pass(first == '=' && text.peek(1) == '>' ? 2 : 1, first == '\n' ? 1 : 0);
  }
}
}  // namespace riffle::logs
