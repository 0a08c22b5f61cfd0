#include "commands/view_options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/limits.hpp"
#include "base/text/strings.hpp"
#include "logs/cards/stated_deck.hpp"
#include "number/parse.hpp"

namespace riffle::commands {
namespace {
constexpr std::array<std::string_view, 3> start_words{"sorted", "reversed", "woven"};

Deck deck_told(Invocation& invocation, const std::string& text) {
  std::vector<std::string> notes;
  Deck deck = read_deck(text, notes);
  for (std::string& note : notes) invocation.tell(std::move(note));
  return deck;
}

std::string filled_value(const Invocation& invocation, std::string_view option) {
  const std::optional<std::string> value = invocation.value(option);
  if (value && trimmed(*value).empty()) {
    throw InvalidInput(fmt::format("--{} is empty; give it a value, or leave it out", option));
  }
  return value.value_or("");
}

std::string deal_phrase(const Deal& deal) {
  if (deal.hands == 1) return fmt::format("dealt into one hand of {}", deal.size);
  return fmt::format("dealt {} into {} hands of {}",
                     deal.dealing == Dealing::round    ? "round the table"
                     : deal.dealing == Dealing::blocks ? "in blocks"
                                                       : "back and forth",
                     with_commas(deal.hands), deal.size);
}
}  // namespace

Deck read_deck_operand(Invocation& invocation) {
  return deck_told(invocation, invocation.operands()[0]);
}

std::vector<Deck> read_deck_operands(Invocation& invocation) {
  std::vector<Deck> decks;
  std::string spelt;  // A range may run over several operands, as in "5 .. 9".
  const auto take_spelt = [&] {
    if (spelt.empty()) return;
    std::vector<Deck> more = parse_deck_list(std::exchange(spelt, ""));
    decks.insert(decks.end(), std::move_iterator(more.begin()), std::move_iterator(more.end()));
    require_in_range(std::ssize(decks), 1, limits::table_cells, "the number of decks");
  };
  const auto is_deck_list = [](const std::string& operand) {
    if (!logs::names_a_file(operand)) return false;
    try {
      return parse_deck_list(operand).empty();
    } catch (const InvalidInput&) {
      return true;
    }
  };
  for (const std::string& operand : invocation.operands()) {
    if (is_deck_list(operand)) {
      take_spelt();
      decks.push_back(deck_told(invocation, operand));
    } else {
      spelt += operand + ' ';
    }
  }
  take_spelt();
  return decks;
}

std::vector<Option> view_options() {
  return {{"start", "ORDER_OR_FILE",
           "the deck before the shuffle: sorted (default), reversed, woven, or an order, written "
           "out or in a file"},
          {"deal", "PxH", "see only P hands of H cards; --deal H is one hand, the top H cards"},
          {.name = "dealing",
           .value = "WAY",
           .help = "round (default: one card to each hand in turn), blocks or back-and-forth",
           .choices = {"round", "blocks", "back-and-forth"}}};
}

ViewOptions read_view_options(const Invocation& invocation) {
  ViewOptions options{filled_value(invocation, "start"), filled_value(invocation, "deal"),
                      filled_value(invocation, "dealing")};
  const std::string word = lowercase(trimmed(options.start));
  if (std::ranges::count(start_words, word) > 0) options.start = word;
  if (const std::optional<Deal> deal = read_deal(options.deal, options.dealing)) {
    options.deal = deal_text(*deal);
    if (!options.dealing.empty()) options.dealing = dealing_text(deal->dealing);
  }
  return options;
}

std::vector<std::string> view_fields() { return {"start", "deal", "dealing"}; }

Row view_cells(const ViewOptions& options) {
  const auto cell = [](const std::string& text) { return text.empty() ? Cell{} : text_cell(text); };
  return {cell(options.start), cell(options.deal), cell(options.dealing)};
}

std::string view_phrase(const ViewOptions& options) {
  std::string phrase;
  if (!options.start.empty()) {
    phrase = std::ranges::count(start_words, options.start) > 0 ? ", starting " + options.start
                                                                : ", from the given start";
  }
  const std::optional<Deal> deal = read_deal(options.deal, options.dealing);
  return deal ? phrase + ", " + deal_phrase(*deal) : phrase;
}

std::string deal_note(const ViewOptions& options) {
  if (options.deal.empty()) return "";
  return "Only the cards that each hand holds count here, not their order or the undealt cards.";
}
}  // namespace riffle::commands
