#include "logs/records/roles.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "base/text/strings.hpp"
#include "logs/records/token.hpp"

namespace riffle::logs {
namespace {
/// The runs of letters in "card_position" or "cardPosition", in lower case.
std::vector<std::string> name_parts(std::string_view name) {
  std::vector<std::string> parts;
  char previous = ' ';
  for (const char letter : name.substr(0, 200)) {
    if (is_letter(letter)) {
      if (!is_letter(previous) || (previous >= 'a' && letter < 'a')) parts.emplace_back();
      parts.back() += static_cast<char>(letter | 0x20);
    }
    previous = letter;
  }
  return parts;
}

bool any_part_in(const std::vector<std::string>& parts, std::string_view list) {
  const std::vector<std::string_view> known = split(list, " ");
  return std::ranges::find_first_of(parts, known) != parts.end();
}

constexpr std::string_view start_parts =
    "before original orig initial start starting sorted unshuffled ordered input old from";
}  // namespace

Role role_of(std::string_view name) {
  const std::vector<std::string> parts = name_parts(name);
  if (any_part_in(parts, "position pos place slot depth location sort")) {
    // Where a card began is that card's name.
    return any_part_in(parts, start_parts) ? Role::card : Role::position;
  }
  // "faceUp" and "isFaceCard" are flags.
  if (any_part_in(parts, "up down is")) return Role::unknown;
  if (any_part_in(parts, "suit suits")) return Role::suit;
  if (any_part_in(parts, "rank ranks face")) return Role::rank;
  if (any_part_in(parts, "card")) return Role::card;
  if (any_part_in(parts,
                  "trial deck shuffle run sim simulation rep replicate iteration iter game round "
                  "sample hand deal try attempt experiment state stage phase step riffle ind")) {
    return Role::deck;
  }
  if (any_part_in(parts, "value values name item code")) return Role::card;
  if (any_part_in(parts, "id index idx i no number row seed time timestamp date unnamed label")) {
    return Role::label;
  }
  return Role::unknown;
}

bool names_a_start(std::string_view name) {
  return any_part_in(name_parts(name), start_parts) && !names_a_result(name);
}

bool names_a_result(std::string_view name) {
  return any_part_in(name_parts(name), "after shuffled result");
}

bool names_a_summary(std::string_view name) {
  const std::vector<std::string> parts = name_parts(name);
  return parts.size() <= 2 && any_part_in(parts, "total totals sum mean average");
}

bool reports_a_failure(std::string_view text) {
  const std::string lower = lowercase(text);
  return std::ranges::any_of(
      split("error exception traceback fail panic segmentation abort killed", " "),
      [&](std::string_view sign) { return lower.find(sign) != std::string::npos; });
}
}  // namespace riffle::logs
