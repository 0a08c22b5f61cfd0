#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "commands/answer.hpp"
#include "commands/fit_job.hpp"
#include "commands/given_log.hpp"
#include "commands/log_options.hpp"
#include "commands/sampling_options.hpp"
#include "commands/shared_options.hpp"
#include "fit/fit_log.hpp"
#include "number/parse.hpp"

namespace riffle::commands {
namespace {
template <class Item, class MakeRow>
Cell fit_rows(std::vector<std::string> columns, const std::vector<Item>& items, MakeRow make_row) {
  std::vector<Row> rows;
  rows.reserve(items.size());
  for (const Item& item : items) rows.push_back(make_row(item));
  return nested_cell({std::move(columns), stored_rows(std::move(rows))});
}

Cell fit_p_value(double p_value) { return number_cell(fmt::format("{:.2g}", p_value)); }

Row fit_parameter_row(const fit::ParameterFinding& parameter) {
  return {text_cell(parameter.name),    number_cell(parameter.value),
          number_cell(parameter.lower), number_cell(parameter.upper),
          number_cell(parameter.ideal), fit_p_value(parameter.p_value),
          flag_cell(parameter.differs), text_cell(parameter.finding)};
}

Row fit_check_row(const fit::ModelCheck& check) {
  return {text_cell(check.name), fit_p_value(check.p_value), flag_cell(check.failed),
          text_cell(check.finding)};
}

Row fit_trace_row(const Trace& trace) {
  return {text_cell(trace.name),    text_cell(trace.event),      number_cell(trace.value),
          number_cell(trace.lower), number_cell(trace.upper),    number_cell(trace.ideal),
          number_cell(trace.fair),  number_cell(trace.with_cut), number_cell(trace.with_strip),
          flag_cell(trace.weak),    flag_cell(trace.simulated)};
}

Row fit_need_row(const HandNeed& need) {
  const bool decided = need.likely_at_least == need.likely_at_most;
  return {text_cell(need.name),
          text_cell(need.routine),
          count_cell(need.at_least),
          count_cell(need.at_most),
          flag_cell(!need.at_least),
          count_cell(need.ends_at_least),
          count_cell(need.likely_at_least),
          count_cell(need.likely_at_most),
          count_cell(decided ? need.likely_at_most : std::nullopt)};
}

Table fit_results(const FitJob& job) {
  const auto& [fit, outlook, options] = job;
  const bool sampled = std::ranges::any_of(outlook.needs, &HandNeed::sampled);
  return one_row({
      {"routine", text_cell(fit.routine)},
      {"kind", text_cell("estimate")},
      {"confidence", number_cell("0.95")},
      {"cards", count_cell(fit.cards)},
      {"riffles", count_cell(fit.riffles)},
      {"unchanged", count_cell(fit.unchanged)},
      {"slips", count_cell(std::ssize(fit.slips))},
      {"slip_lines",
       fit_rows({"line"}, fit.slips, [](std::int64_t line) { return Row{count_cell(line)}; })},
      {"ideal", flag_cell(fit.ideal)},
      {"long_enough", flag_cell(fit.long_enough)},
      {"parameters",
       fit_rows({"name", "value", "lower", "upper", "ideal", "p_value", "differs", "finding"},
                fit.parameters, fit_parameter_row)},
      {"checks", fit_rows({"name", "p_value", "failed", "finding"}, fit.checks, fit_check_row)},
      {"for_cards", count_cell(outlook.cards)},
      {"shuffles", count_cell(options.riffles)},
      {"traces", fit_rows({"name", "event", "value", "lower", "upper", "ideal", "fair", "with_cut",
                           "with_strip", "weak", "simulated"},
                          outlook.traces, fit_trace_row)},
      {"threshold", text_cell(options.threshold)},
      {"at_least", count_cell(outlook.needs.front().at_least)},
      {"needs", fit_rows({"name", "routine", "at_least", "at_most", "never", "ends_at_least",
                          "likely_at_least", "likely_at_most", "likely_shuffles"},
                         outlook.needs, fit_need_row)},
      {"samples", count_cell(options.samples)},
      {"seed", integer_cell(std::to_string(options.seed))},
      {"notes",
       fit_rows({"note"}, fit.notes, [](const std::string& note) { return Row{text_cell(note)}; })},
      {"likely_confidence", sampled ? number_cell(fmt::format("{}", options.confidence)) : Cell{}},
  });
}

OutlookOptions read_outlook_options(const Invocation& invocation) {
  const Sampling sampling = read_sampling(invocation);
  OutlookOptions options{.threshold = read_threshold(invocation),
                         .effort = sampling.effort,
                         .confidence = sampling.confidence};
  if (const auto deck = invocation.value("for")) options.cards = read_deck(*deck).cards();
  if (const auto text = invocation.value("shuffles")) {
    options.riffles = parse_whole(*text, 1, INT64_MAX, "the number of riffles");
  }
  if (const auto text = invocation.value("samples")) {
    options.samples = parse_whole(*text, 0, INT64_MAX, "the number of samples");
    if (options.samples == 0 && !invocation.has("effort")) options.effort = 0;
  }
  options.seed = read_seed(invocation);
  return options;
}
}  // namespace

Outcome run_fit(Invocation& invocation) {
  OutlookOptions options = read_outlook_options(invocation);
  const FitOptions reading{read_log_options(invocation), invocation.has("skip-slips")};
  const auto log = open_given_log(invocation.request(), reading.read, invocation.context());
  fit::FitResult fit = fit::fit_log(*log, reading, invocation.context());
  if (!invocation.has("samples")) {
    options.samples = quick_samples(options.cards == 0 ? fit.cards : options.cards);
  }
  HandOutlook outlook = hand_outlook(fit, options, invocation.context());
  return outcome_of(FitJob{std::move(fit), std::move(outlook), options}, fit_results, fit_document);
}

Command fit_command() {
  return {
      .name = "fit",
      .summary = "How many riffles do my own hands need?",
      .description =
          "Fits the step hand(...) to recorded single riffles: a string of drops for each, such as "
          "LLRLRR..., or the order after each. Says how the hands differ from the ideal, what they "
          "leave unmixed, and how many riffles they need. FILE may be -, for standard "
          "input.",
      .operands = "FILE",
      .least_operands = 1,
      .most_operands = 1,
      .options = joined(
          {{{"skip-slips", "", "leave out, and count, the records that one riffle cannot produce"},
            {"for", "DECK", "the deck to give advice for (default: that of the record)"},
            {"shuffles", "K", "look for weak points after K riffles (default: 7)", 'k'},
            threshold_option(),
            {"samples", "N",
             "decks to simulate for the field at_least (default: up to 10000; 0 for proofs only)"},
            {"seed", "SEED", "the seed of the simulations (default: 0)"},
            explain_option()},
           sampling_options(),
           log_options()}),
      .formats = all_formats(),
      .examples =
          {{"riffle simulate 24 --routine 'hand(top=0.8)' --samples 100 --seed 1 | riffle fit - "
            "--effort 1",
            "a shuffler who tends to leave the top card"}},
  };
}
}  // namespace riffle::commands
