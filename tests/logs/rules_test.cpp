#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <array>

#include "logs/deck_stream.hpp"
#include "logs/reading.hpp"
#include "logs/records/playing_card.hpp"

namespace riffle::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

std::vector<std::size_t> unordered_hands_in(const std::string& text, const ReadOptions& options) {
  std::istringstream input(text);
  return open_log(input, "log", options, {})->shape().unordered_hands;
}

/// In PBN, each hand holds one whole suit, from spades for this seat on.
std::string suits_from(char seat, bool last_hand = true) {
  return fmt::format("{0}:{1}... .{1}.. ..{1}. {2}", seat, "AKQJT98765432",
                     last_hand ? "...AKQJT98765432" : "-");
}

std::string pbn_game(std::string_view event, std::string_view board, std::string_view deal) {
  return fmt::format("[Event \"{}\"]\n[Board \"{}\"]\n[Deal \"{}\"]\n\n", event, board, deal);
}
}  // namespace

TEST(LogRules, IndicesAndStartsAreNoShuffles) {
  for (const std::string& file : samples_in("three-decks")) {
    EXPECT_NO_THROW(
        EXPECT_EQ(read_log(file).decks, (Orders{{3, 1, 4, 2, 5}, {5, 3, 2, 1, 4}, {2, 5, 1, 4, 3}}))
        << file)
        << file;
  }
}

TEST(LogRules, AColumnThatVariesAsCardsWouldIsPartOfTheCard) {
  EXPECT_EQ(decks_in("[('red', 2), ('blue', 1), ('red', 1), ('blue', 2)]\n[('blue', 2), ('red', "
                     "2), ('blue', 1), ('red', 1)]\n"),
            (Orders{{4, 1, 3, 2}, {2, 4, 1, 3}}));
  EXPECT_THAT(refusal_of(R"({"ranks": [2, 1, 1, 2], "suits": ["S", "S", "H", "H"]})"),
              HasSubstr("row by row"));
}

TEST(LogRules, ASortedDeckThatChanceExplainsIsAShuffle) {
  EXPECT_EQ(decks_in("Title\nTry 1: 1 2 3 4 5\nTry 2: 2 1 3 5 4\nTry 3: 5 1 3 2 4\n").size(), 3);
  EXPECT_EQ(decks_in("0,1,2\n2,0,1\n0,1,2\n1,0,2\n").size(), 3);
  EXPECT_EQ(decks_in("fresh: 1 2 3\nmixed: 3 1 2\nfresh: 1 2 3\nmixed: 1 2 3\n"),
            (Orders{{3, 1, 2}, {1, 2, 3}}));
}

TEST(LogRules, ANewDeckInAnyUsualOrderIsNoShuffleThoughNothingMarksIt) {
  const auto line = [](int first, int step) {
    std::vector<std::string> cards(52);
    for (int i = 0; i < 52; ++i) cards[i] = logs::playing_card_code((first + i * step) % 52);
    return fmt::format("[{}]\n", fmt::join(cards, ", "));
  };
  const std::string spades_first = line(39, 1);
  const std::string shuffles = line(3, 7) + line(8, 11) + line(20, 19);
  EXPECT_EQ(decks_in(spades_first + shuffles), decks_in(shuffles));
  EXPECT_EQ(decks_in(spades_first + line(3, 7) + spades_first + line(8, 11) + spades_first +
                     line(20, 19)),
            decks_in(shuffles));
  EXPECT_EQ(decks_in(repeated(shuffles, 3)).size(), 9);
}

TEST(LogRules, TinyDecksThatRepeatByChanceAreShuffles) {
  EXPECT_EQ(decks_in("Al: 3 4 1 2\nBo: 4 3 2 1\nAl: 4 3 2 1\n").size(), 3);
}

TEST(LogRules, SmallDecksThatWrapAreNotJoined) {
  EXPECT_EQ(decks_in(repeated("3 1 4 2\n5\n\n5 3 2 1\n4\n\n", 2)).size(), 4);
}

TEST(LogRules, WhatTheFileCannotSettleIsDoubted) {
  EXPECT_THAT(notes_on("Mixed: 3 1 4 2\nCut: 4 2 3 1\nMixed: 2 4 3 1\nCut: 1 2 4 3\n"),
              HasSubstr("stages of one shuffle"));
  EXPECT_THAT(notes_on("carte,rang\nA,2\nB,3\nC,1\nA,3\nB,1\nC,2\n"),
              HasSubstr("cards' places, give --inverse"));
  std::string with_bonus;
  for (int i = 0; i < 30; ++i)
    with_bonus += fmt::format("{} {} {} {} {} {} {}\n", 1 + i % 5, 8 + i % 4, 14 + i % 3,
                              22 + i % 7, 30 + i % 2, 40 + i % 6, i % 2 == 0 ? 20 : 38);
  with_bonus += "2 9 20 23 31 41 14\n";
  EXPECT_THAT(notes_on(with_bonus, {.deck = "45"}), HasSubstr("--unordered"));
  const ScratchFolder folder;
  const std::string hands = repeated("Opt,Fog,Elf\nElf,Elf,Opt\nFog,Opt,Fog\n", 6);
  const std::string list = "4 Opt\n4 Fog\n4 Elf\n";
  EXPECT_THAT(notes_on(hands, {.deck = folder.write("a.txt", list + "\n4 Ant\n")}),
              HasSubstr("'Sideboard'"));
  EXPECT_THAT(notes_on(hands, {.deck = folder.write("b.txt", list)}),
              Not(HasSubstr("'Sideboard'")));
  EXPECT_EQ(read_text(hands, {.deck = folder.write("c.txt",
                                                   "Hechizos\n4 Opt\n4 Fog\n\nCriaturas\n4 Elf\n")})
                .cards,
            12);
}

TEST(LogRules, TheSortedDecksOfAWeakShuffleAreNoHeaders) {
  const std::string sorted = "1,2,3,4,5,6,7,8\n";
  std::string text = sorted;
  for (const int run : {3, 7, 2, 11, 5})
    text += repeated("1,5,2,6,3,7,4,8\n5,1,2,6,7,3,8,4\n", run) + sorted;
  text += "5,6,1,2,3,7,4,8\n";
  EXPECT_EQ(decks_in(text, {.header = true}).size(), 62);
  EXPECT_EQ(decks_in(text).size(), 63);
}

TEST(LogRules, EachDoubtNamesAnOptionThatSettlesIt) {
  const Orders decks{{3, 1, 4, 2}, {2, 4, 3, 1}, {4, 3, 1, 2}};
  const std::string size_first = "4 2 0 3 1\n4 1 3 2 0\n4 3 2 0 1\n";
  EXPECT_THAT(notes_on(size_first), HasSubstr("--labels 1"));
  EXPECT_EQ(decks_in(size_first, {.labels = 1}), decks);
  const std::string size_last = "2 0 3 1 4\n1 3 2 0 4\n3 2 0 1 4\n";
  EXPECT_THAT(notes_on(size_last), HasSubstr("--deck 4"));
  EXPECT_EQ(decks_in(size_last, {.deck = "4"}), decks);
  const std::string alternate =
      "[1, 2, 3, 4]\n[3, 1, 4, 2]\n[1, 2, 3, 4]\n[2, 4, 3, 1]\n[1, 2, 3, 4]\n[4, 3, 1, 2]\n";
  EXPECT_THAT(notes_on(alternate), HasSubstr("--header"));
  EXPECT_EQ(decks_in(alternate, {.header = true}), decks);
  EXPECT_THAT(notes_on(repeated("3 1 4 2\n", 3)), HasSubstr("The same deck comes again"));
  EXPECT_THAT(
      notes_on("day,month,number\n11,Jan,3\n11,Feb,1\n11,Mar,6\n12,Jan,2\n12,Feb,5\n12,Mar,4\n"),
      HasSubstr("row order"));
  EXPECT_THAT(notes_on("3 1 4 2\n2 4 3 1\n4 3 1 2\n"), Not(HasSubstr("If ")));
}

TEST(LogRules, ARefusalNamesTheRealCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {repeated("App.Tile, App.Tile, App.Tile, App.Tile\n", 3), "name of a type"},
      {repeated("System.Int32[]\n", 3), "name of a type"},
      {repeated("System.Collections.Generic.List`1[System.Int32]\n", 4), "name of a type"},
      {repeated("[Instance of 'Tile', Instance of 'Tile', Instance of 'Tile']\n", 3),
       "name of a type"},
      {"(1, 2, 3) 0.14\n(1, 3, 2) 0.19\n(2, 1, 3) 0.18\n(2, 3, 1) 0.2\n(3, 1, 2) 0.15\n(3, 2, 1) "
       "0.14\n",
       "the counts cannot be read"},
      {"{Fog: 1, Opt: 6}\n{Fog: 1, Elf: 1, Opt: 5}\n{Elf: 7}\n{Fog: 4, Elf: 3}\n{Opt: 5, Elf: 2}\n",
       "a count for each card"},
      {"40 6\n" + repeated("3 1 4 2 6 5\n2 6 5 4 3 1\n", 3), "--skip 1"},
      {"Hand #1\n*** HOLE CARDS ***\nDealt to Al [Ks 7d]\n", "poker hand history"},
      {"Fog,Opt,Elf\n1,2,0\n0,0,3\n1,1,1\n2,0,1\n", "a count for each card"},
      {"trial,position,card\n1,1,3\n1,2,1\n1,3,2\n2,1,2\nNA,2,3\n2,3,1\n",
       "log:6: in the deck that begins on line 5, 'NA' stands"},
      {"3 1 2\nloading\n2 3 1\nsaved it\n1 3 2\n", "--lines"}};
  for (const auto& [text, cause] : cases) EXPECT_THAT(refusal_of(text), HasSubstr(cause)) << text;
  EXPECT_THAT(refusal_of(cases.back().first), Not(HasSubstr("bug")));
}

TEST(LogLines, OnlyLinesWithTheTextAreReadAndTheyKeepTheirNumbers) {
  const std::string text = repeated("up [9 of 12\nDECK 3 1 2\n7 7\nDECK 2 3 1\n", 2000);
  const Orders decks = decks_in(text, {.lines = "DECK"});
  ASSERT_EQ(decks.size(), 4000);
  EXPECT_EQ(decks.back(), (Order{2, 3, 1}));
  EXPECT_THAT(refusal_of(text + "DECK 1 1 2", {.lines = "DECK"}), HasSubstr("log:8001"));
  EXPECT_THAT(refusal_of(text, {.lines = "deck"}), HasSubstr("no line of log holds 'deck'"));
}

TEST(LogTallies, APlainTallyNeedsNoOption) {
  for (const std::string& file : samples_in("tallies")) {
    SCOPED_TRACE(file);
    Log log;
    EXPECT_NO_THROW(log = read_log(file));
    EXPECT_EQ(log.decks,
              (Orders{{1, 2, 3}, {1, 3, 2}, {2, 1, 3}, {2, 3, 1}, {3, 1, 2}, {3, 2, 1}}));
    EXPECT_EQ(log.counts, (std::vector<std::int64_t>{12, 17, 15, 9, 20, 11}));
  }
}

TEST(LogTallies, CommasMayPartACountsThousands) {
  for (const char* form : {"{}: 1,{}\n", "{},\"1,{}\"\n", "\"1,{1}\",\"{0}\"\n"}) {
    std::string text;
    for (const char* deck : {"1 2 3", "1 3 2", "2 1 3", "2 3 1", "3 1 2", "3 2 1"})
      text += fmt::format(fmt::runtime(form), deck, deck[0] == '1' ? "000" : "250");
    EXPECT_EQ(read_text(text).counts,
              (std::vector<std::int64_t>{1000, 1000, 1250, 1250, 1250, 1250}))
        << text;
  }
}

TEST(LogTallies, NumbersBesideAFewDecksAreLabelsUnlessTheOptionSaysOtherwise) {
  const std::string text = "81 [3, 1, 4, 2]\n0 [1, 2, 4, 3]\n17 [2, 4, 3, 1]\n";
  EXPECT_TRUE(read_text(text).counts.empty());
  EXPECT_EQ(decks_in("> 1 0 2 4 3\n> 0 1 4 3 2\n> 1 0 3 4 2\n")[0], (Order{2, 1, 3, 5, 4}));
  EXPECT_TRUE(read_text(R"({"run": 7, "deck": [3, 1, 4, 2], "ms": 5})").counts.empty());
  EXPECT_EQ(read_text(text, {.tally = true}).counts, (std::vector<std::int64_t>{81, 17}));
  EXPECT_THAT(refusal_of(text + "[4, 3, 2, 1]\n", {.tally = true}),
              HasSubstr("log:4: the deck has no whole number"));
  EXPECT_THAT(refusal_of(text, {.chained = true, .tally = true}), HasSubstr("a tally"));
  EXPECT_THAT(
      refusal_of<LimitExceeded>(text + "999999999999999999 [4, 3, 2, 1]\n", {.tally = true}),
      HasSubstr("limit"));
}

TEST(LogTallies, CountsThatCannotBeReadAreNotDropped) {
  const std::string rest = "1 3 2: 17\n2 1 3: 15\n2 3 1: 9\n3 1 2: 20\n3 2 1: 11\n";
  for (const char* first : {"1 2 3\n", "1 2 3:\n", "[1, 2, 3]\n", "1 2 3: lots\n", "1 2 3,inf\n"})
    EXPECT_THAT(refusal_of(first + rest), HasSubstr("needs a deck and its count")) << first;
  for (const char* form :
       {"{0},{1},0.5\n", "[{0}] {1} 0.5\n", "{2},{0},{1}\n", "{1} 14 {0}\n", "{0};1.{1}0\n"}) {
    std::string text;
    int row = 0;
    for (const char* deck : {"1 2 3", "1 3 2", "2 1 3", "2 3 1", "3 1 2", "3 2 1"}) {
      ++row;
      text += fmt::format(fmt::runtime(form), deck, 10 + row * 5 % 7, row);
    }
    EXPECT_THAT(refusal_of(text), HasSubstr("the counts cannot be read")) << text;
    EXPECT_EQ(decks_in(text, {.layout = "rows"}).size(), 6) << text;
  }
  EXPECT_EQ(decks_in("1: 1 2 3\n2: 1 3 2\n3: 2 1 3\n4: 2 3 1\n5: 3 1 2\n6: 3 2 1\n").size(), 6);
}

TEST(LogRules, MarkupAndPlacesAreNoCards) {
  EXPECT_THAT(
      refusal_of(
          "<deck><card>3</card><card>1</card><card>2</card><card>5</card><card>4</card></deck>\n"
          "<deck><card>2</card><card>4</card><card>5</card><card>3</card><card>1</card></deck>\n"
          "<deck><card>5</card><card>3</card><card>4</card><card>1</card><card>2</card></deck>\n"),
      HasSubstr("in tags"));
  EXPECT_THAT(
      refusal_of("[09:10:00] 0:Elf 1:Fog 2:Opt 3:Ant\n[09:10:01] 0:Opt 1:Ant 2:Fog 3:Elf\n"),
      Not(HasSubstr("sort as 1, 2")));
  EXPECT_EQ(decks_in("trial;card\n1;Song 1\n1;Song 3\n1;Song 2\n2;Song 3\n2;Song 2\n2;Song 1\n"),
            (Orders{{1, 3, 2}, {3, 2, 1}}));
}

TEST(LogRules, ATopCardThatNeverMovesIsNoLabel) {
  for (const char* form :
       {"| 7 | AC,{},{},{},{} |\n", "[0, AC], [1, {}], [2, {}], [3, {}], [4, {}]\n",
        "1. AC, 2. {}, 3. {}, 4. {}, 5. {}\n"}) {
    const std::string text = fmt::format(fmt::runtime(form), "3C", "5C", "2C", "4C") +
                             fmt::format(fmt::runtime(form), "4C", "2C", "5C", "3C");
    EXPECT_EQ(decks_in(text), (Orders{{1, 3, 5, 2, 4}, {1, 4, 2, 5, 3}})) << text;
  }
}

TEST(LogRules, ARankIsNoNameOfADeck) {
  for (const char* form : {"{{ suit: '{1}', value: '{0}', faceUp: false }}\n",
                           "#<struct Card rank=\"{}\", suit=:{}>\n",
                           "App.Card(rank: App.Rank.{}, suit: App.Suit.{})\n"}) {
    const Orders decks{{3, 6, 1, 4, 2, 5}, {5, 2, 4, 3, 6, 1}};
    std::string text;
    for (const Order& deck : decks) {
      for (const int card : deck)
        text += fmt::format(fmt::runtime(form), std::array{"four", "two", "three"}[card % 3],
                            card > 3 ? "spades" : "clubs");
    }
    EXPECT_EQ(decks_in(text), decks) << text;
  }
}

TEST(LogRules, AReadingThatNothingConfirmsIsDoubted) {
  EXPECT_THAT(notes_on("deck Elf,Fog,Opt,Ant\n"), HasSubstr("No second deck"));
  EXPECT_THAT(notes_on("Shuffle 1: 3 1 4 2\n"), Not(HasSubstr("No second deck")));
  EXPECT_THAT(notes_on("34\n30\n48\n", {.deck = "52"}), HasSubstr("--layout rows"));
  EXPECT_EQ(decks_in("34\n30\n48\n", {.deck = "52", .layout = "rows"}).size(), 3);
  EXPECT_THAT(notes_on("1 1 2 1 1\n1 2 1 1 1\n1 1 1 1 1\n", {.deck = "9+1"}),
              Not(HasSubstr("Every deck")));
}

TEST(LogHands, HandsOfAnySizeAreRead) {
  EXPECT_EQ(decks_in("1\n1\n", {.deck = "1"}), (Orders{{1}, {1}}));
  EXPECT_EQ(decks_in("3\n2\n3\n1\n3\n2\n3\n3\n4\n3\n", {.deck = "4"}).size(), 10);
  const Order hand{7, 3, 12, 18, 1, 9, 20, 14, 5, 16, 2, 11, 19, 8, 15, 4, 13, 6, 17};
  const std::string text = fmt::format("{}\n", fmt::join(hand, " "));
  EXPECT_EQ(decks_in(text, {.deck = "20"}), Orders{hand});
  EXPECT_THAT(notes_on(text, {.deck = "20"}), HasSubstr("one card short"));
  EXPECT_THAT(refusal_of("4 2 4 2 4 2 5 5 6 4\n", {.deck = "6"}), HasSubstr("--replace"));
}

TEST(LogHands, EachDrawWithReplacementIsAHandOfOne) {
  const Orders draws{{4}, {2}, {4}, {6}, {6}, {1}};
  for (const char* text :
       {"4 2 4\n6 6 1\n", "4\n2\n4\n6\n6\n1\n", "Roll 1: [4, 2]\nRoll 2: [4, 6, 6, 1]\n"})
    EXPECT_EQ(decks_in(text, {.deck = "6", .replace = true}), draws) << text;
  EXPECT_EQ(
      decks_in("red red red red black\nred red red red red\n", {.deck = "9+1", .replace = true})
          .size(),
      10);
  EXPECT_THAT(refusal_of("4 2 4\n6 9 1\n", {.deck = "6", .replace = true}),
              HasSubstr("log:2: 9 is not a card"));
  EXPECT_THAT(refusal_of("4 2 4\n", {.replace = true}), HasSubstr("--replace needs --deck"));
}

TEST(LogHands, TheKindsOfADeckListMayBeWrittenAsNumbers) {
  const ScratchFolder folder;
  const std::string list = folder.write("list.txt", "3 Opt\n1 Fog\n2 Elf\n");
  EXPECT_EQ(decks_in("3 1 1 2 3 1\n", {.deck = list}), (Orders{{5, 1, 2, 4, 6, 3}}));
  EXPECT_EQ(decks_in("3 1\n2 3\n", {.deck = list}), (Orders{{5, 1}, {4, 5}}));
  EXPECT_EQ(decks_in("6 1\n2 4\n", {.deck = list}), (Orders{{6, 1}, {2, 4}}));
}

TEST(LogHands, HandsThatAreAllSortedAreSets) {
  const std::string rising = "4 9 19 32 36\n11 19 20 22 27\n2 17 20 26 42\n";
  EXPECT_EQ(unordered_hands_in(rising, {.deck = "45"}), std::vector<std::size_t>{5});
  EXPECT_THAT(notes_on(rising, {.deck = "45"}), HasSubstr("as a set"));
  const std::string mixed = rising + "30 8 12 44 1\n";
  EXPECT_TRUE(unordered_hands_in(mixed, {.deck = "45"}).empty());
  EXPECT_EQ(unordered_hands_in(mixed, {.deck = "45", .unordered = true}),
            std::vector<std::size_t>{5});
  EXPECT_EQ(unordered_hands_in(repeated("2S 7C KH\n2S 9D AC\n7C 9D KH\n", 6), {.deck = "52"}),
            std::vector<std::size_t>{3});
  EXPECT_EQ(decks_in("5 1 3\n2 6 4\n", {.deck = "6", .unordered = true}).size(), 2);
  EXPECT_THAT(refusal_of("3 1 2\n2 3 1\n", {.unordered = true}),
              HasSubstr("--unordered needs hands"));
}

TEST(LogHands, WhatSimulatePrintsIsRead) {
  EXPECT_EQ(decks_in(repeated("1 1 2 1 1\n1 1 1 1 1\n1 1 1 1 1\n", 4), {.deck = "9+1"}).size(), 12);
  EXPECT_EQ(decks_in("black red red\n", {.deck = "9+1"}), (Orders{{10, 1, 2}}));
  EXPECT_EQ(decks_in("Q 2\n6 8\n5 3\nA J\n", {.deck = "4" + repeated("+4", 12)}).size(), 4);
  EXPECT_EQ(decks_in("2 1 2 2 2 1\n", {.start = "woven", .deck = "2+4"}),
            (Orders{{1, 3, 2, 4, 5, 6}}));
}

TEST(LogHands, AStartMayBeTwoPacksInARow) {
  const std::string pack = "AH 2H 3H 4H 5H 6H 7H 8H ";
  EXPECT_EQ(
      decks_in("2H AH 8H 8H 3H 7H 4H 6H 5H AH 2H 3H 4H 5H 6H 7H\n", {.start = pack + pack})[0][9],
      9);
}

TEST(LogBridge, ABoardIsOneDealWhereverItIsPlayed) {
  const std::string first = pbn_game("A", "1", suits_from('N'));
  EXPECT_EQ(decks_in(first + first + pbn_game("B", "1", suits_from('N')) + pbn_game("#", "#", "#"))
                .size(),
            1);
  EXPECT_EQ(decks_in(first + pbn_game("#", "2", suits_from('N'))).size(), 2);
  EXPECT_EQ(decks_in(first + pbn_game("B", "1", suits_from('E'))).size(), 2);
  EXPECT_EQ(decks_in(repeated(suits_from('N') + "\n", 3)).size(), 3);
}

TEST(LogBridge, CommentsHoldNoDeals) {
  const std::string other = pbn_game("A", "2", suits_from('E'));
  const std::string tag = "[Deal \"" + suits_from('S') + "\"]\n";
  EXPECT_EQ(decks_in("{ see\n" + other + "}\n; " + tag + "% " + tag +
                     pbn_game("a { b", "1", suits_from('N'))),
            decks_in(suits_from('N')));
}

TEST(LogBridge, OneHandThatIsLeftOutHoldsTheRest) {
  const auto seats = [](const std::string& text) {
    Order deck = decks_in(text).at(0);
    for (int& card : deck) card = (card - 1) / 13;
    return deck;
  };
  EXPECT_EQ(seats(pbn_game("A", "1", suits_from('W', false))), seats(suits_from('W')));
  EXPECT_EQ(seats(fmt::format("qx|o1|md|3S{0}HDC,SH{0}DC,D{0},|pc|S2|\n", "23456789TJQKA")),
            seats(suits_from('S')));
  EXPECT_THAT(refusal_of(pbn_game("A", "1", "N:AKQJT98765432... - - -")), HasSubstr("three hands"));
}
}  // namespace riffle::testing
