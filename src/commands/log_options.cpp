#include "commands/log_options.hpp"

#include <limits>

#include "number/parse.hpp"

namespace riffle::commands {
std::vector<Option> log_options() {
  return {
      {"start", "ORDER_OR_FILE",
       "the order before the shuffle; or sorted (the default), reversed, woven or first"},
      {"bottom-first", "", "each deck is written from the bottom up"},
      {"inverse", "", "entry i is where card i went"},
      {"chained", "", "each deck was shuffled from the one before"},
      {"deck", "DECK_OR_LIST", "what the deck holds: a size, a preset, kinds or a deck list"},
      {"unordered", "", "the order within each written hand means nothing"},
      {"tally", "", "each record is a deck and how often it came up"},
      {"replace", "", "the cards were drawn from --deck with replacement"},
      {"lines", "TEXT", "read only the lines that hold this text"},
      {.name = "layout",
       .value = "LAYOUT",
       .help = "where the decks lie: rows, columns, blocks or long",
       .choices = {"rows", "columns", "blocks", "long"}},
      {.name = "notation",
       .value = "NOTATION",
       .help = "what the entries are: numbers, playing-cards, names or drops",
       .choices = {"numbers", "playing-cards", "names", "drops"}},
      {.name = "separator",
       .value = "TEXT",
       .help = "what stands between the cards: some text, space, tab, line, none or brackets",
       .choices = {"space", "tab", "line", "none", "brackets"}},
      {"field", "NAME", "the key or column of the cards; in a long table, DECK,POSITION,CARD"},
      {"header", "", "the first row names the columns"},
      {"no-header", "", "the first row is data"},
      {"labels", "N", "the first N cells of each row are not cards"},
      {"count-from", "N", "the number of the first card, usually 0 or 1"},
      {"skip", "N", "leave out the first N lines"},
      {.name = "encoding",
       .value = "NAME",
       .help = "utf-8, utf-16le, utf-16be or windows-1252",
       .choices = {"utf-8", "utf-16le", "utf-16be", "windows-1252"}},
  };
}

ReadOptions read_log_options(const Invocation& invocation) {
  const auto text = [&](std::string_view option) { return invocation.value(option).value_or(""); };
  const auto count = [&](std::string_view option) -> std::optional<int> {
    if (!invocation.has(option)) return std::nullopt;
    return static_cast<int>(
        parse_whole(text(option), 0, std::numeric_limits<int>::max(), "--" + std::string(option)));
  };
  ReadOptions options{.start = text("start"),
                      .bottom_first = invocation.has("bottom-first"),
                      .inverse = invocation.has("inverse"),
                      .chained = invocation.has("chained"),
                      .deck = text("deck"),
                      .layout = text("layout"),
                      .notation = text("notation"),
                      .separator = text("separator"),
                      .encoding = text("encoding"),
                      .field = text("field"),
                      .labels = count("labels"),
                      .count_from = count("count-from"),
                      .skip = count("skip"),
                      .lines = text("lines"),
                      .unordered = invocation.has("unordered"),
                      .tally = invocation.has("tally"),
                      .replace = invocation.has("replace")};
  if (invocation.has("lines") && options.lines.empty())
    throw InvalidInput("--lines needs some text that only the decks' lines hold");
  if (invocation.has("header") && invocation.has("no-header")) {
    throw InvalidInput("give either --header or --no-header, not both");
  }
  if (invocation.has("header") || invocation.has("no-header")) {
    options.header = invocation.has("header");
  }
  return options;
}
}  // namespace riffle::commands
