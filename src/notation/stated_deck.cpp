#include "notation/stated_deck.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <optional>
#include <utility>

#include "base/text.hpp"
#include "notation/decode.hpp"
#include "notation/log_limits.hpp"
#include "notation/record.hpp"
#include "riffle/deck.hpp"

namespace riffle::notation {
namespace {
struct ListEntry {
  std::int64_t count = 1;
  Word card{};
};

/// "4" or "4x" before a name; after it, "x4", or "4" if a comma or tab sets it apart.
std::optional<std::int64_t> copies_in(std::string_view text) {
  if (text.starts_with('x') || text.starts_with('X')) text.remove_prefix(1);
  if (text.ends_with('x') || text.ends_with('X')) text.remove_suffix(1);
  const Word word = make_word(text, 0);
  return word.kind() == WordKind::number ? number_in(word) : std::nullopt;
}

/// Drops quotes, and the set and number that Arena adds: "Fog (M10) 182".
std::string_view bare_name(std::string_view name) {
  name = trimmed(name);
  if (name.size() > 2 && name.front() == '"' && name.back() == '"')
    name = name.substr(1, name.size() - 2);
  const std::size_t set = name.rfind(" (");
  const std::size_t end = name.find(") ", set);
  const bool printing = end != std::string_view::npos && end - set <= 8 && end + 2 < name.size() &&
                        is_digit(name[end + 2]);
  return printing ? name.substr(0, set) : name;
}

ListEntry list_entry(std::string_view text, std::int64_t line) {
  const Word whole = make_word(bare_name(text), line);
  const std::size_t first = text.find_first_of(" \t,;");
  if (whole.kind() == WordKind::playing_card || first == std::string_view::npos) return {1, whole};
  if (const auto count = copies_in(text.substr(0, first))) {
    return {*count, make_word(bare_name(text.substr(first + 1)), line)};
  }
  const std::size_t last = text.find_last_of(" \t,;");
  const auto count = copies_in(text.substr(last + 1));
  if (count && (text[last] != ' ' || !is_digit(text[last + 1]))) {
    return {*count, make_word(bare_name(text.substr(0, last)), line)};
  }
  return {1, whole};
}

bool is_among(const std::string& word, std::string_view list) {
  const auto known = split(list, " ");
  return std::ranges::find(known, word) != known.end();
}

/// Whether the cards under this heading are in the deck; nothing if the line is no heading.
std::optional<bool> section_counts(std::string_view line) {
  const std::string heading = skeleton(line);
  if (is_digit(line[0])) return std::nullopt;
  if (is_among(heading, "sideboard side sidedeck maybeboard commander companion extradeck about")) {
    return false;
  }
  const bool header =
      is_among(heading, "countname namecount quantityname qtyname countcard cardcount");
  if (header || line.ends_with(':') ||
      is_among(heading, "deck main maindeck mainboard decklist creatures spells lands")) {
    return true;
  }
  return std::nullopt;
}

StatedDeck read_deck_list(const std::string& path) {
  const std::string text = read_text_file(path, limits::deck_list_bytes);
  StatedDeck deck;
  std::int64_t line_number = 0;
  std::int64_t left_out = 0;
  bool counts = true;
  std::size_t last_gap = 0;
  bool after_gap = false;
  int gaps = 0;
  for (const std::string_view untrimmed : split(text, "\n")) {
    ++line_number;
    const std::string_view line =
        trimmed(untrimmed.substr(0, untrimmed.find_last_not_of(",; ") + 1));
    after_gap = after_gap || line.empty();
    if (line.empty()) continue;
    const auto section = section_counts(line);
    counts = section.value_or(counts);
    if (section || is_comment(line)) {
      after_gap = false;
      continue;
    }
    const bool aside = line.starts_with("SB:") && line.size() > 3;
    const ListEntry entry = list_entry(aside ? trimmed(line.substr(3)) : line, line_number);
    require_readable_size(std::ssize(deck.list) + entry.count,
                          at_line(path, line_number, "the deck"));
    if (aside || !counts) {
      left_out += entry.count;
      continue;
    }
    if (std::exchange(after_gap, false) && !deck.list.empty()) {
      last_gap = deck.list.size();
      ++gaps;
    }
    deck.list.insert(deck.list.end(), entry.count, entry.card);
  }
  // Magic Online marks a sideboard, of 15 cards at most, by an empty line alone.
  if (left_out == 0 && gaps == 1 && last_gap >= 60 && deck.list.size() <= last_gap + 15) {
    left_out = static_cast<std::int64_t>(deck.list.size() - last_gap);
    deck.list.resize(last_gap);
  }
  deck.cards = deck.list.size();
  if (deck.cards < 2) {
    throw InvalidInput(
        fmt::format("{} lists {}; a deck list has a line for each kind, as in '4 Fog'", path,
                    counted(std::ssize(deck.list), "card")));
  }
  deck.notes.push_back(fmt::format(
      "The deck is the {} of {}{}.", counted(std::ssize(deck.list), "card"), path,
      left_out > 0 ? fmt::format(", without the {} in its sideboard or set aside", left_out) : ""));
  return deck;
}
}  // namespace

bool names_a_file(const std::string& text) {
  std::error_code error;
  if (std::filesystem::exists(text, error)) return true;
  const std::size_t dot = text.rfind('.');
  const bool extension =
      dot != std::string::npos && dot + 1 < text.size() && is_letter(text[dot + 1]);
  return text.find_first_of(" ,\n") == std::string::npos && (extension || text.starts_with('/'));
}

void require_readable_size(std::int64_t cards, const std::string& what) {
  if (cards <= static_cast<std::int64_t>(limits::log_cards)) return;
  throw LimitExceeded(fmt::format("{} has more than {} cards, which is the limit for a log", what,
                                  with_commas(limits::log_cards)));
}

StatedDeck read_stated_deck(const std::string& text_or_path) {
  if (text_or_path.empty()) return {};
  std::optional<Deck> deck;
  try {
    deck.emplace(std::string_view(text_or_path));
  } catch (const InvalidInput&) {
    if (!names_a_file(text_or_path)) throw;
    return read_deck_list(text_or_path);
  }
  require_readable_size(deck->cards(), "--deck");
  return {.cards = static_cast<std::size_t>(deck->cards()), .kinds = deck->kinds()};
}
}  // namespace riffle::notation
