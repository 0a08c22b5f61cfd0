#include <set>

#include "commands/shared_options.hpp"
#include "commands/table_job.hpp"
#include "distance/threshold.hpp"
#include "number/parse.hpp"
#include "table/table.hpp"

namespace riffle::commands {
std::vector<TableLine> table_lines(const TableJob& job, const std::vector<Deck>& decks,
                                   const DistanceOptions& options, const Context& context) {
  const std::size_t routines = job.routines.size();
  require_in_range(static_cast<std::int64_t>(routines * decks.size() * job.shuffles.size()), 0,
                   routines > 1 ? limits::table_cells : INT64_MAX, "the number of cells");
  std::vector<TableLine> lines(decks.size() * routines);
  for (std::size_t r = 0; r < routines; ++r) {
    auto rows = proved_table(decks, job.routines[r], job.shuffles, options, context,
                             1 / static_cast<double>(routines));
    for (std::size_t d = 0; d < decks.size(); ++d) {
      lines[d * routines + r] = {std::move(rows[d]), &decks[d], &job.routines[r]};
    }
  }
  std::vector<TableRow> rows;
  rows.reserve(lines.size());
  for (TableLine& line : lines) rows.push_back({line.deck, line.routine, line.cells});
  sample_rows(rows, job.shuffles, options, context);
  return lines;
}

namespace {
Table table_rows(const TableJob& job, const std::vector<TableLine>& lines,
                 const DistanceOptions& options) {
  return {with_later_fields(distance_fields(options)), [&](const RowSink& sink) {
            Row row(distance_fields(options).size());
            add_later_cells(row, options, {});
            std::vector<Distance> scratch;
            for (const TableLine& line : lines) {
              const std::vector<Distance>& cells = line.read(scratch);
              fill_distance_row(row, *line.deck, *line.routine, {}, job.options, {});
              for (std::size_t k = 0; k < job.shuffles.size(); ++k) {
                refill_distance_row(row, job.shuffles[k], job.options, cells[k]);
                fill_likely_cells(row, cells[k]);
                sink(row);
              }
            }
          }};
}

Table table_results(const TableJob& job) { return table_rows(job, job.lines, job.options); }

Details table_details(const TableJob& job, const Writing& writing) {
  const DistanceOptions options = for_distinct_cards(job.options);
  const auto lines = table_lines(job, job.distinct, options, writing.context);
  std::vector<Row> rows;
  table_rows(job, lines, options).rows([&](const Row& row) { rows.push_back(row); });
  return {{"distinct", nested_cell({with_later_fields(distance_fields(options)),
                                    stored_rows(std::move(rows))})}};
}

/// For the decks with repeats: as many distinct cards, where the table lacks them.
std::vector<Deck> missing_distinct_decks(const std::vector<Deck>& decks) {
  std::set<std::int64_t> sizes;
  for (const Deck& deck : decks) {
    if (!deck.kinds().empty()) sizes.insert(deck.cards());
  }
  for (const Deck& deck : decks) {
    if (deck.kinds().empty()) sizes.erase(deck.cards());
  }
  return {sizes.begin(), sizes.end()};
}

}  // namespace

Outcome run_table(Invocation& invocation) {
  const bool classic_decks = invocation.operands().empty();
  TableJob job{.decks = classic_decks ? parse_deck_list("52 62 93 124 155 186")
                                      : read_deck_operands(invocation),
               .routines = {},
               .shuffles = read_shuffle_counts(invocation, "1..10"),
               .options = read_distance_options(invocation, 3),
               .threshold = read_threshold(invocation),
               .dashes = !invocation.has("no-dash"),
               .places_given = invocation.has("digits") || invocation.has("significant")};
  for (const std::string& text : invocation.values("routine")) job.routines.emplace_back(text);
  if (job.routines.empty()) job.routines.emplace_back();
  // A wrong threshold is refused before the work.
  (void)Threshold(job.threshold, find_measure(job.options.measure));
  job.distinct = missing_distinct_decks(job.decks);
  job.lines = table_lines(job, job.decks, job.options, invocation.context());
  return outcome_of(std::move(job), table_results, table_document, table_details);
}

Command table_command() {
  Option routine = routine_option();
  routine.help = "how to shuffle (default: riffle); give it again to compare routines";
  routine.repeatable = true;
  const Option shuffles{"shuffles", "COUNTS", "the counts: 7, 5..12 or 1,2,4 (default: 1..10)",
                        'k'};
  const Option no_dash{"no-dash", "", "print values that round to 1, in place of a dash"};
  return {
      .name = "table",
      .summary = "Distances by deck and number of shuffles.",
      .description =
          "Gives a table that can go into a paper or a rulebook as it is, or its curves as SVG. "
          "Decks are split by spaces or commas, and may be ranges such as 100..110. With none, it "
          "is the classic table: 52, 62, 93, 124, 155 and 186 cards.",
      .operands = "[DECK...]",
      .most_operands = SIZE_MAX,
      .options = joined(
          {{shuffles, routine, threshold_option(), no_dash}, view_options(), distance_options()}),
      .formats = all_formats(),
      .examples = {{"riffle table", "the classic table"},
                   {"riffle table 25 32 52 100..110 -k 5..12 --format latex", "for a paper"},
                   {"riffle table 52 mtg commander -k 1..14 -o curves.svg", "the cutoff, drawn"},
                   {"riffle table 52 -k 1..3 --routine \"riffle*4\" --routine \"shelf(10)\"",
                    "two routines side by side"}},
  };
}
}  // namespace riffle::commands
