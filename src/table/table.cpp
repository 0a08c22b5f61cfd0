#include "table/table.hpp"

#include <algorithm>
#include <numeric>

#include "distance/assessor.hpp"
#include "distance/each_deck.hpp"
#include "distance/likely_distance.hpp"
#include "distance/output_size.hpp"
#include "table/sweep.hpp"

namespace riffle {
namespace {
/// The dearest cells are refused now, not after the others are done. Total variation costs most at
/// one end; the sums of the other measures are longest near the cutoff.
void require_answerable(const Deck& largest, const Routine& routine,
                        const std::vector<std::int64_t>& shuffles, const DistanceOptions& options,
                        const Context& context) {
  constexpr std::int64_t past_every_cutoff = 100;
  Assessor assessor(largest, routine, context, view_in(options));
  assessor.require_answerable(std::ranges::min(shuffles), options);
  assessor.require_answerable(std::ranges::max(shuffles), options);
  if (find_measure(options.measure) == total_variation_measure) return;
  for (const std::int64_t count : shuffles) {
    if (count < past_every_cutoff) assessor.require_answerable(count, options);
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
    Question question = make_question(deck, runs, count, total_variation_measure);
    auto* riffles = std::get_if<form::Riffle>(&question.form);
    if (riffles == nullptr) return std::nullopt;
    packets.push_back(std::move(riffles->packets));
  }
  return packets;
}

/// Fills the cells that the filtered sweep can decide.
void sweep_cells(const std::vector<Deck>& decks, const Runs& runs,
                 const std::vector<std::int64_t>& shuffles, const DistanceOptions& options,
                 std::vector<DistanceRow>& table, const Context& context) {
  if (find_measure(options.measure) != total_variation_measure || options.precision.fraction ||
      options.samples > 0 || !options.start.empty() || !options.deal.empty()) {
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
  const auto rounding = std::make_shared<const QuickRounding>(options.precision);
  for (const std::size_t row : rows) {
    table[row].swept.resize(shuffles.size());
    table[row].rounding = rounding;
  }
  const auto decided = [&](std::size_t size, std::size_t column,
                           const QuickRounding::Units& digits) {
    table[rows[size]].swept[column] = digits;
  };
  sweep_total_variation(sizes, *packets, options.precision, decided, context);
}

/// The row's open cells; none if sampling cannot help them.
double cells_to_sample(const TableRow& row, const std::vector<std::int64_t>& shuffles,
                       const DistanceOptions& options, const Context& context) {
  const auto open = std::ranges::count_if(
      row.cells, [&](const Distance& cell) { return calls_for_sampling(cell, options); });
  if (open == 0) return 0;
  const Assessor assessor(*row.deck, *row.routine, context, view_in(options));
  return LikelyBounds(assessor, options).covers(std::ranges::max(shuffles))
             ? static_cast<double>(open)
             : 0;
}
}  // namespace

const std::vector<Distance>& DistanceRow::read(std::vector<Distance>& scratch) const {
  if (!cells.empty()) return cells;
  scratch.resize(swept.size());
  for (std::size_t column = 0; column < swept.size(); ++column) {
    if (!swept[column]) continue;
    rounding->spell(*swept[column], scratch[column]);
    if (scratch[column].method.empty()) scratch[column].method = "filtered-sweep";
  }
  return scratch;
}

void DistanceRow::spell_out() {
  std::vector<Distance> spelt;
  if (&read(spelt) == &spelt) cells = std::move(spelt);
}

std::vector<DistanceRow> proved_table(const std::vector<Deck>& decks, const Routine& routine,
                                      const std::vector<std::int64_t>& shuffles,
                                      const DistanceOptions& options, const Context& context,
                                      double share) {
  require_valid(options);
  require_table_size(decks.size(), shuffles.size(), options.precision);
  if (decks.empty() || shuffles.empty()) return std::vector<DistanceRow>(decks.size());
  for (const Deck& deck : decks) require_fits(runs_of(routine), deck.cards());
  (void)read_seen_deck(*std::ranges::min_element(decks, {}, &Deck::cards), view_in(options));
  require_answerable(*std::ranges::max_element(decks, {}, &Deck::cards), routine, shuffles, options,
                     context);
  if (options.precision.fraction && options.deal.empty()) {
    require_fractions_size(decks, runs_of(routine), shuffles, find_measure(options.measure));
  }

  std::vector<DistanceRow> table(decks.size());
  sweep_cells(decks, runs_of(routine), shuffles, options, table, context);

  std::vector<std::size_t> open_rows;
  for (std::size_t row = 0; row < decks.size(); ++row) {
    const auto& swept = table[row].swept;
    if (swept.empty() || !std::ranges::all_of(swept, [](auto& cell) { return cell.has_value(); })) {
      open_rows.push_back(row);
    }
  }
  const auto fill_row = [&](std::size_t index, const Context& row_context) {
    table[open_rows[index]].spell_out();
    std::vector<Distance>& row = table[open_rows[index]].cells;
    row.resize(shuffles.size());
    Assessor assessor(decks[open_rows[index]], routine, row_context, view_in(options),
                      share / static_cast<double>(open_rows.size()));
    for (std::size_t column = 0; column < row.size(); ++column) {
      checkpoint(row_context, "table",
                 static_cast<double>(column) / static_cast<double>(row.size()));
      if (row[column].method.empty()) row[column] = assessor.distance(shuffles[column], options);
    }
  };
  for_each_deck(open_rows.size(), fill_row, context);
  return table;
}

void sample_rows(const std::vector<TableRow>& rows, const std::vector<std::int64_t>& shuffles,
                 DistanceOptions options, const Context& context) {
  std::vector<double> open;
  open.reserve(rows.size());
  for (const TableRow& row : rows) open.push_back(cells_to_sample(row, shuffles, options, context));
  // What one row leaves unspent goes to the rows after it.
  Budget budget(options.effort);
  double sharing = std::accumulate(open.begin(), open.end(), 0.0);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (open[i] == 0) continue;
    options.effort = budget.left() * open[i] / std::exchange(sharing, sharing - open[i]);
    Assessor assessor(*rows[i].deck, *rows[i].routine, context, view_in(options));
    budget.spend(sample_distances(rows[i].cells, shuffles, assessor, options));
  }
}

std::vector<std::vector<Distance>> distance_table(const std::vector<Deck>& decks,
                                                  const Routine& routine,
                                                  const std::vector<std::int64_t>& shuffles,
                                                  const DistanceOptions& options,
                                                  const Context& context) {
  std::vector<std::vector<Distance>> cells;
  for (DistanceRow& row : proved_table(decks, routine, shuffles, options, context)) {
    row.spell_out();
    cells.push_back(std::move(row.cells));
  }
  std::vector<TableRow> rows;
  rows.reserve(decks.size());
  for (std::size_t i = 0; i < decks.size(); ++i) rows.push_back({&decks[i], &routine, cells[i]});
  sample_rows(rows, shuffles, options, context);
  return cells;
}
}  // namespace riffle
