#include <fmt/format.h>

#include "base/text/strings.hpp"
#include "commands/answer.hpp"
#include "commands/phrases.hpp"
#include "commands/rising_options.hpp"
#include "commands/shared_options.hpp"
#include "rising_sequences/terms.hpp"

namespace riffle::commands {
namespace {
struct DistributionJob : RiffleQuery {
  RisingLaw law;
};

Table distribution_results(const DistributionJob& job, const Writing& writing) {
  Table table{{"rising", "count", "probability", "uniform", "per_deck"}};
  if (job.precision.fraction) {
    table.columns.insert(table.columns.end(),
                         {"fraction", "uniform_fraction", "per_deck_fraction"});
  }
  if (writing.in_full()) table.columns.insert(table.columns.end(), {"excess", "excess_sum"});
  table.rows = [&](const RowSink& sink) {
    const auto write_row = [&](const RisingTerm& term) {
      Row row{count_cell(term.rising), integer_cell(term.count.str()),
              number_cell(term.probability.value), number_cell(term.uniform.value),
              number_cell(term.per_deck.value)};
      for (const Decimal* chance : {&term.probability, &term.uniform, &term.per_deck}) {
        if (chance->fraction) row.push_back(number_cell(chance->fraction));
      }
      row.insert(row.end(), {number_cell(term.excess.value), number_cell(term.excess_sum.value)});
      sink(row);
    };
    for_each_rising_term(job.law, job.precision, write_row, writing.context);
  };
  return table;
}

/// Only the classes that would show: on a large deck the rest is a long flat line.
Plot distribution_plot(const DistributionJob& job, const Writing& writing) {
  Plot::Series shuffled{
      "after " + shuffles_phrase(job.routine, job.shuffles), {}, Plot::Style::bars};
  Plot::Series uniform{"perfectly mixed", {}, Plot::Style::line};
  const auto add_point = [](Plot::Series& series, std::int64_t rising, const Decimal& chance) {
    const double height = plotted(chance.value.value_or("0"));
    if (height > 0) series.points.push_back({static_cast<double>(rising), height});
  };
  const auto add_points = [&](const RisingTerm& term) {
    add_point(shuffled, term.rising, term.probability);
    add_point(uniform, term.rising, term.uniform);
  };
  for_each_rising_term(job.law, {.digits = 6}, add_points, writing.context);
  return {
      .title = "Rising sequences of " + setting_phrase(job.deck, job.routine, job.shuffles),
      .x_label = "rising sequences",
      .y_label = "chance",
      .series = {shuffled, uniform},
      .note = "The amounts by which bars rise above the line sum to the total-variation distance."};
}

/// In full while that is short; to_decimal gives a huge number an exponent.
Cell orders_cell(const Integer& count, const Precision& precision) {
  constexpr std::int64_t least_huge = 1'000'000'000'000'000;
  if (precision.fraction || count < least_huge) return number_cell(count.str());
  return number_cell(to_decimal(count, precision).value);
}

Document distribution_document(const DistributionJob& job, const Writing& writing) {
  if (writing.format == "svg") return {"", {distribution_plot(job, writing)}};
  std::vector<Row> rows;
  std::int64_t crossover = 0;
  Decimal distance = to_decimal(0, job.precision);
  const auto add_row = [&](const RisingTerm& term) {
    rows.push_back({count_cell(term.rising), orders_cell(term.count, job.precision),
                    chance_cell(term.per_deck), chance_cell(term.probability),
                    chance_cell(term.uniform), chance_cell(term.excess),
                    chance_cell(term.excess_sum)});
    if (!term.excess.value) return;
    crossover = term.rising;
    distance = term.excess_sum;
  };
  for_each_rising_term(job.law, job.precision, add_row, writing.context);

  const std::string title =
      "Rising sequences of " + setting_phrase(job.deck, job.routine, job.shuffles);
  Answer answer(title, writing);
  answer.say(fmt::format(
      "{} than in a perfectly mixed deck. The excess chance sums to the distance, {} ({}).",
      crossover == 0 ? "No order is likelier"
                     : fmt::format("Orders with at most {} are likelier",
                                   counted(crossover, "rising sequence")),
      distance.value.value_or(""), distance_scale));
  if (writing.format == "html") answer.say(distribution_plot(job, writing));
  answer.say(Table{{"rising", "orders", "each order", "shuffled", "uniform", "excess", "sum"},
                   stored_rows(std::move(rows)),
                   title});
  answer.assume(job.routine);
  answer.explain(
      rising_sequence_note,
      "Orders with the same number of rising sequences are equally likely. \"Shuffled\" is their "
      "number times the chance of each, \"uniform\" is their share of all orders, and \"excess\" "
      "is the difference. Each figure is exact, and is rounded by itself.");
  return answer.finish();
}
}  // namespace

Outcome run_distribution(Invocation& invocation) {
  const RiffleQuery query(invocation, read_shuffles(invocation));
  return outcome_of(
      DistributionJob{query, printable_rising_law(query.deck.cards(), query.packets,
                                                  query.precision, invocation.context())},
      distribution_results, distribution_document);
}

Command distribution_command() {
  return {
      .name = "distribution",
      .summary = "The law of a riffled deck, and its distance term by term.",
      .description =
          "After riffles, the chance of an order depends only on its number of rising sequences. "
          "For each number this gives the count of such orders, the chance of one of them, and the "
          "chance of them all beside a uniform deck's. It also shows how the "
          "total-variation distance is summed from these; svg and html draw both laws.",
      .operands = "DECK",
      .least_operands = 1,
      .most_operands = 1,
      .options =
          joined({{shuffles_option(), riffles_option()}, precision_options(), {explain_option()}}),
      .formats = all_formats(),
      .examples = {{"riffle distribution 52 -k 7", "where 0.334 comes from"},
                   {"riffle distribution 4 -k 2 --fraction", "a small case, exactly"},
                   {"riffle distribution 52 -k 6 -o law.svg", "the law beside the uniform one"}},
  };
}
}  // namespace riffle::commands
