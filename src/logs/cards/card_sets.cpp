#include "logs/cards/card_sets.hpp"

#include <algorithm>
#include <unordered_map>

#include "base/text/strings.hpp"
#include "logs/records/playing_card.hpp"

namespace riffle::logs {
Tokens spelled(const std::vector<Key>& cards, const Records& decks) {
  std::unordered_map<Key, const Token*> first_tokens;
  for (const Record& deck : decks) {
    for (const Token& token : deck.tokens) first_tokens.try_emplace(token.key, &token);
  }
  Tokens tokens;
  tokens.reserve(cards.size());
  for (const Key card : cards) {
    const auto seen = first_tokens.find(card);
    if (kind_of(card) == TokenKind::number) {
      tokens.push_back({std::to_string(value_of(card)), card});
    } else if (seen != first_tokens.end()) {
      tokens.push_back(*seen->second);
    } else if (kind_of(card) == TokenKind::playing_card) {
      tokens.push_back({playing_card_code(static_cast<int>(value_of(card))), card});
    } else {
      tokens.push_back({kind_of(card) == TokenKind::joker ? "joker" : "a card never shown", card});
    }
  }
  return tokens;
}

void sort_as_new(Tokens& cards) {
  const auto is_playing = [](const Token& card) { return card.kind() == TokenKind::playing_card; };
  // Among c1, c2, ... c52 the first thirteen only look like clubs.
  const bool playing =
      2 * std::ranges::count_if(cards, is_playing) > std::ssize(cards) &&
      std::ranges::none_of(cards, [](const Token& card) {
        return card.kind() == TokenKind::name && std::ranges::any_of(card.text, is_digit);
      });
  const bool ranks =
      std::ranges::all_of(cards,
                          [](const Token& card) { return parse_rank(card.text).has_value(); }) &&
      std::ranges::any_of(cards, [](const Token& card) { return card.kind() == TokenKind::name; });
  const auto place = [&](const Token& card) -> std::uint64_t {
    if (ranks) return static_cast<std::uint64_t>(parse_rank(card.text).value_or(0));
    return playing && is_playing(card) ? value_of(card.key) : UINT64_MAX;
  };
  std::ranges::stable_sort(cards, [&](const Token& a, const Token& b) {
    return place(a) != place(b) ? place(a) < place(b) : naturally_before(a.text, b.text);
  });
}

Keys number_range(std::uint64_t first, std::size_t count, std::size_t copies) {
  Keys keys;
  for (std::size_t i = 0; i < count; ++i)
    keys.insert(keys.end(), copies, make_key(TokenKind::number, first + i));
  return keys;
}

Keys pack_of(const std::set<int>& ranks, const std::set<int>& suits, std::size_t copies) {
  Keys keys;
  for (const int suit : suits) {
    for (const int rank : ranks) {
      keys.insert(keys.end(), copies,
                  make_key(TokenKind::playing_card, suit * ranks_in_suit + rank));
    }
  }
  return keys;
}

Keys usual_pack(std::size_t cards, const Census& census) {
  const std::size_t copies = cards == 48 ? 2 : std::max<std::size_t>(1, cards / 52);
  const int per_suit = static_cast<int>(std::min<std::size_t>(cards / copies, 52) / suits_in_pack);
  std::set<int> ranks{0};
  for (int rank = ranks_in_suit + 1 - per_suit; rank < ranks_in_suit; ++rank) ranks.insert(rank);
  Keys keys = pack_of(ranks, {0, 1, 2, 3}, copies);
  Keys jokers;
  for (const auto& [key, count] : census.counts) {
    if (kind_of(key) == TokenKind::joker) jokers.push_back(key);
  }
  if (jokers.empty()) jokers.push_back(make_token("joker", 0).key);
  Keys extras;
  for (std::size_t i = 0; keys.size() + i < cards && i < 2 * copies; ++i)
    extras.push_back(jokers[i % jokers.size()]);
  Tokens sorted = spelled(extras, census.decks);
  sort_as_new(sorted);
  for (const Token& joker : sorted) keys.push_back(joker.key);
  return keys;
}

bool is_every_pairing(const Tokens& cards) {
  std::set<std::string_view> firsts;
  std::set<std::string_view> lasts;
  for (const Token& card : cards) {
    const std::string_view text = card.text;
    const std::size_t space = text.find(' ');
    if (space == std::string_view::npos) return false;
    firsts.insert(text.substr(0, space));
    lasts.insert(text.substr(space));
  }
  return firsts.size() > 1 && lasts.size() > 1 && cards.size() > 4 &&
         firsts.size() * lasts.size() == cards.size() &&
         count_distinct(keys_of(cards)) == cards.size();
}

bool is_run_of_letters(const Tokens& cards) {
  std::string letters;
  for (const Token& card : cards) letters += lowercase(card.text);
  std::ranges::sort(letters);
  return letters.size() == cards.size() &&
         std::string_view("abcdefghijklmnopqrstuvwxyz").starts_with(letters);
}
}  // namespace riffle::logs
