#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "chains/orders/order_law.hpp"
#include "check/battery.hpp"
#include "check/tails/evidence.hpp"
#include "simulate/sampler.hpp"
#include "support/every_order.hpp"

namespace riffle::checker {
namespace {
const std::vector<std::string> packet_routines{"riffle, reverse, riffle",
                                               "shelf(4), inverse-riffle",
                                               "riffle, cut(3), cut",
                                               "binomial-cut, cut, riffle*3",
                                               "inverse-riffle, reverse, inverse-riffle, faro-in",
                                               "riffle",
                                               "riffle(3)",
                                               "riffle*2",
                                               "riffle*12",
                                               "inverse-riffle*2",
                                               "cut, riffle",
                                               "riffle(3), cut",
                                               "cut, riffle, cut, riffle",
                                               "cut, inverse-riffle",
                                               "inverse-riffle, cut",
                                               "shelf(1)",
                                               "shelf(2)",
                                               "shelf(1), shelf(2)",
                                               "pile(2), riffle, cut(2)",
                                               "faro-in, shelf(2), pile(3)",
                                               "cut(1), inverse-riffle, cut, pile(2)"};

DeckBlock prepared(const Claim& claim, const Decks& decks) {
  DeckBlock block(decks.cards());
  block.seen = decks;
  block.lines.resize(decks.size());
  block.make_room();
  Random random(1);
  const auto prepare = claim.prepare;
  for (std::size_t i = 0; i < decks.size(); ++i) prepare(block, i, random);
  return block;
}

double log_p_of_equal_chances(const std::vector<std::int64_t>& counts) {
  return table_evidence(rows_of(counts, counts.size()), Rows::independent).log_p;
}

/// The evidence that the tested decks of five cards, with the sizes of any cuts, are not uniform.
double log_p_of_uniformity(const Claim& claim, const Masker& masker) {
  Random random(2);
  const ShuffleFunction shuffler = routine_shuffler(runs_of(claim.routine), 1, 5);
  const DeckBlock block = prepared(claim, deal(shuffler, masker, 30'000, random));
  std::map<std::uint64_t, std::int64_t> found;
  for (std::size_t i = 0; i < block.size(); ++i) {
    ++found[fingerprint(block.tested.cards[i]) + block.facts[i].turn];
  }
  std::vector<std::int64_t> counts;
  counts.reserve(found.size());
  for (const auto& entry : found) counts.push_back(entry.second);
  EXPECT_EQ(counts.size(), claim.cut ? 600 : 120);
  return log_p_of_equal_chances(counts);
}
}  // namespace

TEST(Claims, TakeTheSharpestBasis) {
  const Masker large(numbered_shape(52));
  const auto basis = [&](const char* text) { return make_claim(Routine(text), large, {}).basis; };
  EXPECT_EQ(basis("overhand(0.2), random-keys, cut"), Basis::uniform);
  EXPECT_EQ(basis("riffle*100000"), Basis::uniform);
  EXPECT_EQ(basis("riffle*0"), Basis::fixed);
  EXPECT_EQ(basis("faro-out*3, reverse"), Basis::fixed);
  EXPECT_EQ(basis("riffle*61"), Basis::packets);
  EXPECT_EQ(basis("riffle, faro-out*8, riffle"), Basis::packets);
  EXPECT_EQ(basis("riffle, cut, riffle"), Basis::simulated);
  EXPECT_EQ(basis("riffle, inverse-riffle"), Basis::simulated);
  const Masker small(numbered_shape(6));
  EXPECT_EQ(make_claim(Routine("riffle, cut, riffle"), small, {}).basis, Basis::listed);
}

TEST(Claims, FindExactlyTheImpossibleOrdersAndBoundTheLikeliest) {
  const Masker masker(numbered_shape(6));
  const Decks all = testing::every_deck(6);
  std::vector<std::string> routines = packet_routines;
  routines.insert(routines.end(), {"top-to-random*2", "overhand(0.5)", "pile(4)", "cut"});
  for (const std::string& text : routines) {
    const Claim claim = make_claim(Routine(text), masker, {});
    const MoveLaw law = order_law(runs_of(claim.routine), 1, 6, {});
    std::set<Permutation> possible;
    for (const MoveLaw::Entry& entry : law.entries) {
      possible.insert(entry.move);
      EXPECT_LE(ratio(entry.weight, law.denominator).convert_to<double>(),
                std::exp(claim.log_likeliest + 1e-9))
          << text;
    }
    const DeckBlock block = prepared(claim, all);
    for (std::size_t i = 0; i < all.size(); ++i) {
      ASSERT_EQ(block.facts[i].possible, possible.contains({all[i].begin(), all[i].end()})) << text;
    }
  }
}

TEST(Claims, CompleteDecksToUniformOnes) {
  const Masker masker(numbered_shape(5));
  for (const std::string& text : packet_routines) {
    const Claim claim = make_claim(Routine(text), masker, {});
    ASSERT_EQ(claim.basis, Basis::packets) << text;
    EXPECT_GT(log_p_of_uniformity(claim, masker), -5) << text;
  }
}

TEST(Claims, RankACutDeckUniformlyAmongItsCuts) {
  const Masker masker(numbered_shape(7));
  for (const std::string& text : packet_routines) {
    const Claim claim = make_claim(Routine(text), masker, {});
    if (!claim.cut) continue;
    Random random(2);
    const Decks decks =
        deal(routine_shuffler(runs_of(claim.routine), 1, 7), masker, 20'000, random);
    std::vector<std::int64_t> counts(7);
    for (const DeckFacts& facts : prepared(claim, decks).facts) ++counts.at(facts.seam_rank);
    EXPECT_GT(log_p_of_equal_chances(counts), -5) << text;
  }
}

TEST(Claims, CompleteWhatALogHides) {
  std::vector<LogShape> shapes(4, numbered_shape(5));
  shapes[0].first_alike = shapes[3].first_alike = {0, 1, 0, 1, 0};
  shapes[1].shown = shapes[3].shown = 2;
  shapes[2].unordered_hands = {2, 3};
  for (const LogShape& shape : shapes) {
    const Masker masker(shape);
    const Claim claim = make_claim(Routine("uniform"), masker, {});
    EXPECT_GT(log_p_of_uniformity(claim, masker), -5);
    Decks all = testing::every_deck(5);
    std::map<std::uint64_t, double> chances;
    for (std::size_t i = 0; i < all.size(); ++i) {
      masker.mask(all[i]);
      EXPECT_LE(chances[fingerprint(all[i])] += 1.0 / 120, std::exp(claim.log_likeliest + 1e-9));
    }
  }
}

// With every log of these sizes listed, the chance of each p-value is known, not sampled.
TEST(Battery, EveryTestIsValidOverAllSmallLogs) {
  for (const auto& [cards, decks] : {std::pair{2, 10}, {3, 4}, {4, 2}, {6, 1}}) {
    const LogShape shape = numbered_shape(cards);
    const Masker masker(shape);
    const Claim claim = make_claim(Routine("uniform"), masker, {});
    const Decks all = testing::every_deck(cards);
    const auto logs = static_cast<std::size_t>(std::pow(all.size(), decks));
    std::map<std::string, std::vector<double>> by_test;
    for (std::size_t code = 0; code < logs; ++code) {
      Decks log(cards);
      for (std::size_t rest = code; std::ssize(log) < decks; rest /= all.size()) {
        log.append(all[rest % all.size()]);
      }
      const BatteryResult findings = run_battery({claim, shape, masker, 0}, log, {.threads = 1});
      for (const Outcome& outcome : findings.outcomes)
        by_test[outcome.name].push_back(outcome.log_p);
    }
    for (auto& [name, values] : by_test) {
      ASSERT_EQ(values.size(), logs) << name;
      std::ranges::sort(values);
      for (std::size_t i = 0; i < logs; ++i) {
        ASSERT_LE(static_cast<double>(i + 1) / static_cast<double>(logs), std::exp(values[i]))
            << name << " on " << cards << " cards";
      }
    }
  }
}

// A log of every order once has each mean exactly right, so each law must agree with its count.
TEST(Battery, FindsEveryTotalAsExpectedInAllOrders) {
  const LogShape shape = numbered_shape(7);
  const Masker masker(shape);
  const Claim claim = make_claim(Routine("uniform"), masker, {});
  const std::set<std::string> totals{
      "rising", "rising-spread", "descents", "successions", "reversed-successions",
      "fixed",  "cycles",        "parity",   "inversions"};
  std::size_t found = 0;
  for (const Outcome& outcome :
       run_battery({claim, shape, masker, 0}, testing::every_deck(7), {}).outcomes) {
    if (!totals.contains(outcome.name)) continue;
    ++found;
    EXPECT_GT(outcome.log_p, -0.01) << outcome.name << ": " << outcome.finding;
  }
  EXPECT_EQ(found, totals.size());
}
}  // namespace riffle::checker
