#include "number/parse.hpp"

#include <gmock/gmock.h>

#include "number/integers.hpp"
#include "support/property.hpp"

namespace riffle {
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

TEST(ParseNumber, ReadsEachSpellingExactly) {
  for (const char* text : {"0.25", ".25", "1/4", "2/8", "25%", "25e-2", "2.5E-1", " +0.25 ",
                           "0.5/2", "025/100", "2_5 %"}) {
    EXPECT_EQ(parse_number(text), ratio(1, 4)) << text;
  }
  EXPECT_EQ(parse_number("052"), 52);
  EXPECT_EQ(parse_number("1/-2"), ratio(-1, 2));
  EXPECT_EQ(parse_number("0." + std::string(4999, '0') + "1"), ratio(1, power(Integer(10), 5000)));
}

TEST(ParseNumber, RefusesWhatIsNoNumber) {
  for (const char* text : {"", ".", "e5", "1e", "1/0", "1/0.0", "1//2", "1/2/3", "0x10", "nan",
                           "inf", "1_", "_1", "1__0", "1 2", "0,5", "%", "--1", "1.2.3"}) {
    EXPECT_THROW((void)parse_number(text), InvalidInput) << text;
  }
  EXPECT_THROW((void)parse_number("1e99999999999999999999"), LimitExceeded);
  EXPECT_THROW((void)parse_number(std::string(2'000'000, '1')), LimitExceeded);
}

TEST(ParseNumber, ReadsBackAnyFraction) {
  testing::check_property(200, [](int top, int bottom) {
    RC_PRE(bottom != 0);
    RC_ASSERT(parse_number(std::to_string(top) + "/" + std::to_string(bottom)) * bottom == top);
  });
}

TEST(ParseWhole, NamesTheValueAndTheRange) {
  EXPECT_EQ(parse_whole("1e6", 0, 1'000'000, "k"), 1'000'000);
  EXPECT_THAT([] { (void)parse_whole("7.5", 0, 1000, "k"); },
              ThrowsMessage<InvalidInput>("k must be a whole number from 0 to 1,000, not '7.5'"));
  EXPECT_THROW((void)parse_whole("-1", 0, 10, "k"), InvalidInput);
  EXPECT_THROW((void)parse_whole("500%", 0, 10, "k"), InvalidInput);
  EXPECT_THROW((void)parse_whole("1e30", 0, 10, "k"), LimitExceeded);
  EXPECT_EQ(parse_seed("18446744073709551615"), UINT64_MAX);
  EXPECT_THROW((void)parse_seed("18446744073709551616"), LimitExceeded);
}

TEST(ParseList, ExpandsRangesInOrder) {
  EXPECT_THAT(parse_whole_list("7, 1..3 5-6,9 .. 10,", 0, 99, "k"),
              ElementsAre(7, 1, 2, 3, 5, 6, 9, 10));
  EXPECT_THAT(parse_whole_list("1...3", 0, 99, "k"), ElementsAre(1, 2, 3));
  for (const char* text : {"", "3..1", "1..", "..3", "5 -1", "1,000"}) {
    EXPECT_THROW((void)parse_whole_list(text, 0, 9999, "k"), InvalidInput) << text;
  }
}

TEST(ParseList, ReadsDecks) {
  std::vector<std::string> names;
  for (const Deck& deck : parse_deck_list("052,MTG-limited 3-4 26 + 26 1e+3")) {
    names.push_back(deck.name());
  }
  EXPECT_THAT(names, ElementsAre("52", "mtg-limited", "3", "4", "26+26", "1000"));
  EXPECT_THROW((void)parse_deck_list("1..1e15"), LimitExceeded);
}

TEST(Deck, ReadsKinds) {
  EXPECT_THAT(Deck("24+3x4").kinds(), ElementsAre(24, 4, 4, 4));
  EXPECT_EQ(Deck("13\u00d74").name(), "13x4");
  EXPECT_EQ(Deck("13X4").cards(), 52);
  EXPECT_THAT(Deck("1x5").kinds(), ElementsAre(5));
  EXPECT_TRUE(Deck("5x1").kinds().empty());
  for (const char* text : {"0", "-3", "26+", "0x4", "4x0", "4x", "2x2x2", ""}) {
    EXPECT_THROW(Deck{text}, InvalidInput) << text;
  }
  EXPECT_THROW(Deck("100000x1e15"), LimitExceeded);
}

TEST(Deck, SuggestsAPreset) {
  EXPECT_EQ(Deck("Commander").cards(), 99);
  EXPECT_THAT([] { Deck("comander"); },
              ThrowsMessage<InvalidInput>(HasSubstr("did you mean 'commander'?")));
}
}  // namespace riffle
