#include <algorithm>
#include <optional>
#include <utility>

#include "base/text/reader.hpp"
#include "base/text/strings.hpp"
#include "logs/cards/stated_deck.hpp"
#include "logs/records/limits.hpp"
#include "logs/records/record.hpp"

namespace riffle::logs {
namespace {
struct ListEntry {
  std::optional<std::int64_t> count{};
  Token card{};
  bool aside = false;
};

/// "4" or "4x" before a name; after it, "x4", or "4" if a comma or tab sets it apart.
std::optional<std::int64_t> copies_in(std::string_view text) {
  if (text.starts_with('x') || text.starts_with('X')) text.remove_prefix(1);
  if (text.ends_with('x') || text.ends_with('X')) text.remove_suffix(1);
  const Token token = make_token(text, 0);
  return token.kind() == TokenKind::number ? number_in(token) : std::nullopt;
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
  const Token whole = make_token(bare_name(text), line);
  const std::size_t first = text.find_first_of(" \t,;");
  if (whole.kind() == TokenKind::playing_card || first == std::string_view::npos)
    return {.card = whole};
  if (const auto count = copies_in(text.substr(0, first))) {
    return {count, make_token(bare_name(text.substr(first + 1)), line)};
  }
  const std::size_t last = text.find_last_of(" \t,;");
  const auto count = copies_in(text.substr(last + 1));
  if (count && (text[last] != ' ' || !is_digit(text[last + 1]))) {
    return {count, make_token(bare_name(text.substr(0, last)), line)};
  }
  return {.card = whole};
}

/// Drops the set and number that Pokémon TCG Live adds: "Map SVI 100", "Map SVI 100 PH".
Token without_set_code(const Token& card) {
  std::string_view name = card.text;
  if (name.ends_with(" PH")) name.remove_suffix(3);
  const std::size_t number = name.rfind(' ');
  const std::size_t set = name.substr(0, number).rfind(' ');
  if (set == std::string_view::npos || !is_digit(name.back())) return card;
  const std::string_view code = name.substr(set + 1, number - set - 1);
  const bool capitals = std::ranges::none_of(code, [](char letter) { return letter >= 'a'; });
  return capitals || code == "Energy" ? make_token(name.substr(0, set), card.line) : card;
}

bool names_cards_aside(std::string_view text) {
  // A Yu-Gi-Oh .ydk file has the sections "#main", "#extra" and "!side".
  return text == "#extra" ||
         is_among(skeleton(text),
                  "sideboard side sidedeck maybeboard commander companion extradeck about");
}

/// Whether the cards under this heading are in the deck; nothing if the line is no heading.
std::optional<bool> section_counts(std::string_view line) {
  if (is_digit(line[0]) || line.starts_with("SB:")) return std::nullopt;
  if (names_cards_aside(line)) return false;
  const std::string heading = skeleton(line);
  // "Lands (24)" heads the lands, but "Lands,24" lists them.
  const std::size_t bracket = line.rfind('(');
  const bool totalled = line.ends_with(')') && bracket != std::string_view::npos &&
                        copies_in(line.substr(bracket + 1, line.size() - bracket - 2));
  const bool type =
      is_among(heading,
               "creatures spells lands instants sorceries artifacts enchantments planeswalkers")
          ? totalled || std::ranges::none_of(line, is_digit)
          : totalled && is_among(heading,
                                 "creature land instant sorcery artifact enchantment planeswalker "
                                 "pokémon pokemon trainer energy");
  // "Trainer: 9" and "Total Cards: 60" are no cards.
  if (type || stripped(line, "0123456789 ").ends_with(':') ||
      is_among(heading, "deck main maindeck mainboard decklist"))
    return true;
  return std::nullopt;
}

struct ListHeader {
  std::string separator{};
  std::int64_t line = 0;
  std::size_t count = 0;
  std::size_t name = 0;
  /// The column that says which cards are in the sideboard.
  std::size_t board = 0;
};

Tokens list_cells(std::string_view line, const std::string& separator, const std::string& path,
                  std::int64_t number) {
  TextReader text(line, path, number);
  const Syntax::Form form = separator == " " ? Syntax::Form::spaced : Syntax::Form::delimited;

  RecordStream records = line_records(text, {.form = form, .separator = separator});
  const Record* record = records.next();
  return record != nullptr ? record->tokens : Tokens{};
}

/// The first line that names a column of counts and one of cards. Text above it is a title.
std::optional<ListHeader> find_list_header(const std::vector<std::string_view>& lines,
                                           const std::string& path) {
  constexpr std::int64_t longest_title = 20;
  for (std::int64_t line = 1; line <= std::min<std::int64_t>(longest_title, std::ssize(lines));
       ++line) {
    if (std::ranges::count(lines[line - 1], '"') % 2 != 0) continue;
    for (const char* separator : {",", ";", "\t", " "}) {
      const Tokens cells = list_cells(lines[line - 1], separator, path, line);
      // "4 Card Count" is a card, and so may a longer name be.
      if (std::string_view(separator) == " " && cells.size() != 2) continue;
      const auto column = [&](std::string_view names) {
        const auto named = [&](const Token& cell) { return is_among(skeleton(cell.text), names); };
        const auto found = std::ranges::find_if(cells, named);
        return found == cells.end() ? SIZE_MAX : static_cast<std::size_t>(found - cells.begin());
      };
      const ListHeader header{separator, line, column("count quantity qty copies amount"),
                              column("name card cardname"), column("board section category")};
      if (header.count != SIZE_MAX && header.name != SIZE_MAX) return header;
    }
  }
  return std::nullopt;
}

ListEntry table_entry(std::string_view line, const ListHeader& header, const std::string& path,
                      std::int64_t number) {
  const Tokens cells = list_cells(line, header.separator, path, number);
  const auto cell = [&](std::size_t column) -> std::string_view {
    return column < cells.size() ? std::string_view(cells[column].text) : "";
  };
  const auto count = copies_in(cell(header.count));
  if (!count || cell(header.name).empty()) {
    refuse_at(path, number,
              "the header calls for a count and a name, not {}; if "
              "the line is a remark, start it with #",
              in_quotes(line));
  }
  return {count, make_token(bare_name(cell(header.name)), number),
          names_cards_aside(cell(header.board))};
}

ListEntry line_entry(std::string_view line, std::int64_t number) {
  const bool aside = line.starts_with("SB:") && line.size() > 3;
  ListEntry entry = list_entry(aside ? trimmed(line.substr(3)) : line, number);
  entry.aside = aside;
  return entry;
}

/// Whether several sections each begin with a line that has no count, and no other line lacks one.
/// Those lines are then headings, in whatever language.
bool sections_are_headed(const std::vector<std::string_view>& lines) {
  int sections = 0;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (trimmed(lines[i]).empty()) continue;
    const bool first = i == 0 || trimmed(lines[i - 1]).empty();
    const bool last = i + 1 == lines.size() || trimmed(lines[i + 1]).empty();
    if (first == line_entry(trimmed(lines[i]), 0).count.has_value() || (first && last))
      return false;
    sections += first ? 1 : 0;
  }
  return sections > 1;
}

/// Magic Online marks a sideboard by an empty line alone. Other lists put one before their lands,
/// so a long sideboard needs a main deck that has its basic lands, or a size that the whole has
/// not.
bool ends_in_sideboard(const Tokens& list, std::size_t main) {
  if (main >= 60 && list.size() <= main + 15) return true;
  const bool basics = std::any_of(list.begin(), list.begin() + main, [&](const Token& card) {
    return std::ranges::count(list.begin(), list.begin() + main, card.key, &Token::key) > 4;
  });
  const bool whole = list.size() == 60 || list.size() == 99 || list.size() == 100;
  return main >= 40 &&
         (main == 40 || main == 60 ? basics || !whole : basics && !whole && main < 60);
}

/// Among lines with counts, one without may be a title.
void point_out_uncounted(const Tokens& uncounted, std::size_t entries, StatedDeck& deck) {
  if (uncounted.empty() || 2 * uncounted.size() > entries) return;
  deck.notes.push_back(
      fmt::format("Line {} of the deck list, {}, has no count and is taken for one card{}; if it "
                  "is a title, start it with #.",
                  uncounted[0].line, in_quotes(uncounted[0].text),
                  uncounted.size() > 1 ? fmt::format(", like {} more", uncounted.size() - 1) : ""));
}
}  // namespace

StatedDeck read_deck_list(const std::string& path) {
  return parse_deck_list(read_text_file(path, limits::deck_list_bytes), path);
}

StatedDeck parse_deck_list(std::string_view text, const std::string& path) {
  if (trimmed(text).starts_with("<"))
    refuse_at(path, 1, "this is XML, as in Magic Online's .dek; export the deck list as text");
  const std::vector<std::string_view> lines = split(text, "\n");
  const std::optional<ListHeader> header = find_list_header(lines, path);
  const bool headed = !header && sections_are_headed(lines);
  StatedDeck deck;
  Tokens uncounted;
  std::size_t entries = 0;
  std::int64_t line_number = 0;
  std::int64_t left_out = 0;
  bool counts = true;
  std::size_t last_gap = 0;
  bool after_gap = false;
  int gaps = 0;
  for (const std::string_view untrimmed : lines) {
    if (++line_number <= (header ? header->line : 0)) continue;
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
    // With spaces between its columns, a table is an ordinary list.
    const ListEntry entry = header && header->separator != " "
                                ? table_entry(untrimmed, *header, path, line_number)
                                : line_entry(line, line_number);
    if (headed && !entry.count) continue;
    const std::int64_t copies = entry.count.value_or(1);
    require_readable_size(std::ssize(deck.list) + copies,
                          fmt::format("{}:{}: the deck", path, line_number));
    if (entry.aside || !counts) {
      left_out += copies;
      continue;
    }
    if (std::exchange(after_gap, false) && !deck.list.empty()) {
      last_gap = deck.list.size();
      ++gaps;
    }
    deck.list.insert(deck.list.end(), copies, entry.card);
    ++entries;
    if (!entry.count) uncounted.push_back(entry.card);
  }
  if (left_out == 0 && gaps == 1 && ends_in_sideboard(deck.list, last_gap)) {
    left_out = static_cast<std::int64_t>(deck.list.size() - last_gap);
    deck.list.resize(last_gap);
  }
  deck.cards = deck.list.size();
  for (const Token& card : deck.list) deck.short_list.push_back(without_set_code(card));
  if (deck.cards < 2) {
    throw InvalidInput(
        fmt::format("{} lists {}; a deck list has a line for each kind, as in '4 Fog'", path,
                    counted(std::ssize(deck.list), "card")));
  }
  deck.notes.push_back(fmt::format(
      "The deck is the {} of {}{}.", counted(std::ssize(deck.list), "card"), path,
      left_out > 0 ? fmt::format(", without the {} in its sideboard or set aside", left_out) : ""));
  point_out_uncounted(uncounted, entries, deck);
  return deck;
}
}  // namespace riffle::logs
