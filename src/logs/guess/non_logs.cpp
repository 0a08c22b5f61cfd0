#include <algorithm>
#include <map>
#include <numeric>
#include <span>

#include "base/text/strings.hpp"
#include "logs/guess/survey.hpp"
#include "logs/records/formats.hpp"

namespace riffle::logs {
void refuse_stand_ins(const Records& records, const Given& given) {
  const auto last = std::find_if(records.rbegin(), records.rend(),
                                 [](const Record& record) { return !record.comment; });
  if (last == records.rend()) return;
  const Token& token = last->tokens[0];
  const auto is_only_that = [&](const Record& record) {
    return std::ranges::count(record.tokens, token.key, &Token::key) == std::ssize(record.tokens);
  };
  const auto first = std::find_if_not(last, records.rend(), is_only_that).base();
  if (2 * (first - records.begin()) >= std::ssize(records)) return;
  if (token.kind() == TokenKind::null) {
    refuse_at(given.name, first->line,
              "{} stands in place of every deck. A shuffle that works in place, as "
              "Python's random.shuffle does, returns nothing: print the deck itself",
              in_quotes(token.text));
  }
  const bool several =
      last->tokens.size() > 2 && given.deck.list.empty() && given.deck.kinds.empty();
  if (token.kind() == TokenKind::name && token.text.size() > 1 &&
      (several || token.text.starts_with("System."))) {
    refuse_at(given.name, first->line, fmt::runtime(type_for_cards), in_quotes(token.text));
  }
}

void refuse_parallel_lists(const Records& records, const std::string& name) {
  std::map<Role, const Record*> lists;
  for (const Record& record :
       std::span(records).first(std::min(records.size(), scores::label_columns))) {
    if (record.list > 0 && std::ranges::none_of(record.label, is_digit))
      lists.try_emplace(role_of(record.label), &record);
  }
  for (const auto& [one, other] :
       {std::pair(Role::position, Role::card), {Role::rank, Role::suit}}) {
    if (!lists[one] || !lists[other] || lists[one]->tokens.size() != lists[other]->tokens.size())
      continue;
    refuse_at(name, lists[other]->line,
              "{} and {} are the columns of a table, each in a list of its own. Write "
              "it row by row, as with to_csv or to_json(orient='records'); or, if one "
              "list is the cards in their order, choose it with --field",
              in_quotes(lists[one]->label), in_quotes(lists[other]->label));
  }
}

void refuse_empty_table(const Body& body, const Given& given) {
  const Record& first = body.records[0];
  const std::size_t rows = body.records.size();
  if (body.complete && given.options.header != false && !body.followed && rows == 1 &&
      body.header.empty() && names_its_columns(first))
    refuse_at(given.name, first.line,
              "this looks like a header, and no rows follow it; --no-header reads it as a deck");
  if (!given.options.field.empty() || body.header.empty() ||
      body.width != (body.header[0].empty() ? 3U : 2U))
    return;
  Column deck(body, body.width - 2, SIZE_MAX);
  Column place(body, body.width - 1, SIZE_MAX);
  if (deck.role == Role::position) std::swap(deck, place);
  if (deck.role == Role::deck && place.role == Role::position && 2 * deck.distinct <= rows &&
      place.steps + deck.distinct >= rows) {
    refuse_at(given.name, first.line,
              "the rows give a deck and a position, but no card. Write the cards "
              "too; or, if a column does hold them, give --field DECK,-,CARD");
  }
}

bool holds_counts(const Body& body) {
  const Column first(body, 0);
  std::set<std::uint64_t> sums;
  std::set<Keys> held;
  for (const Record& row : body.records) {
    Keys counts = keys_of(row.tokens);
    if (first.steps + 1 == first.keys.size() && !counts.empty()) counts.erase(counts.begin());
    std::erase_if(counts, [](Key key) { return kind_of(key) != TokenKind::number; });
    sums.insert(value_of(std::reduce(counts.begin(), counts.end())));
    if (sums.size() > 1) return false;
    std::ranges::sort(counts);
    held.insert(counts);
  }
  return body.records.size() >= scores::telling_rows && held.size() > 1 && *sums.begin() > 0;
}
}  // namespace riffle::logs
