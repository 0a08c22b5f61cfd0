// A program written against release 1. It names every public function, option and field, and must
// go on compiling and passing as it stands.
#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <riffle/check.hpp>
#include <riffle/context.hpp>
#include <riffle/decimal.hpp>
#include <riffle/deck.hpp>
#include <riffle/distance.hpp>
#include <riffle/error.hpp>
#include <riffle/fit.hpp>
#include <riffle/log.hpp>
#include <riffle/number.hpp>
#include <riffle/position.hpp>
#include <riffle/probability.hpp>
#include <riffle/rising_sequences.hpp>
#include <riffle/routine.hpp>
#include <riffle/simulate.hpp>
#include <riffle/version.hpp>
#include <sstream>
#include <type_traits>

namespace release_1 {
namespace {
std::string stored(const std::string& name) {
  const std::string here = __FILE__;
  return here.substr(0, here.rfind('/')) + "/release-1/" + name;
}

TEST(Release1, NumbersDecksAndRoutines) {
  EXPECT_EQ(std::ranges::count(riffle::version(), '.'), 2);
  const riffle::Rational third = riffle::ratio(riffle::Integer(2), riffle::Integer(6));
  EXPECT_EQ(riffle::parse_number("1/3"), third);
  const riffle::Decimal printed = riffle::to_decimal(
      third, riffle::Precision{.digits = 3, .significant = true, .fraction = true});
  EXPECT_EQ(printed.value, "3.33e-01");
  EXPECT_EQ(printed.lower, "3.33e-01");
  EXPECT_EQ(printed.upper, "3.34e-01");
  EXPECT_EQ(printed.fraction, "1/3");

  EXPECT_EQ(riffle::Deck("commander").cards(), 99);
  EXPECT_EQ(riffle::Deck(52).name(), "52");
  EXPECT_EQ(riffle::Deck("2+3").kinds(), (std::vector<std::int64_t>{2, 3}));
  EXPECT_EQ(riffle::Routine().text(), "riffle");
  EXPECT_EQ(riffle::Routine("riffle*2,cut").text(), "riffle*2, cut");
}

TEST(Release1, Errors) {
  static_assert(std::is_base_of_v<std::runtime_error, riffle::Error>);
  EXPECT_THROW(riffle::Deck(0), riffle::InvalidInput);
  EXPECT_THROW(riffle::Routine("riffle("), riffle::Error);
  EXPECT_THROW((void)riffle::eulerian_row(100'000'000'000), riffle::LimitExceeded);
  const std::atomic<bool> stop = true;
  const riffle::Context context{
      .threads = 1, .stop = &stop, .progress = [](std::string_view, double) {}};
  EXPECT_THROW((void)riffle::eulerian_row(3000, context), riffle::Interrupted);
}

TEST(Release1, RisingSequences) {
  const riffle::Order order{1, 4, 2, 5, 3, 6};
  EXPECT_EQ(riffle::rising_sequences(order), 2);
  EXPECT_EQ(riffle::order_probability(order, 2), riffle::ratio(1, 64));
  EXPECT_EQ(riffle::eulerian_row(4), (std::vector<riffle::Integer>{1, 11, 11, 1}));

  const riffle::RisingLaw law = riffle::rising_law(3, 2);
  EXPECT_EQ(law.counts, (std::vector<riffle::Integer>{1, 4, 1}));
  EXPECT_EQ(law.orders, 6);
  EXPECT_EQ(law.weights, (std::vector<riffle::Integer>{4, 1, 0}));
  EXPECT_EQ(law.denominator, 8);

  const riffle::RisingChain chain = riffle::rising_chain(3, 2);
  EXPECT_EQ(chain.transitions[0][1], riffle::ratio(1, 2));
  EXPECT_EQ(chain.stationary[1], riffle::ratio(2, 3));
  EXPECT_EQ(chain.eigenvalues[2], riffle::ratio(1, 4));
}

TEST(Release1, Distances) {
  const riffle::Deck deck(52);
  const riffle::Distance seven = riffle::distance(deck, riffle::Routine(), 7);
  EXPECT_EQ(seven.value, "0.334061");
  EXPECT_EQ(seven.kind, riffle::Kind::exact);
  EXPECT_FALSE(seven.method.empty() || seven.confidence || seven.seed);
  EXPECT_EQ(riffle::distance_table({deck}, riffle::Routine(), {6, 7})[0][1].value, seven.value);

  const riffle::DistanceOptions sampling{
      .measure = "tv", .precision = {}, .samples = 100, .seed = 5};
  const riffle::Distance sampled = riffle::distance(deck, riffle::Routine(), 7, sampling, {});
  EXPECT_EQ(sampled.kind, riffle::Kind::estimate);
  EXPECT_NE(sampled.kind, riffle::Kind::bounds);
  EXPECT_EQ(sampled.seed, 5U);
}

TEST(Release1, Recommendations) {
  const riffle::Recommendation count = riffle::recommend(riffle::Deck("commander"));
  EXPECT_EQ(count.shuffles, 8);
  EXPECT_EQ(count.at_least, 8);
  EXPECT_EQ(count.at_most, 8);
  EXPECT_TRUE(count.distance.value.value().starts_with("0.42"));

  const riffle::Recommendation faro =
      riffle::recommend(riffle::Deck(52), riffle::Routine("faro-out"), "1%", {}, {});
  EXPECT_TRUE(faro.never && !faro.reason.empty());
  EXPECT_EQ(faro.order, "8");
}

TEST(Release1, OneOrder) {
  const riffle::Probability chance =
      riffle::probability({3, 1, 2}, riffle::Routine(), 1, {.digits = 3}, {});
  EXPECT_EQ(chance.value, "0.125");
  EXPECT_EQ(chance.rising, 2);
  EXPECT_EQ(chance.significant, "1.250e-01");
  EXPECT_EQ(chance.uniform, "1.667e-01");
  EXPECT_EQ(chance.ratio, "7.500e-01");
  EXPECT_FALSE(chance.method.empty());
}

TEST(Release1, OneCard) {
  const riffle::Routine once;
  const riffle::CardSummary top = riffle::card_summary(4, 1, once, 1, {.digits = 4}, {});
  const riffle::StretchChance& in_place = top.in_place;
  EXPECT_EQ(in_place.first, 1);
  EXPECT_EQ(in_place.last, 1);
  EXPECT_EQ(in_place.chance.value, "0.5625");
  EXPECT_EQ(in_place.fair.value, "0.2500");
  EXPECT_EQ(top.halves.size(), 2U);
  EXPECT_EQ(top.quarters.size(), 4U);
  EXPECT_EQ(top.distance.value, "0.3125");
  EXPECT_EQ(riffle::card_positions(4, 1, once, 1)[0].value, "0.562500");

  std::vector<std::string> diagonal;
  riffle::position_matrix(2, once, 1,
                          [&](std::int64_t card, const std::vector<riffle::Decimal>& row) {
                            diagonal.push_back(row[card - 1].value.value());
                          });
  EXPECT_EQ(diagonal, std::vector<std::string>(2, "0.750000"));
}

TEST(Release1, DecksOfASeed) {
  riffle::Shuffler shuffler(10, riffle::Routine(), 1, 1);
  EXPECT_EQ(shuffler.draw(), (riffle::Order{1, 2, 3, 4, 8, 5, 6, 9, 10, 7}));
  riffle::Shuffler moved = std::move(shuffler);
  std::string letters = "abcdefghij";
  moved.shuffle(letters);
  EXPECT_EQ(letters, "abfcghijde");
}

TEST(Release1, StoredFiles) {
  const riffle::Log log = riffle::read_log(stored("python-lists.txt"));
  EXPECT_EQ(log.cards, 5);
  EXPECT_EQ(log.decks,
            (std::vector<riffle::Order>{{3, 1, 4, 2, 5}, {1, 4, 2, 5, 3}, {4, 5, 1, 2, 3}}));
  EXPECT_FALSE(log.notes.empty());

  std::istringstream text("title\nfirst;2;0;1\n");
  const riffle::ReadOptions told{.start = "sorted",
                                 .bottom_first = true,
                                 .inverse = false,
                                 .chained = false,
                                 .deck = "3",
                                 .layout = "rows",
                                 .notation = "numbers",
                                 .separator = ";",
                                 .encoding = "utf-8",
                                 .field = "",
                                 .header = false,
                                 .labels = 1,
                                 .count_from = 0,
                                 .skip = 1};
  EXPECT_EQ(riffle::read_log(text, "text", told, {}).decks[0], (riffle::Order{2, 1, 3}));
  EXPECT_EQ(riffle::read_order("2C AC 3C"), (riffle::Order{2, 1, 3}));

  const riffle::Routine step("@\"" + stored("weighted.step") + "\"");
  EXPECT_EQ(riffle::probability({2, 1, 3, 4}, step, 1, {.fraction = true}).fraction, "1/3");
}

TEST(Release1, Checks) {
  const riffle::Verdict lazy = riffle::check_shuffle(8, 200, [](riffle::Order&) {});
  EXPECT_FALSE(lazy.consistent || lazy.method.empty() || lazy.summary.empty());
  EXPECT_EQ(lazy.decks, 200);
  EXPECT_EQ(lazy.cards, 8);
  EXPECT_GT(lazy.distance_at_least, 0.5);
  const riffle::TestResult& strongest = lazy.tests.at(0);
  EXPECT_LE(strongest.p_value, strongest.adjusted);
  EXPECT_FALSE(strongest.name.empty() || strongest.finding.empty());
  const riffle::Diagnosis& likeliest = lazy.diagnosis.at(0);
  EXPECT_EQ(likeliest.fault, "unshuffled");
  EXPECT_FALSE(likeliest.advice.empty());

  const riffle::CheckOptions one_riffle{.against = riffle::Routine(), .alpha = 1e-6, .seed = 1};
  EXPECT_FALSE(riffle::check({{3, 2, 1}}, one_riffle, {}).consistent);
  const riffle::Verdict pass = riffle::check_log(stored("python-lists.txt"), one_riffle, {}, {});
  EXPECT_TRUE(pass.consistent && !pass.caveats.empty() && !pass.notes.empty());
  std::istringstream text("2 3 1\n");
  EXPECT_TRUE(riffle::check_log(text, "text").consistent);
}

TEST(Release1, Fits) {
  const riffle::HandFit fit = riffle::fit_hand(stored("drops.txt"));
  EXPECT_TRUE(riffle::Routine(fit.routine).text().starts_with("hand"));
  EXPECT_EQ(fit.cards, 12);
  EXPECT_EQ(fit.riffles, 6);
  EXPECT_FALSE(fit.misfit || fit.notes.empty());
  const riffle::HandParameter& cut = fit.parameters.at(0);
  EXPECT_EQ(cut.name, "cut");
  EXPECT_LT(std::stod(cut.lower), std::stod(cut.value));
  EXPECT_LT(std::stod(cut.value), std::stod(cut.upper));
  EXPECT_FALSE(cut.differs);

  std::istringstream text("1 4 2 5 3 6\n4 1 2 5 6 3\n6 5 1 3 2 4\n");
  const riffle::FitOptions forgiving{.read = {}, .skip_slips = true};
  EXPECT_EQ(riffle::fit_hand(text, "text", forgiving, {}).slips, std::vector<std::int64_t>{3});
}
}  // namespace
}  // namespace release_1
