#include "logs/cards/contents.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "base/text/strings.hpp"
#include "logs/cards/card_sets.hpp"
#include "logs/records/playing_card.hpp"
#include "logs/records/scores.hpp"

namespace riffle::logs {
namespace {
using Basis = Contents::Basis;

bool can_name_a_packet(const Token& token) {
  return token.text.size() == 1 || is_among(lowercase(token.text), "left right true false");
}

/// Whether a name is rather a piece of a list or of markup that was split in the wrong way.
bool is_debris(const Token& token) {
  const std::string_view text = token.text;
  return text.size() > 1 &&
         (text.find_first_of("[]{\"'") == 0 || text.ends_with(',') || holds(text, "\":") ||
          holds(text, ":\"") || (text.size() > 4 && text == "<" + skeleton(text) + ">"));
}

/// A few odd names are allowed, but not a list, nor the "[26]" with which R goes on to a new line.
bool are_debris(const Tokens& names, bool lone) {
  const auto is_place = [](const Token& token) {
    const std::string_view start = std::string_view(token.text).substr(0, token.text.find(' '));
    return start.size() > 2 && start[0] == '[' &&
           start.find_first_not_of("0123456789,]", 1) == std::string::npos;
  };
  const auto is_list = [](const Token& token) {
    const bool numbers = token.text.find_first_not_of("0123456789 ,;|\t") == std::string::npos;
    return numbers ? split(token.text, " ,;|\t").size() > 2
                   : split(token.text, ",;|\t:>").size() > 4;
  };
  const auto is_cut_off = [&](const Token& token) {
    const auto has = [&](std::string_view marks) { return holds(token.text, marks); };
    return token.text.size() > 1 && (has("[") != has("]") || (!lone && has("{") != has("}")) ||
                                     has("]=") || has(",\"") || has("</"));
  };
  return std::ranges::any_of(names, is_cut_off) ||
         2 * std::ranges::count_if(names, is_debris) > std::ssize(names) ||
         std::ranges::any_of(names, is_list) || std::ranges::any_of(names, is_place);
}

/// Whether every other entry only counts the places, as in "0 Fog 1 Opt".
bool holds_its_places(const Record& record) {
  const Tokens& deck = record.tokens;
  std::size_t steps = 0;
  for (std::size_t i = 2; i < deck.size(); ++i)
    steps += deck[i].key == deck[i - 2].key + 1 && deck[i].kind() == TokenKind::number &&
                     deck[i - 1].kind() == TokenKind::name
                 ? 1
                 : 0;
  return steps > 1 && 2 * steps + 4 >= deck.size();
}

/// A deck list's cards as `simulate` prints them: each as the number of its kind, from 1.
Keys kind_numbers(const Tokens& list) {
  std::map<Key, Key> numbers;
  Keys keys = keys_of(list);
  for (Key& key : keys)
    key = numbers.try_emplace(key, make_key(TokenKind::number, numbers.size() + 1)).first->second;
  return keys;
}

class ContentsGuess {
 public:
  ContentsGuess(const Records& decks, const Allowances& allowances, const Given& given)
      : census_(decks), allowances_(allowances), stated_(given.deck), options_(given.options) {}

  Contents run() {
    const std::string& notation = options_.notation;
    if (census_.size < (stated_.cards > 0 ? 1U : 2U)) return {};
    if (notation.empty() || notation == "drops") try_drops();
    if (notation == "drops") return best_;
    consider(keys_of(stated_.list), Basis::stated, 1);
    consider(keys_of(stated_.short_list), Basis::stated, 1);
    consider(kind_numbers(stated_.list), Basis::stated, 1);
    if (!stated_.kinds.empty()) try_kinds();
    if (notation == "numbers" || (notation.empty() && census_.mostly(TokenKind::number)))
      try_numbers();
    if (notation == "playing-cards" ||
        (notation.empty() && census_.mostly(TokenKind::playing_card))) {
      try_playing_cards();
    }
    if ((notation.empty() || notation == "names") && stated_.list.empty() && !options_.count_from) {
      try_names();
    }
    if (stated_.cards == 0 && allowances_.hands == 1) try_hands_of_unknown_deck();
    return best_;
  }

 private:
  void offer(Contents contents) {
    contents.score *= allowances_.overall;
    if (contents.score > best_.score) best_ = std::move(contents);
  }

  void consider(Keys cards, Basis basis, double trusted, double least_fit = 0) {
    if (count_distinct(cards) < (stated_.cards == 1 ? 1U : 2U)) return;
    // Hands that happen to add up to the deck are still hands.
    if (options_.unordered && allowances_.hands == 0) return;
    std::size_t shown = cards.size();
    if (stated_.cards > 0 && cards.size() != stated_.cards) {
      trusted *= scores::unlikely;
    } else if (stated_.cards > census_.size && allowances_.hands > 0) {
      shown = census_.size;
      trusted *= scores::hands * allowances_.hands * (shown == 1 ? scores::hands_of_one : 1);
    }
    const double share = census_.fit(cards, shown);
    if (share >= least_fit) offer({basis, std::move(cards), shown, trusted * share * share});
  }

  /// A complete set, with its jokers, and also with any other cards that the decks agree on.
  void consider_set(Keys cards, std::size_t copies) {
    if (copies > 1 && !allowances_.copies) return;
    const double trusted = copies > 1 ? scores::several_packs : 1;
    const double least_fit = copies > 1 && stated_.cards == 0 ? scores::fit_of_packs : 0;
    const auto add = [&](TokenKind kind) {
      Tokens extras = spelled(census_.of_kind(kind), census_.decks);
      sort_as_new(extras);
      for (const Token& extra : extras) cards.push_back(extra.key);
    };
    const bool playing = !cards.empty() && kind_of(cards[0]) == TokenKind::playing_card;
    if (!playing) consider(cards, Basis::complete_set, trusted, least_fit);
    const bool jokers = !census_.of_kind(TokenKind::joker).empty();
    if (jokers) add(TokenKind::joker);
    if (playing || jokers) consider(cards, Basis::complete_set, trusted, least_fit);
    const std::size_t extras = census_.of_kind(TokenKind::name).size();
    if (!census_.confirmed || extras == 0 || 3 * extras > cards.size()) return;
    add(TokenKind::name);
    consider(cards, Basis::names, trusted * scores::set_with_extras * allowances_.names, least_fit);
  }

  void try_numbers() {
    const Keys numbers = census_.of_kind(TokenKind::number);
    const std::uint64_t largest = numbers.empty() ? 0 : value_of(numbers.back());
    std::vector<std::uint64_t> firsts{1, 0};
    if (options_.count_from) firsts = {static_cast<std::uint64_t>(*options_.count_from)};
    for (const std::uint64_t first : firsts) {
      if (stated_.cards > 0)
        consider(number_range(first, stated_.cards, 1), Basis::complete_set, 1);
      const std::size_t span =
          largest >= first && largest - first < 4 * census_.size ? largest - first + 1 : 0;
      consider_set(number_range(first, census_.size, 1), 1);
      if (span == 0) continue;
      if (span != census_.size) consider_set(number_range(first, span, 1), 1);
      const std::size_t copies = census_.packs(TokenKind::number);
      if (copies > 1) consider_set(number_range(first, span, copies), copies);
    }
  }

  void try_playing_cards() {
    std::set<int> ranks;
    std::set<int> suits;
    for (const Key key : census_.of_kind(TokenKind::playing_card)) {
      ranks.insert(static_cast<int>(value_of(key) % ranks_in_suit));
      suits.insert(static_cast<int>(value_of(key) / ranks_in_suit));
    }
    consider_set(pack_of(ranks, suits, 1), 1);
    const std::size_t copies = census_.packs(TokenKind::playing_card);
    if (copies > 1) consider_set(pack_of(ranks, suits, copies), copies);
    if (stated_.cards > 0) consider(usual_pack(stated_.cards, census_), Basis::complete_set, 1);
  }

  void try_names() {
    if (census_.counts.size() < 2) return;
    Keys cards = census_.reference;
    std::erase_if(cards, [](Key key) { return kind_of(key) == TokenKind::empty; });
    const bool forced = options_.notation == "names";
    const bool plain_names =
        forced || (!census_.mostly(TokenKind::number) && !census_.mostly(TokenKind::playing_card));
    // "None" may be a card's name, but only where the decks agree on it.
    if (!forced && (!census_.confirmed || !plain_names)) {
      std::erase_if(cards, [](Key key) { return kind_of(key) == TokenKind::null; });
    }
    double trusted = census_.confirmed ? scores::confirmed_names : scores::disputed_names;
    if (census_.decks.size() == 1) {
      const bool likely = plain_names || (!census_.mostly(TokenKind::number) &&
                                          count_distinct(cards) == cards.size());
      const bool repeats = count_distinct(cards) < cards.size();
      trusted = !allowances_.lone_deck || (repeats && !allowances_.copies) ? 0
                : !likely                                                  ? scores::unlikely
                : allowances_.placed && !repeats                           ? scores::placed_names
                                                                           : scores::lone_names;
    } else if (!plain_names && count_distinct(cards) < cards.size() &&
               4 * count_distinct(cards) >= 3 * cards.size()) {
      // So few repeats are more likely a card dealt twice in every deck.
      trusted = scores::disputed_names;
    } else if (census_.confirmed && census_.seems_fixed()) {
      trusted = scores::unmoved_names;
    }
    const Tokens names = spelled(cards, census_.decks);
    if (!forced && (are_debris(names, census_.decks.size() == 1) ||
                    std::ranges::all_of(census_.decks, holds_its_places) ||
                    (stated_.cards == 0 && (census_.alternates(2) || census_.alternates(3)))))
      return;
    if (trusted > 0 && is_every_pairing(names)) trusted = scores::every_pairing;
    if (is_run_of_letters(names)) trusted = std::max(trusted, scores::unmoved_names);
    consider(cards, Basis::names, trusted * allowances_.names);
    if (plain_names && stated_.kinds.empty() && stated_.cards > census_.size &&
        census_.counts.size() <= stated_.cards) {
      Keys padded = keys_of(census_.commonest_symbols(stated_.cards));
      while (padded.size() < stated_.cards)
        padded.push_back(make_key(TokenKind::name, padded.size()));
      consider(padded, Basis::stated, scores::disputed_names * allowances_.names);
    }
  }

  /// The symbols, in sorted order, are the kinds; or whichever symbols have the kinds' counts.
  void try_kinds() {
    const std::size_t kinds = stated_.kinds.size();
    const auto named = [](std::string_view names) {
      Keys keys;
      for (const std::string_view name : split(names, " ")) keys.push_back(make_token(name, 0).key);
      return keys;
    };
    Keys unmatched = keys_of(census_.commonest_symbols(kinds));
    // A few hands may not show every name that `simulate` gives to kinds.
    std::vector<Keys> choices{
        stated_.kinds[0] != stated_.kinds.back() ? named("red black") : Keys{},
        unmatched,
        number_range(1, kinds, 1),
        number_range(0, kinds, 1),
        named("black red"),
        named("clubs diamonds hearts spades"),
        named("A 2 3 4 5 6 7 8 9 T J Q K"),
        {}};

    for (const std::int64_t copies : stated_.kinds) {
      const auto match = std::ranges::find_if(unmatched, [&](Key key) {
        const auto run = std::equal_range(census_.reference.begin(), census_.reference.end(), key);
        return run.second - run.first == copies;
      });
      if (match == unmatched.end() || census_.size != stated_.cards) break;
      choices.back().push_back(*match);
      unmatched.erase(match);
    }
    for (const Keys& symbols : choices) {
      if (symbols.size() != kinds) continue;
      Keys cards;
      for (std::size_t kind = 0; kind < kinds; ++kind)
        cards.insert(cards.end(), stated_.kinds[kind], symbols[kind]);
      consider(cards, Basis::stated, 1);
    }
  }

  void try_drops() {
    constexpr std::size_t most_packets = 36;
    const bool forced = options_.notation == "drops";
    if (!forced && (allowances_.least_drops == 0 || census_.size < allowances_.least_drops ||
                    census_.counts.size() > 8 || !stated_.kinds.empty() || !stated_.list.empty())) {
      return;
    }
    const Tokens symbols = census_.commonest_symbols(forced ? most_packets : 2);
    const std::string both = skeleton(joined_text(symbols));
    if (symbols.size() < 2 ||
        (!forced && (both == "br" || !std::ranges::all_of(symbols, can_name_a_packet)))) {
      return;
    }
    const std::size_t cards = stated_.cards > 0 ? stated_.cards : census_.size;
    Keys plenty;
    for (const Token& symbol : symbols) plenty.insert(plenty.end(), cards, symbol.key);
    double share = census_.fit(plenty, cards);
    if (!forced && share < scores::fit_of_drops) return;
    // A line that is too long fits no better than one that is too short.
    const auto too_long =
        std::ranges::count_if(census_.held, [&](const Keys& keys) { return keys.size() > cards; });
    share *= 1 - scores::unlikely * share_of(too_long, census_.held.size());
    offer({Basis::drops, keys_of(symbols), cards, scores::drops * share * share});
  }

  void try_hands_of_unknown_deck() {
    const bool known_cards =
        census_.mostly(TokenKind::number) || census_.mostly(TokenKind::playing_card);
    const bool recur = 5 * census_.cells >= 6 * census_.counts.size();
    if (census_.held.size() < 2 || census_.confirmed || census_.size < (known_cards ? 2U : 3U) ||
        (!known_cards && !recur) ||
        census_.fit(census_.reference, census_.size) > scores::fit_of_hands ||
        (known_cards && 4 * census_.counts.size() <= 5 * census_.size)) {
      return;
    }
    // Hands in which one entry counts the lines are rather places and the parts of names.
    for (std::size_t place = 0; place < 3 && !known_cards; ++place) {
      Tokens column;
      for (const Record& deck : census_.decks)
        if (place < deck.tokens.size()) column.push_back(deck.tokens[place]);
      if (counts_up(column) || census_.seems_fixed()) return;
    }
    const auto even = std::ranges::count_if(
        census_.held, [&](const Keys& keys) { return keys.size() == census_.size; });
    const double share = share_of(even, census_.held.size());
    const double trusted = census_.size == 2 ? scores::unknown_pairs : scores::unknown_hands;
    offer({Basis::hands_of_unknown_deck,
           {},
           census_.size,
           trusted * share * share * allowances_.names});
  }

  const Census census_;
  const Allowances& allowances_;
  const StatedDeck& stated_;
  const ReadOptions& options_;
  Contents best_;
};
}  // namespace

Contents guess_contents(const Records& decks, const Allowances& allowances, const Given& given) {
  return ContentsGuess(decks, allowances, given).run();
}
}  // namespace riffle::logs
