#include "publish/catalogue.hpp"

#include <fmt/format.h>

#include "deck/presets.hpp"

namespace riffle::publish {
namespace {
std::string preset_names() {
  std::string names;
  for (const Preset& preset : presets()) names += fmt::format(" {}", preset.name);
  return names;
}

std::string side_by_side(std::initializer_list<std::string_view> routines) {
  std::string options;
  for (const std::string_view routine : routines) {
    const bool bare = routine.find_first_of(" *(") == std::string_view::npos;
    options += fmt::format(" --routine {1}{0}{1}", routine, bare ? "" : "\"");
  }
  return options;
}

/// Each deck has a table of its own, so that its bound gets a whole request's budget.
std::string zar_table(std::string_view deck, std::string_view routine, std::string_view riffles) {
  return fmt::format("riffle table {} -k 1 --effort 0{}", deck, side_by_side({routine, riffles}));
}
}  // namespace

bool Entry::samples() const {
  return command.find("--effort") != std::string::npos &&
         command.find("--effort 0") == std::string::npos;
}

std::vector<Entry> catalogue() {
  const std::string algorithms = side_by_side({"riffle",
                                               "inverse-riffle",
                                               "biased(0.4)",
                                               "big-blue-disk",
                                               "big-blue-disk*3, cut",
                                               "krueger",
                                               "interleave",
                                               "interleave(2)",
                                               "shelf(10)",
                                               "overhand(0.25)",
                                               "strip(4)",
                                               "top-to-random",
                                               "random-transposition",
                                               "random-to-random",
                                               "adjacent-transposition",
                                               "thorp",
                                               "cut",
                                               "faro-out",
                                               "pile(4)",
                                               "random-keys(100)",
                                               "fisher-yates",
                                               "rejection",
                                               "random-keys",
                                               "tie-redraw",
                                               "unrank",
                                               "insertion"});
  const std::string cuts = side_by_side(
      {"riffle*7", "cut, riffle*7", "riffle*7, cut", "(riffle*2, cut)*3, riffle, cut"});
  const std::string shelves = side_by_side(
      {"shelf(10)", "shelf(15)", "shelf(20)", "shelf(25)", "shelf(30)", "shelf(35)", "shelf(50)",
       "shelf(100)", "shelf(150)", "shelf(200)", "shelf(250)", "shelf(300)"});
  const std::string hands = side_by_side(
      {"hand(switch=0.62)", "riffle", "hand(switch=0.4)", "hand(top=0.8, bottom=0.8)"});
  // The efforts are small, because CI makes every table again.
  return {
      {"classic", "The classic table", "riffle table", {"md", "csv", "tex", "svg"}},
      {"bayer-diaconis",
       "The deck sizes of Bayer and Diaconis",
       "riffle table 25 32 52 78 104 208 312 -k 1..13",
       {"md", "csv", "tex", "svg"}},
      {"games", "How many riffles for each game",
       "riffle recommend" + preset_names() + " --digits 3"},
      {"step-ups", "The deck sizes at which the count steps up",
       "riffle recommend 1..100000 --step-ups"},
      {"cutoff", "The cutoff, from 52 cards to a billion", "riffle cutoff", {"md", "csv", "svg"}},
      {"real-hands", "Neat hands, clumpy hands, and hands that hold the end cards",
       "riffle table 52 -k 6..9 --digits 2 --effort 24" + hands},
      {"opening-hands-clumped", "Lands in an opening hand, when the 24 lands start on top",
       "riffle odds 24+36 hand --deal 7 -k 1..8 --digits 3"},
      {"opening-hands-woven", "Lands in an opening hand, when the 24 lands start evenly spread",
       "riffle odds 24+36 hand --deal 7 -k 1..8 --digits 3 --start woven"},
      {"magic", "Magic decks, when only lands and spells are told apart",
       "riffle table 17+23 24+36 37+62 -k 1..8"},
      {"bridge-blocks", "Bridge hands, dealt thirteen cards at a time",
       "riffle table bridge -k 4..9 --deal 4x13 --dealing blocks"},
      {"bridge-round", "Bridge hands, dealt round the table",
       "riffle table bridge -k 4..8 --deal 4x13 --dealing round --effort 6"},
      {"guessing", "Cards guessed right, of 52",
       "riffle odds 52 guess -k 1..8 --digits 2 --effort 4"},
      {"casino", "The casino's routine, done up to three times",
       "riffle table 52 -k 1..3 --digits 2 --effort 8" +
           side_by_side({"riffle*2, strip(4), riffle, cut"})},
      {"shelves", "Shelf machines", "riffle table 52 -k 1..3 --digits 6" + shelves},
      {"repeated-cards", "Repeated cards: colours, suits, Zener cards, blackjack and ranks",
       "riffle table 26+26 4x13 5x5 9x4+16 13x4 52 25 -k 1..12 --measure separation"},
      {"red-black", "Red and black, in total variation",
       "riffle table 26+26 52 -k 1..6 --digits 6"},
      {"cuts", "Seven riffles, with cuts and without",
       "riffle table 52 62 -k 1 --digits 6 --effort 0" + cuts},
      {"zar-62", "ZAR's routine for one deck, beside its riffles alone",
       zar_table("zar", "(riffle*2, cut)*3, riffle, cut", "riffle*7")},
      {"zar-93", "ZAR's routine for a deck and a half",
       zar_table("zar-and-a-half", "(riffle*2, cut)*4", "riffle*8")},
      {"zar-124", "ZAR's routine for two decks",
       zar_table("zar-double", "(riffle*2, cut)*4, riffle, cut", "riffle*9")},
      {"algorithms-8", "Every named shuffle, on 8 cards", "riffle table 8 -k 1..4" + algorithms},
      {"algorithms-52", "Every named shuffle, on 52 cards",
       "riffle table 52 -k 1,3,7,10 --effort 16" + algorithms},
  };
}
}  // namespace riffle::publish
