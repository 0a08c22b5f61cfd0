#include "deck/view.hpp"

#include <algorithm>
#include <map>

#include "deck/kinds.hpp"
#include "deck/masker.hpp"
#include "simulate/read_view.hpp"
#include "support/every_order.hpp"

namespace riffle {
namespace {
using PlaceSets = std::vector<std::vector<Slot>>;

TEST(View, DealsRoundInBlocksOrBackAndForth) {
  const auto places = [](const std::string& dealing) {
    return alike_places(read_view(Deck(8), {.deal = "2x3", .dealing = dealing}));
  };
  EXPECT_EQ(places(""), (PlaceSets{{0, 2, 4}, {1, 3, 5}, {6, 7}}));
  EXPECT_EQ(places("Blocks"), (PlaceSets{{0, 1, 2}, {3, 4, 5}, {6, 7}}));
  EXPECT_EQ(places("back-and-forth"), (PlaceSets{{0, 3, 4}, {1, 2, 5}, {6, 7}}));
  EXPECT_EQ(alike_places(view_of(Deck(3))), (PlaceSets{{0}, {1}, {2}}));
}

TEST(View, ReadsEveryKindOfStart) {
  const auto start = [](const std::string& text) { return read_view(Deck("2+3"), {text}).start; };
  EXPECT_EQ(start("Sorted"), (Permutation{0, 0, 1, 1, 1}));
  EXPECT_EQ(start("REVERSED"), (Permutation{1, 1, 1, 0, 0}));
  EXPECT_EQ(start("woven"), (Permutation{1, 1, 0, 1, 0}));
  EXPECT_EQ(start("2 1 2 2 1"), (Permutation{1, 0, 1, 1, 0}));
  EXPECT_EQ(start("5 1 4 3 2"), (Permutation{1, 0, 1, 1, 0}));
  for (const char* bad : {"1 2", "1 1 1 1 2", "wovn"}) EXPECT_THROW(start(bad), InvalidInput);
}

TEST(View, ReadsAStartInTheNamesOrNumbersOfADeckList) {
  const Deck deck = Deck::of_kinds({2, 2, 1}, {"Sol Ring", "Island", "Fog"});
  const Permutation expected{1, 0, 2, 1, 0};
  EXPECT_EQ(read_view(deck, {"island,Sol Ring,Fog,Island,Sol Ring"}).start, expected);
  EXPECT_EQ(read_view(deck, {"2 1 3 2 1"}).start, expected);
  EXPECT_THROW((void)read_view(deck, {"Swamp,Sol Ring,Fog,Swamp,Sol Ring"}), InvalidInput);
}

TEST(View, WeavingKeepsEveryKindNearItsShare) {
  for (const char* name : {"24+36", "4x13", "13x4", "62x1+37", "24+9x4", "30x1+10x4+7"}) {
    const Deck deck(name);
    const std::vector<Card> woven = woven_kinds(sorted_kinds(deck));
    ASSERT_EQ(copies_of_kinds(woven), deck.kinds());
    std::vector<double> excess(deck.kinds().size());
    for (const Card card : woven) {
      excess[card] += 1;
      for (std::size_t kind = 0; kind < excess.size(); ++kind) {
        excess[kind] -= static_cast<double>(deck.kinds()[kind]) / static_cast<double>(woven.size());
        EXPECT_LT(std::abs(excess[kind]), 2) << name;
      }
    }
  }
}

TEST(View, IsDroppedWhereItChangesNoDistance) {
  EXPECT_EQ(read_seen_deck(Deck("1e15"), {"reversed"}).view, nullptr);
  EXPECT_EQ(read_seen_deck(Deck(5), {.deal = "4x1"}).view, nullptr);
  const SeenDeck reversed = read_seen_deck(Deck("2+3"), {"reversed"});
  EXPECT_EQ(reversed.view, nullptr);
  EXPECT_EQ(reversed.deck.name(), "3+2");
  EXPECT_NE(read_seen_deck(Deck("2+3"), {"woven"}).view, nullptr);
  EXPECT_NE(read_seen_deck(Deck(5), {.deal = "2"}).view, nullptr);
}

TEST(Masker, GivesOneDeckForEachDeal) {
  const Masker masker(read_view(Deck(5), {.deal = "2x2"}));
  std::map<std::vector<Slot>, int> times;

  Random random(1);
  for (const std::vector<Slot>& deck : testing::every_order<Slot>(5)) {
    std::vector<Slot> masked = deck;
    masker.complete(masked, random);
    masker.mask(masked);
    EXPECT_EQ(masked[0], std::min(deck[0], deck[2]));
    ++times[masked];
  }
  EXPECT_EQ(times.size(), 30U);
}
}  // namespace
}  // namespace riffle
