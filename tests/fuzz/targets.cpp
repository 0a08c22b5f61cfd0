#include "fuzz/targets.hpp"

#include <algorithm>
#include <array>
#include <sstream>
#include <stdexcept>
#include <string>

#include "base/text/reader.hpp"
#include "logs/cards/stated_deck.hpp"
#include "number/parse.hpp"
#include "riffle/log.hpp"
#include "riffle/number.hpp"
#include "riffle/routine.hpp"
#include "steps/file/step_file.hpp"

namespace riffle::fuzz {
namespace {
void promise(bool kept, const char* what) {
  if (!kept) throw std::logic_error(what);
}

/// A first line that starts with '!' sets an option for each of its letters.
ReadOptions take_options(std::string_view& bytes) {
  ReadOptions options;
  if (!bytes.starts_with('!')) return options;
  const std::string_view letters = bytes.substr(0, bytes.find('\n'));
  bytes.remove_prefix(std::min(letters.size() + 1, bytes.size()));
  const auto choose = [&](std::string_view keys, std::initializer_list<const char*> values) {
    const std::size_t at = letters.find_first_of(keys);
    return at == std::string_view::npos ? "" : values.begin()[keys.find(letters[at])];
  };
  const auto has = [&](char letter) { return letters.find(letter) != std::string_view::npos; };
  options.start = choose("FS", {"first", "3 1 2"});
  options.deck = choose("345K", {"3", "4", "52", "2+2"});
  options.layout = choose("rcbl", {"rows", "columns", "blocks", "long"});
  options.notation = choose("npad", {"numbers", "playing-cards", "names", "drops"});
  options.separator = choose(",_~[", {",", "line", "none", "brackets"});
  options.field = choose("fgk", {"deck", "1,2,3", "2"});
  options.bottom_first = has('B');
  options.inverse = has('I');
  options.chained = has('C');
  if (has('H') || has('h')) options.header = has('H');
  options.lines = choose("N", {"deck"});
  options.tally = has('T');
  options.unordered = has('U');
  options.replace = has('R');
  if (has('L')) options.labels = 1;
  if (has('0')) options.count_from = 0;
  return options;
}

void parse_log(std::string_view bytes) {
  const ReadOptions options = take_options(bytes);
  std::istringstream input{std::string(bytes)};
  const Log log = read_log(input, "log", options);
  promise(!log.decks.empty(), "a log holds a deck");
  promise(log.counts.empty() ||
              (log.counts.size() == log.decks.size() && std::ranges::min(log.counts) > 0),
          "each deck of a tally has a count");
  for (Order deck : log.decks) {
    std::ranges::sort(deck);
    promise(!deck.empty() && deck.size() == log.decks[0].size(), "decks are of one size");
    promise(deck.front() >= 1 && deck.back() <= log.cards, "cards are in the deck");
    promise(std::ranges::adjacent_find(deck) == deck.end(), "no card comes twice");
  }
}

void parse_listed_deck(std::string_view bytes) {
  const logs::StatedDeck deck = logs::parse_deck_list(decode_text(bytes, "list"), "list");
  promise(deck.cards >= 2 && deck.list.size() == deck.cards && deck.short_list.size() == deck.cards,
          "a list holds its cards");
}

void parse_routine(std::string_view bytes) {
  // An "@" would open a file on this machine; step files have a target of their own.
  if (bytes.find('@') != std::string_view::npos) throw InvalidInput("names a file");
  const Routine routine(bytes);
  try {
    promise(Routine(routine.text()).text() == routine.text(), "the standard spelling is stable");
  } catch (const InvalidInput&) {
    promise(false, "the standard spelling parses");
  }
}

void parse_numbers(std::string_view bytes) {
  if (bytes.starts_with("decks ")) {
    for (const Deck& deck : parse_deck_list(bytes.substr(6)))
      promise(deck.cards() >= 1, "a deck has cards");
  } else if (bytes.starts_with("list ")) {
    for (const std::int64_t number : parse_whole_list(bytes.substr(5), 0, 1000, "a count")) {
      promise(number >= 0 && number <= 1000, "a count is in range");
    }
  } else {
    const Rational number = parse_number(bytes);
    const std::string fraction = number.str();
    promise(fraction.size() > 1000 || parse_number(fraction) == number, "a fraction reads back");
  }
}

void parse_step(std::string_view bytes) { (void)parse_step_file(bytes, "step"); }

constexpr std::array all_targets{Target{"log", parse_log}, Target{"deck_list", parse_listed_deck},
                                 Target{"routine", parse_routine}, Target{"number", parse_numbers},
                                 Target{"step_file", parse_step}};
}  // namespace

std::span<const Target> targets() { return all_targets; }

bool run(const Target& target, std::string_view bytes) {
  try {
    target.parse(bytes);
    return true;
  } catch (const Error& refusal) {
    promise(refusal.what()[0] != '\0', "a refusal has a message");
    return false;
  }
}
}  // namespace riffle::fuzz
