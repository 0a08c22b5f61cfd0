#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>

#include "base/random.hpp"
#include "logs/reading.hpp"
#include "logs/records/playing_card.hpp"
#include "logs/written_decks.hpp"
#include "support/property.hpp"

namespace riffle::testing {
namespace {
/// No deck is sorted, which would be ambiguous in the first row or column.
Orders shuffled_decks(int cards, int count, std::uint64_t seed) {
  Random random(seed);
  Orders decks(count, Order(cards));
  for (Order& deck : decks) {
    std::iota(deck.begin(), deck.end(), 1);
    while (std::ranges::is_sorted(deck)) {
      for (int i = 1; i < cards; ++i) std::swap(deck[i], deck[random.below(i + 1)]);
    }
  }
  return decks;
}

constexpr int namings = 4;
std::string card_text(int card, int naming) {
  if (naming < 2) return std::to_string(card - naming);
  return naming == 2 ? logs::playing_card_code(card - 1) : fmt::format("tile{}", card);
}

constexpr int arrangements = 7;
std::string written_log(const Orders& decks, int naming, int arrangement,
                        const std::string& separator) {
  const auto row = [&](const Order& cards, const std::string& between) {
    std::string text;
    for (const int card : cards) text += (text.empty() ? "" : between) + card_text(card, naming);
    return text;
  };
  std::string text;
  if (arrangement == 0) {
    for (std::size_t d = 0; d < decks.size(); ++d)
      text += fmt::format("{}V{}", d > 0 ? separator : "", d + 1);
    for (std::size_t place = 0; place < decks[0].size(); ++place) {
      Order cards;
      for (const Order& deck : decks) cards.push_back(deck[place]);
      text += "\n" + row(cards, separator);
    }
    return text;
  }
  if (arrangement == 1) text = fmt::format("position{0}card{0}trial\n", separator);
  for (std::size_t d = 0; d < decks.size(); ++d) {
    for (std::size_t place = decks[d].size(); arrangement == 1 && place > 0; --place) {
      text += fmt::format("{1}{0}{2}{0}{3}\n", separator, place,
                          card_text(decks[d][place - 1], naming), d);
    }
    if (arrangement == 2) text += row(decks[d], separator) + "\n";
    if (arrangement == 3)
      text += fmt::format("Shuffle {}: {}\r\n", d + 1, row(decks[d], separator));
    if (arrangement == 4)
      text += fmt::format("{{\"seed\": {}, \"deck\": [{}]}}\n", d, row(decks[d], ", "));
    if (arrangement == 5) text += row(decks[d], "\n") + "\n\n";
    if (arrangement == 6)
      text += fmt::format("{}[{}]{}", d == 0 ? "[" : ",", row(decks[d], ","),
                          d + 1 == decks.size() ? "]" : "");
  }
  return text;
}

const std::vector<std::string>& separators() {
  static const std::vector<std::string> all{" ", ",", ", ", ";", "\t", " | "};
  return all;
}

/// Every card and line that the log gives, and then the message that stops it, if any.
std::string transcript(const std::string& text, bool fast) {
  std::istringstream input(text);
  logs::WrittenDecks decks(logs::stream_bytes(input, "log"), {}, {});
  if (!fast) decks.forgo_fast_path();
  std::string result;
  try {
    for (logs::WrittenBatch batch; decks.next(batch);) {
      for (const auto kind : batch.cards) result += std::to_string(kind) + " ";
      for (const auto line : batch.lines) result += std::to_string(line) + " ";
    }
  } catch (const InvalidInput& refusal) {
    result += refusal.what();
  }
  return result;
}
}  // namespace

TEST(LogRoundTrip, WhatIsWrittenIsRead) {
  check_property(250, [] {
    const int naming = any_between(0, namings - 1);
    const int cards =
        naming == 2 ? std::vector{3, 5, 13, 26, 52}[any_between(0, 4)] : any_between(3, 60);
    // A lone deck of names cannot be told from its title.
    const Orders decks =
        shuffled_decks(cards, any_between(naming == 3 ? 2 : 1, 6), any_between(0, 1000));
    const std::string text = written_log(decks, naming, any_between(0, arrangements - 1),
                                         separators()[any_between(0, 5)]);
    RC_LOG(text);
    RC_ASSERT(decks_in(text) == decks);
  });
}

TEST(LogRoundTrip, SlowACardDealtTwiceIsAlwaysRefused) {
  check_property(40, [] {
    const int naming = any_between(0, namings - 1);
    const int cards = naming == 2 ? 52 : any_between(5, 30);
    Orders decks = shuffled_decks(cards, any_between(3, 6), any_between(0, 1000));
    Order& damaged = decks[any_between(0, 2)];
    const int place = any_between(0, cards - 1);
    damaged[place] = damaged[(place + any_between(1, cards - 1)) % cards];
    const std::string text = written_log(decks, naming, any_between(0, arrangements - 1),
                                         separators()[any_between(0, 5)]);
    RC_LOG(text + "\n" + refusal_of(text));
    RC_ASSERT(refusal_of(text).find("appears twice") != std::string::npos);
  });
}

TEST(LogRoundTrip, SlowLogsLongerThanTheSampleAreReadWhole) {
  const Orders many = shuffled_decks(52, 2800, 1);
  const Orders large = shuffled_decks(1000, 3, 2);
  for (int arrangement = 0; arrangement < arrangements; ++arrangement) {
    EXPECT_TRUE(decks_in(written_log(many, 0, arrangement, ",")) == many) << arrangement;
    EXPECT_TRUE(decks_in(written_log(large, 1, arrangement, " ")) == large) << arrangement;
  }
}

TEST(LogRoundTrip, SlowTheFastPathAgreesWithTheGeneralOne) {
  const Orders decks = shuffled_decks(120, 520, 3);
  const std::vector<std::string> edits{"",  "7",  " ", ",", "\n",         "\n\n# note\n",
                                       "0", ".0", "x", "]", "99999999999"};
  Random random(4);
  for (int round = 0; round < 33; ++round) {
    std::string text = written_log(decks, round % 2, 2, separators()[round % 5]);
    if (round % 3 == 0) {
      text.clear();
      for (const Order& deck : decks) {
        const std::string nested = written_log({deck}, 0, 6, "");
        text += nested.substr(1, nested.size() - 2) + "\n";
      }
    }
    // The first decks always take the general path, so the edit lies after them.
    const std::size_t at = text.size() - 1 - random.below(text.size() / 30);
    text.replace(round % 4 == 0 ? text.find('\n', at) : at, round % 2, edits[round % edits.size()]);
    EXPECT_TRUE(transcript(text, true) == transcript(text, false)) << round;
  }
}
}  // namespace riffle::testing
