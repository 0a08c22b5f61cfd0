#include <gmock/gmock.h>

#include "base/text/reader.hpp"
#include "logs/reading.hpp"
#include "support/files.hpp"

namespace riffle::testing {
using ::testing::AllOf;
using ::testing::HasSubstr;

TEST(LogRefusals, ARemarkBesideALongerListIsNoDeck) {
  const std::string text = "[12:00:01] deck = [Fox, Box, Eox, Gox, Cox, Dox]\ntook 596 ms\n";
  EXPECT_THAT(refusal_of(text), AllOf(HasSubstr("log:1: this list"), HasSubstr("--lines")));
  EXPECT_EQ(read_text(text, {.lines = "deck"}).decks, (Orders{{5, 1, 4, 6, 2, 3}}));
}

TEST(LogRefusals, ADamagedDeckIsNamedWithItsLineAndCard) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"3 1 4 3\n2 4 3 1\n", "log:1: card 3 appears twice; card 2 is missing"},
      {"3 1 4 2\n2 4 3\n", "log:2: the deck has 3 cards, not 4; card 1 is missing"},
      {"3 1 4 2\n2 4 9 1\n", "log:2: 9 is not a card"},
      {"1 2 2", "log:1: card 2 appears twice"},
      {"3 1 5 3 4\n4 3 3 5 1\n", "log:1: card 3 appears twice"},
      {"3,1,,2\n2,4,3,1\n", "log:1: a cell is empty"},
      {"3,1,2,undefined\n2,3,1,undefined\n", "log:1: 'undefined' is not a card"},
      {"[3, 1, 2]\nNone\n[2, 3, 1]\n", "log:2: 'None' is not a card"},
      {"[[3, 1, 2],\nnull,\n[2, 3, 1]]", "log:2: 'null' is not a card"},
      {"[3, 1, 2]\n[]\n[2, 3, 1]\n", "log:2: the deck has 0 cards"},
      {"[3, 1, 2]\n[2, 3, 1]\n[1, 3", "log:3: the '[' here never closes"},
      {"3 1 2\noops\n2 3 1\n", "log:2: 'oops' is not a card"},
      {"3 1 2\n2 3 1\nIndexError\n", "log:3: 'IndexError' is not a card"},
      {"AC 3C 2C 4C 5C\n2C 2c AC 5C 4C\n", "log:2: card '2c' appears twice"},
      {"Fog,Opt,Fog\nOpt,Opt,Fog\nFog,Fog,Opt\n", "log:2: card 'Opt' appears twice"},
      {"V1,V2\n3,2\n1,4\n4,4\n2,1\n", "log:4: in column 2, card 4 appears twice"},
      {"trial,position,card\n1,1,3\n1,1,1\n1,3,2\n", "position 1 appears twice"},
      {"LRRLRLLR\nRLLRLRL\nRRLLLRLR\n", "log:2: the deck has 7 cards, not 8"},
      // A header, a label or an index makes a flawless deck, which must not hide the real one.
      {"| | 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 |\n|--|--|\n| 0 | 5 | 3 | 0 | 2 | 7 | 5 | 4 | 6 |\n",
       "appears twice"},
      {"     [,1] [,2]\n[1,]    3    2\n[2,]    1    4\n[3,]    4    4\n[4,]    2    1\n",
       "card 4 appears twice"},
      // Nor may the sound part of a log be read alone, with the rest for labels or titles.
      {"[4, 3, 1, 2, 3]\n[2, 1, 3, 0, 4]\n", "log:1: card 3 appears twice"},
      {"Position,Try 1,Try 2\n1,2,1\n2,3,5\n3,1,4\n4,4,3\n5,5,5\n", "log:6: in column 3, card 5"},
      {",run1,run2\n0,4,52\n1,2,4\n2,3,5\n3,1,2\n4,5,3\n", "log:2: in column 3, 52 is not"},
      {R"([{"0":0,"1":3,"2":4,"3":2,"4":1},{"0":1,"1":4,"2":1,"3":2,"4":3}])", "1 appears twice"},
      {"Deck 1: Zork, 3C, AC, 2C\nDeck 2: 2C, 4C, 3C, AC\nDeck 3: 4C, 2C, 3C, AC\n",
       "log:1: 'Zork'"},
      {"Try 1\n1. 5\n2. 2\n3. 3\n4. 4\nTry 2\n1. 5\n2. 3\n3. 2\n4. 4\n5. 1\n", "card 1 is missing"},
      {"[[1, 4, 0, 3, 2], [2, 0, 2, 3, 4]]", "log:1: in deck 2, card 2 appears twice"},
      {"1;Ant;Bee;Cat;Dog\n2;Dog;Bee;Elk;Ant;Cat\n3;Cat;Elk;Dog;Bee;Ant\n4;Bee;Ant;Elk;Cat;Dog\n",
       "log:1: the deck has 4 cards"},
      {"3-1-4-2\n2 4 3 1\n4 1 3 2\n", "log:1: '3-1-4-2' is not a card"},
      {"3 1 4 2\n2 4 3 1\n4/1/3/2\n", "log:3: '4/1/3/2' is not a card"},
  };
  for (const auto& [text, fault] : cases) {
    EXPECT_THAT(refusal_of(text), AllOf(HasSubstr(fault), HasSubstr("bug"))) << text;
  }
}

TEST(LogRefusals, CardsLeftOutByAToolAreAskedFor) {
  for (const char* text :
       {"[[3 1 ... 4 2]\n [2 4 ... 3 1]]", "[ 3, 1, 2,\n ... 8 more items ]",
        "[[3, 1, 2], [2, 3, 1], ... 5 more items]", "   0  1  ...  9\n0  3  1  ...  2\n",
        "[1] 3 1 2\n [ reached getOption(\"max.print\") -- omitted 9 entries ]\n"}) {
    EXPECT_THAT(refusal_of(text), HasSubstr("left cards out")) << text;
  }
}

TEST(LogRefusals, TablesThatWouldBeMisreadAreAskedForAgain) {
  EXPECT_THAT(refusal_of("{'position': [2, 0, 1], 'card': [1, 3, 2]}"), HasSubstr("row by row"));
  EXPECT_THAT(refusal_of("<table><tr><td>2</td><td>1</td></tr></table>"), HasSubstr("as CSV"));
  EXPECT_THAT(refusal_of("Run Deck\n--- ----\n  1 {1, 9, 7, 8…}\n  2 {4, 3, 9, 1…}\n"),
              HasSubstr("left cards out"));
}

TEST(LogRefusals, TextThatWouldPassForDecksIsNamed) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {",0,1,2,3\n", "log:1: this looks like a header"},
      {"seed,V1,V2,V3\n", "no rows follow"},
      {"p1,p2,p3,p4,p5,p6,p7,p8\n", "no rows follow"},
      {"trial,position\n1,1\n1,2\n1,3\n2,1\n2,2\n2,3\n", "log:2: the rows give a deck and a"},
      {"trial,position,card\n1,1,\n1,2,\n1,3,\n2,1,\n2,2,\n2,3,\n", "but no card"},
      {"Traceback (most recent call last):\n  File \"a.py\", line 3\nNameError: deck\n",
       "left a traceback"},
      {"Shuffle 1: None\nShuffle 2: None\nShuffle 3: None\n", "'None' stands in place of every"},
      {"Decks\n[object Object],[object Object]\n", "log:2: JavaScript printed"},
      {"[I@1b6d3586\n[I@4554617c\n", "Arrays.toString"},
  };
  for (const auto& [text, fault] : cases) EXPECT_THAT(refusal_of(text), HasSubstr(fault)) << text;
  EXPECT_EQ(read_text("p1,p2,p3,p4,p5,p6,p7,p8\n", {.header = false}).cards, 8);
  EXPECT_EQ(
      decks_in("trial,position\n1,1\n1,2\n1,3\n2,1\n2,2\n2,3\n", {.field = "trial,-,position"}),
      (Orders{{1, 2, 3}, {1, 2, 3}}));
  EXPECT_EQ(decks_in("trial,position\n1,2\n1,1\n1,3\n2,1\n2,3\n2,2\n"),
            (Orders{{2, 1, 3}, {1, 3, 2}}));
}

TEST(LogRefusals, WhatIsNoLogIsNamed) {
  const ScratchFolder folder;
  EXPECT_THAT(refusal_of(" \n\n"), HasSubstr("is empty"));
  EXPECT_THAT(refusal_of("# only a comment\n"), HasSubstr("no decks"));
  EXPECT_THAT(refusal_of("PK\x03\x04sheet"), HasSubstr("save the sheet as CSV"));
  EXPECT_THAT(refusal_of(std::string("\x7f"
                                     "ELF\2\1\1\0\0\0",
                                     10)),
              HasSubstr("binary"));
  EXPECT_THROW((void)read_log(folder.path().string()), InvalidInput);
  EXPECT_THROW((void)read_log((folder.path() / "absent").string()), InvalidInput);
}

TEST(LogRefusals, SlowLimitsAreStated) {
  const auto one_deck = [](int cards) {
    std::string text;
    for (int card = cards; card > 0; --card) text += std::to_string(card) + " ";
    return text;
  };
  EXPECT_EQ(read_text(one_deck(10'000)).cards, 10'000);
  EXPECT_THAT(refusal_of<LimitExceeded>(one_deck(10'001)), HasSubstr("10,000 cards"));
  EXPECT_THAT(refusal_of<LimitExceeded>(repeated("[", 1000)), HasSubstr("64 levels"));
  EXPECT_THAT(refusal_of<LimitExceeded>(repeated("xxxxxxxxxxxxxxxxx", 1'000'000)),
              HasSubstr("16,000,000 bytes"));
}

TEST(DecodeText, EveryEncodingGivesTheSameText) {
  const std::u16string wide = u"é 1\r\n🂡 2\r3\n";
  std::string little;
  std::string big;
  for (const char16_t unit : wide) {
    little += {static_cast<char>(unit & 0xFF), static_cast<char>(unit >> 8)};
    big += {static_cast<char>(unit >> 8), static_cast<char>(unit & 0xFF)};
  }
  for (const std::string& bytes : {little, big, "\xFF\xFE" + little, "\xFE\xFF" + big,
                                   std::string("\xEF\xBB\xBFé 1\r\n🂡 2\r3\n")}) {
    EXPECT_EQ(decode_text(bytes, "text"), "é 1\n🂡 2\n3\n");
  }
  EXPECT_EQ(decode_text("caf\xE9 \x80\xA0x", "text"), "café € x");
  EXPECT_THROW((void)decode_text(std::string("2 Fog \0\n1 Opt\n", 14), "text"), InvalidInput);
  EXPECT_THROW((void)decode_text("\xFF\xFE" + little + "x", "text"), InvalidInput);
}

TEST(DecodeText, CharactersMayStraddleThePiecesOfAFile) {
  const ScratchFolder folder;
  // Eleven bytes a line, so that the pieces end at every place in one.
  const std::string path = folder.write("long.txt", repeated("🂡é♠\r\n", 70'000));
  EXPECT_TRUE(read_text_file(path, 1 << 20) == repeated("🂡é♠\n", 70'000));
  EXPECT_THROW((void)read_text_file(path, 1000), LimitExceeded);
}
}  // namespace riffle::testing
