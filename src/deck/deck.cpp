#include "riffle/deck.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "base/limits.hpp"
#include "base/text/strings.hpp"
#include "deck/presets.hpp"
#include "number/parse.hpp"

namespace riffle {
namespace {
constexpr std::string_view cards_label = "the number of cards";

/// Words that players use for a deck, and that name no one size.
std::string advice_on_deck(const std::string& name) {
  constexpr auto advice = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"library magic", "a Magic library is mtg (60 cards), mtg-limited (40) or commander (99)"},
       {"edh", "that deck is commander"},
       {"shoe blackjack baccarat", "a shoe of 2, 4, 6 or 8 decks is shoe2, shoe4, shoe6 or shoe8"},
       {"pack deck cards", "the usual pack is 52"}});
  for (const auto& [words, sentence] : advice) {
    if (std::ranges::count(split(words, " "), name) > 0) return fmt::format("; {}", sentence);
  }
  return "";
}

const Preset& find_preset(const std::string& name, std::string_view as_typed) {
  std::vector<std::string> names;
  for (const Preset& preset : presets()) {
    if (preset.name == name) return preset;
    names.emplace_back(preset.name);
  }
  const std::string advice = advice_on_deck(name);
  throw InvalidInput(
      fmt::format("unknown deck {}: give a number of cards, kinds such as 13x4, or a preset from "
                  "'riffle list decks'{}",
                  in_quotes(as_typed), advice.empty() ? did_you_mean(name, names) : advice));
}

/// "13x4" is 13 kinds of 4 copies each, and "24" one kind of 24.
struct KindGroup {
  std::int64_t kinds;
  std::int64_t copies;
};

KindGroup read_kind_group(std::string_view term, std::string_view deck) {
  const std::size_t times = term.find('x');
  const auto label = [&](std::string_view what) {
    return fmt::format("in the deck {}, the number of {}", in_quotes(deck), what);
  };
  if (times == std::string_view::npos) {
    return {1, parse_whole(term, 1, limits::cards, label("copies"))};
  }
  return {parse_whole(term.substr(0, times), 1, limits::kinds, label("kinds")),
          parse_whole(term.substr(times + 1), 1, limits::cards, label("copies"))};
}

/// The terms between plus signs; that of an exponent, as in 1e+6, splits nothing.
std::vector<std::string> deck_terms(std::string_view text) {
  std::vector<std::string> terms;
  for (const std::string_view piece : split(text, "+")) {
    if (terms.empty() || !terms.back().ends_with('e')) terms.emplace_back();
    terms.back() += piece;
  }
  return terms;
}
}  // namespace

Deck::Deck(std::int64_t cards) : name_(std::to_string(cards)), cards_(cards) {
  require_in_range(cards, 1, limits::cards, cards_label);
}

Deck::Deck(std::string_view text) {
  std::string tidy = lowercase(trimmed(text));
  constexpr std::string_view times_sign = "\u00d7";
  for (std::size_t at = 0; (at = tidy.find(times_sign, at)) != std::string::npos;) {
    tidy[at] = 'x';
    tidy[at + 1] = ' ';
  }
  if (tidy.empty() || std::string_view("0123456789.-").find(tidy[0]) == std::string_view::npos) {
    cards_ = find_preset(tidy, text).cards;
    name_ = tidy;
    return;
  }
  const std::vector<std::string> terms = deck_terms(tidy);
  if (terms.size() == 1 && tidy.find('x') == std::string::npos) {
    *this = Deck(parse_whole(text, 1, limits::cards, cards_label));
    return;
  }
  for (const std::string& term : terms) {
    const KindGroup group = read_kind_group(term, text);
    if (group.kinds > limits::kinds - std::ssize(kinds_) ||
        group.copies > (limits::cards - cards_) / group.kinds) {
      throw LimitExceeded(fmt::format("the deck {} is past the limit of {} kinds or {} cards",
                                      in_quotes(text), with_commas(limits::kinds),
                                      with_commas(limits::cards)));
    }
    kinds_.insert(kinds_.end(), group.kinds, group.copies);
    cards_ += group.kinds * group.copies;
    if (!name_.empty()) name_ += '+';
    if (group.kinds > 1 || terms.size() == 1) name_ += fmt::format("{}x", group.kinds);
    name_ += std::to_string(group.copies);
  }
  if (std::ssize(kinds_) == cards_) kinds_.clear();
}

Deck Deck::of_kinds(std::vector<std::int64_t> copies, std::vector<std::string> kind_names,
                    std::string name) {
  require_in_range(std::ssize(copies), 1, limits::kinds, "the number of kinds");
  if (!kind_names.empty() && kind_names.size() != copies.size()) {
    throw InvalidInput(fmt::format("a deck of {} cannot have {}",
                                   counted(std::ssize(copies), "kind"),
                                   counted(std::ssize(kind_names), "kind name")));
  }
  std::int64_t cards = 0;
  for (const std::int64_t count : copies) {
    require_in_range(count, 1, limits::cards, "the number of copies");
    require_in_range(cards += count, 1, limits::cards, cards_label);
  }
  Deck deck(cards);
  if (cards > std::ssize(copies)) {
    deck.name_ = fmt::format("{}{}", copies.size() == 1 ? "1x" : "", fmt::join(copies, "+"));
    deck.kinds_ = std::move(copies);
  }
  if (!name.empty()) deck.name_ = std::move(name);
  deck.kind_names_ = std::move(kind_names);
  return deck;
}
}  // namespace riffle
