#include "logs/cards/card_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text/strings.hpp"
#include "logs/cards/card_sets.hpp"
#include "logs/records/scores.hpp"

namespace riffle::logs {
namespace {
std::vector<Key> sorted_spellings(const Record& deck) {
  std::vector<Key> keys;
  for (const Token& token : deck.tokens) keys.push_back(exact_key(token.text));
  std::ranges::sort(keys);
  return keys;
}

/// Whether each deck spells some card in two ways, and each holds every spelling once.
bool spelling_tells_cards_apart(const Records& decks) {
  const Tokens& first = decks[0].tokens;
  if (count_distinct(keys_of(first)) == first.size()) return false;
  const std::vector<Key> spellings = sorted_spellings(decks[0]);
  if (count_distinct(spellings) < first.size()) return false;
  if (decks.size() == 1) {
    return std::ranges::all_of(first, [](const Token& token) { return token.text.size() == 1; });
  }
  const auto alike = std::ranges::count_if(
      decks, [&](const Record& deck) { return sorted_spellings(deck) == spellings; });
  return alike >= 2 && 2 * alike >= std::ssize(decks);
}

std::string times(std::size_t count) {
  return count == 1 ? "once" : count == 2 ? "twice" : fmt::format("{} times", count);
}

std::string card_name(const Token& card) {
  return card.kind() == TokenKind::number ? std::to_string(value_of(card.key))
                                          : in_quotes(card.text);
}
}  // namespace

CardTable::CardTable(Records decks, const Allowances& allowances, const Given& given)
    : name_(given.name), first_line_(decks[0].line), stated_(given.deck.cards > 0) {
  const StatedDeck& stated = given.deck;
  const std::string first_deck = fmt::format("{}:{}: the deck", name_, first_line_);
  require_readable_size(std::ssize(decks[0].tokens), first_deck);
  by_spelling_ = stated.list.empty() && spelling_tells_cards_apart(decks);
  for (Record& deck : decks) {
    for (Token& token : deck.tokens) token.key = by_spelling_ ? exact_key(token.text) : token.key;
  }
  Allowances settled = allowances;
  settled.lone_deck = true;
  const Contents contents = guess_contents(decks, settled, given);
  require_readable_size(std::max<std::int64_t>(std::ssize(contents.cards), contents.shown),
                        first_deck);
  const std::string text = joined_text(decks[0].tokens);
  if (contents.score < scores::good && (holds(text, "</") || holds(text, "><")))
    refuse_at(name_, first_line_,
              "the cards are in tags; take those out, as sed 's/<[^>]*>/ /g' does");
  if (contents.basis == Contents::Basis::hands_of_unknown_deck) {
    refuse_at(name_, decks[1].line,
              "the decks do not hold the same cards. If they are hands of {}, say what the "
              "whole deck holds with --deck: a size, a preset or a deck list. For draws with "
              "replacement, add --replace",
              contents.shown);
  }
  if (contents.score == 0) {
    throw InvalidInput(
        fmt::format("{} has {}, and no two or more cards are common to the decks; "
                    "--layout and --separator say how they are written",
                    first_deck, counted(std::ssize(decks[0].tokens), "card")));
  }
  drops_ = contents.basis == Contents::Basis::drops;
  shown_ = contents.shown;
  Tokens cards = contents.cards == keys_of(stated.list)         ? stated.list
                 : contents.cards == keys_of(stated.short_list) ? stated.short_list
                                                                : spelled(contents.cards, decks);
  if (contents.basis == Contents::Basis::names) sort_as_new(cards);
  for (const Token& card : cards) {
    const auto [entry, is_new] =
        kind_of_key_.try_emplace(card.key, static_cast<Kind>(kinds_.size()));
    if (is_new) {
      kinds_.push_back(card);
      copies_.push_back(0);
    }
    copies_[entry->second] += drops_ ? shown_ : 1;
    new_deck_.push_back(entry->second);
  }
  if (stated_ && stated.cards != this->cards()) {
    throw InvalidInput(fmt::format(
        "{} has {}, but --deck says {}; for hands of cards with repeats, give --deck a deck list",
        first_deck, counted(std::ssize(decks[0].tokens), "card"), stated.cards));
  }

  for (const Record& deck : decks) {
    if (!reads_cleanly(deck) || contents.score < scores::poor / 2)
      unclean_lines_.push_back(deck.line);
  }
}

bool CardTable::reads_cleanly(const Record& deck) const {
  return deck.tokens.size() == shown_ && std::ranges::all_of(deck.tokens, [&](const Token& token) {
           return token.kind() <= TokenKind::null || find(token);
         });
}

std::optional<CardTable::Kind> CardTable::find(const Token& token) const {
  const auto entry = kind_of_key_.find(by_spelling_ ? exact_key(token.text) : token.key);
  return entry != kind_of_key_.end() ? std::optional(entry->second) : std::nullopt;
}

std::optional<std::uint64_t> CardTable::first_number() const {
  if (drops_ || has_repeats() || kinds_[0].kind() != TokenKind::number) return std::nullopt;
  for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
    if (kinds_[kind].key != kinds_[0].key + kind) return std::nullopt;
  }
  return value_of(kinds_[0].key);
}

void CardTable::identify(const Record& deck, std::vector<Kind>& kinds) const {
  if (deck.tokens.size() != shown_) refuse(deck);
  std::vector<std::size_t> left = copies_;
  for (const Token& token : deck.tokens) {
    const auto kind = find(token);
    if (!kind || left[*kind]-- == 0) refuse(deck);
    kinds.push_back(*kind);
  }
  if (deck.fault) refuse(deck);
}

void CardTable::refuse(const Record& deck) const {
  std::vector<std::size_t> counts(kinds_.size());
  const Token* unknown = nullptr;
  const Token* surplus = nullptr;
  for (const Token& token : deck.tokens) {
    const auto kind = find(token);
    if (!kind && unknown == nullptr) unknown = &token;
    if (kind && ++counts[*kind] > copies_[*kind] && surplus == nullptr && !drops_) surplus = &token;
  }
  std::vector<std::string> faults;
  if (deck.fault) faults.push_back(deck.fault->text);
  if (unknown != nullptr) {
    faults.push_back(unknown->text.empty() ? "a cell is empty"
                     : drops_              ? fmt::format("{} names no packet", card_name(*unknown))
                              : fmt::format("{} is not a card of this deck", card_name(*unknown)));
  }
  if (surplus != nullptr) {
    const Kind kind = find(*surplus).value_or(0);
    faults.push_back(
        fmt::format("card {} appears {}{}", card_name(*surplus), times(counts[kind]),
                    copies_[kind] > 1 ? fmt::format(", not {}", times(copies_[kind])) : ""));
  }
  if (deck.tokens.size() != shown_) {
    faults.push_back(fmt::format("the {} has {}, not {}", shown_ < cards() ? "hand" : "deck",
                                 counted(std::ssize(deck.tokens), "card"),
                                 with_commas(static_cast<std::int64_t>(shown_))));
  }
  if (const std::string missing = missing_cards(counts); !missing.empty())
    faults.push_back(missing);
  const Token* culprit = deck.fault ? &*deck.fault : unknown != nullptr ? unknown : surplus;
  const std::int64_t line = culprit != nullptr ? culprit->line : deck.line;
  const std::string where = !deck.place.empty() ? fmt::format("in {}, ", deck.place)
                            : line != deck.line
                                ? fmt::format("in the deck that begins on line {}, ", deck.line)
                                : "";
  const bool rest_is_clean =
      std::ranges::count(unclean_lines_, deck.line) == std::ssize(unclean_lines_);
  refuse_at(name_, line, "{}{}. {}{}", where, fmt::join(faults, "; "),
            rest_is_clean ? "If your program wrote this, it may be the bug that you are looking for"
                          : "Other lines do not read as decks either, so the log may be misread",
            way_out(deck, rest_is_clean));
}

std::string CardTable::missing_cards(const std::vector<std::size_t>& counts) const {
  constexpr std::size_t most_named = 5;
  if (drops_ || shown_ < cards()) return "";
  std::vector<std::string> names;
  for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
    if (counts[kind] < copies_[kind]) names.push_back(card_name(kinds_[kind]));
  }
  if (names.empty()) return "";
  if (names.size() == 1) return fmt::format("card {} is missing", names[0]);
  if (names.size() > most_named + 1) {
    names[most_named] = fmt::format("{} more", names.size() - most_named);
    names.resize(most_named + 1);
  }
  return fmt::format("cards {} are missing", listed(names, "and"));
}

std::string CardTable::way_out(const Record& deck, bool rest_is_clean) const {
  const auto known = std::ranges::count_if(
      deck.tokens, [&](const Token& token) { return find(token).has_value(); });
  const char* const other_output =
      "; if this is other output, give --lines with text that only the decks' lines hold, or start "
      "it with #";
  if (deck.count ? !rest_is_clean || deck.tokens.size() + 1 == shown_
                 : deck.fault && holds(deck.fault->text, "for its count"))
    return "; each row of a tally needs a deck and its count, and no other column";
  const std::size_t lead = std::ranges::count(deck.tokens, first_line_, &Token::line);
  if (rest_is_clean && lead > 0 && 2 * lead < shown_ && deck.place.empty() &&
      deck.tokens.size() % shown_ == lead)
    return fmt::format("; if it is a title, give --skip {}", deck.line);
  if (2 * known <= std::ssize(deck.tokens) && !deck.tokens.empty() && !drops_) return other_output;
  if (deck.tokens.size() > shown_ && deck.tokens.size() <= shown_ + 3 &&
      (!find(deck.tokens[0]) || known == std::ssize(deck.tokens)))
    return "; if rows begin with labels, give --labels N";
  if (deck.line == first_line_ && deck.place.empty() && deck.tokens.size() > 2 &&
      deck.tokens.back().line == deck.line && value_of(deck.tokens[0].key) <= 1 &&
      std::ranges::count(deck.tokens, deck.tokens[0].key, &Token::key) == 2)
    return "; if rows begin with their numbers, give --labels 1";
  if (stated_ && deck.place.empty() && deck.tokens.size() > 1 && deck.tokens[1].line != deck.line)
    return "; if each line is a hand of one card, give --layout rows";
  if (stated_ && (shown_ < cards() || known == std::ssize(deck.tokens)))
    return "; if not, give --deck a list of just what the deck holds, or --replace for draws with "
           "replacement";
  if (!rest_is_clean) return other_output;
  return stated_ || deck.line != first_line_ || drops_
             ? ""
             : "; if it is not, say what the deck holds with --deck, or give --notation names";
}

std::string CardTable::note() const {
  const std::string first = card_name(kinds_[0]);
  const std::string last = card_name(kinds_.back());
  if (drops_) {
    return fmt::format(
        "The symbols are taken for the drops of one riffle, with {} for the top packet, not for "
        "kinds of card.",
        first);
  }
  if (has_repeats()) {
    return fmt::format(
        "The symbols are taken for {} kinds of card, from {} to {}{}. Cards that look the same are "
        "numbered in the order in which they lie.",
        kinds_.size(), first, last, kinds_.size() == 2 ? ", not for the drops of a riffle" : "");
  }
  if (first_number()) return fmt::format("The cards are the numbers {} to {}.", first, last);
  if (kinds_[0].kind() == TokenKind::playing_card && kinds_.back().kind() != TokenKind::name &&
      !stated_) {
    return "The cards are playing cards, which sort as clubs, diamonds, hearts, spades, each from "
           "ace to king.";
  }
  const std::string second =
      kinds_.size() > 2 ? card_name(kinds_[1]) + (kinds_.size() > 3 ? " ... " : ", ") : "";
  return fmt::format("The cards are named, and sort as {}, {}{}{}.", first, second, last,
                     by_spelling_ ? "; letter case and spelling tell them apart" : "");
}
}  // namespace riffle::logs
