// Holds every registered step, and steps read from files, to everything that it claims.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "steps/file/listed_step.hpp"
#include "steps/file/step_file.hpp"
#include "steps/laws.hpp"
#include "steps/step_type.hpp"
#include "support/every_order.hpp"

namespace riffle::testing {
namespace {
const std::map<std::string, std::string> contract_files{
    {"@lopsided", "1/2: 2 3 1 5 4\n0.2: 5 1 2 4 3\n30%: 1 3 4 2 5"},
    {"@turns", "1: 2 3 4 1\n2: 3 4 1 2"},
    {"@cuts", "1 2 3\n2 3 1\n3 1 2"},
    {"@all", "1 2 3\n2 3 1\n3 1 2\n1 3 2\n2 1 3\n3 2 1"},
    {"@mirror", "2 1 5 4 3"},
    {"@fixed", "2 4 1 3"},
};

std::vector<std::string> contract_examples() {
  std::vector<std::string> examples;
  for (const StepType& type : step_types()) {
    examples.insert(examples.end(), type.examples.begin(), type.examples.end());
  }
  examples.insert(examples.end(), {"[2..4: riffle]", "[1..3: reverse]", "[2..4: [2..3: cut]]"});
  for (const auto& file : contract_files) examples.push_back(file.first);
  return examples;
}

bool is_ring_walk(const Permutation& move, std::size_t stride) {
  for (std::size_t i = 0; i < move.size(); ++i) {
    if (move[i] != (move[0] + i * stride) % move.size()) return false;
  }
  return true;
}

/// The chance of a move, by the textbook formula of the family; nothing where there is none.
struct FamilyFormula {
  const Permutation& move;
  std::int64_t n = std::ssize(move);
  using Result = std::optional<Rational>;

  Result operator()(family::Other /*unused*/) const { return std::nullopt; }
  Result operator()(family::Uniform /*unused*/) const { return ratio(1, factorial(n)); }
  Result operator()(family::Fixed fixed) const {
    if (fixed.rotation && !is_ring_walk(move, 1)) return Rational(0);
    if (fixed.reversal && !std::is_sorted(move.rbegin(), move.rend())) return Rational(0);
    if (fixed.reflection && !is_ring_walk(move, n - 1)) return Rational(0);
    return std::nullopt;
  }
  Result operator()(family::UniformCut /*unused*/) const {
    return ratio(is_ring_walk(move, 1) ? 1 : 0, n);
  }
  Result operator()(family::Rotation /*unused*/) const {
    return (*this)(family::Fixed{.rotation = true});
  }
  Result operator()(const family::Riffle& shuffle) const {
    return ratio(binomial(shuffle.packets + n - count_rising_sequences(move), n),
                 power(shuffle.packets, n));
  }
  Result operator()(const family::InverseRiffle& shuffle) const {
    return FamilyFormula{inverse(move)}(family::Riffle{shuffle.packets});
  }
  Result operator()(const family::BiasedRiffle& shuffle) const {
    const Permutation at = inverse(move);
    Rational sum = 0;
    for (std::int64_t top = 0; top <= n; ++top) {
      if (!std::is_sorted(at.begin(), at.begin() + top) ||
          !std::is_sorted(at.begin() + top, at.end()))
        continue;
      sum += power(shuffle.top_chance, top) * power(1 - shuffle.top_chance, n - top);
    }
    return sum;
  }
  Result operator()(const family::Shelf& machine) const {
    std::int64_t v = 0;
    for (std::int64_t i = 1; i + 1 < n; ++i)
      v += move[i] < std::min(move[i - 1], move[i + 1]) ? 1 : 0;
    Integer sum = 0;
    for (std::int64_t j = v; j <= n - 1 - v; ++j) {
      sum += binomial(machine.shelves + n - 1 - j, n) * binomial(n - 1 - 2 * v, j - v);
    }
    return ratio(sum << (2 * v + 1), power(2 * machine.shelves, n));
  }
  Result operator()(family::TopToRandom /*unused*/) const {
    Permutation rest = move;
    std::erase(rest, Card{0});
    return ratio(std::ranges::is_sorted(rest) ? 1 : 0, n);
  }
  Result operator()(family::RandomTransposition /*unused*/) const {
    const std::int64_t swaps = n - std::ssize(cycle_lengths(move));
    return ratio(swaps == 0 ? n : swaps == 1 ? 2 : 0, n * n);
  }
};

/// Bernstein's inequality: a true sampler fails this with chance below 2 e^-20.
bool is_plausible(int count, int samples, const Rational& chance) {
  const double mean = samples * chance.convert_to<double>();
  return std::abs(count - mean) <= std::sqrt(40 * mean) + 14;
}

void expect_samples_follow(Mover& mover, const Chances& law, std::size_t cards) {
  constexpr int samples = 12'000;
  Random random(cards);
  std::map<Permutation, int> counts;
  for (int sample = 0; sample < samples; ++sample) {
    Permutation deck = sorted_deck(cards);
    mover.move(deck, random);
    ++counts[deck];
  }
  for (const auto& seen : counts) ASSERT_TRUE(law.contains(seen.first));
  for (const auto& [move, chance] : law) {
    ASSERT_TRUE(is_plausible(counts[move], samples, chance)) << ::testing::PrintToString(move);
  }
}

class StepContract : public ::testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    const std::string& text = GetParam();
    step = text.starts_with('@')
               ? make_listed_step(text.substr(1), parse_step_file(contract_files.at(text), text))
               : step_called(text);
  }

  bool fits(std::int64_t cards) const {
    try {
      step->require_fits(cards);
    } catch (const Error&) {
      return false;
    }
    return true;
  }

  template <class Check>
  void for_each_size(std::size_t most, const Check& check) const {
    int tried = 0;
    for (std::size_t cards = 1; cards <= most; ++cards) {
      if (!fits(static_cast<std::int64_t>(cards))) continue;
      SCOPED_TRACE(std::to_string(cards) + " cards");
      check(cards, step->move_law(cards, {}));
      ++tried;
    }
    EXPECT_GT(tried, 0);
  }

  std::shared_ptr<const Step> step;
};

TEST_P(StepContract, ListsALawWithinItsReach) {
  for_each_size(6, [&](std::size_t cards, const MoveLaw& law) {
    const Chances chances = chances_in(law);
    EXPECT_EQ(chances.size(), law.entries.size());
    EXPECT_EQ(total_chance(chances), 1);
    const Reach reach = step->reach(static_cast<std::int64_t>(cards));
    EXPECT_GE(reach.log2_moves, std::log2(static_cast<double>(chances.size())));
    for (const auto& [move, chance] : chances) {
      EXPECT_GT(chance, 0);
      EXPECT_LE(count_rising_sequences(move), reach.rising_sequences);
    }
    if (std::holds_alternative<family::Fixed>(step->family())) {
      EXPECT_EQ(chances.size(), 1U);
    }
  });
}

TEST_P(StepContract, ClosedFormsGiveThatLaw) {
  for_each_size(6, [&](std::size_t cards, const MoveLaw& law) {
    Chances chances = chances_in(law);
    const Family claimed = step->family();
    for (const Permutation& move : every_order(cards)) {
      const Rational& chance = chances[move];
      ASSERT_EQ(step->chance_of(move), std::optional(chance));
      ASSERT_EQ(std::visit(FamilyFormula{move}, claimed).value_or(chance), chance);
    }
  });
}

TEST_P(StepContract, ReplayingTheMoverGivesThatLaw) {
  bool too_many_branches = false;
  for_each_size(5, [&](std::size_t cards, const MoveLaw& law) {
    if (too_many_branches) return;
    const Chances walked = replayed(*step->mover(cards), cards, 4'000, 2 * cards + 2);
    too_many_branches = walked.empty();
    // A mover that may draw again is cut short; its chances can then only fall short.
    Chances listed = chances_in(law);
    for (const auto& [move, chance] : walked) EXPECT_LE(chance, listed[move]);
    EXPECT_TRUE(too_many_branches || total_chance(walked) > ratio(3, 4));
  });
}

TEST_P(StepContract, SamplesFollowThatLawOnceAndRepeated) {
  const std::size_t most = GetParam().starts_with('@') ? 5 : 4;
  for_each_size(most, [&](std::size_t cards, const MoveLaw& law) {
    if (cards < 3) return;
    const Chances once = chances_in(law);
    expect_samples_follow(*step->mover(cards), once, cards);
    expect_samples_follow(*step->repeated_mover(cards, 3),
                          followed_by(followed_by(once, once), once), cards);
  });
}

TEST_P(StepContract, KernelsFollowFromThatLaw) {
  for_each_size(6, [&](std::size_t cards, const MoveLaw& law) {
    const Kernel one_card = one_card_kernel(law);
    EXPECT_EQ(cells_of(step->one_card_exact(cards, {})), cells_of(one_card));
    expect_within_stated_error(step->one_card_rounded(cards, {}), one_card);
    expect_within_stated_error(step->two_cards_rounded(cards, {}), two_card_kernel(law));
  });
}

// Samplers and kernels both take short cuts that a small deck never reaches.
TEST_P(StepContract, SamplesFollowTheKernelOfALargerDeck) {
  constexpr int samples = 2'000;
  std::size_t cards = 30;
  while (!fits(static_cast<std::int64_t>(cards))) --cards;  // A file's step has one size.
  const std::unique_ptr<Mover> mover = step->mover(cards);
  Random random(2);
  std::vector<int> counts(cards * cards);
  for (int sample = 0; sample < samples; ++sample) {
    Permutation deck = sorted_deck(cards);
    mover->move(deck, random);
    for (std::size_t place = 0; place < cards; ++place) ++counts[deck[place] * cards + place];
  }
  const Kernel exact = step->one_card_exact(cards, {});
  expect_within_stated_error(step->one_card_rounded(cards, {}), exact);
  int explained = 0;
  for (const auto& [cell, chance] : cells_of(exact)) {
    const int count = counts[cell.first * cards + cell.second];
    ASSERT_TRUE(is_plausible(count, samples, chance)) << cell.first << " to " << cell.second;
    explained += count;
  }
  EXPECT_EQ(explained, samples * cards);
}

TEST_P(StepContract, MoverHoldsNoStateAndIgnoresTheFaces) {
  for (const std::size_t cards : {3, 4, 5, 52, 300}) {
    if (!fits(static_cast<std::int64_t>(cards))) continue;
    const std::unique_ptr<Mover> used = step->repeated_mover(cards, 7);
    Random random(1);
    Permutation faces = sorted_deck(cards);
    used->move(faces, random);
    for (Card& face : faces) face = ~(face / 2 * 1'000'003);
    Random same = random;
    Permutation move = sorted_deck(cards);
    step->repeated_mover(cards, 7)->move(move, same);
    EXPECT_EQ(std::set(move.begin(), move.end()).size(), cards);
    const Permutation expected = moved(faces, move);
    used->move(faces, random);
    EXPECT_EQ(faces, expected);
  }
}

TEST_P(StepContract, AnswersThePlannerAtAnySize) {
  for (const std::int64_t cards : {std::int64_t{5}, std::int64_t{416}, limits::cards}) {
    if (!fits(cards)) continue;
    EXPECT_GE(step->reach(cards).log2_moves, 0);
    EXPECT_GE(step->reach(cards).rising_sequences, 1);
    EXPECT_GE(step->moving_cost(cards, 1'000'000'000'000).seconds, 0);
    for (const Analysis analysis : {Analysis::move_law, Analysis::one_card_exact,
                                    Analysis::one_card_rounded, Analysis::two_cards_rounded}) {
      const Cost cost = step->cost(analysis, cards);
      EXPECT_GE(cost.seconds + cost.bytes, 0);
      if (cards != 416 || analysis == Analysis::one_card_rounded) {
        EXPECT_EQ(cost.affordable(), cards != limits::cards);
      }
    }
  }
}

TEST_P(StepContract, TextParsesBackToTheSameLaw) {
  if (GetParam().starts_with('@')) {
    EXPECT_EQ(step->text(), GetParam());
    return;
  }
  const std::shared_ptr<const Step> again = step_called(step->text());
  EXPECT_EQ(again->text(), step->text());
  EXPECT_EQ(chances_in(again->move_law(4, {})), chances_in(step->move_law(4, {})));
}

INSTANTIATE_TEST_SUITE_P(Every, StepContract, ::testing::ValuesIn(contract_examples()));
}  // namespace
}  // namespace riffle::testing
