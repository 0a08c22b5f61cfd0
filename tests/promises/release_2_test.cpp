// A program written against release 2. It names what that release added to the headers of the
// first, and must go on compiling and passing as it stands. command_header_test.cpp has the rest.
#include <gtest/gtest.h>

#include <riffle/check.hpp>
#include <riffle/deck.hpp>
#include <riffle/distance.hpp>
#include <riffle/error.hpp>
#include <riffle/log.hpp>
#include <riffle/number.hpp>
#include <sstream>

namespace release_2 {
namespace {
std::string stored(const std::string& name) {
  const std::string here = __FILE__;
  return here.substr(0, here.rfind('/')) + "/release-2/" + name;
}

using Counts = std::vector<std::int64_t>;
using Names = std::vector<std::string>;
using Orders = std::vector<riffle::Order>;

TEST(Release2, DecksOfNamedKinds) {
  const riffle::Deck named = riffle::Deck::of_kinds({2, 3}, {"Land", "Spell"}, "mine");
  EXPECT_EQ(named.name(), "mine");
  EXPECT_EQ(named.kinds(), (Counts{2, 3}));
  EXPECT_EQ(named.kind_names(), (Names{"Land", "Spell"}));
  EXPECT_EQ(riffle::Deck::of_kinds({2, 3}).name(), "2+3");
  EXPECT_THROW((void)riffle::Deck::of_kinds({2, 3}, {"Land"}), riffle::InvalidInput);

  const riffle::Deck listed = riffle::read_deck(stored("arena.txt"));
  EXPECT_EQ(listed.kinds(), (Counts{3, 2, 1}));
  EXPECT_EQ(listed.kind_names(), (Names{"Island", "Opt", "Fog"}));
  EXPECT_EQ(riffle::read_deck("commander").cards(), 99);
}

TEST(Release2, WhatTheGameSees) {
  const auto after_one_riffle = [](const char* deck, riffle::DistanceOptions options) {
    options.precision.fraction = true;
    return riffle::distance(riffle::Deck(deck), riffle::Routine(), 1, options).fraction;
  };
  EXPECT_EQ(after_one_riffle("2+3", {.start = "2 1 1 2 2"}), "7/40");
  EXPECT_EQ(after_one_riffle("6", {.deal = "2x3"}), "81/320");
  EXPECT_EQ(after_one_riffle("6", {.deal = "2x3", .dealing = "back-and-forth"}), "17/64");
}

TEST(Release2, NothingIsSampledUnlessItIsAskedFor) {
  const riffle::DistanceOptions usual;
  EXPECT_EQ(usual.effort, 0);
  EXPECT_EQ(usual.confidence, 0.99);
  const riffle::Recommendation seven = riffle::recommend(riffle::Deck(52));
  EXPECT_EQ(seven.likely_shuffles, 7);
  EXPECT_EQ(seven.likely_at_least, 7);
  EXPECT_EQ(seven.likely_at_most, 7);
  const riffle::Distance& exact = seven.distance;
  EXPECT_FALSE(exact.likely_lower || exact.likely_upper || exact.likely_confidence ||
               exact.likely_seed);
}

TEST(Release2, ASampledIntervalLiesInsideTheProvedOne) {
  const riffle::Distance sampled =
      riffle::distance(riffle::Deck(20), riffle::Routine("hand(switch=0.6)"), 5,
                       {.seed = 3, .effort = 0.02, .confidence = 0.9});
  EXPECT_EQ(sampled.kind, riffle::Kind::bounds);
  EXPECT_EQ(sampled.likely_confidence, "0.9");
  EXPECT_EQ(sampled.likely_seed, 3U);
  const riffle::Rational lower = riffle::parse_number(sampled.likely_lower.value());
  const riffle::Rational upper = riffle::parse_number(sampled.likely_upper.value());
  EXPECT_LE(riffle::parse_number(sampled.lower), lower);
  EXPECT_LE(lower, upper);
  EXPECT_LE(upper, riffle::parse_number(sampled.upper));
}

TEST(Release2, TalliesHandsAndChosenLines) {
  const riffle::Log tally = riffle::read_log(stored("counter.txt"), {.tally = true});
  EXPECT_EQ(tally.decks, (Orders{{2, 3, 1}, {3, 1, 2}}));
  EXPECT_EQ(tally.counts, (Counts{507, 493}));

  const riffle::Log chosen = riffle::read_log(stored("server.log"), {.lines = "DECK"});
  EXPECT_EQ(chosen.decks, (Orders{{3, 1, 4, 2}, {2, 4, 1, 3}}));
  EXPECT_TRUE(chosen.counts.empty());

  const riffle::Verdict hands = riffle::check_log(stored("unordered-hands.csv"), {},
                                                  {.deck = stored("arena.txt"), .unordered = true});
  EXPECT_TRUE(hands.consistent);
  EXPECT_EQ(hands.decks, 3);
}

TEST(Release2, DrawsWithReplacement) {
  std::istringstream throws("4 2 4\n");
  EXPECT_EQ(riffle::read_log(throws, "throws", {.deck = "6", .replace = true}).decks,
            (Orders{{4}, {2}, {4}}));
}
}  // namespace
}  // namespace release_2
