#include "logs/doubts.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "base/text/strings.hpp"
#include "logs/records/scores.hpp"

namespace riffle::logs {
namespace {
/// A program may sort by any key, so what shows it is that two cards always meet in one order.
struct Meetings {
  Meetings(const Records& decks, std::size_t hand) {
    for (auto deck = decks.begin();
         deck != decks.end() && (reversed == 0 || alike + reversed < scores::tried_rows); ++deck) {
      for (std::size_t i = 0; i < deck->tokens.size(); ++i) {
        for (std::size_t j = i - std::min(i % hand, scores::telling_cards); j < i; ++j) {
          const Key above = deck->tokens[j].key;
          const Key card = deck->tokens[i].key;
          if (above == card) continue;
          if (j + 1 == i) ++(above < card ? rises : falls);
          const auto [first, is_new] =
              first_order.try_emplace(std::minmax(above, card), above < card);
          if (!is_new) ++(first->second == (above < card) ? alike : reversed);
        }
      }
    }
  }

  /// Whether some cards meet in a ring, as the cuts of one deck do. No sort gives that.
  [[nodiscard]] bool form_a_ring() const {
    std::multimap<Key, Key> below;
    std::map<Key, std::size_t> above;
    for (const auto& [pair, rising] : first_order) {
      const auto [upper, lower] = rising ? pair : std::pair(pair.second, pair.first);
      below.emplace(upper, lower);
      above.try_emplace(upper);
      ++above[lower];
    }
    std::vector<Key> placed;
    for (const auto& [card, count] : above) {
      if (count == 0) placed.push_back(card);
    }
    for (std::size_t i = 0; i < placed.size(); ++i) {
      for (auto [next, end] = below.equal_range(placed[i]); next != end; ++next) {
        if (--above[next->second] == 0) placed.push_back(next->second);
      }
    }
    return placed.size() < above.size();
  }

  /// For each pair that met, the lesser first, whether that one lay above.
  std::map<std::pair<Key, Key>, bool> first_order;
  /// Of pairs that met before; and of neighbours.
  std::size_t alike = 0, reversed = 0, rises = 0, falls = 0;
};

/// Half of a name comes in every deck just as a card does. Only its place tells.
std::optional<Doubt> doubt_about_names(const Records& decks) {
  const Tokens& first = decks[0].tokens;
  std::vector<std::size_t> halves;
  for (std::size_t i = 0; i + 1 < first.size() && halves.size() < scores::telling_cards; ++i) {
    const auto is_followed = [&](const Record& deck) {
      const auto at = std::ranges::find(deck.tokens, first[i].key, &Token::key);
      return deck.tokens.end() - at > 1 && at[1].key == first[i + 1].key;
    };
    if (first[i].kind() == TokenKind::name && first[i].key != first[i + 1].key &&
        !holds(first[i].text, " ") && std::ranges::all_of(decks, is_followed))
      halves.push_back(i);
  }
  // One such pair in two decks may be chance, but several are not.
  const bool telling =
      decks.size() > 2 ? decks.size() * first.size() * halves.size() >= 5 * scores::telling_cards
                       : decks.size() == 2 && halves.size() >= 3;
  if (!telling) return std::nullopt;
  return Doubt{
      fmt::format("{} is always followed by {}; if they are one name, put commas between the "
                  "cards, and a colon after any label.",
                  in_quotes(first[halves[0]].text), in_quotes(first[halves[0] + 1].text))};
}

/// Few lines give little to tell cards from labels by, or decks from hands.
std::optional<Doubt> doubt_about_few_lines(const Records& decks, const Dialect& dialect,
                                           const CardTable& table, const ReadOptions& options) {
  const Record& top = decks[0];
  const bool card_a_line =
      table.shown() == 1 ? decks.size() > 1 && decks.size() <= scores::telling_rows * table.cards()
                         : decks.size() == 1 && top.tokens[1].line != top.line;
  if (table.shown() < table.cards() && card_a_line && options.layout.empty() && !options.replace) {
    return Doubt{
        "Each line holds one card. If each is a hand, give --layout rows; if they lie in one deck "
        "or hand, give --layout blocks.",
        true};
  }
  if (table.shown() + 1 == table.cards() && table.shown() >= scores::telling_cards)
    return Doubt{
        "Each deck is one card short of --deck. If whole decks were meant, a card was lost.", true};
  if (decks.size() > 1 || !options.deck.empty() || !options.separator.empty() ||
      !options.field.empty() || options.labels)
    return std::nullopt;
  const bool named = std::ranges::count(top.tokens, TokenKind::name, &Token::kind) > 0;
  const std::size_t beside = top.label.size() + top.aside.size();
  const bool picked =
      dialect.layout.width > 2 || dialect.layout.kind == Layout::Kind::columns || !top.keys.empty();
  if (!named && !picked && beside <= 2 * joined_text(top.tokens).size()) return std::nullopt;
  return Doubt{fmt::format(
      "No second deck confirms that the cards were told from the text around them: {} were read, "
      "from {} to {}. If that is wrong, give --separator, --labels or --field.",
      top.tokens.size(), in_quotes(top.tokens[0].text), in_quotes(top.tokens.back().text))};
}

/// Whether each deck's line has a whole number that is no card, no constant and no counter.
bool have_counts(const Records& decks, std::string_view start, std::int64_t first_line) {
  const auto lines = split(start, "\n");
  std::map<std::size_t, Keys> columns;
  std::size_t rows = 0;
  for (; rows < decks.size() && decks[rows].line - first_line < std::ssize(lines); ++rows) {
    Keys cards = keys_of(decks[rows].tokens);
    std::string glued = joined_text(decks[rows].tokens);
    std::erase(glued, ' ');
    cards.push_back(make_token(glued, 0).key);
    std::size_t column = 0;
    for (const auto word : split(lines[decks[rows].line - first_line], " \t\r,;|=()[]{}\"'")) {
      std::string number(stripped(word, ":x"));
      // A point may part thousands.
      if (number.size() > 4 && number[0] != '0' && number[number.size() - 4] == '.')
        std::erase(number, '.');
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

/// Riffles are seldom all cut alike, but a deck always holds as many of each kind.
std::vector<Doubt> doubts_about_drops(const Records& decks, const CardTable& table) {
  const auto top = [&](const Record& deck) {
    return std::ranges::count(deck.tokens, table.kinds()[0].key, &Token::key);
  };
  if (table.kinds().size() != 2 ||
      std::ranges::count(decks, top(decks[0]), top) < std::ssize(decks))
    return {};
  return {{fmt::format("The two symbols are taken for the drops of a riffle. If they are kinds of "
                       "card, such as colours, give --deck {}+{}.",
                       top(decks[0]), std::ssize(decks[0].tokens) - top(decks[0])),
           true}};
}

void add_constant_ends(const Records& decks, const Layout& layout, const CardTable& table,
                       std::vector<Doubt>& doubts) {
  const Tokens& first = decks[0].tokens;
  const bool hands = table.shown() < table.cards();
  const auto is_constant = [&](std::size_t place) {
    const double share =
        share_of(std::ranges::count(table.new_deck(), table.find(first[place])), table.cards());
    return decks.size() > 2 && std::pow(share, decks.size()) * scores::odds_against_chance < 1 &&
           std::ranges::all_of(decks, [&](const Record& deck) {
             return deck.tokens[place].key == first[place].key;
           });
  };
  const bool rows = layout.kind == Layout::Kind::rows;
  const auto add = [&](std::string_view verb, std::string_view end, const Token& entry,
                       const std::string& option) {
    doubts.push_back(
        {fmt::format("Every deck {} with {}. Either the {} card never moves, or it is no card but "
                     "a size or a label; if so, {}.",
                     verb, in_quotes(entry.text), end,
                     option.empty() ? "take it out of the log" : "give " + option)});
  };
  const std::size_t labels = layout.cards.empty() ? 1 : layout.cards[0] + 1;
  const std::size_t last = first.size() - 1;
  if (is_constant(0))
    add("begins", "top", first[0], rows ? fmt::format("--labels {}", labels) : "");
  if (is_constant(last))
    add("ends", "bottom", first[last], rows && !hands ? fmt::format("--deck {}", last) : "");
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
  if (2 * chance >= 1 || decks[0].tokens.back().line != decks[0].line) return std::nullopt;
  std::vector<Keys> held;
  for (const Record& deck : decks) held.push_back(keys_of(deck.tokens));
  if (std::set(held.begin(), held.end()).size() < held.size() ||
      !have_counts(decks, start, first_line))
    return std::nullopt;
  const char* const text =
      "No deck comes twice, and each has a number beside it, as in a tally with a column too many "
      "or a count missing. "
      "Write just a deck and its count on each line, as in '3 1 2: 17'; or, if the numbers are "
      "labels, give --layout rows";
  if (chance * scores::odds_to_refuse < 1 || std::ranges::is_sorted(held) ||
      holds(lowercase(start.substr(0, start.find('\n'))), "count"))
    refuse_at(given.name, decks[0].line, "the counts cannot be read. {}", text);
  if (chance * scores::odds_against_chance >= 1) return std::nullopt;
  return Doubt{std::string(text) + ".", true};
}

void refuse_lone_remark(const Records& decks, std::string_view start, std::int64_t first_line,
                        const Given& given) {
  const Record& deck = decks[0];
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

std::vector<Doubt> find_doubts(const Records& decks, const Dialect& dialect, const CardTable& table,
                               const ReadOptions& options) {
  if (table.drops())
    return options.notation.empty() ? doubts_about_drops(decks, table) : std::vector<Doubt>{};
  const bool hands = table.shown() < table.cards();
  std::vector<Doubt> doubts;
  if (const auto doubt = doubt_about_few_lines(decks, dialect, table, options))
    doubts.push_back(*doubt);
  if (dialect.leaves_out_names && options.field.empty() && !options.labels) {
    doubts.push_back(
        {"A column of names that vary as cards would is left out. If they are cards or parts of "
         "cards, say how the log is written with --separator, --layout or --field.",
         true});
  }
  if (dialect.placed_by_rows) {
    doubts.push_back(
        {"No column gives each card's place, so the row order was used. If the rows are in some "
         "other order, sort them by place, or name the columns with --field DECK,POSITION,CARD.",
         true});
  }
  if (decks[0].count) {
    doubts.push_back(
        {"The number beside each deck is taken for how often it came up; if it is a label, give "
         "--layout rows, without --tally."});
    return doubts;
  }
  std::size_t repeats = 0;
  std::size_t sorted = 0;
  for (std::size_t i = 0; i < decks.size(); ++i) {
    repeats += i > 0 && same_cards(decks[i], decks[i - 1]) ? 1 : 0;
    sorted += count_falls(decks[i]) == 0 ? 1 : 0;
  }
  const std::size_t kinds = count_distinct(keys_of(decks[0].tokens));
  const double by_chance = share_of(decks.size(), count_orders(kinds, kinds));
  const bool all_alike = repeats + 1 == decks.size() && repeats > scores::telling_rows &&
                         !table.has_repeats() && kinds > 1;
  if (all_alike ||
      (2 * repeats + 1 >= decks.size() && static_cast<double>(repeats) > 2 * by_chance)) {
    doubts.push_back(
        {"The same deck comes again and again. If the log shows a deck twice, or before its "
         "shuffle, or if what was shuffled was not read, choose the shuffled decks with --lines or "
         "--field."});
  }
  if (repeats + 1 == decks.size()) return doubts;
  if (!hands && !options.chained && options.start != "first" && count_falls(decks[0]) == 0 &&
      static_cast<double>(sorted) > 2 * by_chance) {
    doubts.push_back(
        {fmt::format("The deck on line {} is sorted{}, but is taken for data. If it is a header or "
                     "the order before a shuffle, give --header; if each deck was shuffled from "
                     "the one before, give --chained.",
                     decks[0].line, sorted > 1 ? fmt::format(", like {} more", sorted - 1) : "")});
  }
  add_constant_ends(decks, dialect.layout, table, doubts);
  if (const auto doubt = doubt_about_names(decks)) doubts.push_back(*doubt);
  if (const Meetings pairs(hands ? decks : Records{}, decks[0].tokens.size());
      pairs.alike > 3 * pairs.reversed + scores::telling_cards) {
    doubts.push_back(
        {"The cards of a hand come in much the same order each time. If the program sorts its "
         "hands, give --unordered."});
  }
  return doubts;
}

std::size_t sorted_hand_size(const Records& decks, bool hands) {
  const std::size_t shown = decks[0].tokens.size();
  const auto is_first = [&](const Record& deck) { return same_cards(deck, decks[0]); };
  if (std::ranges::all_of(decks, is_first)) return 0;
  for (std::size_t hand = shown; hand > 1; --hand) {
    const bool may_be = hand == shown ? hands
                                      : shown % hand == 0 && hand > scores::telling_rows &&
                                            decks.size() >= scores::telling_cards;
    if (!may_be) continue;
    const Meetings pairs(decks, hand);
    const bool monotone = std::min(pairs.rises, pairs.falls) == 0 &&
                          pairs.rises + pairs.falls > scores::telling_cards;
    const bool by_a_key = pairs.reversed == 0 && pairs.alike > 4 * scores::telling_cards;
    if (monotone || (by_a_key && !pairs.form_a_ring())) return hand;
  }
  return 0;
}
}  // namespace riffle::logs
