#include "logs/deck_roles.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <span>

#include "base/text/strings.hpp"
#include "logs/records/playing_card.hpp"
#include "logs/records/roles.hpp"
#include "logs/records/row_filter.hpp"
#include "logs/records/scores.hpp"

namespace riffle::logs {
namespace {
/// A line of text above a deck counts only where nothing stands beside it: it may be other output.
std::string role_text(const Record& deck) {
  // Where each line is a card, what stands beside the first is that card's.
  const bool card_a_line =
      deck.list == 0 && deck.tokens.size() > 1 && deck.tokens[1].line != deck.line;
  const bool bare = skeleton(deck.aside).empty() && (card_a_line || skeleton(deck.label).empty());
  return skeleton(bare ? deck.heading : deck.aside) + field_of(deck);
}

/// The share of neighbours that no usual way to build a deck puts together: by suit or by rank,
/// rising or falling.
double share_of_breaks(const Record& deck) {
  std::size_t breaks = 0;
  for (std::size_t i = 1; i < deck.tokens.size(); ++i) {
    const auto [low, high] = std::minmax(deck.tokens[i - 1].key, deck.tokens[i].key);
    const bool same_rank =
        kind_of(low) == TokenKind::playing_card && (high - low) % ranks_in_suit == 0;
    breaks += high - low == 1 || same_rank ? 0 : 1;
  }
  return share_of(breaks, deck.tokens.size());
}

/// The recurring roles whose decks only repeat the first deck, or the deck just before them.
std::set<std::string> start_roles(const Records& decks) {
  std::map<std::string, std::size_t> all;
  std::set<std::string> results;
  for (std::size_t i = 1; i < decks.size(); ++i) {
    ++all[role_text(decks[i])];
    if (!same_cards(decks[i], decks[0]) && !same_cards(decks[i], decks[i - 1]))
      results.insert(role_text(decks[i]));
  }
  ++all[role_text(decks[0])];
  const std::size_t kinds = count_distinct(keys_of(decks[0].tokens));
  const double orders = count_orders(kinds, kinds);
  std::set<std::string> starts;
  for (const auto& [role, count] : all) {
    // A few tiny decks may repeat by chance.
    const double odds =
        count_falls(decks[0]) == 0 ? std::pow(orders, count) : std::pow(orders / 2, count - 1);
    if (!results.empty() && !results.contains(role) && odds > scores::odds_against_chance &&
        scores::telling_rows * count >= decks.size() && count > 1)
      starts.insert(role);
  }
  return starts;
}

/// Whether the first deck was printed once, before the shuffles: it is marked unlike the others, or
/// else lies as a new deck does where they are far from it. A title only adds to the marks of the
/// first deck.
bool is_printed_once(const Records& decks) {
  const Record& top = decks[0];
  const auto rest = std::span(decks).subspan(1);
  const std::string own = role_text(top);
  const std::string role = role_text(rest[0]);
  if (names_a_result(top.label)) return false;
  const bool marked = !holds(own, role) && std::ranges::count(rest, own, role_text) == 0;
  const bool relabelled = skeleton(top.label) != skeleton(rest[0].label);
  const bool named = names_a_start(top.label + " " + top.aside) && own != role;
  if (count_falls(top) > 0) {
    // Only names could have been built in any order.
    const bool built = share_of_breaks(top) < scores::breaks_in_new_deck;
    const bool may_be_new = built || top.tokens[0].kind() == TokenKind::name;
    const bool stands_out =
        built && !top.number && top.tokens.size() >= 3 * scores::telling_cards &&
        share_of_breaks(*std::ranges::min_element(rest, {}, share_of_breaks)) > 0.5;
    return (named || stands_out || (may_be_new && marked && relabelled && rest.size() > 1)) &&
           std::ranges::count(rest, role, role_text) == std::ssize(rest);
  }
  const bool numbered = top.aside.empty() && top.number > 0 && rest[0].number > top.number;
  if (marked && (relabelled || (!holds(role, own) && !numbered))) return true;
  const std::size_t cards = count_distinct(keys_of(top.tokens));
  const auto is_far = [&](const Record& deck) {
    return count_falls(deck) > (relabelled ? 0 : cards / 4);
  };
  return (relabelled ? cards > scores::telling_rows
                     : !top.number && cards >= scores::telling_cards) &&
         std::ranges::all_of(rest, is_far);
}

/// The spacing of headers that come too regularly for chance, as in appended tables; or 0.
std::size_t header_period(const Records& decks, std::size_t first_place, const auto& is_header) {
  const std::size_t places = decks.size() + first_place;
  const std::size_t kinds = count_distinct(keys_of(decks[0].tokens));
  const auto sorted = std::ranges::count_if(decks, is_header) + first_place;
  for (std::size_t period = 1; period < places; ++period) {
    std::size_t repeats = 1;
    while (repeats * period < places && is_header(decks[repeats * period - first_place])) ++repeats;
    if (repeats * period < places) continue;
    // The other sorted decks show how often this shuffler makes one, which a weak one does often.
    const double odds =
        sorted > repeats ? std::min(count_orders(kinds, kinds), share_of(places, sorted - repeats))
                         : count_orders(kinds, kinds);
    const bool telling = std::pow(odds, repeats - 1) > scores::odds_against_chance * places;
    return period > 1 && telling && (places - 1) % period > 0 ? period : 0;
  }
  return 0;
}
}  // namespace

DeckRoles::DeckRoles(const Records& decks, bool headed, const ReadOptions& options)
    : place_(headed ? 1 : 0) {
  if (decks.size() < 2 || options.chained || options.header == false) return;
  const Record& top = decks[0];
  const bool large = count_distinct(keys_of(top.tokens)) >= scores::telling_cards;
  const auto is_sorted_or_far = [](const Record& deck) {
    const std::size_t falls = count_falls(deck);
    return falls == 0 || falls > deck.tokens.size() / 4;
  };
  starts_ = start_roles(decks);
  // Where the second deck comes again too, a generator is going round in a circle.
  const bool once = std::ranges::count_if(
                        decks, [&](const Record& deck) { return same_cards(deck, decks[1]); }) == 1;
  if (!headed) header_ = keys_of(top.tokens);
  if (starts_.empty() && (headed || (large && !top.number && (count_falls(top) == 0 || once))))
    period_ =
        headed && large && options.header && std::ranges::all_of(decks, is_sorted_or_far)
            ? 1
            : header_period(decks, place_, [this](const Record& deck) { return is_header(deck); });
  top_is_start_ = options.start != "first" && !headed &&
                  (!starts_.empty() || period_ > 0 || is_printed_once(decks));
}

bool DeckRoles::is_header(const Record& deck) const {
  return header_.empty() ? count_falls(deck) == 0 : keys_of(deck.tokens) == header_;
}

bool DeckRoles::is_shuffle(const Record& deck) {
  const std::size_t place = place_++;
  const bool other = place == 0    ? top_is_start_
                     : period_ > 0 ? place % period_ == 0 && is_header(deck)
                                   : !starts_.empty() && starts_.contains(role_text(deck));
  if (other && left_out_++ == 0) first_line_ = deck.line;
  return !other;
}

std::string DeckRoles::note() const {
  if (left_out_ == 0) return "";
  return fmt::format(
      "Left out as a header or the order before a shuffle: {}, from line {}. --no-header reads "
      "every deck as a shuffle, and --start first takes the first for the start order.",
      counted(left_out_, "deck"), first_line_);
}
}  // namespace riffle::logs
