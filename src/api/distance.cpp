#include "riffle/distance.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "api/assessor.hpp"
#include "api/each_deck.hpp"
#include "base/text.hpp"
#include "routes/riffle/sweep.hpp"

namespace riffle {
namespace {
using Cells = std::vector<std::vector<Distance>>;

void require_table_size(std::size_t decks, std::size_t counts, const Precision& precision) {
  constexpr double most_digits = 2e8;
  const double cells = static_cast<double>(decks) * static_cast<double>(counts);
  if (cells > limits::table_cells) {
    throw LimitExceeded(fmt::format("a table of {} by {} is past the limit of {} cells; split it",
                                    counted(decks, "deck"), counted(counts, "count"),
                                    with_commas(limits::table_cells)));
  }
  if (cells * precision.digits > most_digits) {
    throw LimitExceeded(fmt::format(
        "{} of {} are past the limit of {} digits in a table; split it, or ask for fewer digits",
        counted(static_cast<std::int64_t>(cells), "cell"), counted(precision.digits, "digit"),
        with_commas(static_cast<std::int64_t>(most_digits))));
  }
}

/// The packets of the a-shuffle for each count, if the routine is nothing but riffles.
std::optional<std::vector<Integer>> packets_by_count(const Runs& runs, const Deck& deck,
                                                     const std::vector<std::int64_t>& shuffles) {
  constexpr std::int64_t most_swept_shuffles = 2000;  // Keeps this list small.
  if (!runs_are_riffles(runs)) return std::nullopt;
  std::vector<Integer> packets;
  for (const std::int64_t count : shuffles) {
    if (count > most_swept_shuffles) return std::nullopt;
    Question question = make_question(deck, runs, count, find_measure("tv"));
    auto* riffles = std::get_if<form::Riffle>(&question.form);
    if (riffles == nullptr) return std::nullopt;
    packets.push_back(std::move(riffles->packets));
  }
  return packets;
}

/// Fills the cells that the filtered sweep can decide.
void sweep_cells(const std::vector<Deck>& decks, const Runs& runs,
                 const std::vector<std::int64_t>& shuffles, const DistanceOptions& options,
                 Cells& cells, const Context& context) {
  if (find_measure(options.measure).name != "tv" || options.precision.fraction ||
      options.samples > 0) {
    return;
  }
  std::map<std::int64_t, std::size_t> row_of_size;
  for (std::size_t row = 0; row < decks.size(); ++row) {
    if (decks[row].kinds().empty()) row_of_size.emplace(decks[row].cards(), row);
  }
  if (row_of_size.empty()) return;
  std::vector<std::int64_t> sizes;
  std::vector<std::size_t> rows;
  for (const auto& [size, row] : row_of_size) {
    sizes.push_back(size);
    rows.push_back(row);
  }
  const auto packets = packets_by_count(runs, decks[rows.back()], shuffles);
  if (!packets || !sweep_pays(sizes, *packets, options.precision)) return;
  const auto decided = [&](std::size_t size, std::size_t column, Decimal&& digits) {
    Distance& cell = cells[rows[size]][column];
    static_cast<Decimal&>(cell) = std::move(digits);
    cell.method = "filtered-sweep";
  };
  sweep_total_variation(sizes, *packets, options.precision, decided, context);
}
}  // namespace

Distance distance(const Deck& deck, const Routine& routine, std::int64_t shuffles,
                  const DistanceOptions& options, const Context& context) {
  return Assessor(deck, routine, context).distance(shuffles, options);
}

Cells distance_table(const std::vector<Deck>& decks, const Routine& routine,
                     const std::vector<std::int64_t>& shuffles, const DistanceOptions& options,
                     const Context& context) {
  require_valid(options);
  require_table_size(decks.size(), shuffles.size(), options.precision);
  if (decks.empty() || shuffles.empty()) return Cells(decks.size());
  for (const Deck& deck : decks) require_fits(runs_of(routine), deck.cards());
  // The dearest cells are refused now, not after the others are done.
  const Assessor largest(*std::ranges::max_element(decks, {}, &Deck::cards), routine, context);
  largest.require_answerable(std::ranges::min(shuffles), options);
  largest.require_answerable(std::ranges::max(shuffles), options);

  Cells cells(decks.size());
  for (std::vector<Distance>& row : cells) row.resize(shuffles.size());
  sweep_cells(decks, runs_of(routine), shuffles, options, cells, context);

  const auto is_open = [](const Distance& cell) { return cell.method.empty(); };
  std::vector<std::size_t> open_rows;
  for (std::size_t row = 0; row < decks.size(); ++row) {
    if (std::ranges::any_of(cells[row], is_open)) open_rows.push_back(row);
  }
  const auto fill_row = [&](std::size_t index, const Context& row_context) {
    std::vector<Distance>& row = cells[open_rows[index]];
    Assessor assessor(decks[open_rows[index]], routine, row_context);
    for (std::size_t column = 0; column < row.size(); ++column) {
      checkpoint(row_context, "table",
                 static_cast<double>(column) / static_cast<double>(row.size()));
      if (is_open(row[column])) row[column] = assessor.distance(shuffles[column], options);
    }
  };
  for_each_deck(open_rows.size(), fill_row, context);
  return cells;
}
}  // namespace riffle
