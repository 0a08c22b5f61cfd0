#include "logs/false_decks.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <set>

#include "base/text/strings.hpp"
#include "logs/records/formats.hpp"
#include "logs/records/scores.hpp"

namespace riffle::logs {
namespace {
/// Whether a number stands beside each deck that is no card, no constant and no counter.
bool have_counts(const Records& decks, std::string_view start, std::int64_t first_line) {
  const auto lines = split(start, "\n");
  std::map<std::size_t, Keys> columns;
  std::size_t rows = 0;
  for (; rows < decks.size() && decks[rows].line - first_line < std::ssize(lines); ++rows) {
    const Record& deck = decks[rows];
    Keys cards = keys_of(deck.tokens);
    std::string glued = joined_text(deck.tokens);
    std::erase(glued, ' ');
    cards.push_back(make_token(glued, 0).key);
    const bool own_line = decks[0].line != decks[1].line && deck.tokens.back().line == deck.line;
    const std::string text = own_line && (deck.list == 0 || deck.aside.empty())
                                 ? std::string(lines[deck.line - first_line])
                                 : glued + " " + joined_text(deck.tokens) + " " + deck.aside;
    std::size_t column = 0;
    for (const auto word : split(text, " \t\r,;|=()[]{}\"'-")) {
      // A share counts too, and a point may part thousands.
      std::string number(stripped(word, ":x%"));
      if (std::ranges::count(cards, make_token(number, 0).key) == 0) std::erase(number, '.');
      const Key key = make_token(number, 0).key;
      if (const auto card = std::ranges::find(cards, key); card != cards.end()) {
        cards.erase(card);
      } else if (kind_of(key) == TokenKind::number) {
        columns[column++].push_back(key);
      }
    }
  }
  return std::ranges::any_of(columns, [&](const auto& column) {
    const auto jumps = [](Key above, Key below) { return below - above > 1; };
    return column.second.size() + 1 >= rows &&
           std::ranges::adjacent_find(column.second, jumps) != column.second.end();
  });
}
}  // namespace

std::optional<Doubt> doubt_about_counts(const Records& decks, const CardTable& table,
                                        std::string_view start, std::int64_t first_line,
                                        const Given& given) {
  const ReadOptions& options = given.options;
  if (decks[0].count || table.has_repeats() || !options.layout.empty() || options.labels ||
      !options.field.empty())
    return std::nullopt;
  // The chance that so many fair decks all differ.
  const double orders = count_orders(table.cards(), table.shown());
  double chance = 1;
  for (std::size_t i = 0; i < decks.size(); ++i) chance *= 1 - share_of(i, orders);
  if (2 * chance >= 1) return std::nullopt;
  std::vector<Keys> held;
  for (const Record& deck : decks) held.push_back(keys_of(deck.tokens));
  if (std::set(held.begin(), held.end()).size() < held.size() ||
      !have_counts(decks, start, first_line))
    return std::nullopt;
  const char* const text =
      "No deck comes twice, and each has a number beside it, as in a tally with a column too many "
      "or a whole count missing. Write just a deck and its count on each line, as in '3 1 2: 17'; "
      "or, if the numbers are "
      "labels, give --layout rows";
  if (chance * scores::odds_to_refuse < 1 || std::ranges::is_sorted(held) ||
      holds(lowercase(start.substr(0, start.find('\n'))), "count"))
    refuse_at(given.name, decks[0].line, "the counts cannot be read. {}", text);
  if (chance * scores::odds_against_chance >= 1) return std::nullopt;
  return Doubt{std::string(text) + ".", true};
}

void refuse_non_decks(const Records& decks, std::string_view start, std::int64_t first_line,
                      const Given& given) {
  const Record& deck = decks[0];
  const auto is_type = [](const Token& name) {
    const std::size_t dot = name.text.find('.', 1);
    return name.text.starts_with("Instance of") ||
           (dot != std::string::npos && std::isupper(name.text[dot + 1] & 0x7F) != 0);
  };
  if (given.deck.cards == 0 && count_distinct(keys_of(deck.tokens)) < scores::telling_rows &&
      decks.size() * deck.tokens.size() >= scores::telling_cards &&
      std::ranges::any_of(deck.tokens, is_type) &&
      std::ranges::all_of(decks, [&](const Record& other) { return same_cards(other, deck); }))
    refuse_at(given.name, deck.line, fmt::runtime(type_for_cards),
              in_quotes(std::ranges::find_if(deck.tokens, is_type)->text));
  const bool worded = !skeleton(deck.aside + joined_text(deck.tokens)).empty();
  if (decks.size() > 1 || deck.list > 0 || !worded || deck.tokens.back().line != deck.line ||
      !given.options.separator.empty() || given.deck.cards > 0)
    return;
  const auto lines = split(start, "\n");
  for (std::int64_t i = 0; i < std::ssize(lines); ++i) {
    if (first_line + i == deck.line || is_comment(lines[i]) ||
        lines[i].find_first_of("[({") == std::string_view::npos ||
        std::ranges::count(lines[i], ',') <= std::ssize(deck.tokens) || holds(deck.text, ","))
      continue;
    refuse_at(given.name, first_line + i,
              "this list is longer than the only deck that was found, on line {}. Give --lines "
              "with text that only the deck's line holds",
              deck.line);
  }
}
}  // namespace riffle::logs
