#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text/strings.hpp"
#include "commands/answer.hpp"
#include "commands/fit_job.hpp"
#include "commands/phrases.hpp"
#include "commands/sampling_options.hpp"
#include "riffle/number.hpp"

namespace riffle::commands {
namespace {
/// "0.218" as "21.8%", with every digit kept.
std::string trace_percent(const std::string& chance) {
  const int digits = static_cast<int>(chance.size() - std::string_view("0.00").size());
  return to_decimal(parse_number(chance) * 100, {.digits = digits}).value.value() + "%";
}

std::string record_verdict(const fit::FitResult& fit) {
  const std::string record =
      fmt::format("{} of {}", counted(fit.riffles, "riffle"), counted(fit.cards, "card"));
  if (!fit.ideal) return fmt::format("These hands do not riffle ideally, judging by {}.", record);
  if (fit.long_enough) return fmt::format("These hands look ideal, judging by {}.", record);
  return fmt::format("Nothing tells these hands from ideal ones in {}.", record);
}

std::string record_length_note(const fit::FitResult& fit) {
  if (fit.long_enough) return "The record is long enough to show how the end cards are handled.";
  return "A riffle shows many drops, but only one cut, one top card and one bottom card, so in a "
         "short record only a strong habit there stands out. About 100 riffles fix each end card's "
         "habit to within 0.1, and 400 to within 0.05.";
}

std::vector<std::string> record_notes(const fit::FitResult& fit) {
  std::vector<std::string> notes = fit.notes;
  if (!fit.slips.empty()) {
    constexpr std::size_t most_named = 10;
    std::vector<std::string> lines;
    for (std::size_t i = 0; i < std::min(fit.slips.size(), most_named); ++i) {
      lines.push_back(std::to_string(fit.slips[i]));
    }
    if (fit.slips.size() > most_named) lines.emplace_back("others");
    notes.push_back(fmt::format("Left out {} that one riffle cannot produce: line{} {}.",
                                counted(std::ssize(fit.slips), "slip"),
                                lines.size() == 1 ? "" : "s", listed(lines, "and")));
  }
  if (fit.unchanged > 0) {
    notes.push_back(fmt::format(
        "{} left the deck unchanged. Any cut can do that, so the chance is summed over the cuts.",
        counted(fit.unchanged, "riffle")));
  }
  return notes;
}

Table habit_table(const fit::FitResult& fit) {
  std::vector<Row> rows;
  for (const fit::ParameterFinding& parameter : fit.parameters) {
    rows.push_back({text_cell(parameter.name), number_cell(parameter.value),
                    number_cell(parameter.lower + " to " + parameter.upper),
                    number_cell(parameter.ideal)});
    rows.back()[1].marked = parameter.differs;
  }
  Table table{{"parameter", "estimate", "95% interval", "ideal"}, stored_rows(std::move(rows))};
  if (std::ranges::any_of(fit.parameters, &fit::ParameterFinding::differs)) {
    table.mark_meaning = "differs from ideal by more than chance explains.";
  }
  return table;
}

/// A failed check puts the answer in doubt, so it is always said.
void add_model_match(Answer& answer, const fit::FitResult& fit) {
  Bullets failures;
  std::vector<std::string> names;
  for (const fit::ModelCheck& check : fit.checks) {
    names.push_back(check.name);
    if (check.failed) failures.items.push_back(check.finding);
  }
  if (names.empty()) {
    answer.explain("The record holds too little to test the model against it.");
  } else if (failures.items.empty()) {
    answer.explain(fmt::format("The model matches the record in each check made ({}).{}",
                               listed(names, "and"),
                               fit.long_enough ? "" : " A short record passes easily."));
  } else {
    answer.say(fmt::format(
        "The model fails {} of {}, so it only approximates these hands, and the figures above may "
        "be off by more than their ranges show.",
        failures.items.size(), counted(std::ssize(fit.checks), "check")));
    answer.say(std::move(failures));
  }
}

std::string cure_note(const std::vector<Trace>& traces) {
  const Trace& trace = traces.front();
  const auto effect = [&](std::string_view move, const std::string& chance, bool Trace::*weak) {
    const auto left = std::ranges::find(traces, true, weak);
    return fmt::format("{} between riffles {} it ({}){}.", move,
                       trace.*weak ? "does not cure" : "cures", trace_percent(chance),
                       trace.*weak || left == traces.end()
                           ? ""
                           : fmt::format(", but leaves the weak point '{}'", left->name));
  };
  return effect("A cut", trace.with_cut, &Trace::weak_with_cut) + " " +
         effect("A strip", trace.with_strip, &Trace::weak_with_strip);
}

std::string weakest_point(const HandOutlook& outlook, std::int64_t riffles) {
  const Trace& trace = outlook.traces.front();
  std::string text =
      fmt::format("After {}, {} {} of the time; fair is {}, and ideal riffles give {}.",
                  counted(riffles, "riffle"), trace.event, trace_percent(trace.value),
                  trace_percent(trace.fair), trace_percent(trace.ideal));
  if (trace.simulated) {
    text += fmt::format(" These chances are estimates, from {}.",
                        counted(quick_samples(outlook.cards), "simulated deck"));
  }
  if (trace.weak) {
    return fmt::format("{} The record allows {} to {}{}. {}", text, trace_percent(trace.lower),
                       trace_percent(trace.upper),
                       trace.surely_weak ? "" : ", so this may be no weakness at all",
                       cure_note(outlook.traces));
  }
  text += " That is no real weakness, and leaves little for a cut or a strip to cure.";
  if (std::ranges::none_of(outlook.traces, &Trace::possibly_weak)) return text;
  const Trace& doubt = *std::ranges::max_element(outlook.traces, {}, &Trace::upper);
  return fmt::format("{} But the record cannot rule out that {} {}{} of the time.", text,
                     doubt.event, doubt.simulated ? "about " : "", trace_percent(doubt.upper));
}

Table trace_table(const HandOutlook& outlook, std::int64_t riffles) {
  std::vector<Row> rows;
  for (const Trace& trace : outlook.traces) {
    rows.push_back({text_cell(trace.name), number_cell(trace_percent(trace.value)),
                    number_cell(trace_percent(trace.lower) + " to " + trace_percent(trace.upper)),
                    number_cell(trace_percent(trace.with_cut)),
                    number_cell(trace_percent(trace.with_strip)),
                    number_cell(trace_percent(trace.ideal))});
  }
  std::string legend = "Top, bottom: that card is still in place.";
  if (outlook.traces.size() > 2) {
    legend +=
        " Neighbours: a card is still followed by the same card (simulated). Position: the most "
        "predictable inner card found is in its likeliest place.";
  }
  return {{"trace", "your hands", "range", "with cuts", "with strips", "ideal"},
          stored_rows(std::move(rows)),
          fmt::format("What is left of the old order after {}", counted(riffles, "riffle")),
          {legend}};
}

std::string need_phrase(const HandNeed& need) {
  return count_range_phrase(need.likely_at_least, need.likely_at_most);
}

/// The answer. It states no confidence, because that of sampling holds only for the fitted model.
std::string need_headline(const fit::FitResult& fit, const HandOutlook& outlook) {
  const HandNeed& need = outlook.needs.front();
  const std::string cards = counted(outlook.cards, "card");
  const std::string basis = "judging by " + counted(fit.riffles, "recorded riffle");
  if (!need.at_least) {
    return fmt::format("These hands may never mix {}, {}. {}", cards, basis, need.reason);
  }
  if (!need.likely_at_most) {
    return fmt::format(
        "These hands need at least {} to mix {}, {}. No sufficient count is known{}.",
        counted(*need.likely_at_least, "riffle"), cards, basis,
        need.sampled ? "; more --effort may find one" : "");
  }
  return fmt::format("About {} by these hands will mix {}, {}.{}",
                     counted(*need.likely_at_most, "riffle"), cards, basis,
                     range_advice(*need.likely_at_least, *need.likely_at_most, need.sampled));
}

std::string other_hands_note(const FitJob& job) {
  const std::vector<HandNeed>& needs = job.outlook.needs;
  const std::string confidence = needs[0].sampled
                                     ? ", with " + confidence_phrase(job.options.confidence) + ","
                                 : job.options.samples > 0 ? ", with 99% confidence,"
                                                           : "";
  return fmt::format(
      "That is an estimate: it holds{} for a model fitted to the record, and your hands may differ "
      "from the model. The mildest hands that the record allows need {}, and the harshest {}. "
      "Ideal hands need {}.{}",
      confidence, need_phrase(needs[1]), need_phrase(needs[2]), need_phrase(needs[3]),
      job.fit.long_enough ? "" : " Record more riffles for a surer answer.");
}

std::string need_method_note(const HandOutlook& outlook, const OutlookOptions& options) {
  std::string note =
      "The mildest hands are the nearest to ideal that fit the record, and the harshest are the "
      "farthest. They also give the ranges below.";
  if (std::ranges::any_of(outlook.needs, &HandNeed::sampled)) {
    note += fmt::format(" The counts come from sampling (seed {}), and each has {}.", options.seed,
                        confidence_phrase(options.confidence));
  } else if (options.samples > 0) {
    note += fmt::format(" The least counts draw on {} (seed {}).",
                        counted(options.samples, "simulated deck"), options.seed);
  }
  return note;
}

std::string end_cards_note(const HandNeed& need) {
  if (need.ends_at_least == 0) return "";
  return fmt::format(
      "Freeing the top and bottom cards takes {}: with fewer, one of them is still in place over "
      "twice as often as is fair.",
      need.ends_at_least ? "at least " + counted(*need.ends_at_least, "riffle")
                         : "over 1,000 riffles");
}

Bullets habit_findings(const fit::FitResult& fit) {
  Bullets findings;
  for (const fit::ParameterFinding& habit : fit.parameters) findings.items.push_back(habit.finding);
  if (!fit.ideal && std::ranges::none_of(fit.parameters, &HandParameter::differs) &&
      fit.checks.empty()) {
    findings.items.emplace_back(
        "Together these habits differ from ideal, though the record cannot say which does.");
  }
  return findings;
}
}  // namespace

Document fit_document(const FitJob& job, const Writing& writing) {
  const auto& [fit, outlook, options] = job;
  Answer answer("Your hands", writing);
  answer.say(need_headline(fit, outlook));
  answer.say(fmt::format("Mixed means that the distance is at most {} ({}).",
                         threshold_phrase(options.threshold), distance_scale));
  answer.say(other_hands_note(job));
  answer.explain(need_method_note(outlook, options), record_length_note(fit));

  answer.say(Heading{"The weakest point"});
  answer.say(weakest_point(outlook, options.riffles));
  answer.say(end_cards_note(outlook.needs.front()));
  answer.explain(trace_table(outlook, options.riffles));
  answer.say(end_card_plot(outlook));

  answer.say(Heading{"How you riffle"});
  answer.say(record_verdict(fit));
  answer.say(habit_findings(fit));
  answer.explain(habit_table(fit));
  add_model_match(answer, fit);
  if (fit.unchanged < fit.riffles) answer.say(cut_plot(fit));
  for (Block& plot : run_plots(fit)) answer.say(std::move(plot));
  answer.say("To ask about these hands in another command, give this as --routine:");
  answer.say(Verbatim{fit.routine});

  if (const Bullets notes{record_notes(fit)}; !notes.items.empty()) {
    answer.say(Heading{"How the record was read"});
    answer.say(notes);
  }
  return answer.finish();
}
}  // namespace riffle::commands
