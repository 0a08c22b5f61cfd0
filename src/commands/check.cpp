#include <fmt/format.h>

#include <algorithm>

#include "base/text/strings.hpp"
#include "check/figures.hpp"
#include "check/wording.hpp"
#include "commands/answer.hpp"
#include "commands/given_log.hpp"
#include "commands/log_options.hpp"
#include "commands/shared_options.hpp"

namespace riffle::commands {
namespace {
struct CheckJob {
  CheckOptions options;
  bool all_tests;
  LogShape shape;
  checker::Examination examination;
};

CheckOptions read_check_options(const Invocation& invocation) {
  CheckOptions options{.seed = read_seed(invocation)};
  if (const auto against = invocation.value("against")) options.against = Routine(*against);
  if (const auto alpha = invocation.value("alpha")) {
    options.alpha = nearest_double(*alpha);
    checker::require_valid_alpha(options.alpha);
  }
  return options;
}

Table check_test_table(const Verdict& verdict, double marked_up_to) {
  std::vector<Row> rows;
  for (const TestResult& test : verdict.tests) {
    rows.push_back({text_cell(test.name), number_cell(checker::p_value_text(test.p_value)),
                    number_cell(checker::p_value_text(test.adjusted)), text_cell(test.finding)});
    rows.back()[2].marked = test.adjusted <= marked_up_to;
  }
  return {{"name", "p_value", "adjusted", "finding"}, stored_rows(std::move(rows))};
}

Cell sentence_list_cell(std::string column, const std::vector<std::string>& sentences) {
  std::vector<Row> rows;
  rows.reserve(sentences.size());
  for (const std::string& sentence : sentences) rows.push_back({text_cell(sentence)});
  return nested_cell({{std::move(column)}, stored_rows(std::move(rows))});
}

Table check_results(const CheckJob& job, const Writing& writing) {
  const Verdict& verdict = job.examination.verdict;
  std::vector<Row> faults;
  faults.reserve(verdict.diagnosis.size());
  for (const Diagnosis& each : verdict.diagnosis) {
    faults.push_back({text_cell(each.fault), text_cell(each.advice)});
  }
  Details fields{
      {"verdict", text_cell(verdict.consistent ? "consistent" : "rejected")},
      {"decks", count_cell(verdict.decks)},
      {"cards", count_cell(verdict.cards)},
      {"alpha", number_cell(fmt::format("{}", job.options.alpha))},
      {"tests", nested_cell(check_test_table(verdict, -1))},
      {"diagnosis", nested_cell({{"fault", "advice"}, stored_rows(std::move(faults))})},
      {"distance_at_least", number_cell(checker::lower_bound_text(verdict.distance_at_least))},
      {"against", text_cell(job.options.against.text())},
      {"method", text_cell(verdict.method)},
      {"seed", integer_cell(std::to_string(job.options.seed))},
      {"caveats", sentence_list_cell("caveat", verdict.caveats)},
      {"notes", sentence_list_cell("note", verdict.notes)}};
  if (writing.in_full()) {
    fields.insert(fields.end(), {{"consistent", flag_cell(verdict.consistent)},
                                 {"summary", text_cell(verdict.summary)}});
  }
  return one_row(fields);
}

void add_list(Answer& answer, std::string heading, std::vector<std::string> items) {
  if (items.empty()) return;
  answer.say(Heading{std::move(heading)});
  answer.say(Bullets{std::move(items)});
}

void add_rejection(Answer& answer, const checker::Examination& result, double alpha) {
  const Verdict& verdict = result.verdict;
  std::vector<std::string> faults;
  faults.reserve(verdict.diagnosis.size());
  for (const Diagnosis& each : verdict.diagnosis) faults.push_back(each.fault + ": " + each.advice);
  if (faults.empty()) answer.say(std::string(checker::no_fault_fits));
  add_list(answer, "Faults that fit, likeliest first", std::move(faults));
  answer.say(result.distance_words);
  answer.say(fmt::format("The chance of a false alarm is at most {}.", alpha));
  Bullets failures;
  for (const TestResult& test : verdict.tests) {
    if (test.adjusted > alpha || failures.items.size() == 4) break;
    failures.items.push_back(test.name + ": " + test.finding);
  }
  // A lone finding is the verdict itself.
  if (failures.items.size() > 1) answer.explain(Heading{"The strongest findings"}, failures);
}

/// The first is about the size of the log, which matters most.
void add_caveats(Answer& answer, const std::vector<std::string>& caveats) {
  if (caveats.empty()) return;
  answer.say(caveats[0]);
  if (caveats.size() == 1) return;
  answer.explain(Heading{"What else this log could not have shown"},
                 Bullets{{caveats.begin() + 1, caveats.end()}});
}

std::string check_method_words(const CheckJob& job) {
  const Verdict& verdict = job.examination.verdict;
  const CheckOptions& options = job.options;
  const auto failed = std::ranges::count_if(
      verdict.tests, [&](const TestResult& test) { return test.adjusted <= options.alpha; });
  const std::string detail =
      verdict.consistent ? fmt::format(", at a false-alarm rate of at most {}", options.alpha)
                         : fmt::format(" ({} has an adjusted p-value of {})", verdict.tests[0].name,
                                       checker::p_value_text(verdict.tests[0].adjusted));
  return fmt::format("Checked {} against {}, by {}. {} of {} failed{}. The seed was {}.",
                     checker::log_words(job.shape, verdict.decks), options.against.text(),
                     verdict.method, failed, counted(std::ssize(verdict.tests), "test"), detail,
                     options.seed);
}

Document check_document(const CheckJob& job, const Writing& writing) {
  const auto& [options, all_tests, shape, result] = job;
  const Verdict& verdict = result.verdict;
  const bool illustrated = writing.format == "html";
  Answer answer("Check of " + shape.source + " against " + options.against.text(), writing);
  for (const std::string& line : result.opening) answer.say(line);
  if (!verdict.consistent) add_rejection(answer, result, options.alpha);
  add_caveats(answer, verdict.caveats);
  answer.explain(check_method_words(job));
  if (illustrated) {
    for (auto& figure : checker::figures_of(result.sample, shape, options, writing.context)) {
      answer.say(std::move(figure));
    }
  }
  if (illustrated || all_tests) {
    Table tests = check_test_table(verdict, options.alpha);
    tests.columns = {"test", "p", "adjusted", "finding"};
    tests.mark_meaning = "the test failed.";
    tests.notes = {
        "Each p-value is an upper bound. The adjusted ones allow for the number of tests."};
    answer.say(Heading{"Every test"});
    answer.say(std::move(tests));
  }
  add_list(
      answer, "How the log was read",
      {verdict.notes.begin() + static_cast<std::ptrdiff_t>(result.doubts), verdict.notes.end()});
  return answer.finish();
}
}  // namespace

Outcome run_check(Invocation& invocation) {
  const CheckOptions options = read_check_options(invocation);
  const Context& context = invocation.context();
  const auto log = open_given_log(invocation.request(), read_log_options(invocation), context);
  checker::Examination examination = checker::examine(*log, options, context);
  const bool consistent = examination.verdict.consistent;
  Outcome outcome = outcome_of(
      CheckJob{options, invocation.has("all-tests"), log->shape(), std::move(examination)},
      check_results, check_document);
  outcome.exit_code = consistent ? 0 : 1;
  return outcome;
}

Command check_command() {
  return {
      .name = "check",
      .summary = "Is a shuffler what it claims to be? Test a log of its decks.",
      .description =
          "Reads decks from FILE, or from standard input for -, and tests whether they are "
          "independent results of a routine. A rejection says what was seen, the known "
          "faults that fit, and how far off the decks are; it exits with 1. A pass says how rare a "
          "fault could have been missed.",
      .operands = "FILE",
      .least_operands = 1,
      .most_operands = 1,
      .options = joined({{{"against", "ROUTINE", "the claim (default: uniform)"},
                          {"alpha", "A", "the chance of rejecting a true claim (default: 0.01)"},
                          {"seed", "SEED", "for the checker's own draws (default: 0)"},
                          {"all-tests", "", "list every test, as html, json and csv do"},
                          explain_option()},
                         log_options()}),
      .formats = document_formats(),
      .examples = {
          {"riffle simulate 52 -k 7 --samples 2000 --seed 1 | riffle check - --against "
           "\"riffle*7\"",
           "a simulator that does what it claims"},
          {"riffle simulate 52 -k 7 --samples 2000 --seed 1 | riffle check - -o report.html",
           "seven riffles are not uniform: a report with pictures"}}};
}
}  // namespace riffle::commands
