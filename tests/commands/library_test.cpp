#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <sstream>

#include "riffle/command.hpp"
#include "riffle/error.hpp"
#include "support/files.hpp"

namespace riffle::commands {
namespace {
using ::testing::ElementsAre;
using ::testing::HasSubstr;

std::string written_as(const Result& result, std::string_view format) {
  std::ostringstream out;
  result.write(format, out);
  return out.str();
}

std::string typed_line(const Request& request) {
  std::string line = "riffle " + request.command;
  for (const std::string& operand : request.operands) line += " '" + operand + "'";
  for (const auto& [name, value] : request.options) line += fmt::format(" --{} {}", name, value);
  return line;
}

Record first_record(const Request& request) {
  std::vector<Record> records;
  run(request).for_each([&](const Record& record) { records.push_back(record); });
  return records.at(0);
}

Field field_named(const Record& record, std::string_view name) {
  return record.at(std::ranges::find(record, name, &Field::name) - record.begin());
}

/// One column of the records that a field holds.
std::vector<std::string> nested_column(const Record& record, std::string_view field,
                                       std::string_view column) {
  std::vector<std::string> texts;
  for (const Record& inner : field_named(record, field).records) {
    texts.push_back(field_named(inner, column).text);
  }
  return texts;
}

void expect_bad_request(const Request& request, const std::string& part) {
  EXPECT_THAT([&] { (void)run(request); }, ::testing::ThrowsMessage<InvalidInput>(HasSubstr(part)));
}

TEST(CommandLibrary, OneResultIsWrittenInEveryFormatAsTheToolWritesIt) {
  const std::pair<std::string, std::string> twice{"shuffles", "2"};
  for (const Request& request :
       std::vector<Request>{{"recommend", {"3+3"}},
                            {"table", {"3+3", "5"}, {twice, {"measure", "chi2"}}},
                            {"distance", {"3+3"}, {twice}},
                            {"cutoff", {"20"}},
                            {"position", {"5"}, {twice, {"digits", "1"}}},
                            {"probability", {"2 1 3"}, {twice}},
                            {"distribution", {"5"}, {twice}},
                            {"eulerian", {"5"}},
                            {"chain", {"3"}, {{"fraction", ""}}},
                            {"list", {"measures"}}}) {
    const Result result = run(request);
    for (const std::string_view format : find(request.command).formats) {
      const std::string line = typed_line(request) + " --format " + std::string(format);
      EXPECT_EQ(written_as(result, format), testing::run_shell(line).out) << line;
    }
  }
}

TEST(CommandLibrary, ChecksTheRequestItself) {
  expect_bad_request({"tabel"}, "did you mean 'table'");
  expect_bad_request({"distance"}, "needs DECK");
  expect_bad_request({"eulerian", {"3", "4"}}, "one argument too many");
  expect_bad_request({"table", {}, {{"digts", "3"}}}, "did you mean '--digits'");
  expect_bad_request({"table", {}, {{"output", "a.csv"}}}, "no option '--output'");
  expect_bad_request({"table", {}, {{"fraction", "no"}}}, "takes no value");
  expect_bad_request({"table", {}, {{"digits", "3"}, {"digits", "4"}}}, "give it once");
  expect_bad_request({"table", {}, {{"threads", "0"}}}, "--threads");
  expect_bad_request({"table", {}, {}, "1 2 3"}, "reads no log");
  expect_bad_request({"check", {std::string("a\0b", 3)}}, "null character");
  expect_bad_request({"check", {"rows"}, {}, DeckRows{}}, "no decks");
  EXPECT_THROW(written_as(run({"eulerian", {"3"}}), "svg"), InvalidInput);
  EXPECT_THROW((void)run({"eulerian", {"3"}}).decks(), InvalidInput);
}

TEST(CommandLibrary, AWritingHeedsItsOwnContext) {
  const std::atomic<bool> stop = true;
  const Result decks = run({"simulate", {"52"}, {{"shuffles", "1"}, {"samples", "1e15"}}});
  EXPECT_THAT(decks.messages(), ElementsAre(HasSubstr("--seed")));
  std::ostringstream out;
  EXPECT_THROW(decks.write("text", out, {.stop = &stop}), Interrupted);
  EXPECT_THROW((void)decks.decks(), LimitExceeded);
}

TEST(CommandLibrary, RowsGetTheVerdictOfTheirText) {
  for (const std::string cards : {"6", "1100"}) {
    const Result decks =
        run({"simulate", {cards}, {{"shuffles", "2"}, {"samples", "40"}, {"seed", "1"}}});
    const DeckArray array = decks.decks();
    const DeckRows rows{40, array.columns, [&](std::int64_t row, std::span<std::int64_t> into) {
                          std::copy_n(&array.cards[row * array.columns], into.size(), into.begin());
                        }};
    EXPECT_EQ(written_as(run({"read", {"log"}, {}, rows}), "text"), written_as(decks, "text"));
    if (cards != "6") continue;
    EXPECT_EQ(written_as(run({"check", {"log"}, {}, rows}), "json"),
              written_as(run({"check", {"log"}, {}, written_as(decks, "text")}), "json"));
  }
}

// Past the first decks, plain rows are not printed and parsed, but any other row must be.
TEST(CommandLibrary, ManyRowsReadAsTheirTextDoesWhereverOneIsFlawed) {
  constexpr std::int64_t count = 4000;
  constexpr std::int64_t cards = 100;
  const DeckArray fair =
      run({"simulate", {"100"}, {{"routine", "uniform"}, {"samples", "4000"}, {"seed", "1"}}})
          .decks();
  const auto outcome = [](Request request) -> std::string {
    try {
      return written_as(run(std::move(request)), "text");
    } catch (const InvalidInput& error) {
      return error.what();
    }
  };
  const std::vector<std::pair<std::int64_t, std::int64_t>> changes{
      {0, fair.cards[0]},
      {3500 * cards, fair.cards[3500 * cards + 1]},
      {3600 * cards + 7, 0},
      {3700 * cards + 7, fair.cards[3700 * cards + 7] + 65'536},
      {count * cards - 1, -1}};
  for (const auto& [index, card] : changes) {
    std::vector<std::int64_t> all(fair.cards.begin(), fair.cards.end());
    all[index] = card;
    std::string text;
    for (std::int64_t i = 0; i < count * cards; ++i) {
      text.append(std::to_string(all[i])) += i % cards == cards - 1 ? '\n' : ' ';
    }
    const DeckRows rows{count, cards, [&](std::int64_t row, std::span<std::int64_t> into) {
                          std::copy_n(&all[row * cards], cards, into.begin());
                        }};
    const std::string read = outcome({"read", {"log"}, {}, rows});
    EXPECT_TRUE(read == outcome({"read", {"log"}, {}, text})) << index;
    EXPECT_TRUE(index == 0 ? read == text
                           : read.starts_with(fmt::format("log:{}:", index / cards + 1)))
        << read.substr(0, 200);
  }
}

TEST(CommandLibrary, WhatTheRowsThrowComesThrough) {
  const DeckRows rows{9, 3,
                      [](std::int64_t, std::span<std::int64_t>) { throw std::domain_error(""); }};
  EXPECT_THROW((void)run({"check", {"log"}, {}, rows}), std::domain_error);
}

TEST(FullJson, RecommendHasItsStandardsAndNearbyDistances) {
  const Record advice = first_record({"recommend", {"52"}, {{"digits", "3"}}});
  EXPECT_THAT(nested_column(advice, "standards", "shuffles"), ElementsAre("7", "13", "11", "6"));
  EXPECT_EQ(field_named(advice, "cutoff").text, "8.55");
  EXPECT_THAT(nested_column(advice, "nearby", "value"), ElementsAre("0.614", "0.334", "0.167"));
}

TEST(FullJson, ATableWithRepeatsHasTheRowsForDistinctCards) {
  const Result table = run({"table", {"26+26"}, {{"shuffles", "7,8"}, {"measure", "separation"}}});
  EXPECT_THAT(nested_column(table.details(), "distinct", "value"), ElementsAre("1.000", "0.996"));
  EXPECT_EQ(testing::parse_csv(written_as(table, "csv")).size(), 2U);
}

TEST(FullJson, AChainHasItsStationaryLawAndEigenvalues) {
  const Record details = run({"chain", {"3"}, {{"fraction", ""}}}).details();
  EXPECT_THAT(nested_column(details, "stationary", "fraction"), ElementsAre("1/6", "2/3", "1/6"));
  EXPECT_THAT(nested_column(details, "eigenvalues", "fraction"), ElementsAre("1/1", "1/2", "1/4"));
}

TEST(FullJson, APositionHasItsSummary) {
  // One riffle leaves two cards in order with chance 3/4.
  const Record details = run({"position", {"2"}, {{"shuffles", "1"}, {"digits", "2"}}}).details();
  EXPECT_THAT(nested_column(details, "summary", "distance"), ElementsAre("0.25", "0.25"));
  EXPECT_THAT(nested_column(field_named(details, "summary").records.at(1), "stretches", "value"),
              ElementsAre("0.75", "0.25", "0.75"));
}
}  // namespace
}  // namespace riffle::commands
