#include "riffle/log.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/limits.hpp"
#include "base/text/strings.hpp"
#include "base/work.hpp"
#include "deck/permutation.hpp"
#include "logs/cards/stated_deck.hpp"
#include "logs/deck_stream.hpp"
#include "logs/start.hpp"
#include "number/parse.hpp"

namespace riffle {
namespace {
Log read_whole_log(DeckStream& stream, const Context& context) {
  Log log{static_cast<std::int64_t>(stream.shape().cards), {}, {}};
  const std::size_t shown = stream.shape().shown;
  for (DeckBatch batch; stream.next(batch);) {
    for (auto deck = batch.cards.begin(); deck != batch.cards.end(); deck += shown) {
      for (int& card : log.decks.emplace_back(deck, deck + shown)) ++card;
    }
    log.counts.insert(log.counts.end(), batch.counts.begin(), batch.counts.end());
    checkpoint(context, "reading", stream.progress());
  }
  log.notes = stream.notes();
  for (const Doubt& doubt : stream.doubts()) log.notes.push_back(doubt.text);
  return log;
}

/// Numbers from 1, with runs such as 27..52, which may be more or fewer than a log can hold.
std::optional<Order> listed_order(const std::string& text) {
  std::vector<std::int64_t> cards;
  try {
    cards = parse_whole_list(text, 1, limits::table_cells, "a card");
  } catch (const Error&) {
    if (text.find("..") == std::string::npos || logs::names_a_file(text)) return std::nullopt;
    throw;
  }
  if (std::ranges::min(cards) != 1 && text.find("..") == std::string::npos) return std::nullopt;
  const Order order(cards.begin(), cards.end());
  (void)to_permutation(order);
  return order;
}
}  // namespace

LogShape numbered_shape(std::size_t cards) {
  LogShape shape{view_of(Deck(static_cast<std::int64_t>(cards))), {}, {}};
  for (std::size_t card = 1; card <= cards; ++card) shape.names.push_back(std::to_string(card));
  return shape;
}

Log read_log(const std::string& path, const ReadOptions& options, const Context& context) {
  return read_whole_log(*open_log(path, options, context), context);
}

Log read_log(std::istream& input, std::string_view name, const ReadOptions& options,
             const Context& context) {
  return read_whole_log(*open_log(input, name, options, context), context);
}

Order read_order(const std::string& text_or_path) {
  if (const auto order = listed_order(text_or_path)) return *order;
  const logs::GivenOrder given = logs::read_given_order(text_or_path);
  std::vector<bool> seen(given.kinds.size());
  Order order;
  for (const std::uint16_t card : given.cards) {
    if (seen[card]) {
      throw InvalidInput(
          fmt::format("card {} appears more than once; an order holds each card once",
                      in_quotes(given.kinds[card].text)));
    }
    seen[card] = true;
    order.push_back(card + 1);
  }
  return order;
}
}  // namespace riffle
