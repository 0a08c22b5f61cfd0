#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text/strings.hpp"
#include "logs/guess/survey.hpp"
#include "logs/records/limits.hpp"

namespace riffle::logs {
namespace {
/// Rounding must not break a tie between readings.
constexpr double least_gain = 1e-9;

Body filtered(const Sample& sample, const RowFilter& filter, const std::string& name) {
  Body body{{sample.syntax, sample.text, {}, sample.complete, sample.numerals}};
  FilteredRecords records(filter, name);
  for (RecordStream kept = records.pass(stored(sample.records)); Record* record = kept.next();) {
    body.tokens += record->tokens.size();
    body.records.push_back(std::move(*record));
  }
  if (body.records.empty()) return body;
  body.width = commonest_width(body.records);
  body.followed = sample.records.back().line > body.records.back().line;
  for (const Record& record : sample.records)
    body.tokens_left_out += filter.wants(record) ? record.tokens.size() : 0;
  // A header that numbers the columns is explained, and so is not left out.
  const std::size_t column_numbers = counts_up(records.header()) ? records.header().size() : 0;
  body.tokens_left_out -= body.tokens + column_numbers;
  body.numerals -= std::min(body.numerals, column_numbers);
  body.header = body.records[0].keys;
  if (body.header.empty() && sample.syntax.packing == Packing::none) {
    for (const Token& token : records.header()) body.header.push_back(token.text);
    // R and pandas print no name above the rows' own names.
    if (!body.header.empty() && body.header.size() + 1 == body.width)
      body.header.emplace(body.header.begin());
    const std::size_t spare =
        sample.syntax.form == Syntax::Form::delimited && body.width > 1 ? 3 : 0;
    // A title of the right length, such as "Shuffle 1 of 4", names no columns.
    const auto numbers = std::ranges::count_if(
        body.header, [](const std::string& text) { return number_in({text}).has_value(); });
    const bool title = sample.syntax.form != Syntax::Form::delimited && body.width > 2 &&
                       numbers > 0 && 2 * numbers + 1 <= std::ssize(body.header) &&
                       filter.header_line == 0 &&
                       std::ranges::count(records.header(), TokenKind::number, &Token::kind) > 0;
    if (title || body.header.size() < body.width || body.header.size() > body.width + spare)
      body.header.clear();
  }
  return body;
}

/// All that a part of a deck can show is that no card comes twice.
double partial_score(const Body& body, const Records& decks, const LayoutChoice& choice) {
  if (choice.named) return scores::part_of_a_table;
  if (choice.layout.kind == Layout::Kind::columns) {
    const std::size_t in_row = count_distinct(keys_of(body.records.back().tokens));
    if (in_row > limits::log_cards) return 0;
    // A row that repeats its cards many times over is no deck.
    if (in_row > 2 && body.width > 16 * in_row) return scores::part_of_a_table;
  }
  const Census census(decks);
  std::size_t distinct = 0;
  for (const Keys& held : census.held) distinct += count_distinct(held);
  if (census.cells < 2 * decks.size()) return 0;
  return scores::part_of_a_table * std::pow(share_of(distinct, census.cells), 16);
}

Allowances narrowed(Allowances allowances, const Allowances& limit) {
  allowances.hands *= limit.hands;
  if (allowances.least_drops > 0) allowances.least_drops = limit.least_drops;
  allowances.lone_deck = allowances.lone_deck && limit.lone_deck;
  allowances.names *= limit.names;
  return allowances;
}

/// What speaks against a reading, however good its decks.
double plausibility(const Body& body, const LayoutChoice& choice) {
  // "Song 7" is better read whole than as a label and a number.
  const Tokens& last = body.records.back().tokens;
  const bool numbered_names = body.syntax.form == Syntax::Form::spaced && !choice.named &&
                              last.size() == 2 && last[0].kind() == TokenKind::name &&
                              last[1].kind() == TokenKind::number && body.width == 2;
  const bool split_cells = body.syntax.form == Syntax::Form::spaced &&
                           !body.syntax.separator.empty() &&
                           choice.layout.kind == Layout::Kind::long_table &&
                           std::ranges::count(last, TokenKind::name, &Token::kind) > 0;
  // A reading that leaves out most of the text would pass over the very faults that it should find.
  const double kept =
      share_of(body.tokens + scores::longest_remark, body.tokens + body.tokens_left_out + 1);
  return (numbered_names || split_cells ? scores::split_names : 1) *
         std::min(1.0, kept / scores::least_share_kept);
}

/// Whether the cards rise, but for a heading among numbers and, if allowed, for the last; or count
/// up again and again.
bool is_unshuffled(Record deck, bool may_turn) {
  Tokens& cards = deck.tokens;
  const auto is_name = [](const Token& token) { return token.kind() == TokenKind::name; };
  if (std::ranges::count_if(cards, is_name) == 1 && cards.size() > 3) std::erase_if(cards, is_name);
  const auto jumps = [&](Key above, Key card) {
    return card != above + 1 && (card != cards[0].key || card == above);
  };
  const Keys keys = keys_of(cards);
  if (keys.size() > scores::telling_rows && std::ranges::adjacent_find(keys, jumps) == keys.end())
    return true;
  if (may_turn) cards.pop_back();
  return count_falls(deck) == 0;
}

/// Nothing confirms a lone deck that is damaged, or only names. The likeliest holds the most text,
/// and no label: no name has the marks of one, and it is not so that they count up, or that just
/// one begins with a digit.
double tidiness(const Body& body, const Tokens& cards) {
  const auto is_odd = [](const Token& card) {
    const std::size_t comma = card.text.find(',');
    return card.text.find_first_of("\t\":;=|[") != std::string::npos || holds(card.text, "  ") ||
           holds(card.text, "│") || holds(card.text, "->") ||
           (comma != std::string::npos && card.text[comma + 1] != ' ');
  };
  const auto is_numbered = [](const Token& card) { return is_digit(card.text[0]); };
  const auto is_worded = [](char byte) {
    return is_digit(byte) || is_letter(byte) || (byte & 0x80) != 0;
  };
  const double held = share_of(std::ranges::count_if(joined_text(cards), is_worded) + 1,
                               std::ranges::count_if(body.text, is_worded) + 1);
  const bool odd = std::ranges::any_of(cards, is_odd) || counts_up(cards) ||
                   std::ranges::count_if(cards, is_numbered) == 1;
  return (odd ? scores::odd_names : 1) * std::pow(held, scores::weight_of_text_held);
}

/// Whether a whole set of playing cards lacks one that the text holds.
bool drops_a_card(const Body& body, const Contents& contents) {
  const auto is_dropped = [&](std::string_view word) {
    const Key key = make_token(word, 0).key;
    return kind_of(key) == TokenKind::playing_card && std::ranges::count(contents.cards, key) == 0;
  };
  return contents.basis == Contents::Basis::complete_set &&
         kind_of(contents.cards[0]) == TokenKind::playing_card &&
         std::ranges::any_of(split(body.text.substr(0, 1 << 12), " \t\n,;|:=[](){}\"'"),
                             is_dropped);
}

/// What speaks against these decks. Labels and counters make flawless ones, which must not win
/// over real decks with a fault in them.
double credibility(const Body& body, const Layout& layout, const Records& decks) {
  // A first column that counts positions turns over at the end if its 0 is taken for a header.
  const bool may_turn = layout.kind == Layout::Kind::blocks && layout.cards == Layout::Columns{0};
  const bool unshuffled =
      std::ranges::all_of(decks, [&](const Record& deck) { return is_unshuffled(deck, may_turn); });
  const bool lone = decks.size() == 1;
  if (unshuffled && lone && body.tokens_left_out > body.tokens + scores::longest_remark) return 0;
  const std::size_t cards =
      layout.width > 0 ? body.records.size() * layout.cards.size() : body.tokens;
  // The rows' own numbers are no reading of what the rows hold.
  if (lone && layout.cards.size() == 1 && layout.width > 1) {
    const Column column(body, layout.cards[0]);
    if (column.is_index() && (column.distinct < column.keys.size() || 4 * cards < body.numerals))
      return 0;
  }
  // Even a lone deck of names is likelier than its header, and no deck at all is safer.
  const bool packed =
      body.syntax.packed_column > 0 || (body.followed && body.syntax.packing == Packing::list);
  if (unshuffled && lone && (packed || body.tokens_left_out >= body.tokens))
    return body.followed ? 0 : scores::title;
  if (unshuffled && (layout.width > 0 || 2 * body.tokens_left_out > body.tokens))
    return lone ? scores::title : scores::counter;

  // One column that repeats itself, picked from several, is rather the decks' numbers or positions.
  const Tokens& first = decks[0].tokens;
  if (lone && layout.width > 1 && layout.cards.size() == 1 &&
      layout.kind != Layout::Kind::long_table && body.header.empty() &&
      count_distinct(keys_of(first)) < first.size())
    return scores::label;

  // What is the same in every deck is not what was shuffled, if it was cut into characters or
  // sorted.
  const bool spelt = body.syntax.packing == Packing::characters;
  const auto alike = std::ranges::count_if(
      decks, [&](const Record& deck) { return same_cards(deck, decks.back()); });
  const bool fixed = alike > 1 && alike + (spelt ? 1 : 0) >= std::ssize(decks);
  if (fixed && (spelt || std::ranges::any_of(decks, &Record::reordered))) return scores::label;
  // The year in a title is no deck of four.
  if (lone && spelt && body.syntax.packed_column > 0 && body.tokens_left_out > 0)
    return scores::title;

  if (7 * cards < body.numerals || (lone && body.tokens_left_out >= body.tokens))
    return scores::most_numbers_unused;
  return lone && 2 * cards < body.numerals ? scores::some_numbers_unused : 1;
}

/// A shuffled shoe never shows each card once before any comes again; decks laid end to end do.
bool begins_with_whole_pack(const Record& deck) {
  const Keys keys = keys_of(deck.tokens);
  const std::size_t pack = count_distinct(keys);
  const std::size_t telling = pack >= scores::telling_cards ? pack : 4 * pack;
  for (std::size_t at = 0; at < telling && at + pack <= keys.size(); at += pack) {
    if (count_distinct({keys.begin() + at, keys.begin() + at + pack}) < pack) return false;
  }
  return pack >= scores::telling_rows && std::max(telling, 2 * pack) <= keys.size();
}

/// A cell that holds a whole deck is one of a row, or at most one of a block.
bool suits_syntax(const Layout& layout, const Syntax& syntax) {
  if (syntax.form >= Syntax::Form::count_first && layout.kind != Layout::Kind::rows) return false;
  if (syntax.packing == Packing::none) return true;
  if (syntax.packing == Packing::characters && syntax.packed_column > 0 &&
      layout.kind != Layout::Kind::rows)
    return false;
  const bool interleaved = layout.cards.size() > 1 && layout.cards[1] == layout.cards[0] + 2;
  return (layout.width == 0 || (interleaved && syntax.packing == Packing::list)) && !layout.split &&
         layout.kind != Layout::Kind::columns;
}

/// The first decks of a reading; none if they pass a limit.
Records first_decks(const Body& body, const Layout& layout) {
  const std::size_t rows = layout.scattered ? scores::tried_scattered_rows : SIZE_MAX;
  Records decks;
  try {
    RecordStream stream = open_decks(stored(body.records, rows), layout, {});
    for (std::size_t cells = 0; Record* deck = stream.next();) {
      cells += decks.emplace_back(std::move(*deck)).tokens.size();
      if (decks.size() == scores::tried_decks ||
          (cells >= scores::tried_cells && decks.size() >= scores::telling_rows))
        return decks;
    }
  } catch (const LimitExceeded&) {
    return {};
  }
  // The end of the sample may cut the last deck short.
  if (!body.complete && decks.size() > 1 && layout.kind != Layout::Kind::rows) decks.pop_back();
  return decks;
}

/// Where a row is one card, a column that varies as cards would, and that the cards do not explain.
std::optional<std::size_t> unexplained_column(const Body& body, Layout layout,
                                              const Records& decks) {
  if (layout.cards.size() != 1 || layout.kind == Layout::Kind::columns || decks.size() < 2 ||
      layout.width > scores::label_columns)
    return std::nullopt;
  for (std::size_t column = 0, own = layout.cards[0]; column < layout.width; ++column) {
    if (column == own || column == layout.position || Column(body, column, 0).named_label) continue;
    layout.cards = {column};
    const Records others = first_decks(body, layout);
    if (const Census census(others); !census.confirmed || census.seems_fixed()) continue;
    std::map<Key, Key> partners;
    for (const Record& row : body.records) {
      if (row.tokens.size() < layout.width) continue;
      const Key other = row.tokens[column].key;
      if (partners.try_emplace(row.tokens[own].key, other).first->second != other) return column;
    }
  }
  return std::nullopt;
}

struct Trial {
  double score = 0;
  std::size_t shown = 0;
  Records decks{};
};

Trial try_layout(const Body& body, const LayoutChoice& choice, const Given& given) {
  const Layout& layout = choice.layout;
  Records decks = first_decks(body, layout);
  const bool lone = layout.kind == Layout::Kind::blocks && layout.size == 0;
  if (decks.empty() || (lone && decks.size() > 1 && given.options.layout.empty())) return {};
  // Rows that each fall short of the stated deck are hands, not the beginnings of blocks.
  const auto is_a_row = [&](const Record& deck) { return deck.tokens.size() == body.width; };
  if (layout.size == given.deck.cards && layout.size > body.width && body.width > 1 &&
      given.options.layout.empty() && std::ranges::all_of(decks, is_a_row))
    return {};
  if ((layout.scattered && body.records.size() > scores::tried_scattered_rows) ||
      (!body.complete && (layout.scattered || layout.kind == Layout::Kind::columns))) {
    return {partial_score(body, decks, choice)};
  }
  const Contents contents = guess_contents(decks, choice.allowances, given);
  const auto faults =
      std::ranges::count_if(decks, [](const Record& deck) { return deck.fault.has_value(); });
  double score =
      contents.score * std::lerp(1, scores::wrong_positions, share_of(faults, decks.size()));
  if (!choice.named) score *= credibility(body, layout, decks);
  // Places that travel with their cards say where those began.
  if (layout.position && decks.size() > 1 && !Column(body, *layout.position).is_counter() &&
      std::ranges::all_of(decks, [&](const Record& deck) { return same_cards(deck, decks[0]); }))
    score *= scores::label;
  // Any word can be cut into characters, so a cell among others must make fair decks.
  if (body.syntax.packing == Packing::characters && !decks[0].aside.empty() &&
      given.options.separator != "none" &&
      contents.score < (decks.size() == 1 ? scores::good : scores::poor) && given.deck.cards == 0)
    return {};
  if (decks.size() == 1 && contents.score < scores::good && !choice.named)
    score *= tidiness(body, decks[0].tokens);
  if (drops_a_card(body, contents)) score *= scores::some_numbers_unused;
  if (decks.size() == 1 && given.deck.cards == 0 && begins_with_whole_pack(decks[0]))
    score *= scores::unlikely;
  // Hands from a deck with repeats, laid end to end, make decks that are nearly right.
  const bool joined = layout.kind != Layout::Kind::rows && !layout.marked && body.header.empty() &&
                      given.deck.kinds.size() + given.deck.list.size() > 0;
  if (joined && (decks.size() > 1 ? Census(decks).agreement < scores::good
                                  : contents.score < 1 && body.width > 1))
    score *= scores::joined_hands;
  // Any part of a log of hands makes hands too, so the reading that keeps more is the better.
  if (contents.shown < given.deck.cards)
    score *= std::lerp(1, scores::some_numbers_unused,
                       share_of(body.tokens_left_out, body.tokens + body.tokens_left_out));
  return {score, contents.shown, std::move(decks)};
}

/// Where decks run down the page, notes whether a column that is left out holds names that come
/// and come again, and whether none of them counts the rows.
void account_for_columns(const Body& body, Dialect& dialect) {
  const Layout& layout = dialect.layout;
  bool counted =
      layout.position || (layout.cards.size() > 1 && !layout.paired) || body.records.back().number;
  bool varies = false;
  for (std::size_t index = 0; layout.kind != Layout::Kind::rows && index < layout.width; ++index) {
    if (std::ranges::count(layout.cards, index) + std::ranges::count(layout.deck, index) > 0)
      continue;
    const Column column(body, index);
    counted = counted || (2 * column.rises >= column.keys.size() && column.is_counter());
    if (column.distinct < 2 || column.distinct == column.keys.size()) continue;
    varies = true;
    if (layout.kind != Layout::Kind::long_table && column.role != Role::label &&
        !column.is_counter() && kind_of(column.keys[0]) == TokenKind::name)
      dialect.leaves_out_names = true;
  }
  dialect.placed_by_rows = varies && !counted;
}
}  // namespace

RecordStream stored(const Records& records, std::size_t most) {
  Record copy;
  for (std::size_t i = 0; i < std::min(records.size(), most); ++i) co_yield copy = records[i];
}

void Survey::examine(const Sample& sample, const Allowances& limit) {
  for (const FilterChoice& filter : filter_choices(sample, given)) {
    if (is_perfect()) return;
    const Body body = filtered(sample, filter.filter, given.name);
    if (body.records.empty()) continue;
    if (sample.syntax.form == Syntax::Form::delimited && sample.syntax.packing == Packing::none &&
        sample.syntax.separator != "  ")
      refuse_empty_table(body, given);
    if (counts_line == 0 && holds_counts(body)) counts_line = body.records[0].line;
    // Only a small table can read well in two ways by chance.
    const bool small = body.complete && body.records.size() * body.width <= scores::tried_cells;
    Records best;
    for (LayoutChoice choice : layout_choices(body, filter.filter, given)) {
      Layout& layout = choice.layout;
      if (is_perfect() && !small) return;
      if (!suits_syntax(layout, sample.syntax)) continue;
      choice.allowances = narrowed(choice.allowances, limit);
      choice.allowances.overall *= plausibility(body, choice);
      Trial trial = try_layout(body, choice, given);
      const bool checked =
          trial.score > score && given.options.field.empty() && !given.options.labels;
      if (const auto column =
              checked ? unexplained_column(body, layout, trial.decks) : std::nullopt) {
        layout.cards = {std::max(*column, layout.cards[0]), std::min(*column, layout.cards[0])};
        layout.paired = true;
        trial = try_layout(body, choice, given);
      }
      if (trial.score > score + least_gain) {
        score = trial.score;
        shown = trial.shown;
        best = std::move(trial.decks);
        dialect = {
            sample.syntax, filter.filter, layout, choice.allowances, {describe(layout, body)},
            body.header};
        account_for_columns(body, dialect);
        if (!filter.note.empty()) dialect.notes.push_back(filter.note);
      } else if (!best.empty() && trial.score == score && score > scores::part_of_a_table &&
                 layout.kind != dialect.layout.kind &&
                 !std::ranges::equal(best, trial.decks, same_cards)) {
        dialect.notes.push_back(
            fmt::format("The log also reads well another way, which --layout {} takes.",
                        Layout::names[static_cast<int>(layout.kind)]));
        best.clear();
      }
    }
  }
}
}  // namespace riffle::logs
