#include "notation/contents.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "base/text.hpp"
#include "notation/playing_card.hpp"
#include "notation/start_order.hpp"

namespace riffle::notation {
namespace {
using Keys = std::vector<Key>;
using Basis = Contents::Basis;

// A score is a trust times the square of the share of cards that fit. The order of the trusts is
// what matters. Drawing with replacement leaves a share of 1 - 1/e, a score of 0.40, and must still
// be refused as damaged decks: so all that is unconfirmed lies below that.
namespace trust {
constexpr double complete_set = 1;
constexpr double set_with_extras = 0.96;
constexpr double drops = 0.95;
constexpr double every_pairing = 0.95;
constexpr double several_packs = 0.92;
constexpr double confirmed_names = 0.9;
constexpr double hands = 0.85;
/// What never moves is more often a separator or a label.
constexpr double unmoved_names = 0.45;
constexpr double hands_of_unknown_deck = 0.38;
constexpr double disputed_names = 0.35;
constexpr double lone_names = 0.3;
constexpr double unlikely = 0.1;
}  // namespace trust

Keys sorted_keys(Keys keys) {
  std::ranges::sort(keys);
  return keys;
}

std::size_t overlap(const Keys& a, const Keys& b) {
  std::size_t shared = 0;
  for (auto i = a.begin(), j = b.begin(); i != a.end() && j != b.end();) {
    const Key left = *i;
    const Key right = *j;
    shared += left == right ? 1 : 0;
    i += left <= right ? 1 : 0;
    j += right <= left ? 1 : 0;
  }
  return shared;
}

Keys number_range(std::uint64_t first, std::size_t count, std::size_t copies) {
  Keys keys;
  for (std::size_t i = 0; i < count; ++i)
    keys.insert(keys.end(), copies, make_key(WordKind::number, first + i));
  return keys;
}

Keys pack_of(const std::set<int>& ranks, const std::set<int>& suits, std::size_t copies) {
  Keys keys;
  for (const int suit : suits) {
    for (const int rank : ranks) {
      keys.insert(keys.end(), copies,
                  make_key(WordKind::playing_card, suit * ranks_in_suit + rank));
    }
  }
  return keys;
}

/// Whether the names pair every first part with every last part, as ranks pair with suits.
bool is_every_pairing(const Words& cards) {
  std::set<std::string_view> firsts;
  std::set<std::string_view> lasts;
  for (const Word& card : cards) {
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

/// Whether the names are A, B, C and so on, each once.
bool is_run_of_letters(const Words& cards) {
  std::string letters;
  for (const Word& card : cards) letters += lowercase(card.text);
  std::ranges::sort(letters);
  return letters.size() == cards.size() &&
         std::string_view("abcdefghijklmnopqrstuvwxyz").starts_with(letters);
}

bool can_name_a_packet(const Word& word) {
  const std::string lower = lowercase(word.text);
  return lower.size() == 1 || lower == "left" || lower == "right" || lower == "true" ||
         lower == "false";
}

class ContentsGuess {
 public:
  ContentsGuess(const RawDecks& decks, const Leeway& leeway, const StatedDeck& stated,
                const ReadOptions& options)
      : decks_(decks), leeway_(leeway), stated_(stated), options_(options) {
    std::vector<std::size_t> sizes;
    for (const RawDeck& deck : decks) {
      held_.push_back(sorted_keys(keys_of(deck.words)));
      sizes.push_back(deck.words.size());
      for (const Word& word : deck.words) ++counts_[word.key];
      cells_ += deck.words.size();
    }
    size_ = commonest(sizes);
    choose_reference();
  }

  Contents run() {
    const std::string& notation = options_.notation;
    if (size_ < (stated_.cards > 0 ? 1U : 2U)) return {};
    if (notation.empty() || notation == "drops") try_drops();
    if (notation == "drops") return best_;
    if (!stated_.list.empty()) consider(keys_of(stated_.list), Basis::stated, trust::complete_set);
    if (!stated_.kinds.empty()) try_kinds();
    if (notation == "numbers" || (notation.empty() && mostly(WordKind::number))) try_numbers();
    if (notation == "playing-cards" || (notation.empty() && mostly(WordKind::playing_card))) {
      try_playing_cards();
    }
    if ((notation.empty() || notation == "names") && stated_.list.empty() && !options_.count_from) {
      try_names();
    }
    if (stated_.cards == 0 && leeway_.hands == 1) try_hands_of_unknown_deck();
    return best_;
  }

 private:
  /// The cards that most decks hold; in a tie, those of the deck that looks least damaged.
  void choose_reference() {
    std::map<Keys, std::size_t> votes;
    for (const Keys& keys : held_) ++votes[keys];
    std::tuple<std::size_t, std::size_t, bool, std::size_t> best{};
    for (const Keys& keys : held_) {
      const auto is_sound = [](Key key) { return kind_of(key) > WordKind::null; };
      const std::size_t distinct = std::ranges::all_of(keys, is_sound) ? count_distinct(keys) : 0;
      const std::tuple merit{votes[keys], distinct, distinct == keys.size(), keys.size()};
      if (merit <= best) continue;
      best = merit;
      reference_ = keys;
    }
    confirmed_ = std::get<0>(best) >= 2 && 2 * std::get<0>(best) >= held_.size();
  }

  [[nodiscard]] bool mostly(WordKind kind) const {
    std::size_t cells = 0;
    for (const auto& [key, count] : counts_) cells += kind_of(key) == kind ? count : 0;
    return 5 * cells >= 3 * cells_;
  }

  [[nodiscard]] Keys of_kind(WordKind kind) const {
    Keys keys = reference_;
    std::erase_if(keys, [&](Key key) { return kind_of(key) != kind; });
    return keys;
  }

  /// Whether nothing ever moves, or a repeated word or a sign always fills many of the places.
  [[nodiscard]] bool seems_fixed() const {
    std::size_t filler = 0;
    const Words& first = decks_[0].words;
    std::size_t places = 0;
    for (std::size_t place = 0; place < first.size(); ++place) {
      const auto holds_it = [&](const RawDeck& deck) {
        return place >= deck.words.size() || deck.words[place].key == first[place].key;
      };
      if (!std::ranges::all_of(decks_, holds_it)) continue;
      ++places;
      const Word& word = first[place];
      filler += counts_.at(word.key) > decks_.size() ||
                        (word.kind() == WordKind::name && !is_letter(word.text[0]))
                    ? 1
                    : 0;
    }
    return places == first.size() || 3 * filler >= first.size();
  }

  /// The commonest symbols, in the order of a new deck.
  [[nodiscard]] Words commonest_symbols(std::size_t most) const {
    Keys keys;
    for (const auto& [key, count] : counts_) {
      if (kind_of(key) > WordKind::null) keys.push_back(key);
    }
    std::ranges::stable_sort(keys, [&](Key a, Key b) { return counts_.at(a) > counts_.at(b); });
    keys.resize(std::min(keys.size(), most));
    Words symbols = spelled(keys, decks_);
    sort_as_new(symbols);
    return symbols;
  }

  [[nodiscard]] double fit(const Keys& cards, std::size_t shown) const {
    const Keys sorted = sorted_keys(cards);
    double total = 0;
    for (const Keys& keys : held_) {
      total += static_cast<double>(overlap(keys, sorted)) /
               static_cast<double>(std::max(keys.size(), shown));
    }
    return total / static_cast<double>(held_.size());
  }

  void offer(Contents contents) {
    contents.score *= leeway_.overall;
    if (contents.score > best_.score) best_ = std::move(contents);
  }

  void consider(Keys cards, Basis basis, double trusted, double least_fit = 0) {
    if (count_distinct(cards) < 2) return;
    std::size_t shown = cards.size();
    if (stated_.cards > 0 && cards.size() != stated_.cards) {
      trusted *= trust::unlikely;
    } else if (stated_.cards > size_ && leeway_.hands > 0) {
      shown = size_;
      trusted *= trust::hands * leeway_.hands * (shown == 1 ? 0.5 : 1);
    }
    const double share = fit(cards, shown);
    if (share >= least_fit) offer({basis, std::move(cards), shown, trusted * share * share});
  }

  /// A complete set, with its jokers, and also with any other cards that the decks agree on.
  void consider_set(Keys cards, std::size_t copies) {
    if (copies > 1 && !leeway_.copies) return;
    const double trusted = copies > 1 ? trust::several_packs : trust::complete_set;
    const double least_fit = copies > 1 && stated_.cards == 0 ? 0.95 : 0;
    const auto add = [&](WordKind kind) {
      Words extras = spelled(of_kind(kind), decks_);
      sort_as_new(extras);
      for (const Word& extra : extras) cards.push_back(extra.key);
    };
    const bool playing = !cards.empty() && kind_of(cards[0]) == WordKind::playing_card;
    if (!playing) consider(cards, Basis::complete_set, trusted, least_fit);
    const bool jokers = !of_kind(WordKind::joker).empty();
    if (jokers) add(WordKind::joker);
    if (playing || jokers) consider(cards, Basis::complete_set, trusted, least_fit);
    const std::size_t extras = of_kind(WordKind::name).size();
    if (!confirmed_ || extras == 0 || 3 * extras > cards.size()) return;
    add(WordKind::name);
    consider(cards, Basis::names, trusted * trust::set_with_extras * leeway_.names, least_fit);
  }

  /// How many packs the reference deck seems to be.
  [[nodiscard]] std::size_t packs(WordKind kind) const {
    constexpr std::size_t most_packs = 8;
    const Keys keys = of_kind(kind);
    const std::size_t distinct = std::max<std::size_t>(1, count_distinct(keys));
    return std::clamp<std::size_t>((keys.size() + distinct / 2) / distinct, 1, most_packs);
  }

  void try_numbers() {
    const Keys numbers = of_kind(WordKind::number);
    const std::uint64_t largest = numbers.empty() ? 0 : value_of(numbers.back());
    std::vector<std::uint64_t> firsts{1, 0};
    if (options_.count_from) firsts = {static_cast<std::uint64_t>(*options_.count_from)};
    for (const std::uint64_t first : firsts) {
      if (stated_.cards > 0)
        consider(number_range(first, stated_.cards, 1), Basis::complete_set, 1);
      const std::size_t span =
          largest >= first && largest - first < 4 * size_ ? largest - first + 1 : 0;
      consider_set(number_range(first, size_, 1), 1);
      if (span == 0) continue;
      if (span != size_) consider_set(number_range(first, span, 1), 1);
      const std::size_t copies = packs(WordKind::number);
      if (copies > 1) consider_set(number_range(first, span, copies), copies);
    }
  }

  void try_playing_cards() {
    std::set<int> ranks;
    std::set<int> suits;
    for (const Key key : of_kind(WordKind::playing_card)) {
      ranks.insert(static_cast<int>(value_of(key) % ranks_in_suit));
      suits.insert(static_cast<int>(value_of(key) / ranks_in_suit));
    }
    consider_set(pack_of(ranks, suits, 1), 1);
    const std::size_t copies = packs(WordKind::playing_card);
    if (copies > 1) consider_set(pack_of(ranks, suits, copies), copies);
    if (stated_.cards > 0)
      consider(usual_pack(stated_.cards), Basis::complete_set, trust::complete_set);
  }

  /// Whole packs and jokers; or, as in euchre, piquet and pinochle, the aces and the top ranks.
  [[nodiscard]] Keys usual_pack(std::size_t cards) const {
    const std::size_t copies = cards == 48 ? 2 : std::max<std::size_t>(1, cards / 52);
    const int per_suit =
        static_cast<int>(std::min<std::size_t>(cards / copies, 52) / suits_in_pack);
    std::set<int> ranks{0};
    for (int rank = ranks_in_suit + 1 - per_suit; rank < ranks_in_suit; ++rank) ranks.insert(rank);
    Keys keys = pack_of(ranks, {0, 1, 2, 3}, copies);
    Keys jokers;
    for (const auto& [key, count] : counts_) {
      if (kind_of(key) == WordKind::joker) jokers.push_back(key);
    }
    if (jokers.empty()) jokers.push_back(make_word("joker", 0).key);
    Keys extras;
    for (std::size_t i = 0; keys.size() + i < cards && i < 2 * copies; ++i)
      extras.push_back(jokers[i % jokers.size()]);
    Words sorted = spelled(extras, decks_);
    sort_as_new(sorted);
    for (const Word& joker : sorted) keys.push_back(joker.key);
    return keys;
  }

  void try_names() {
    if (counts_.size() < 2) return;
    Keys cards = reference_;
    std::erase_if(cards, [](Key key) { return kind_of(key) == WordKind::empty; });
    const bool forced = options_.notation == "names";
    const bool plain_names =
        forced || (!mostly(WordKind::number) && !mostly(WordKind::playing_card));
    // "None" may be a card's name, but only where the decks agree on it.
    if (!forced && (!confirmed_ || !plain_names)) {
      std::erase_if(cards, [](Key key) { return kind_of(key) == WordKind::null; });
    }
    double trusted = confirmed_ ? trust::confirmed_names : trust::disputed_names;
    if (decks_.size() == 1) {
      const bool likely =
          plain_names || (!mostly(WordKind::number) && count_distinct(cards) == cards.size());
      trusted = !leeway_.lone_deck ? 0 : likely ? trust::lone_names : trust::unlikely;
    } else if (!plain_names && count_distinct(cards) < cards.size() &&
               4 * count_distinct(cards) >= 3 * cards.size()) {
      // So few repeats are more likely a card dealt twice in every deck.
      trusted = trust::disputed_names;
    } else if (confirmed_ && seems_fixed()) {
      trusted = trust::unmoved_names;
    }
    const Words names = spelled(cards, decks_);
    if (trusted > 0 && is_every_pairing(names)) trusted = trust::every_pairing;
    if (is_run_of_letters(names)) trusted = std::max(trusted, trust::unmoved_names);
    consider(cards, Basis::names, trusted * leeway_.names);
    if (plain_names && stated_.kinds.empty() && stated_.cards > size_ &&
        counts_.size() <= stated_.cards) {
      Keys padded = keys_of(commonest_symbols(stated_.cards));
      while (padded.size() < stated_.cards)
        padded.push_back(make_key(WordKind::name, padded.size()));
      consider(padded, Basis::stated, trust::disputed_names * leeway_.names);
    }
  }

  /// The symbols, in sorted order, are the kinds; or whichever symbols have the kinds' counts.
  void try_kinds() {
    const std::size_t kinds = stated_.kinds.size();
    std::vector<Keys> choices{keys_of(commonest_symbols(kinds)),
                              number_range(1, kinds, 1),
                              number_range(0, kinds, 1),
                              {}};
    Keys unmatched = choices[0];
    for (const std::int64_t copies : stated_.kinds) {
      const auto match = std::ranges::find_if(unmatched, [&](Key key) {
        const auto run = std::equal_range(reference_.begin(), reference_.end(), key);
        return run.second - run.first == copies;
      });
      if (match == unmatched.end() || size_ != stated_.cards) break;
      choices.back().push_back(*match);
      unmatched.erase(match);
    }
    for (const Keys& symbols : choices) {
      if (symbols.size() != kinds) continue;
      Keys cards;
      for (std::size_t kind = 0; kind < kinds; ++kind)
        cards.insert(cards.end(), stated_.kinds[kind], symbols[kind]);
      consider(cards, Basis::stated, trust::complete_set);
    }
  }

  void try_drops() {
    constexpr std::size_t most_packets = 36;
    const bool forced = options_.notation == "drops";
    if (!forced && (leeway_.least_drops == 0 || size_ < leeway_.least_drops || counts_.size() > 8 ||
                    !stated_.kinds.empty() || !stated_.list.empty())) {
      return;
    }
    const Words symbols = commonest_symbols(forced ? most_packets : 2);
    const std::string both = skeleton(joined_text(symbols));
    if (symbols.size() < 2 ||
        (!forced && (both == "br" || !std::ranges::all_of(symbols, can_name_a_packet)))) {
      return;
    }
    const std::size_t cards = stated_.cards > 0 ? stated_.cards : size_;
    Keys plenty;
    for (const Word& symbol : symbols) plenty.insert(plenty.end(), cards, symbol.key);
    double share = fit(plenty, cards);
    if (!forced && share < 0.75) return;
    // A line that is too long fits no better than one that is too short.
    const auto too_long =
        std::ranges::count_if(held_, [&](const Keys& keys) { return keys.size() > cards; });
    share *= 1 - 0.1 * static_cast<double>(too_long) / static_cast<double>(held_.size());
    offer({Basis::drops, keys_of(symbols), cards, trust::drops * share * share});
  }

  void try_hands_of_unknown_deck() {
    const bool known_cards = mostly(WordKind::number) || mostly(WordKind::playing_card);
    const bool recur = 5 * cells_ >= 6 * counts_.size();
    if (held_.size() < 2 || confirmed_ || size_ < (known_cards ? 2U : 3U) ||
        (!known_cards && !recur) || fit(reference_, size_) > 0.9 ||
        (known_cards && 4 * counts_.size() <= 5 * size_)) {
      return;
    }
    const auto even =
        std::ranges::count_if(held_, [&](const Keys& keys) { return keys.size() == size_; });
    const double share = static_cast<double>(even) / static_cast<double>(held_.size());
    const double trusted = size_ == 2 ? 0.2 : trust::hands_of_unknown_deck;
    offer({Basis::hands_of_unknown_deck, {}, size_, trusted * share * share * leeway_.names});
  }

  const RawDecks& decks_;
  const Leeway& leeway_;
  const StatedDeck& stated_;
  const ReadOptions& options_;
  /// Each deck's cards, sorted.
  std::vector<Keys> held_;
  std::map<Key, std::size_t> counts_;
  std::size_t cells_ = 0;
  /// The commonest size of a deck.
  std::size_t size_ = 0;
  Keys reference_;
  /// At least two decks, and at least half of them, hold just the reference's cards.
  bool confirmed_ = false;
  Contents best_;
};
}  // namespace

Contents guess_contents(const RawDecks& decks, const Leeway& leeway, const StatedDeck& stated,
                        const ReadOptions& options) {
  return ContentsGuess(decks, leeway, stated, options).run();
}

std::size_t commonest(std::vector<std::size_t> values) {
  std::ranges::sort(values);
  std::size_t best = 0;
  std::ptrdiff_t most = 0;
  for (auto run = values.begin(); run != values.end();) {
    const auto end = std::upper_bound(run, values.end(), *run);
    if (end - run >= most) {
      most = end - run;
      best = *run;
    }
    run = end;
  }
  return best;
}

std::size_t count_distinct(std::vector<Key> keys) {
  std::ranges::sort(keys);
  return static_cast<std::size_t>(std::unique(keys.begin(), keys.end()) - keys.begin());
}

std::vector<Key> keys_of(const Words& words) {
  std::vector<Key> keys;
  keys.reserve(words.size());
  for (const Word& word : words) keys.push_back(word.key);
  return keys;
}
}  // namespace riffle::notation
