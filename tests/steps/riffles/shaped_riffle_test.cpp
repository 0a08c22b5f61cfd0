#include <gtest/gtest.h>

#include <cmath>
#include <vector>

#include "steps/laws.hpp"
#include "steps/riffles/shaped_riffle.hpp"
#include "steps/step_type.hpp"
#include "support/property.hpp"

namespace riffle::testing {

namespace {
const std::vector<std::string> shaped_examples = {
    "biased(0.3)",
    "krueger",
    "big-blue-disk",
    "interleave",
    "interleave(1.5)",
    "hand(cut=0.45, spread=0.6, switch=0.7, top=0.8, bottom=0.3)",
    "hand(spread=3, switch=0.1)"};

void expect_analyses_match_the_mover(const std::string& text, std::size_t cards) {
  SCOPED_TRACE(text + " on " + std::to_string(cards));
  const auto step = step_called(text);
  const MoveLaw law = over_one_denominator(replayed(*step->mover(cards), cards));
  for (const auto& move : chances_in(law)) EXPECT_EQ(step->chance_of(move.first), move.second);
  const Kernel one_card = one_card_kernel(law);
  EXPECT_EQ(cells_of(step->one_card_exact(cards, {})), cells_of(one_card));
  expect_within_stated_error(step->one_card_rounded(cards, {}), one_card);
  expect_within_stated_error(step->two_cards_rounded(cards, {}), two_card_kernel(law));
}

std::vector<double> top_card_after(const std::string& text, int shuffles) {
  const RoundedKernel kernel = step_called(text)->one_card_rounded(52, {});
  std::vector<double> law(52);
  law[0] = 1;
  for (int shuffle = 0; shuffle < shuffles; ++shuffle) law = after_one_step(kernel, law);
  return law;
}

double distance_of_position(const std::vector<double>& law) {
  double sum = 0;
  for (const double chance : law) sum += std::abs(chance - 1.0 / 52) / 2;
  return sum;
}

CutTable cuts_of(const std::string& text, std::size_t cards) {
  return dynamic_cast<const ShapedRiffle&>(*step_called(text)).cut_law().table(cards);
}
}  // namespace

TEST(ShapedRiffle, AnalysesMatchTheMover) {
  for (const std::string& text : shaped_examples) {
    for (const std::size_t cards : {2U, 3U, 8U}) expect_analyses_match_the_mover(text, cards);
  }
}

TEST(ShapedRiffle, AnalysesMatchTheMoverForAnyHand) {
  check_property(40, [] {
    const auto quarters = [](int most) { return std::to_string(any_between(0, most)) + "/4"; };
    std::string text = "hand(spread=" + quarters(12);
    for (const char* name : {"cut", "switch", "top", "bottom"}) {
      text += std::string(", ") + name + "=" + quarters(4);
    }
    expect_analyses_match_the_mover(text + ")", static_cast<std::size_t>(any_between(1, 6)));
  });
}

TEST(ShapedRiffle, RoundedKernelKeepsItsErrorOnAFullDeck) {
  for (const std::string& text : shaped_examples) {
    SCOPED_TRACE(text);
    const auto step = step_called(text);
    const RoundedKernel kernel = step->one_card_rounded(52, {});
    EXPECT_LT(kernel.relative_error, 1e-11);
    expect_within_stated_error(kernel, step->one_card_exact(52, {}));
  }
}

TEST(ShapedRiffle, TwoCardsHaveTheOneCardKernelAsMargin) {
  constexpr std::size_t cards = 24;
  for (const std::string& text : shaped_examples) {
    const auto step = step_called(text);
    const RoundedKernel pairs = step->two_cards_rounded(cards, {});
    const RoundedKernel singles = step->one_card_rounded(cards, {});
    std::vector<double> margin(cards);
    for (const auto& entry : pairs.rows[11 * cards + 5]) margin[entry.to / cards] += entry.chance;
    for (const auto& entry : singles.rows[11]) margin[entry.to] -= entry.chance;
    for (const double difference : margin) EXPECT_NEAR(difference, 0, 1e-13) << text;
  }
}

TEST(ShapedRiffle, AnswersAtOnceForTheLargestDeck) {
  for (const std::string& example : shaped_examples) {
    const auto step = step_called(example);
    step->require_fits(limits::cards);
    EXPECT_GE(step->reach(limits::cards).log2_moves, 0) << example;
    for (const Analysis analysis : {Analysis::move_law, Analysis::one_card_exact,
                                    Analysis::one_card_rounded, Analysis::two_cards_rounded}) {
      EXPECT_FALSE(step->cost(analysis, limits::cards).affordable()) << example;
    }
  }
}

TEST(ShapedRiffle, ShufflesADeckTooLargeForATableOfCuts) {
  Permutation deck = sorted_deck(100'000);
  Random random(3);
  step_called("hand(cut=0.3, spread=0.5, top=0)")->mover(deck.size())->move(deck, random);
  EXPECT_EQ(count_rising_sequences(deck), 2);
  EXPECT_NEAR(deck[0], 30'000, 400);
}

TEST(CutLaw, DrawsAsItsTableSays) {
  constexpr int samples = 20'000;
  Random random(4);
  for (const int tenths : {3, 10, 25}) {
    const auto law = binomial_cut_law(ratio(2, 5), ratio(tenths, 10));
    std::vector<int> counts(13);
    for (int sample = 0; sample < samples; ++sample) ++counts[law->draw(12, random).value()];
    const CutTable table = law->table(12);
    for (std::size_t i = 0; i < table.weights.size(); ++i) {
      const auto expected = ratio(table.weights[i] * samples, table.total()).convert_to<double>();
      EXPECT_NEAR(counts[table.least + i], expected, 1 + 5 * std::sqrt(expected)) << tenths;
    }
  }
}

TEST(BigBlueDisk, MatchesTheCheckValues) {
  const std::vector<double> after_three = top_card_after("big-blue-disk", 3);
  const std::vector<double> after_seven = top_card_after("big-blue-disk", 7);
  EXPECT_NEAR(after_three[0], 0.125000000941, 1e-12);
  EXPECT_NEAR(after_seven[0], 0.024020792653, 1e-12);
  EXPECT_NEAR(distance_of_position(after_three), 0.650032139, 1e-9);
  EXPECT_NEAR(distance_of_position(after_seven), 0.046804028, 1e-9);
}

TEST(BigBlueDisk, CutsNearTheMiddleAndNeedsTwoCards) {
  EXPECT_EQ(cuts_of("big-blue-disk", 52).least, 22U);
  EXPECT_EQ(cuts_of("big-blue-disk", 52).weights, std::vector<Integer>(8, 1));
  EXPECT_EQ(cuts_of("big-blue-disk", 5).least, 1U);
  EXPECT_EQ(cuts_of("big-blue-disk", 5).weights, std::vector<Integer>(4, 1));
  EXPECT_THROW(step_called("big-blue-disk")->require_fits(1), InvalidInput);
}

TEST(Krueger, TossesACoinUntilAPacketIsEmpty) {
  // A cut of 1 has chance 3/8, and then two tosses must pick the bottom packet.
  EXPECT_EQ(step_called("krueger")->chance_of(Permutation{1, 2, 0}), ratio(3, 32));
  EXPECT_EQ(step_called("krueger")->chance_of(Permutation{2, 1, 0}), Rational(0));
}

TEST(Interleave, AlternatesFromTheTopPacket) {
  EXPECT_EQ(step_called("interleave")->chance_of(Permutation{0, 3, 1, 4, 2}), Rational(1));
}

TEST(Interleave, WeighsCutsByTheGaussian) {
  const CutTable table = cuts_of("interleave(2)", 52);
  for (std::size_t i = 0; i < table.weights.size(); ++i) {
    const double away = static_cast<double>(table.least + i) - 26;
    const double chance =
        (std::erf((away + 0.5) / std::sqrt(8.0)) - std::erf((away - 0.5) / std::sqrt(8.0))) / 2;
    EXPECT_NEAR(table.weights[i].convert_to<double>() * 0x1p-64, chance, 1e-15);
  }
  EXPECT_EQ(cuts_of("interleave(1e-9)", 5).weights, std::vector<Integer>(2, Integer(1) << 63));
}

TEST(Hand, IsTheRiffleByDefault) {
  for (std::size_t cards = 1; cards <= 7; ++cards) {
    EXPECT_EQ(chances_in(step_called("hand")->move_law(cards, {})),
              chances_in(step_called("riffle")->move_law(cards, {})));
  }
}

TEST(Hand, KeepsTheTopCardAsOftenAsItSays) {
  for (const double top : {0.0, 0.2, 0.8, 1.0}) {
    const std::string text = "hand(spread=0.5, switch=0.7, top=" + std::to_string(top) + ")";
    EXPECT_NEAR(top_card_after(text, 1)[0], top, 1e-12);
  }
}

TEST(Hand, SpellsItselfOneWay) {
  EXPECT_EQ(Routine("hand(top=4/5, spread=1, cut=0.45)").text(), "hand(cut=0.45, top=0.8)");
}

TEST(Hand, NamesABadArgument) {
  for (const char* text : {"hand(0.5)", "hand(tops=0.5)", "hand(top=1.1)", "hand(spread=-1)",
                           "hand(top=0.5, top=0.6)", "hand(top=1e-13)"}) {
    EXPECT_THROW(Routine{text}, InvalidInput) << text;
  }
}
}  // namespace riffle::testing
