#include "riffle/distance.hpp"

#include <fmt/format.h>

#include "commands/answer.hpp"
#include "commands/distance_report.hpp"
#include "commands/phrases.hpp"
#include "commands/sampling_options.hpp"
#include "commands/shared_options.hpp"
#include "measures/measure.hpp"

namespace riffle::commands {
namespace {
struct DistanceJob {
  Deck deck;
  Routine routine;
  std::int64_t shuffles;
  DistanceOptions options;
  Distance result{};
};

/// For a deck with repeats: the distance of as many distinct cards.
Distance distance_if_distinct(const DistanceJob& job, const Context& context) {
  DistanceOptions plain = for_distinct_cards(job.options);
  plain.precision.fraction = false;
  plain.samples = 0;
  return distance(Deck(job.deck.cards()), job.routine, job.shuffles, plain, context);
}

Table distance_results(const DistanceJob& job) {
  Row row(distance_fields(job.options).size());
  fill_distance_row(row, job.deck, job.routine, job.shuffles, job.options, job.result);
  add_later_cells(row, job.options, job.result);
  return {with_later_fields(distance_fields(job.options)), stored_rows({row})};
}

Details distance_details(const DistanceJob& job, const Writing& writing) {
  if (job.deck.kinds().empty()) return {};
  const DistanceJob distinct{Deck(job.deck.cards()), job.routine, job.shuffles,
                             for_distinct_cards(job.options),
                             distance_if_distinct(job, writing.context)};
  return {{"distinct", nested_cell(distance_results(distinct))}};
}

std::string distance_headline(const DistanceJob& job, const std::string& setting) {
  const bool sampled = !job.result.value && job.result.likely_seed;
  return fmt::format("{} {} for {}{} ({}).", capitalised(measure_name(job.options)),
                     distance_phrase(job.result), setting,
                     sampled ? ", with " + confidence_phrase(job.options.confidence) : "",
                     scale_phrase(job.options));
}

/// What the reader must know before trusting the figure, if anything.
std::string figure_caveat(const DistanceJob& job) {
  const Distance& result = job.result;
  if (!result.value && result.likely_seed) {
    return fmt::format("That is an estimate from sampling (seed {}).", *result.likely_seed);
  }
  if (!result.value) return bounds_note;
  if (reads_zero(*result.value) && !reads_zero(result.upper)) {
    return "That is rounded, and need not be 0: --significant 3 shows its digits.";
  }
  const bool weak = rounds_to_one(result, job.options) && job.shuffles > 0;
  return weak ? "'riffle odds' and 'riffle position' compare shuffles this weak." : "";
}

std::string method_note(const DistanceJob& job) {
  const Distance& result = job.result;
  if (result.value) {
    return fmt::format("The value is exact, and correctly rounded. Method: {}.", result.method);
  }
  if (!result.likely_seed) {
    return fmt::format("{}Method: {}.",
                       job.options.samples == 0
                           ? "Both bounds are proved, and --samples 10000 may raise the lower one. "
                           : "",
                       result.method);
  }
  return fmt::format("{} Without that sampling the range is {} to {}. Method: {}.", effort_note,
                     result.lower, result.upper, result.method);
}

Document distance_document(const DistanceJob& job, const Writing& writing) {
  const auto& [deck, routine, shuffles, options, result] = job;
  const std::string setting =
      setting_phrase(deck, routine, shuffles) + view_phrase(view_in(options));
  Answer answer(fmt::format("{} of {}", capitalised(measure_name(options)), setting), writing);
  answer.say(distance_headline(job, setting));
  if (result.fraction) {
    answer.say(Verbatim{*result.fraction});
  } else if (options.precision.fraction) {
    answer.say(find_measure(options.measure).rational
                   ? "There is no fraction to give: only bounds are known."
                   : "There is no fraction to give: this measure is irrational.");
  }
  answer.say(figure_caveat(job));
  if (result.kind == Kind::estimate) {
    const std::string sampled =
        result.value ? fmt::format("Samples alone show at least {}. ", result.lower) : "";
    answer.say(sampled + estimate_note(result, options));
  }
  if (!deck.kinds().empty()) {
    answer.say(fmt::format(
        "The figure is for {}. Another start may be worse, but no worse than distinct cards, at "
        "{}.",
        start_phrase(options), distance_phrase(distance_if_distinct(job, writing.context))));
  }
  answer.assume(routine);
  answer.explain(meaning_note(options), deal_note(view_in(options)), method_note(job));
  return answer.finish();
}
}  // namespace

Outcome run_distance(Invocation& invocation) {
  DistanceJob job{read_deck_operand(invocation), read_routine(invocation),
                  read_shuffles(invocation), read_distance_options(invocation, 6)};
  job.result = distance(job.deck, job.routine, job.shuffles, job.options, invocation.context());
  return outcome_of(std::move(job), distance_results, distance_document, distance_details);
}

Command distance_command() {
  return {
      .name = "distance",
      .summary = "How far from random is a deck after k shuffles?",
      .description =
          "Gives the distance from uniform of a sorted deck after it is shuffled: correctly "
          "rounded where it can be had, and otherwise as proved bounds, which sampling narrows. "
          "DECK is a number of cards, "
          "a preset such as commander, kinds with repeats such as 26+26, or a deck list.",
      .operands = "DECK",
      .least_operands = 1,
      .most_operands = 1,
      .options =
          joined({{shuffles_option(), routine_option()}, view_options(), distance_options()}),
      .formats = document_formats(),
      .examples = {{"riffle distance 52 -k 7 --fraction", "the classic 0.334, exactly"},
                   {"riffle distance 1e9 -k 45 --significant 15", "a billion cards"},
                   {"riffle distance 52 --routine \"cut, riffle*7\"", "a routine of several steps"},
                   {"riffle distance 52 -k 7 --deal 5", "when only one poker hand matters"},
                   {"riffle distance 13x4 -k 9 --measure separation", "when only ranks matter"}},
  };
}
}  // namespace riffle::commands
