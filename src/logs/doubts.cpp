#include "logs/doubts.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/text/strings.hpp"
#include "logs/records/roles.hpp"
#include "logs/records/scores.hpp"
#include "logs/sorted_hands.hpp"

namespace riffle::logs {
namespace {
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

/// "Shuffled" and "After cut" may be two stages of one shuffle, or two shuffles.
std::optional<Doubt> doubt_about_labels(const Records& decks) {
  const auto words = [](const Record& deck) { return skeleton(deck.label + deck.aside); };
  const auto recurs = [&](const Record& deck) {
    const auto count = static_cast<std::size_t>(std::ranges::count(decks, words(deck), words));
    return count > 1 && scores::telling_rows * count >= decks.size();
  };
  if (decks.size() < 2 || words(decks[0]) == words(decks[1]) || !recurs(decks[0]) ||
      !recurs(decks[1]))
    return std::nullopt;
  return Doubt{fmt::format(
      "Decks marked {} and {} are tested together. If they are stages of one shuffle, choose one "
      "with --lines.",
      in_quotes(trimmed(decks[0].label + " " + decks[0].aside)),
      in_quotes(trimmed(decks[1].label + " " + decks[1].aside)))};
}

/// A sideboard that was taken for part of the deck is never dealt.
std::optional<Doubt> doubt_about_list(const Records& decks, const CardTable& table) {
  std::set<std::optional<CardTable::Kind>> seen;
  for (const Record& deck : decks) {
    for (const Token& card : deck.tokens) seen.insert(table.find(card));
  }
  std::vector<CardTable::Kind> unseen = table.new_deck();
  std::erase_if(unseen, [&](CardTable::Kind kind) { return seen.contains(kind); });
  const double missed =
      std::pow(1 - share_of(unseen.size(), table.cards()), decks.size() * table.shown());
  if (missed * scores::odds_to_refuse >= 1 || seen.size() + 1 >= decks.size() * table.shown() / 2)
    return std::nullopt;
  return Doubt{fmt::format(
      "No hand holds {} of the deck list's cards, such as {}. If they are set aside, put the line "
      "'Sideboard' above them.",
      unseen.size(), in_quotes(table.kinds()[unseen.back()].text))};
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
  if (dialect.layout.cards.size() == 1 && dialect.layout.cards[0] < dialect.header.size() &&
      table.first_number() && !hands && !options.inverse && options.field.empty()) {
    const std::string& name = dialect.header[dialect.layout.cards[0]];
    if (role_of(name) != Role::card && dialect.header.size() > 1 && !dialect.layout.position)
      doubts.push_back(
          {fmt::format("The numbers under {} are taken for cards. If they are the cards' places, "
                       "give --inverse.",
                       in_quotes(name))});
  }
  if (const auto doubt =
          hands && names_a_file(options.deck) ? doubt_about_list(decks, table) : std::nullopt)
    doubts.push_back(*doubt);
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
  if (const auto doubt = options.chained ? std::nullopt : doubt_about_labels(decks))
    doubts.push_back(*doubt);
  if (const auto doubt = doubt_about_names(decks)) doubts.push_back(*doubt);
  if (hands && seem_partly_sorted(decks)) {
    doubts.push_back(
        {"The cards of a hand come in much the same order each time. If the program sorts its "
         "hands, give --unordered."});
  }
  return doubts;
}
}  // namespace riffle::logs
