#include "logs/records/playing_card.hpp"

#include <algorithm>
#include <array>

#include "base/text/strings.hpp"
#include "logs/records/token.hpp"

namespace riffle::logs {
namespace {
enum class Part { rank, suit, filler };
struct Spelling {
  std::string_view text;
  Part part = Part::filler;
  int value = 0;
};

constexpr Spelling rank(std::string_view text, int value) { return {text, Part::rank, value - 1}; }
constexpr Spelling suit(std::string_view text, int value) { return {text, Part::suit, value}; }

// clang-format off
constexpr std::array spellings{
    suit("c", 0), suit("d", 1), suit("h", 2), suit("s", 3),
    rank("a", 1), rank("t", 10), rank("j", 11), rank("q", 12), rank("k", 13),
    rank("2", 2), rank("3", 3), rank("4", 4), rank("5", 5), rank("6", 6), rank("7", 7),
    rank("8", 8), rank("9", 9), rank("10", 10), rank("11", 11), rank("12", 12), rank("13", 13),
    rank("14", 1), rank("1", 1),
    suit("♣", 0), suit("♦", 1), suit("♥", 2), suit("♠", 3), suit("❤", 2),
    suit("♧", 0), suit("♢", 1), suit("♡", 2), suit("♤", 3),
    suit("clubs", 0), suit("diamonds", 1), suit("hearts", 2), suit("spades", 3),
    suit("club", 0), suit("diamond", 1), suit("heart", 2), suit("spade", 3),
    rank("ace", 1), rank("two", 2), rank("deuce", 2), rank("three", 3), rank("four", 4),
    rank("five", 5), rank("six", 6), rank("seven", 7), rank("eight", 8), rank("nine", 9),
    rank("ten", 10), rank("jack", 11), rank("knave", 11), rank("queen", 12), rank("king", 13),
    Spelling{"of"}, Spelling{"the"}, Spelling{"card"}, Spelling{"rank"}, Spelling{"suit"},
    Spelling{"ranks"}, Spelling{"suits"}, Spelling{"value"}, Spelling{"face"}, Spelling{"playing"},
    Spelling{"png"}, Spelling{"jpg"}, Spelling{"gif"}, Spelling{"svg"},
    // The selectors that ask for a sign as text or as an emoji.
    Spelling{"\uFE0E"}, Spelling{"\uFE0F"}};
// clang-format on

constexpr std::size_t longest_card_name = 64;

struct CardParts {
  int rank = -1;
  int suit = -1;
};

/// Completes `parts` from all of the lower-case text. It backtracks, as "spadeseven" needs.
std::optional<int> match_parts(std::string_view text, CardParts parts) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t_-.,:;=/|'\"()[]<>{}"), text.size()));
  if (text.empty()) {
    if (parts.rank < 0 || parts.suit < 0) return std::nullopt;
    return parts.suit * ranks_in_suit + parts.rank;
  }
  for (const Spelling& spelling : spellings) {
    if (spelling.text[0] != text[0] || !text.starts_with(spelling.text)) continue;
    CardParts more = parts;
    if (spelling.part != Part::filler) {
      int& slot = spelling.part == Part::rank ? more.rank : more.suit;
      if (slot >= 0) continue;
      slot = spelling.value;
    }
    if (const auto card = match_parts(text.substr(spelling.text.size()), more)) return card;
  }
  return std::nullopt;
}

/// U+1F0A1 onward: spades, hearts, diamonds and clubs, sixteen apart, with a knight after the jack.
std::optional<int> parse_glyph(std::string_view text) {
  if (text.size() == 7 && text.substr(4, 2) == "\xEF\xB8") text.remove_suffix(3);
  if (text.size() != 4 || !text.starts_with("\xF0\x9F")) return std::nullopt;
  const int offset = ((text[2] & 0x3F) << 6 | (text[3] & 0x3F)) - 0xA0;
  const int place = offset % 16;
  if (offset < 0 || offset >= 64 || place == 0 || place == 12 || place == 15) return std::nullopt;
  return (3 - offset / 16) * ranks_in_suit + place - (place > 12 ? 2 : 1);
}

std::optional<int> parse_part(std::string_view text, Part part) {
  if (text.size() > longest_card_name) return std::nullopt;
  if (text.ends_with("\uFE0F") || text.ends_with("\uFE0E")) text.remove_suffix(3);
  const std::string lower = lowercase(text);
  for (const Spelling& spelling : spellings) {
    if (spelling.part == part && spelling.text == lower) return spelling.value;
  }
  return std::nullopt;
}
}  // namespace

std::optional<int> parse_playing_card(std::string_view text) {
  if (text.size() < 2 || text.size() > longest_card_name) return std::nullopt;
  if (const auto card = parse_glyph(text)) return card;
  std::string lower = lowercase(text);
  // "0S" is the ten in two-letter codes, and "01S" is padded; "c14" belongs to c1, c2, ... c52.
  if (lower[0] == '0') lower = lower.size() == 2 ? "1" + lower : lower.substr(1);
  if (lower.size() == 3 && lower.ends_with("14")) return std::nullopt;
  return match_parts(lower, {});
}

std::optional<int> parse_rank(std::string_view text) { return parse_part(text, Part::rank); }

bool is_suit_name(std::string_view text) {
  return text.size() > 1 && parse_part(text, Part::suit).has_value();
}

bool is_joker(std::string_view text) {
  if (text.size() > longest_card_name) return false;
  const std::string lower = lowercase(text);
  return lower.find("joker") != std::string::npos ||
         is_among(lower, "jk jkr jo jk1 jk2 j1 j2 🃏 🂿 🃟 🃏\uFE0F");
}

std::string playing_card_code(int card) {
  return {"A23456789TJQK"[card % ranks_in_suit], "CDHS"[card / ranks_in_suit]};
}
}  // namespace riffle::logs
