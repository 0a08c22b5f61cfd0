#include <fmt/format.h>

#include "commands/answer.hpp"
#include "commands/phrases.hpp"
#include "commands/rising_options.hpp"
#include "commands/shared_options.hpp"
#include "rising_sequences/terms.hpp"

namespace riffle::commands {
namespace {
struct ChainJob : RiffleQuery {
  RisingChain chain;
};

/// The columns, and then `value` and any `fraction`.
std::vector<std::string> with_value_fields(std::vector<std::string> columns, const ChainJob& job) {
  columns.emplace_back("value");
  if (job.precision.fraction) columns.emplace_back("fraction");
  return columns;
}

Row with_value_cells(Row row, const Rational& exact, const Precision& precision) {
  const Decimal rounded = to_decimal(exact, precision);
  row.push_back(number_cell(rounded.value));
  if (precision.fraction) row.push_back(number_cell(rounded.fraction));
  return row;
}

Table chain_results(const ChainJob& job) {
  return {with_value_fields({"from", "to"}, job), [&job](const RowSink& sink) {
            const auto& transitions = job.chain.transitions;
            for (std::size_t from = 0; from < transitions.size(); ++from) {
              for (std::size_t to = 0; to < transitions.size(); ++to) {
                sink(with_value_cells({count_cell(from + 1), count_cell(to + 1)},
                                      transitions[from][to], job.precision));
              }
            }
          }};
}

Details chain_details(const ChainJob& job) {
  const auto numbered = [&](std::string index, std::int64_t first,
                            const std::vector<Rational>& values, const Precision& precision) {
    std::vector<Row> rows;
    rows.reserve(values.size());
    for (const Rational& value : values) {
      rows.push_back(with_value_cells({count_cell(first + std::ssize(rows))}, value, precision));
    }
    return nested_cell({with_value_fields({std::move(index)}, job), stored_rows(std::move(rows))});
  };
  return {{"stationary", numbered("rising", 1, job.chain.stationary, job.precision)},
          {"eigenvalues",
           numbered("i", 0, job.chain.eigenvalues, in_significant_digits(job.precision))}};
}

Document chain_document(const ChainJob& job, const Writing& writing) {
  const RisingChain& chain = job.chain;
  const std::string title = fmt::format("How {} change{} the rising sequences of {}",
                                        shuffles_phrase(job.routine, job.shuffles),
                                        job.shuffles == 1 ? "s" : "", deck_phrase(job.deck));
  Table matrix{.columns = {"from"}, .caption = title, .span_heading = "to", .spanned_from = 1};
  const Precision significant = in_significant_digits(job.precision);
  std::vector<Row> transitions;
  std::vector<Row> stationary;
  std::vector<Row> eigenvalues;
  for (std::size_t i = 0; i < chain.transitions.size(); ++i) {
    matrix.columns.push_back(std::to_string(i + 1));
    Row& row = transitions.emplace_back(Row{count_cell(i + 1)});
    for (const Rational& chance : chain.transitions[i]) {
      row.push_back(chance_cell(to_decimal(chance, job.precision)));
    }
    stationary.push_back(
        {count_cell(i + 1), chance_cell(to_decimal(chain.stationary[i], job.precision))});
    eigenvalues.push_back(
        {count_cell(i), chance_cell(to_decimal(chain.eigenvalues[i], significant))});
  }
  matrix.rows = stored_rows(std::move(transitions));
  matrix.notes = {"Each figure is the chance of going from one number of them to another."};
  Answer answer(title, writing);
  answer.say(std::move(matrix));
  answer.say(Table{{"rising", "chance"},
                   stored_rows(std::move(stationary)),
                   "The stationary law, which is that of a perfectly mixed deck"});
  answer.say(Table{{"i", "eigenvalue"},
                   stored_rows(std::move(eigenvalues)),
                   "The eigenvalues, 1/a^i for a shuffle with a packets"});
  answer.assume(job.routine);
  answer.explain(rising_sequence_note,
                 "The chain holds while orders with the same number of rising sequences are "
                 "equally likely, as they are from a sorted start. It is the time reversal of the "
                 "chain on descents, which is Holte's matrix.");
  return answer.finish();
}
}  // namespace

Outcome run_chain(Invocation& invocation) {
  const RiffleQuery query(invocation, invocation.has("shuffles") ? read_shuffles(invocation) : 1);
  return outcome_of(ChainJob{query, printable_rising_chain(query.deck.cards(), query.packets,
                                                           query.precision, invocation.context())},
                    chain_results, chain_document, chain_details);
}

Command chain_command() {
  return {
      .name = "chain",
      .summary = "The Markov chain on rising sequences.",
      .description =
          "Gives the chance that riffles take a deck from each number of rising sequences to each "
          "other. Every format but CSV adds the stationary law and the eigenvalues. Row 1 is the "
          "law of a deck that began sorted.",
      .operands = "DECK",
      .least_operands = 1,
      .most_operands = 1,
      .options =
          joined({{{"shuffles", "K", "the riffles in one step of the chain (default: 1)", 'k'},
                   riffles_option()},
                  precision_options(),
                  {explain_option()}}),
      .formats = document_formats(),
      .examples = {{"riffle chain 8", "one riffle of eight cards"},
                   {"riffle chain 4 -k 2 --fraction", "two riffles, exactly"}},
  };
}
}  // namespace riffle::commands
