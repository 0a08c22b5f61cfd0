#include <algorithm>
#include <map>

#include "base/text/strings.hpp"
#include "logs/guess/survey.hpp"

namespace riffle::logs {
namespace {
using ColumnSet = Layout::Columns;

/// The columns that may play each part; an empty set stands for no such column.
struct Casting {
  std::vector<ColumnSet> decks{};
  std::vector<ColumnSet> positions{};
  std::vector<ColumnSet> cards{};
};

Casting cast_by_names(const std::vector<std::string>& header) {
  std::map<Role, ColumnSet> named;
  for (std::size_t column = 0; column < header.size(); ++column) {
    if (std::ranges::none_of(header[column], is_digit))
      named[role_of(header[column])].push_back(column);
  }
  Casting casting;
  for (const std::size_t column : named[Role::deck]) casting.decks.push_back({column});
  if (named[Role::deck].size() > 1) casting.decks.push_back(named[Role::deck]);
  for (const std::size_t column : named[Role::position]) casting.positions.push_back({column});
  const ColumnSet& ranks = named[Role::rank].empty() ? named[Role::card] : named[Role::rank];
  if (!named[Role::suit].empty() && !ranks.empty()) {
    casting.cards.push_back({ranks[0], named[Role::suit][0]});
  }
  if (header.size() == 2 && !casting.positions.empty() && named[Role::label].size() == 1 &&
      skeleton(header[named[Role::label][0]]) == "id")
    casting.cards.push_back(named[Role::label]);
  // "card" itself comes before "card_index" and "value".
  ColumnSet cards = named[Role::card];
  std::stable_partition(cards.begin(), cards.end(),
                        [&](std::size_t column) { return skeleton(header[column]) == "card"; });
  if (casting.cards.empty() || !named[Role::rank].empty()) {
    for (const std::size_t column : cards) casting.cards.push_back({column});
  }
  return casting;
}

/// Applies --field: CARD, or DECK,POSITION,CARD with "-" for no such column.
bool cast_by_field(const Body& body, const std::string& field, Casting& casting) {
  const auto names = split(field, ",");
  if (names.size() != 1 && names.size() != 3) return false;
  std::vector<ColumnSet> columns;
  for (const std::string_view name : names) {
    const auto column = find_column(body.header, trimmed(name));
    const bool absent = names.size() == 3 && columns.size() < 2 && (name.empty() || name == "-");
    if (!absent && (!column || *column >= body.width)) return false;
    columns.push_back(absent ? ColumnSet{} : ColumnSet{*column});
  }
  casting.cards = {columns.back()};
  if (columns.size() == 3) {
    casting.decks = {columns[0]};
    casting.positions = {columns[1]};
  }
  return true;
}

bool share_a_column(const ColumnSet& a, const ColumnSet& b) {
  return std::ranges::find_first_of(a, b) != a.end();
}

/// Gives each part that no name fills to every column whose values allow it.
void cast_by_values(const Body& body, const std::vector<Column>& facts, Casting& casting) {
  const std::size_t rows = body.records.size();
  const Casting named = casting;
  ColumnSet free;
  for (std::size_t column = 0; column < facts.size(); ++column) {
    const auto holds = [&](const std::vector<ColumnSet>& sets) {
      return !sets.empty() && share_a_column(sets[0], {column});
    };
    if (!holds(named.decks) && !holds(named.positions) && !holds(named.cards))
      free.push_back(column);
  }
  // A pair in brackets is more likely a rank and a suit than a deck and a card.
  const bool pairs = body.width == 2 && body.records[0].list > 0 && body.header.empty();
  for (const std::size_t column : free) {
    if (named.decks.empty() && !pairs && 2 * facts[column].distinct <= rows)
      casting.decks.push_back({column});
    // "Song 7" is a card, unless such names count up.
    const bool plain =
        !facts[column].keys.empty() && (kind_of(facts[column].keys.back()) == TokenKind::number ||
                                        2 * facts[column].steps >= rows);
    if (named.positions.empty() && plain && facts[column].may_hold_places())
      casting.positions.push_back({column});
    if (named.cards.empty() && facts[column].distinct > 1) casting.cards.push_back({column});
  }
  if (named.decks.empty()) casting.decks.emplace_back();
  if (!named.positions.empty()) return;
  // Positions and cards look alike, but a table is more often in the order of its positions.
  std::stable_partition(casting.positions.begin(), casting.positions.end(),
                        [&](const ColumnSet& set) { return 2 * facts[set[0]].steps >= rows; });
  if (body.width == 2 || !named.cards.empty()) casting.positions.emplace_back();
}
}  // namespace

std::optional<std::size_t> find_column(const std::vector<std::string>& header,
                                       std::string_view name) {
  if (name.empty()) return std::nullopt;
  const auto named = std::ranges::find(header, lowercase(name), lowercase);
  if (named != header.end()) return static_cast<std::size_t>(named - header.begin());
  const Token number = make_token(name, 0);
  if (number.kind() != TokenKind::number || value_of(number.key) == 0) return std::nullopt;
  return value_of(number.key) - 1;
}

std::vector<LayoutChoice> long_table_choices(const Body& body, const std::string& field) {
  const std::size_t width = std::max(body.width, body.header.size());
  if (body.width < 2 || width > scores::named_columns || body.records.size() < 2) return {};
  Casting casting = cast_by_names(body.header);
  if (!field.empty() && !cast_by_field(body, field, casting)) return {};
  const bool named =
      !casting.cards.empty() && (!casting.decks.empty() || !casting.positions.empty());
  if (width > scores::unnamed_columns && casting.cards.empty() &&
      (casting.decks.empty() || casting.positions.empty()))
    return {};
  const bool placed = !casting.positions.empty();
  std::vector<Column> facts;
  for (std::size_t column = 0; column < width; ++column) facts.emplace_back(body, column, SIZE_MAX);
  const std::size_t rows = body.records.size();
  // Where every row has a deck of its own, a row is not one card.
  std::erase_if(casting.decks, [&](const ColumnSet& set) {
    return set.size() == 1 && facts[set[0]].distinct == rows && body.complete;
  });
  if (named && casting.decks.empty() && !placed) return {};
  cast_by_values(body, facts, casting);

  std::vector<LayoutChoice> choices;
  for (const ColumnSet& position : casting.positions) {
    for (const ColumnSet& deck : casting.decks) {
      for (const ColumnSet& cards : casting.cards) {
        if (share_a_column(deck, position) || share_a_column(deck, cards) ||
            share_a_column(position, cards) || (deck.empty() && position.empty())) {
          continue;
        }
        // Several columns of cards beside one of positions are decks in columns.
        if (!named && width > 3 && !deck.empty() && facts[deck[0]].distinct == 1) continue;
        if (deck.empty() && width > 2 && casting.cards.size() > 1 && cards.size() == 1 &&
            (cards[0] >= body.header.size() || skeleton(body.header[cards[0]]) != "card"))
          continue;
        // With no places, a column that jumps about is rather half of a card than its deck.
        if (!named && position.empty() && !facts[deck[0]].is_counter()) continue;
        if (!placed && !position.empty()) {
          const Column& places = facts[position[0]];
          // Decks in columns have no deck's name either; and a row's number is no position.
          if (deck.empty() &&
              (2 * places.steps < rows || (width > 2 && body.header.empty()) ||
               (places.distinct == rows && width > 2 && field.empty() && cards.size() == 1))) {
            continue;
          }
          if (!deck.empty() && facts[deck[0]].distinct > 1 && places.distinct == rows) continue;
        }
        LayoutChoice choice{{.kind = Layout::Kind::long_table,
                             .width = width,
                             .cards = cards,
                             .paired = cards.size() == 2,
                             .deck = deck},
                            {.hands = named ? 1 : scores::inferred_hands,
                             .least_drops = named ? scores::least_drops : 0,
                             .lone_deck = named || deck.empty(),
                             .placed = !position.empty()},
                            named};
        if (!position.empty()) choice.layout.position = position[0];
        // A table that is held whole anyway gives its decks in the order of their numbers.
        for (const bool scattered : {body.complete, !body.complete}) {
          choice.layout.scattered = scattered;
          if (!scattered || !deck.empty()) choices.push_back(choice);
        }
      }
    }
  }
  return choices;
}
}  // namespace riffle::logs
