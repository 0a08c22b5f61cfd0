#include "logs/start.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "base/text/strings.hpp"
#include "deck/kinds.hpp"
#include "logs/written_decks.hpp"

namespace riffle::logs {
namespace {
std::vector<Card> kinds_named(const Tokens& words, const NewDeck& deck) {
  std::vector<Card> kinds;
  for (const Token& word : words) {
    const std::optional<Card> kind = deck.find(word);
    if (!kind) {
      throw InvalidInput(fmt::format("--start holds {}, which is not a card of {}",
                                     in_quotes(word.text), deck.title));
    }
    kinds.push_back(*kind);
  }
  return kinds;
}

/// The numbers from 1 up name the kinds, as `simulate` prints them; nothing for other numbers. The
/// reader matches symbols to kinds by their counts, which would let "1 1 2" pass for 1+2.
std::optional<std::vector<Card>> kinds_numbered(const Tokens& words, std::size_t count) {
  std::vector<Card> kinds;
  for (const Token& word : words) {
    const std::uint64_t number = value_of(word.key);
    if (number < 1 || number > count) return std::nullopt;
    kinds.push_back(static_cast<Card>(number - 1));
  }
  return kinds;
}

/// One word that is no file is more likely a misspelt start than a deck of one card.
void refuse_unknown_word(const std::string& text, const NewDeck& deck) {
  const std::string word = lowercase(trimmed(text));
  const std::string guess = did_you_mean(word, {"sorted", "reversed", "woven"});
  if (word.size() == deck.sorted.size() || guess.empty() || names_a_file(text)) return;
  throw InvalidInput(fmt::format("--start is an order, a file, sorted, reversed or woven, not {}{}",
                                 in_quotes(text), guess));
}

/// The reader's advice is for logs, so only the fault that it finds is passed on.
GivenOrder read_start_order(const std::string& text, const NewDeck& deck) {
  try {
    return read_given_order(text, deck.stated);
  } catch (const InvalidInput& error) {
    std::string_view fault = error.what();
    constexpr std::string_view no_file = "<order>:1: ";
    if (fault.starts_with(no_file)) fault.remove_prefix(no_file.size());
    throw InvalidInput(fmt::format("--start is no order of {}: {}", deck.title,
                                   fault.substr(0, fault.find(". If your program"))));
  }
}

StartOrder written_start(const std::string& text, const NewDeck& deck) {
  refuse_unknown_word(text, deck);
  const GivenOrder given = read_start_order(text, deck);
  if (given.cards.size() != deck.sorted.size()) {
    throw InvalidInput(fmt::format("--start holds {}, but {} has {}; give the whole deck",
                                   counted(std::ssize(given.cards), "card"), deck.title,
                                   with_commas(std::ssize(deck.sorted))));
  }
  StartOrder start{.kinds = {given.cards.begin(), given.cards.end()}, .written = true};
  const std::vector<std::int64_t> copies = copies_of_kinds(deck.sorted);
  const auto is_number = [](const Token& word) { return std::ranges::all_of(word.text, is_digit); };
  if (given.numbered) {
    start.kinds = moved(deck.sorted, start.kinds);
  } else if (deck.find) {
    start.kinds = moved(kinds_named(given.kinds, deck), start.kinds);
  } else if (!std::ranges::all_of(given.kinds, is_number)) {
    for (const Token& kind : given.kinds) start.names.push_back(kind.text);
    if (copies.size() == deck.sorted.size()) return start;
  } else if (copies.size() == deck.sorted.size()) {
    throw InvalidInput(
        fmt::format("--start must hold each of the cards 1 to {} once", deck.sorted.size()));
  } else if (const auto kinds = kinds_numbered(given.kinds, copies.size())) {
    start.kinds = moved(*kinds, start.kinds);
  }
  if (copies_of_kinds(start.kinds) == copies) return start;
  throw InvalidInput(fmt::format("--start must hold as many cards of each kind as {}", deck.title));
}
}  // namespace

bool is_start_word(const std::string& text, std::string_view word) {
  return lowercase(trimmed(text)) == word;
}

StartOrder read_start(const std::string& text, const NewDeck& deck) {
  if (text.empty() || is_start_word(text, "sorted")) return {deck.sorted};
  if (is_start_word(text, "reversed")) return {{deck.sorted.rbegin(), deck.sorted.rend()}};
  if (is_start_word(text, "woven")) return {woven_kinds(deck.sorted)};
  return written_start(text, deck);
}

GivenOrder read_given_order(const std::string& text_or_path, const std::string& deck) {
  std::istringstream text(text_or_path);
  ByteSource source =
      names_a_file(text_or_path) ? file_bytes(text_or_path) : stream_bytes(text, "<order>");
  const std::string name = source.name;
  WrittenDecks decks(std::move(source), {.deck = deck}, {});
  WrittenBatch batch;
  decks.next(batch);
  if (batch.lines.size() > 1) {
    refuse_at(name, batch.lines[1], "a second deck begins here; give just one order");
  }
  return {decks.table().kinds(), batch.cards, decks.table().first_number().has_value()};
}
}  // namespace riffle::logs
