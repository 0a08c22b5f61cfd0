#include "logs/records/token.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "base/random.hpp"
#include "base/text/strings.hpp"
#include "logs/records/playing_card.hpp"

namespace riffle::logs {
namespace {
constexpr std::size_t most_digits = 18;

std::string_view take_digits(std::string_view& text) {
  std::size_t length = 0;
  while (length < text.size() && is_digit(text[length])) ++length;
  const std::string_view digits = text.substr(0, length);
  text.remove_prefix(length);
  return digits;
}

std::optional<std::int64_t> digits_value(std::string_view digits) {
  if (digits.empty() || digits.size() > most_digits) return std::nullopt;
  std::int64_t value = 0;
  for (const char digit : digits) value = value * 10 + (digit - '0');
  return value;
}

/// A whole number as programs print it: "45", "45.", "45,0", "4.50e+01", "45L", "45n". This runs
/// for every token, most of which are no numbers, so it cannot be parse_number, which throws.
std::optional<std::int64_t> printed_whole(std::string_view text) {
  const std::string_view whole = take_digits(text);
  if (text.empty() || text == "L" || text == "n" || whole.empty()) return digits_value(whole);
  std::string_view fraction;
  if (text[0] == '.' || text[0] == ',') {
    text.remove_prefix(1);
    fraction = take_digits(text);
  }
  std::size_t point = whole.size();
  if (text.starts_with("e+") || text.starts_with("E+")) {
    text.remove_prefix(2);
    const auto exponent = digits_value(take_digits(text));
    if (!exponent) return std::nullopt;
    point += static_cast<std::size_t>(*exponent);
  }
  if (!text.empty() || point > most_digits) return std::nullopt;
  std::string digits = std::string(whole).append(fraction);
  if (digits.find_first_not_of('0', point) != std::string::npos) return std::nullopt;
  digits.resize(point, '0');
  return digits_value(digits);
}

constexpr std::string_view null_words =
    "undefined null none nil nan na n/a <na> <nil> #n/a #ref! #value! #name? #div/0! #spill! #num! "
    "#null!";

/// The same for every letter case, way to compose accents, apostrophe and run of spaces.
std::string folded(std::string_view text) {
  std::string lower = lowercase(text);
  const auto spaces = [](char a, char b) { return a == ' ' && b == ' '; };
  lower.erase(std::unique(lower.begin(), lower.end(), spaces), lower.end());
  if (std::ranges::all_of(lower, [](char byte) { return (byte & 0x80) == 0; })) return lower;
  const auto straightened = [](utf8proc_int32_t code, void*) { return code == U'’' ? '\'' : code; };
  utf8proc_uint8_t* mapped = nullptr;
  const auto length = utf8proc_map_custom(
      reinterpret_cast<const utf8proc_uint8_t*>(lower.data()),
      static_cast<utf8proc_ssize_t>(lower.size()), &mapped,
      static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE | UTF8PROC_IGNORE),
      straightened, nullptr);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
  return length < 0 ? lower : std::string(mapped, mapped + length);
}

std::uint64_t hash_of(std::string_view text) {
  std::uint64_t hash = text.size();
  for (const char byte : text) hash = Random::mixed(hash + static_cast<unsigned char>(byte));
  return hash;
}

Key key_of(std::string_view text) {
  if (text.empty()) return make_key(TokenKind::empty, 0);
  if (const auto number = printed_whole(text)) return make_key(TokenKind::number, *number);
  if (const auto card = parse_playing_card(text)) return make_key(TokenKind::playing_card, *card);
  const std::string name = folded(text);
  const TokenKind kind = is_among(name, null_words) ? TokenKind::null
                         : is_joker(name)           ? TokenKind::joker
                                                    : TokenKind::name;
  return make_key(kind, hash_of(name));
}
}  // namespace

Token make_token(std::string_view text, std::int64_t line) {
  return {std::string(text), key_of(text), line};
}

Key exact_key(std::string_view text) { return make_key(TokenKind::name, hash_of(text)); }

Token rank_and_suit(const Token& rank, const Token& suit) {
  // An enum's member may come after the names of its module and type.
  const auto member = [](const Token& part) {
    return part.text.substr(part.text.find_last_of(".:") + 1);
  };
  Token card = make_token(member(rank) + " " + member(suit), rank.line);
  // Other cards sort by name, and so by suit if that comes first.
  if (card.kind() == TokenKind::playing_card) return card;
  return make_token(trimmed(suit.text + " " + rank.text), rank.line);
}

std::string joined_text(const Tokens& tokens) {
  std::string text;
  for (const Token& token : tokens) {
    if (!text.empty() && !token.text.empty()) text += ' ';
    text += token.text;
  }
  return text;
}

bool is_among(std::string_view text, std::string_view list) {
  for (std::size_t end = 0; end != std::string_view::npos; list.remove_prefix(end + 1)) {
    end = list.find(' ');
    if (list.substr(0, end) == text) return true;
  }
  return false;
}

std::string_view stripped(std::string_view text, std::string_view signs) {
  text = text.substr(0, text.find_last_not_of(signs) + 1);
  return text.substr(std::min(text.find_first_not_of(signs), text.size()));
}

std::string skeleton(std::string_view text) {
  std::string letters = lowercase(text);
  std::erase_if(letters, [](char byte) { return !is_letter(byte) && (byte & 0x80) == 0; });
  return letters;
}

std::optional<std::int64_t> number_in(const Token& token) {
  if (token.kind() == TokenKind::number) return static_cast<std::int64_t>(value_of(token.key));
  std::string_view rest = token.text;
  while (!rest.empty() && !is_digit(rest[0])) rest.remove_prefix(1);
  const auto number = digits_value(take_digits(rest));
  return std::ranges::any_of(rest, is_digit) ? std::nullopt : number;
}

bool counts_up(const Tokens& tokens) {
  std::size_t numbered = 0;
  std::int64_t previous = 0;
  for (const Token& token : tokens) {
    const auto number = number_in(token);
    if (!number) continue;
    if (numbered++ > 0 && *number != previous + 1) return false;
    previous = *number;
  }
  return numbered >= 2 && 2 * numbered >= tokens.size();
}

std::optional<std::int64_t> heading_number(std::string_view text) {
  bool compound = false;
  while (!text.empty()) {
    const std::string_view digits = take_digits(text);
    const bool continues = !digits.empty() && text.size() > 1 && is_digit(text[1]) &&
                           std::string_view("-:./T").find(text[0]) != std::string_view::npos;
    if (!digits.empty() && !compound && !continues) return digits_value(digits);
    compound = continues;
    if (!text.empty()) text.remove_prefix(1);
  }
  return std::nullopt;
}

bool naturally_before(std::string_view a, std::string_view b) {
  // Each run of digits is written after its length, so that plain comparison orders by value.
  const auto sortable = [](std::string_view text) {
    std::string result;
    while (!text.empty()) {
      std::string_view digits = take_digits(text);
      if (digits.empty()) {
        result += is_letter(text[0]) ? static_cast<char>(text[0] | 0x20) : text[0];
        text.remove_prefix(1);
        continue;
      }
      digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size()));
      result += '0';
      result += static_cast<char>(std::min<std::size_t>(digits.size(), 127));
      result += digits;
    }
    return result;
  };
  const int order = sortable(a).compare(sortable(b));
  return order != 0 ? order < 0 : a < b;
}
}  // namespace riffle::logs
