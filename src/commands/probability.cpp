#include "riffle/probability.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdint>

#include "base/text/strings.hpp"
#include "commands/answer.hpp"
#include "commands/phrases.hpp"
#include "commands/shared_options.hpp"
#include "riffle/log.hpp"

namespace riffle::commands {
namespace {
struct ProbabilityJob {
  std::int64_t cards;
  Routine routine;
  std::int64_t shuffles;
  Precision precision;
  Probability chance{};
};

Table probability_results(const ProbabilityJob& job) {
  const Probability& chance = job.chance;
  Details fields{
      {"cards", count_cell(job.cards)},         {"routine", text_cell(job.routine.text())},
      {"shuffles", count_cell(job.shuffles)},   {"rising", count_cell(chance.rising)},
      {"value", number_cell(chance.value)},     {"significant", number_cell(chance.significant)},
      {"uniform", number_cell(chance.uniform)}, {"ratio", number_cell(chance.ratio)},
      {"method", text_cell(chance.method)}};
  if (job.precision.fraction) fields.emplace_back("fraction", number_cell(chance.fraction));
  return one_row(fields);
}

/// "1.125000e+01" as "11.25", where that takes few zeros and none that stands for an unknown digit.
std::string without_exponent(const std::string& significant, const Precision& precision) {
  const std::size_t mark = significant.find('e');
  const std::int64_t exponent = std::stoll(significant.substr(mark + 1));
  std::string digits = significant.substr(0, mark);
  std::erase(digits, '.');
  if (precision.significant || exponent < -4 || exponent >= std::ssize(digits)) return significant;
  if (exponent < 0) digits.insert(0, -exponent, '0');
  digits.insert(std::max<std::int64_t>(exponent, 0) + 1, ".");
  digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.ends_with('.')) digits.pop_back();
  return digits;
}

/// The value as it was asked for, and its significant digits where that shows few of them.
std::string chance_phrase(const Probability& chance) {
  const std::string value = chance.value.value_or("");
  if (reads_zero(value)) return reads_zero(chance.significant) ? "0" : chance.significant;
  return value.starts_with("0.000") ? fmt::format("{} ({})", value, chance.significant) : value;
}

Document probability_document(const ProbabilityJob& job, const Writing& writing) {
  const auto& [cards, routine, shuffles, precision, chance] = job;
  const std::string title = fmt::format("Chance of this order of {} after {}",
                                        counted(cards, "card"), shuffles_phrase(routine, shuffles));
  const std::string uniform = without_exponent(chance.uniform, precision);
  Answer answer(title, writing);
  answer.say(fmt::format("{}: {}", title, chance_phrase(chance)));
  if (chance.fraction) answer.say(Verbatim{*chance.fraction});
  answer.say(
      reads_zero(chance.significant)
          ? fmt::format("It cannot come out at all, though its chance in a perfectly mixed "
                        "deck is {}.",
                        uniform)
          : fmt::format("That is {} times its chance in a perfectly mixed deck, which is {}.",
                        without_exponent(chance.ratio, precision), uniform));
  answer.assume(routine);
  answer.explain(
      fmt::format("The order has {}. {}", counted(chance.rising, "rising sequence"),
                  rising_sequence_note),
      fmt::format("The chance is exact, and correctly rounded. Method: {}.", chance.method));
  return answer.finish();
}
}  // namespace

Outcome run_probability(Invocation& invocation) {
  const Order order = read_order(fmt::format("{}", fmt::join(invocation.operands(), " ")));
  ProbabilityJob job{std::ssize(order), read_routine(invocation), read_shuffles(invocation),
                     read_precision(invocation)};
  job.chance = probability(order, job.routine, job.shuffles, job.precision, invocation.context());
  return outcome_of(std::move(job), probability_results, probability_document);
}

Command probability_command() {
  return {
      .name = "probability",
      .summary = "What is the chance of one particular order?",
      .description =
          "Gives the exact chance that shuffling a sorted deck leaves it in ORDER, beside the "
          "chance in a perfectly mixed deck. ORDER lists the cards 1 to n, top first, each named "
          "by the place where it began. Split them by spaces or commas; 1..26 stands for a run. "
          "It may also hold playing cards or names, as a log does, or name a file.",
      .operands = "ORDER...",
      .least_operands = 1,
      .most_operands = SIZE_MAX,
      .options =
          joined({{shuffles_option(), routine_option()}, precision_options(), {explain_option()}}),
      .formats = document_formats(),
      .examples = {{"riffle probability \"1 4 2 5 3 6\" -k 1 --fraction",
                    "a perfect weave, by luck"},
                   {"riffle probability 1..52 -k 7", "still sorted after seven riffles"},
                   {"riffle probability 27..52 1..26 --routine \"riffle*7, cut\"",
                    "a routine of several steps"}},
  };
}
}  // namespace riffle::commands
