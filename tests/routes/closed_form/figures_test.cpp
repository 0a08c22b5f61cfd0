// Figures from elsewhere, through the public calls.
#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "riffle/distance.hpp"
#include "support/files.hpp"

namespace riffle::testing {
namespace {
std::string digits_of(const std::string& deck, const std::string& routine, std::int64_t shuffles,
                      const std::string& measure = "tv", Precision precision = {}) {
  return distance(Deck(deck), Routine(routine), shuffles, {measure, precision})
      .value.value_or("only bounds");
}

std::int64_t least_count(const std::string& deck, const std::string& routine,
                         const std::string& threshold, const std::string& measure = "tv") {
  return recommend(Deck(deck), Routine(routine), threshold, {measure}).shuffles.value_or(-1);
}

std::vector<CsvRow> rows_beyond_the_riffle(const std::string& file) {
  std::vector<CsvRow> rows = parse_csv(read_file(source_path(file)));
  std::erase_if(rows, [](const CsvRow& row) {
    return row.at("routine").starts_with("riffle") && Deck(row.at("deck")).kinds().empty();
  });
  return rows;
}

TEST(Figures, IndependentValues) {
  const std::vector<CsvRow> rows = rows_beyond_the_riffle("tests/data/values.csv");
  EXPECT_GE(rows.size(), 32);
  for (const CsvRow& row : rows) {
    EXPECT_EQ(digits_of(row.at("deck"), row.at("routine"), std::stoi(row.at("shuffles")),
                        row.at("measure"), {.digits = 12, .significant = true}),
              row.at("value"))
        << row.at("deck") << ", " << row.at("routine") << ", " << row.at("measure");
  }
}

TEST(Figures, PublishedShelfTable) {
  const std::vector<CsvRow> rows = rows_beyond_the_riffle("tests/data/published.csv");
  EXPECT_GE(rows.size(), 33);
  for (const CsvRow& row : rows) {
    const std::string& published = row.at("published");
    const std::size_t point = std::min(published.find('.'), published.size() - 1);
    EXPECT_EQ(
        digits_of(row.at("deck"), row.at("routine"), std::stoi(row.at("shuffles")),
                  row.at("measure"), {.digits = static_cast<int>(published.size() - 1 - point)}),
        published)
        << row.at("routine") << ", " << row.at("measure");
  }
}

TEST(Figures, CutsFirstAndLast) {
  struct CutRow {
    const char* deck;
    std::string riffles;
    const char* first;
    const char* last;
  };
  for (const CutRow& row : {CutRow{"52", "riffle*7", "0.321246", "0.325562"},
                            {"62", "riffle*6", "0.731972", "0.731980"},
                            {"62", "riffle*7", "0.413475", "0.416068"},
                            {"93", "riffle*8", "0.382499", "0.385821"},
                            {"124", "riffle*9", "0.301097", "0.302024"}}) {
    EXPECT_EQ(digits_of(row.deck, "cut, " + row.riffles, 1), row.first);
    EXPECT_EQ(digits_of(row.deck, row.riffles + ", cut", 1), row.last);
  }
}

TEST(Figures, CutsOnSmallDecks) {
  const auto fraction = [](int cards, const char* routine) {
    return distance(Deck(cards), Routine(routine), 1, {.precision = {.fraction = true}}).fraction;
  };
  EXPECT_EQ(fraction(6, "riffle*3, cut"), "45289/245760");
  EXPECT_EQ(fraction(6, "riffle*2, cut, riffle"), "89603/491520");
  EXPECT_EQ(fraction(6, "riffle, cut, riffle*2"), "7169/40960");
  EXPECT_EQ(fraction(6, "cut, riffle*3"), "6789/40960");
  EXPECT_EQ(fraction(5, "cut, shelf(2)"), "1/8");
  EXPECT_EQ(fraction(5, "cut, shelf(2), cut"), "1/16");
}

TEST(Figures, TenShelves) {
  EXPECT_EQ(digits_of("52", "shelf(10)", 1), "0.999999");
  EXPECT_EQ(digits_of("52", "shelf(10)", 2), "0.010278");
}

TEST(Figures, CountsForTopToRandom) {
  EXPECT_EQ(least_count("52", "top-to-random", "1/2"), 151);
  EXPECT_EQ(least_count("52", "top-to-random", "1/4"), 179);
  EXPECT_EQ(least_count("52", "top-to-random", "1%"), 281);
  EXPECT_EQ(least_count("52", "top-to-random", "1/2", "separation"), 179);
  EXPECT_EQ(least_count("52", "top-to-random", "1%", "separation"), 299);
}

TEST(Figures, CountsForSeparation) {
  EXPECT_EQ(least_count("52", "biased(0.4)", "1/2", "separation"), 12);
  EXPECT_EQ(least_count("52", "biased(0.3)", "1/2", "separation"), 14);
  EXPECT_EQ(least_count("26+26", "riffle", "1/2", "separation"), 6);
  EXPECT_EQ(least_count("4x13", "riffle", "1/2", "separation"), 7);
  EXPECT_EQ(least_count("5x5", "riffle", "1/2", "separation"), 7);
  EXPECT_EQ(least_count("9x4+16", "riffle", "1/2", "separation"), 9);
}

TEST(Figures, SlowCountForRandomTranspositions) {
  EXPECT_EQ(least_count("52", "random-transposition", "1/2"), 87);
}

TEST(Figures, SlowRedAndBlack) {
  EXPECT_EQ(digits_of("26+26", "riffle", 1), "0.579438");
  EXPECT_EQ(digits_of("26+26", "riffle", 3), "0.207784");
}
}  // namespace
}  // namespace riffle::testing
