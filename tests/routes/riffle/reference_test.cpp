// The riffle through the planner, as a user meets it.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "riffle/distance.hpp"
#include "routes/riffle/cases.hpp"
#include "support/files.hpp"

namespace riffle::testing {
namespace {
/// Checks the planner's answer, and that of each route that is quick here.
void expect_figure(const Deck& deck, const Routine& routine, std::int64_t shuffles,
                   const std::string& measure, const std::string& figure) {
  SCOPED_TRACE(deck.name() + ", " + std::to_string(shuffles) + ", " + measure);
  const std::size_t exponent = figure.find('e');
  const bool significant = exponent != std::string::npos;
  const Precision precision{
      static_cast<int>(significant ? exponent - 1 : figure.size() - figure.find('.') - 1),
      significant};
  EXPECT_EQ(distance(deck, routine, shuffles, {measure, precision}).value, figure);
  const Question question = make_question(deck, runs_of(routine), shuffles, find_measure(measure));
  const Goal goal{.bits = bits_for(precision) + 10};
  for (const Route& route : riffle_routes()) {
    const std::optional<Cost> cost = route.cost(question, goal);
    if (!cost || cost->seconds > 0.3) continue;
    EXPECT_EQ(round_value(by_route(route, question, goal), precision).value, figure) << route.name;
  }
}

int expect_riffle_rows(const std::string& file, const std::string& column) {
  int checked = 0;
  for (const CsvRow& row : parse_csv(read_file(source_path(file)))) {
    const Deck deck(row.at("deck"));
    if (!row.at("routine").starts_with("riffle") || !deck.kinds().empty()) continue;
    expect_figure(deck, Routine(row.at("routine")), std::stoll(row.at("shuffles")),
                  row.at("measure"), row.at(column));
    ++checked;
  }
  return checked;
}
}  // namespace

TEST(RiffleReference, MatchesTheIndependentValues) {
  EXPECT_EQ(expect_riffle_rows("tests/data/values.csv", "value"), 61);
}

TEST(RiffleReference, MatchesThePublishedFigures) {
  EXPECT_EQ(expect_riffle_rows("tests/data/published.csv", "published"), 28);
}

TEST(RiffleReference, MatchesTheZarRulebook) {
  const std::vector<CsvRow> rows = parse_csv(read_file(source_path("tests/data/zar.csv")));
  EXPECT_EQ(rows.size(), 60);
  for (const CsvRow& row : rows) {
    expect_figure(Deck(row.at("cards")), Routine(), std::stoll(row.at("shuffles")), "tv",
                  row.at("published"));
  }
}

TEST(RiffleReference, NoSizeOrCountLacksAQuickRoute) {
  const std::vector<Route> routes = riffle_routes();
  const auto least_seconds = [&](const Question& question, long bits) {
    double seconds = HUGE_VAL;
    for (const Route& route : routes) {
      const std::optional<Cost> cost = route.cost(question, {.bits = bits});
      if (cost && cost->affordable()) seconds = std::min(seconds, cost->seconds);
    }
    return seconds;
  };
  std::vector<int> counts{200, 1000, 30'000, limits::shuffles};
  for (int k = 0; k <= 80; ++k) counts.push_back(k);
  for (std::int64_t cards = 1; cards <= limits::cards; cards = cards * 3 + 1) {
    for (const int k : counts) {
      for (const Measure* measure : measures()) {
        const bool any_size = measure->rational && measure->name != "chi2";
        if (!any_size && cards > 100'000) continue;
        const Question question = riffle_question(cards, Integer(1) << k, measure->name);
        EXPECT_LT(least_seconds(question, 80), 1) << cards << ", " << k << ", " << measure->name;
      }
    }
  }
}

TEST(RiffleReference, DistancesNeverRiseWithTheCount) {
  check_property(40, [] {
    const int size = any_between(0, 3);
    const Deck deck(any_between(2, size == 0 ? 60 : size == 1 ? 2000 : 1'000'000'000));
    const Measure& measure = *measures()[any_between(0, size < 2 ? 5 : 2)];
    const int k = any_between(0, 3 * static_cast<int>(bit_length(deck.cards())));
    const auto at = [&](int shuffles) {
      const std::string text =
          distance(deck, Routine(), shuffles, {std::string(measure.name), {12, true}})
              .value.value();
      Interval number(0, 64);  // Its exponent may be far too large for a fraction.
      mpfi_set_str(number.get(), text.c_str(), 10);
      return number;
    };
    RC_ASSERT(at_most(at(k + 1), at(k)) != Decision::no);
  });
}

TEST(RiffleReference, SmallDecksStayOnFractionsAndLargeOnesDoNot) {
  const auto method = [](const char* deck, int shuffles) {
    return distance(Deck(deck), Routine(), shuffles).method;
  };
  EXPECT_EQ(method("186", 10), "crossover-sum");
  EXPECT_EQ(method("52", 1000), "crossover-sum");
  EXPECT_EQ(method("52", 1'000'000), "window-sum");
  EXPECT_EQ(method("1e12", 60), "contour-integral");
  EXPECT_EQ(method("1e12", 7), "early-bound");
}
}  // namespace riffle::testing
