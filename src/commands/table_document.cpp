#include <fmt/format.h>

#include <algorithm>

#include "commands/answer.hpp"
#include "commands/phrases.hpp"
#include "commands/table_job.hpp"
#include "distance/cutoff.hpp"
#include "table/first_sufficient.hpp"

namespace riffle::commands {
namespace {
bool riffles_only(const TableJob& job) {
  return job.routines.size() == 1 && is_plain_riffle(job.routines[0]);
}

bool shows_cutoff(const TableJob& job) { return riffles_only(job) && job.options.deal.empty(); }

std::string count_label(const TableJob& job) {
  return riffles_only(job) ? "riffles" : "rounds of the routine";
}

std::string table_title(const TableJob& job) {
  const std::string after = riffles_only(job) ? "k riffles"
                            : job.routines.size() == 1
                                ? fmt::format("k rounds of '{}'", job.routines[0].text())
                                : "k rounds of each routine";
  return fmt::format("{} after {}{}",
                     capitalised(std::string(find_measure(job.options.measure).title)), after,
                     view_phrase(view_in(job.options)));
}

bool shows_dash(const TableJob& job, const Distance& cell) {
  return job.dashes && !cell.fraction && rounds_to_one(cell, job.options);
}

bool is_bounded(const Distance& cell) { return !cell.value; }

bool is_sampled(const Distance& cell) { return cell.likely_seed.has_value(); }

template <class Test>
const Distance* find_cell(const std::vector<TableLine>& lines, Test test) {
  for (const TableLine& line : lines) {
    const auto cell = std::ranges::find_if(line.cells, test);
    if (cell != line.cells.end()) return &*cell;
  }
  return nullptr;
}

/// What a table or a plot needs in order to stand alone.
std::vector<std::string> figure_notes(const TableJob& job, const std::vector<TableLine>& lines) {
  const bool bounded = find_cell(lines, is_bounded) != nullptr;
  std::vector<std::string> notes{
      fmt::format("{} are exact and correctly rounded: {}.", bounded ? "Single values" : "Values",
                  scale_phrase(job.options)),
      model_line(riffles_only(job))};
  if (bounded) notes.emplace_back(bounds_note);
  if (find_cell(lines, is_sampled) != nullptr) notes.push_back(likely_note(job.options));
  if (const Distance* estimate =
          find_cell(lines, [](const Distance& cell) { return cell.seed.has_value(); })) {
    notes.push_back(estimate_note(*estimate, job.options));
  }
  if (std::ranges::any_of(job.decks, [](const Deck& deck) { return !deck.kinds().empty(); })) {
    notes.push_back(
        fmt::format("With repeated cards, the figures hold for {}. Those for distinct cards hold "
                    "for any start.",
                    start_phrase(job.options)));
  }
  if (!job.options.deal.empty()) notes.push_back(deal_note(view_in(job.options)));
  return notes;
}

std::vector<std::string> table_notes(const TableJob& job, const std::vector<TableLine>& lines,
                                     bool on_terminal) {
  std::vector<std::string> notes = figure_notes(job, lines);
  if (find_cell(lines, [&](const Distance& cell) { return shows_dash(job, cell); }) != nullptr) {
    notes.push_back(fmt::format("A dash is a value that rounds to 1{}.",
                                on_terminal ? " (--no-dash prints it)" : ""));
  }
  if (shows_cutoff(job)) {
    notes.emplace_back(
        "The cutoff, 1.5·log₂ n riffles for n cards, is a rule for very large decks.");
  }
  return notes;
}

Table table_for_reading(const TableJob& job, const std::vector<TableLine>& lines,
                        const Writing& writing) {
  const Threshold threshold(job.threshold, find_measure(job.options.measure));
  const bool named = std::ranges::any_of(job.decks, is_named);
  Table table{.caption = table_title(job),
              .notes = table_notes(job, lines, writing.format == "text"),
              .span_heading = count_label(job)};
  table.mark_meaning =
      fmt::format("the first count shown whose {} is {}at most {}.", measure_name(job.options),
                  find_cell(lines, is_sampled) != nullptr   ? "estimated to be "
                  : find_cell(lines, is_bounded) != nullptr ? "proved to be "
                                                            : "",
                  threshold_phrase(job.threshold));
  if (named) table.columns.emplace_back("deck");
  table.columns.emplace_back("cards");
  if (job.routines.size() > 1) table.columns.emplace_back("routine");
  if (shows_cutoff(job)) table.columns.emplace_back("cutoff");
  table.spanned_from = table.columns.size();
  for (const std::int64_t count : job.shuffles) table.columns.push_back(std::to_string(count));

  std::vector<Row> rows;
  for (const TableLine& line : lines) {
    Row& row = rows.emplace_back();
    if (named) row.push_back(text_cell(line.deck->name()));
    row.push_back(count_cell(line.deck->cards()));
    if (job.routines.size() > 1) row.push_back(text_cell(line.routine->text()));
    if (shows_cutoff(job)) {
      row.push_back(
          number_cell(line.deck->kinds().empty() ? cutoff_shuffles(line.deck->cards()) : ""));
    }
    for (const Distance& cell : line.cells) {
      row.push_back(number_cell(shows_dash(job, cell) ? "-" : fraction_phrase(cell)));
    }
    const bool added = &line - lines.data() >= std::ssize(job.lines);
    const auto first = first_sufficient(
        *line.deck, *line.routine, job.shuffles, line.cells, threshold, writing.context,
        view_in(added ? for_distinct_cards(job.options) : job.options));
    if (first) row[table.spanned_from + *first].marked = true;
  }
  table.rows = stored_rows(std::move(rows));
  return table;
}

/// The legend cuts a long name short, so a name starts with what matters most.
Plot table_plot(const TableJob& job, const std::vector<TableLine>& lines) {
  const bool compares_routines = job.routines.size() > 1;
  const bool deck_in_title = compares_routines && lines.size() == job.routines.size();
  Plot plot{.title = table_title(job),
            .x_label = count_label(job),
            .y_label = std::string(find_measure(job.options.measure).title),
            .log_y = !find_measure(job.options.measure).at_most_one};
  if (deck_in_title) plot.title += ", for " + deck_phrase(job.decks[0]);
  for (const std::string& note : figure_notes(job, lines)) {
    if (!plot.note.empty()) plot.note += ' ';
    plot.note += note;
  }
  for (const TableLine& line : lines) {
    std::string name = deck_phrase(*line.deck);
    if (compares_routines) {
      name =
          deck_in_title ? line.routine->text() : fmt::format("{}, {}", name, line.routine->text());
    }
    const bool bounded = std::ranges::any_of(line.cells, is_bounded);
    const auto add_curve = [&](bool upper, const std::string& label, Plot::Style style) {
      Plot::Series series{label, {}, style};
      for (std::size_t k = 0; k < job.shuffles.size(); ++k) {
        const Distance& cell = line.cells[k];
        const std::string height =
            cell.value.value_or(upper ? cell.likely_upper.value_or(cell.upper)
                                      : cell.likely_lower.value_or(cell.lower));
        series.points.push_back({static_cast<double>(job.shuffles[k]), plotted(height)});
      }
      plot.series.push_back(std::move(series));
    };
    add_curve(/*upper=*/false, bounded ? "lower bound, " + name : name, Plot::Style::line);
    if (bounded) add_curve(/*upper=*/true, "upper bound, " + name, Plot::Style::dashed);
  }
  return plot;
}

}  // namespace

Document table_document(const TableJob& job, const Writing& writing) {
  // A logarithmic axis has no place for a value that is rounded to 0.
  const bool finer = writing.format == "svg" && !find_measure(job.options.measure).at_most_one &&
                     !job.places_given;
  DistanceOptions options = job.options;
  options.precision.significant |= finer;
  std::vector<TableLine> shown =
      finer ? table_lines(job, job.decks, options, writing.context) : job.lines;
  std::ranges::move(table_lines(job, job.distinct, for_distinct_cards(options), writing.context),
                    std::back_inserter(shown));
  for (TableLine& line : shown) line.spell_out();
  Answer answer(table_title(job), writing);
  answer.say(table_for_reading(job, shown, writing));
  answer.say(table_plot(job, shown));
  answer.explain(meaning_note(job.options),
                 find_cell(shown, is_sampled) != nullptr ? effort_note : "");
  return answer.finish();
}
}  // namespace riffle::commands
