#include <gmock/gmock.h>

#include <algorithm>
#include <sstream>

#include "check/examination.hpp"
#include "riffle/check.hpp"
#include "support/dripping_log.hpp"
#include "support/player_faults.hpp"

namespace riffle::checker {
namespace {
using ::testing::HasSubstr;
using Names = std::vector<std::string>;

/// A log as a program would print it, which built its deck as `start`.
Verdict check_printed(const Names& start, const ShuffleFunction& shuffler, std::size_t count,
                      const ReadOptions& reading = {}, std::uint64_t seed = 1) {
  Random random(seed);
  const Decks decks = deal(shuffler, Masker(numbered_shape(start.size())), count, random);
  std::stringstream text;
  for (std::size_t i = 0; i < count; ++i) {
    for (const Slot card : decks[i]) text << start[card] << ' ';
    text << '\n';
  }
  return check_log(text, "text", {}, reading);
}

ShuffleFunction modelled(const char* fault, std::size_t cards) {
  return faulty_shuffler(fault, Routine("uniform"), cards);
}

Names faults_in(const Verdict& verdict) {
  Names names;
  for (const Diagnosis& each : verdict.diagnosis) names.push_back(each.fault);
  return names;
}

auto leads_with(const char* fault) {
  return ::testing::ResultOf([](const Names& names) { return names.empty() ? "" : names[0]; },
                             std::string(fault));
}

Names numbers_up_to(std::size_t cards) { return numbered_shape(cards).names; }

Names pack_of(std::string_view suits, std::string_view ranks, bool by_suit) {
  Names cards;
  for (const char outer : by_suit ? suits : ranks) {
    for (const char inner : by_suit ? ranks : suits) {
      cards.push_back(by_suit ? std::string{inner, outer} : std::string{outer, inner});
    }
  }
  return cards;
}
}  // namespace

TEST(Diagnosis, SlowFindsHowAPackWasBuilt) {
  const Verdict spades =
      check_printed(pack_of("SHDC", "A23456789TJQK", true), modelled("swap-any", 52), 3000);
  ASSERT_THAT(faults_in(spades), leads_with("swap-any"));
  EXPECT_THAT(spades.diagnosis[0].advice,
              HasSubstr("spades, hearts, diamonds and clubs, each from ace to king"));

  const Verdict piquet =
      check_printed(pack_of("HDCS", "789TJQKA", false), modelled("sattolo", 32), 500);
  ASSERT_THAT(faults_in(piquet), leads_with("sattolo"));
  EXPECT_THAT(piquet.diagnosis[0].advice, HasSubstr("rank by rank from low to high, ace high"));
}

TEST(Diagnosis, SlowFindsTwoPacksOneAfterTheOther) {
  Names start = pack_of("HDCS", "9TJQKA", true);
  const Names second = start;
  start.insert(start.end(), second.begin(), second.end());
  const Verdict verdict = check_printed(start, modelled("swap-any", 48), 5000);
  ASSERT_THAT(faults_in(verdict), leads_with("swap-any"));
  EXPECT_THAT(verdict.diagnosis[0].advice, HasSubstr("hearts, diamonds, clubs and spades"));
  EXPECT_THAT(verdict.diagnosis[0].advice, HasSubstr("one set of cards after another"));
}

TEST(Diagnosis, SlowNamesAFaultAmongRepeatedCards) {
  Names start;
  for (const char* name : {"Wolf", "Ember", "Quill", "Bolt"}) start.insert(start.end(), 4, name);
  start.insert(start.end(), 9, "Isle");
  const Verdict verdict = check_printed(start, modelled("swap-any", start.size()), 5000);
  ASSERT_THAT(faults_in(verdict), leads_with("swap-any"));
  EXPECT_THAT(verdict.diagnosis[0].advice, HasSubstr("Wolf, Ember, Quill, Bolt and Isle"));
}

TEST(Diagnosis, SeesSattoloWrittenLastFirst) {
  for (const std::size_t cards : {4, 5, 6}) {
    Names start = numbers_up_to(cards);
    std::ranges::reverse(start);
    const Verdict verdict = check_printed(start, modelled("sattolo", cards), 1000);
    ASSERT_THAT(faults_in(verdict), leads_with("sattolo")) << cards;
    EXPECT_THAT(verdict.diagnosis[0].advice, HasSubstr("--bottom-first"));
  }
}

TEST(Diagnosis, SeesMereCutsOfAnyOrder) {
  const ShuffleFunction cut = only_cut_fault().make(0);
  for (const Names& start :
       {numbers_up_to(3), numbers_up_to(5), Names{"d", "a", "f", "b", "e", "c"},
        pack_of("SHDC", "AKQJT98765432", true)}) {
    EXPECT_EQ(faults_in(check_printed(start, cut, 500)), Names{"only-cut"}) << start.size();
  }
}

TEST(Diagnosis, SeesNoCutWhereFairDecksLookLikeCutsToo) {
  const Routine riffle;
  LogShape one_joker = shape_with_kinds({1, 9});
  LogShape top_cards = shape_with_kinds({4, 6});
  top_cards.shown = 1;
  for (const LogShape& shape : {one_joker, top_cards}) {
    Random random(1);
    DrippingLog log(shape,
                    deal(routine_shuffler(runs_of(riffle), 2, 10), Masker(shape), 500, random));
    const Verdict verdict = examine(log, {}, {}).verdict;
    EXPECT_FALSE(verdict.consistent);
    EXPECT_THAT(faults_in(verdict), ::testing::Not(::testing::Contains("only-cut")));
  }
}

TEST(Diagnosis, SlowSeesACounterSeedWhateverTheGenerator) {
  struct Generator {
    std::uint64_t multiplier, increment, modulus, shift;
  };
  for (const Generator& lcg :
       {Generator{214013, 2531011, 1U << 31, 16}, Generator{48271, 0, (1U << 31) - 1, 0}}) {
    const ShuffleFunction seeded = [lcg, number = std::uint64_t{0}](std::span<Slot> deck,
                                                                    Random&) mutable {
      std::uint64_t state = ++number;
      for (std::size_t i = 0; i < deck.size(); ++i) {
        state = (lcg.multiplier * state + lcg.increment) % lcg.modulus;
        std::swap(deck[i], deck[i + (state >> lcg.shift) % (deck.size() - i)]);
      }
    };
    EXPECT_EQ(faults_in(check_printed(numbers_up_to(40), seeded, 1000)), Names{"counter-seed"})
        << lcg.multiplier;
  }
}

TEST(Diagnosis, SlowBlamesNoCodeForAnUnstirredBowl) {
  const ShuffleFunction late_ones_early = [](std::span<Slot> deck, Random& random) {
    std::vector<double> depths;
    for (const Slot ticket : deck) depths.push_back(random.unit() - ticket / 1000.0);
    std::ranges::sort(deck, {}, [&](Slot ticket) { return depths[ticket]; });
  };
  for (const std::uint64_t seed : {1, 2, 3}) {
    const Verdict verdict = check_printed(numbers_up_to(366), late_ones_early, 1, {}, seed);
    EXPECT_FALSE(verdict.consistent);
    EXPECT_EQ(faults_in(verdict), Names{}) << seed;
  }
}
}  // namespace riffle::checker
