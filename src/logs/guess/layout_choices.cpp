#include <algorithm>
#include <map>
#include <numeric>

#include "logs/guess/survey.hpp"
#include "logs/records/limits.hpp"

namespace riffle::logs {
namespace {
using Columns = Layout::Columns;
using Kind = Layout::Kind;

Columns column_range(std::size_t first, std::size_t end) {
  Columns columns(end - std::min(first, end));
  std::iota(columns.begin(), columns.end(), first);
  return columns;
}

/// The largest set of columns named alike but for a number, in the order of those numbers.
Columns largest_family(const std::vector<std::string>& header) {
  std::map<std::string, std::multimap<std::int64_t, std::size_t>> families;
  for (std::size_t index = 0; index < header.size(); ++index) {
    if (const auto number = number_in({header[index]}))
      families[skeleton(header[index])].emplace(*number, index);
  }
  Columns largest;
  for (const auto& [stem, members] : families) {
    if (members.size() < 2 || members.size() <= largest.size()) continue;
    largest.clear();
    for (const auto& [number, index] : members) largest.push_back(index);
  }
  return largest;
}

class LayoutChooser {
 public:
  LayoutChooser(const Body& body, const RowFilter& filter, const Given& given)
      : body_(body), filter_(filter), given_(given) {}

  std::vector<LayoutChoice> run() {
    const bool chosen = !filter_.only_field.empty() || body_.syntax.packing != Packing::none;
    const std::string field = chosen ? "" : given_.options.field;
    std::vector<LayoutChoice> long_tables;
    if (allows(Kind::long_table) && !labels_ && !given_.options.replace)
      long_tables = long_table_choices(body_, field);
    if (!long_tables.empty() && (!field.empty() || long_tables[0].named)) return long_tables;
    add_named_cards(field);
    if (!field.empty()) return choices_;
    const std::vector<Columns> selections = row_selections();
    // The values of an object's named fields are no drops.
    const bool fields = !body_.records[0].keys.empty() && family_.empty();
    const Allowances in_rows{
        .hands = 1,
        .least_drops = fields ? 0 : scores::least_drops,
        .lone_deck = true,
        .placed = !fields && width_ >= scores::telling_rows &&
                  (body_.records[0].list > 0 || body_.syntax.form == Syntax::Form::delimited)};
    for (const Columns& cards : selections) {
      const bool all = cards == column_range(0, width_);
      Layout rows{.width = all ? 0 : width_, .cards = all ? Columns{} : cards};
      rows.draws = given_.options.replace;
      if (allows(Kind::rows)) choices_.push_back({rows, in_rows});
    }
    if (given_.options.replace) return choices_;
    choices_.insert(choices_.end(), long_tables.begin(), long_tables.end());
    // One column is better read as blocks, which may be several decks.
    const LayoutChoice columns{
        decks_in_columns(),
        {.hands = scores::hands_in_columns, .lone_deck = true, .names = scores::in_columns}};
    if (columns.layout.cards.size() > 1) choices_.push_back(columns);
    // The rows' own numbers are no cards.
    const Column lead(body_, 0);
    if (!labels_ &&
        (width_ == 1 || lead.steps + 1 < std::max(lead.keys.size(), scores::telling_rows) ||
         !given_.options.layout.empty()))
      add_blocks({});
    bool first = true;
    for (const Columns& cards : selections) {
      if (cards.size() < width_ && (std::exchange(first, false) || cards.size() == 1) &&
          (labels_ || !leaves_out_cards(cards)))
        add_blocks(cards);
    }
    if (columns.layout.cards.size() == 1) choices_.push_back(columns);
    return choices_;
  }

 private:
  [[nodiscard]] bool allows(Kind kind) const {
    return given_.options.layout.empty() ||
           given_.options.layout == Layout::names[static_cast<int>(kind)];
  }

  void add_blocks(const Columns& cards, bool paired = false) {
    if (allows(Kind::blocks))
      add_block_choices({Kind::blocks, cards.empty() ? 0 : width_, cards, paired}, body_, given_,
                        choices_);
  }

  /// Whether most of a column could not be cards. A null could: it is a card gone wrong.
  [[nodiscard]] bool is_foreign(const Keys& keys, std::size_t cards) const {
    const Tokens& row = body_.records.back().tokens;
    const bool named_cards =
        filter_.alphabet >= Alphabet::recurring_names &&
        2 * std::ranges::count(row, TokenKind::number, &Token::kind) <= std::ssize(row);
    const auto foreign = std::ranges::count_if(keys, [&](Key key) {
      if (!filter_.is_familiar(key)) return kind_of(key) != TokenKind::null;
      if (kind_of(key) != TokenKind::number) return false;
      // Beside a lone deck of names, a number is a label only as the first row's.
      if (keys.size() == 1) return named_cards && value_of(key) <= 1;
      return named_cards || value_of(key) > std::max(cards, given_.deck.cards);
    });
    return 2 * foreign > std::ssize(keys);
  }

  /// A column may be left out only if it is explained: by its name, or as constant text, a counter
  /// or no cards at all. Dropping any other could hide a card that was dealt twice.
  [[nodiscard]] bool may_be_label(std::size_t index, bool leading) const {
    const Column column(body_, index);
    const Keys& keys = column.keys;
    if (column.named_label || keys.empty()) return true;
    if (!leading && keys.size() < 2) return false;
    const bool spare = given_.deck.cards > 0 && width_ > given_.deck.cards;
    const bool constant = keys.size() > 1 && column.distinct == 1 &&
                          kind_of(keys[0]) != TokenKind::null &&
                          (filter_.alphabet < Alphabet::recurring_names || keys[0] == 0 || spare);
    return is_foreign(keys, width_) || (constant && (leading || spare || !body_.header.empty())) ||
           (leading && (column.is_index() || (column.jumps == 0 && column.rises > 0)) &&
            (keys.size() >= scores::telling_rows || body_.records[0].list == 0)) ||
           (index < body_.header.size() && !number_in({body_.header[index]}) && !family_.empty());
  }

  /// How many of the keys come in one of these columns.
  [[nodiscard]] std::size_t count_shared(const Keys& keys, const Columns& columns) const {
    std::unordered_set<Key> held;
    for (const std::size_t index : columns) {
      for (const Key key : Column(body_, index, SIZE_MAX).keys) held.insert(key);
    }
    return std::ranges::count_if(keys, [&](Key key) { return held.contains(key); });
  }

  /// Whether another column holds much the same cards, in no order. Sound columns must not be read
  /// alone while a damaged one beside them passes for a label.
  [[nodiscard]] bool leaves_out_cards(const Columns& cards) const {
    return std::ranges::any_of(column_range(0, width_), [&](std::size_t index) {
      if (std::ranges::count(cards, index) > 0) return false;
      const Column column(body_, index);
      return !column.named_label && !column.is_counter() &&
             2 * count_shared(column.keys, cards) > column.keys.size();
    });
  }

  /// Every second column before `end`, if what stands between them is a sign or a counter, as in
  /// "3 -> 1 -> 2" and "0:3 1:1 2:2".
  [[nodiscard]] Columns between_constants(std::size_t end) const {
    const auto constant = [&](std::size_t index) {
      const Column column(body_, index);
      const Tokens& row = body_.records.back().tokens;
      return column.distinct == 1 && index < row.size() &&
                     std::ranges::none_of(row[index].text, is_letter)
                 ? column.keys[0]
                 : 0;
    };
    const Key last = end > 2 ? constant(end - 2) : 0;
    const Key step = kind_of(last) == TokenKind::number ? 1 : 0;
    Columns cards;
    for (; last != 0 && end > 1 && constant(end - 2) == last - step * cards.size(); end -= 2)
      cards.insert(cards.begin(), end - 1);
    if (step == 0 && end > 0) cards.insert(cards.begin(), end - 1);
    const bool whole = cards.size() >= scores::telling_rows && cards[0] <= scores::label_columns;
    return whole && !leaves_out_cards(column_range(cards[0], width_)) ? cards : Columns{};
  }

  /// The sets of columns that may be the cards of a row.
  [[nodiscard]] std::vector<Columns> row_selections() const {
    if (labels_) return {column_range(*labels_, width_)};
    if (width_ > limits::log_cards + 2 * scores::label_columns) return {column_range(0, width_)};
    std::vector<Columns> selections;
    const auto add = [&](const Columns& cards) {
      if (!cards.empty() && std::ranges::count(selections, cards) == 0) selections.push_back(cards);
    };
    add(family_);
    Columns unnamed = column_range(0, width_);
    std::erase_if(unnamed, [&](std::size_t index) { return Column(body_, index, 0).named_label; });
    const Column first(body_, 0);

    const bool title = first.distinct == 1 && first.keys.size() > 2 &&
                       !body_.records[0].tokens.empty() &&
                       is_among(lowercase(body_.records[0].tokens[0].text),
                                "deck cards hand order shuffle shuffled result");
    if (unnamed.size() == width_ && width_ > 1 &&
        (title || (first.keys.size() >= scores::telling_rows && first.is_index())))
      unnamed.erase(unnamed.begin());
    add(unnamed);
    // The header accounts for every column.
    if (selections.size() == 1 && !family_.empty()) return selections;
    std::size_t lead = 0;
    while (lead < std::min(scores::label_columns, width_) && may_be_label(lead, true)) ++lead;
    for (std::size_t end = width_; end > 0 && width_ - end <= scores::label_columns / 2; --end) {
      for (std::size_t start = 0; start <= lead; ++start) add(column_range(start, end));
      add(between_constants(end));
      if (!may_be_label(end - 1, false)) break;
    }
    return selections;
  }

  /// A table with a row for each card that says neither its deck nor its position.
  void add_named_cards(const std::string& field) {
    const auto with_role = [&](Role role) -> std::size_t {
      return std::ranges::find(body_.header, role, role_of) - body_.header.begin();
    };
    const std::size_t none = body_.header.size();
    const std::size_t rank =
        with_role(Role::rank) < none ? with_role(Role::rank) : with_role(Role::card);
    if (const auto named = find_column(body_.header, field); named && *named < width_) {
      add_blocks({*named});
    } else if (field.empty() && with_role(Role::suit) < none && rank < none &&
               width_ <= scores::label_columns) {
      add_blocks({rank, with_role(Role::suit)}, true);
    }
  }

  /// Whether a column beside decks in columns holds positions, names or remarks.
  [[nodiscard]] bool is_no_deck(std::size_t index, bool first) const {
    const Column column(body_, index);
    const Keys& keys = column.keys;
    if (keys.empty() || (column.named_label && column.role != Role::deck)) return true;
    const bool counts =
        (first || column.named_label) && column.steps + 1 == keys.size() && column.least <= 1 &&
        keys.size() > (body_.header.empty() ? 2 : 1) &&
        (index == 0 || !body_.header.empty() || is_foreign(Column(body_, 0).keys, SIZE_MAX));
    return counts || (!family_.empty() && count_shared(keys, {family_[0]}) == 0) ||
           (is_foreign(keys, SIZE_MAX) && kind_of(keys[0]) != TokenKind::number);
  }

  [[nodiscard]] Layout decks_in_columns() const {
    Layout layout{.kind = Kind::columns, .width = width_, .header = body_.header};
    if (!allows(Kind::columns) || body_.records.size() < 2) return layout;
    for (const std::size_t index : column_range(labels_.value_or(0), width_)) {
      const bool at_edge = index < scores::label_columns || index + scores::label_columns >= width_;
      if (labels_ || width_ == 1 || !at_edge || std::ranges::count(family_, index) > 0 ||
          !is_no_deck(index, layout.cards.empty())) {
        layout.cards.push_back(index);
      } else if (const Column column(body_, index, 0);
                 column.named_label && column.role == Role::position) {
        layout.position = index;
      }
    }
    if (std::ranges::is_permutation(family_, layout.cards)) layout.cards = family_;
    return layout;
  }

  const Body& body_;
  const RowFilter& filter_;
  const Given& given_;
  const std::optional<int> labels_ = given_.options.labels;
  const std::size_t width_ = std::max(body_.width, body_.header.size());
  const Columns family_ = largest_family(body_.header);
  std::vector<LayoutChoice> choices_;
};
}  // namespace

Column::Column(const Body& body, std::size_t index, std::size_t most_rows) {
  if (index < body.header.size()) {
    const std::string& name = body.header[index];
    role = role_of(name);
    named_label =
        name.empty() || role == Role::label ||
        ((role == Role::deck || role == Role::position) && std::ranges::none_of(name, is_digit));
  }
  std::optional<std::int64_t> previous;
  for (auto row = body.records.begin(); row != body.records.end() && keys.size() < most_rows;
       ++row) {
    if (index >= row->tokens.size()) continue;
    const Token& cell = row->tokens[index];
    const bool card = cell.kind() == TokenKind::playing_card && !is_letter(cell.text[0]);
    const auto number = card ? std::nullopt : number_in(cell);
    numbered += number ? 1 : 0;
    least = std::min(least, number.value_or(least));
    steps += number && previous && *number == *previous + 1 ? 1 : 0;
    rises += number && previous && *number > *previous ? 1 : 0;
    jumps += !keys.empty() && cell.key - keys.back() > 1 && cell.key != keys[0] ? 1 : 0;
    previous = number;
    keys.push_back(cell.key);
  }
  distinct = count_distinct(keys);
}

bool Column::is_index() const {
  return numbered >= 2 && numbered == keys.size() &&
         (3 * steps + 2 >= 2 * numbered || (rises + 1 == numbered && rises >= 5));
}

std::vector<LayoutChoice> layout_choices(const Body& body, const RowFilter& filter,
                                         const Given& given) {
  return LayoutChooser(body, filter, given).run();
}
}  // namespace riffle::logs
