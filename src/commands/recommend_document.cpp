#include <fmt/format.h>

#include <algorithm>

#include "base/text/strings.hpp"
#include "commands/answer.hpp"
#include "commands/phrases.hpp"
#include "commands/recommend_job.hpp"
#include "commands/sampling_options.hpp"
#include "distance/cutoff.hpp"

namespace riffle::commands {
namespace {
std::string count_phrase(const Recommendation& count) {
  return count_range_phrase(count.likely_at_least, count.likely_at_most);
}

bool rests_on_samples(const Advice& advice) {
  return advice.recommendation.distance.likely_seed.has_value();
}

bool any_count_sampled(const Advice& advice) {
  return rests_on_samples(advice) || advice.distinct_sampled;
}

bool has_open_figures(const Advice& advice) {
  const auto is_open = [](const Advice::Neighbour& near) { return !near.distance.value; };
  return !advice.recommendation.never &&
         (!advice.recommendation.shuffles || std::ranges::any_of(advice.neighbours, is_open));
}

bool leads_with_any_start(const RecommendJob& job, const Advice& advice) {
  return advice.if_distinct && advice.if_distinct->likely_at_most && job.options.start.empty();
}

/// For a deck with repeats: first the count that is safe however the deck lay.
std::string any_start_headline(const RecommendJob& job, const std::string& target,
                               const Advice& advice) {
  const Recommendation& distinct = advice.if_distinct.value();
  const Recommendation& sorted = advice.recommendation;
  const std::int64_t safe = distinct.likely_at_most.value();
  const std::int64_t enough = std::min(sorted.likely_at_most.value_or(safe), safe);
  const bool open = sorted.likely_at_least < enough || distinct.likely_at_least < safe;
  const bool sampled = any_count_sampled(advice);
  return fmt::format(
      "{} will mix {} from any starting order; {} will if it starts sorted by kind.{}{}",
      shuffles_phrase(job.routine, safe), target, with_commas(enough),
      sampled ? fmt::format(" Each count has {}.", confidence_phrase(job.options.confidence)) : "",
      open ? " Fewer may do." : "");
}

std::string headline(const RecommendJob& job, const Deck& deck, const Advice& advice) {
  const Recommendation& count = advice.recommendation;
  const std::string view = view_phrase(view_in(job.options));
  const std::string target = deck_phrase(deck) + view;
  if (count.never) {
    return fmt::format("Never: no number of rounds of '{}' will mix {}. {}", job.routine.text(),
                       target, count.reason);
  }
  if (leads_with_any_start(job, advice)) {
    return any_start_headline(job, view.empty() ? target : target + ",", advice);
  }
  const std::int64_t least = count.likely_at_least.value();
  const bool sampled = rests_on_samples(advice);
  const std::string confidence =
      sampled ? ", with " + confidence_phrase(job.options.confidence) : "";
  if (const auto most = count.likely_at_most) {
    return fmt::format("{} will mix {}{}.{}", shuffles_phrase(job.routine, *most), target,
                       confidence, range_advice(least, *most, sampled));
  }
  return fmt::format("It takes at least {} to mix {}{}. {}", shuffles_phrase(job.routine, least),
                     target, confidence,
                     least == limits::shuffles ? "The search for the count stops there."
                     : sampled ? "No sufficient count is known; more --effort may find one."
                               : "No sufficient count is known.");
}

std::string threshold_warning(const RecommendJob& job) {
  if (!job.limit().admits_every_deck()) return "";
  return "This distance is never above 1, so even an unshuffled deck meets the threshold. A "
         "percentage is written with its sign, as in 5%.";
}

std::string sampled_count_note(const RecommendJob& job, const Recommendation& count) {
  std::string note = estimate_note(count.distance, job.options);
  if (!count.distance.value) note += " So does the claim that fewer shuffles fall short.";
  return note;
}

std::string repeats_note(const RecommendJob& job, const Advice& advice) {
  if (!advice.if_distinct) return "";
  std::string note = fmt::format("The figures below hold for {}.", start_phrase(job.options));
  if (leads_with_any_start(job, advice)) return note;
  if (advice.if_distinct->never) return note + " Distinct cards would never mix.";
  return fmt::format("{} With distinct cards, which is safe for any start, the count is {}.", note,
                     count_phrase(*advice.if_distinct));
}

Table neighbour_table(const RecommendJob& job, const Advice& advice) {
  std::vector<Row> rows;
  const Recommendation& count = advice.recommendation;
  for (const Advice::Neighbour& near : advice.neighbours) {
    if (near.shuffles + 1 < count.likely_at_least) continue;
    rows.push_back({count_cell(near.shuffles), number_cell(distance_phrase(near.distance))});
    rows.back()[1].marked = near.shuffles == count.likely_at_most;
  }
  return {{shuffles_heading(job.routine), measure_name(job.options)}, stored_rows(std::move(rows))};
}

Table standards_table(const RecommendJob& job, const Deck& deck, const Advice& advice) {
  std::vector<Row> rows;
  for (const Advice::Standard& standard : advice.standards) {
    rows.push_back(
        {text_cell(std::string(standard.description)), number_cell(count_phrase(standard.count))});
  }
  if (has_rules_of_thumb(job, deck)) {
    rows.push_back(
        {text_cell(every_order_rule), count_cell(riffles_for_every_order(deck.cards()))});
    rows.push_back({text_cell("the cutoff, 1.5·log₂ n, a rule for very large decks"),
                    number_cell(cutoff_shuffles(deck.cards()))});
  }
  return {{"by another standard", shuffles_heading(job.routine)}, stored_rows(std::move(rows))};
}

void add_figures(Answer& answer, const RecommendJob& job, const Advice& advice) {
  constexpr std::int64_t most_cards_in_hand = 124;
  const Recommendation& count = advice.recommendation;
  answer.say(repeats_note(job, advice));
  answer.say(neighbour_table(job, advice));
  if (count.distance.fraction) answer.say(Verbatim{*count.distance.fraction});
  answer.say(standards_table(job, job.decks[0], advice));
  if (any_count_sampled(advice)) {
    answer.say(fmt::format(
        "Where nothing better is proved, figures are estimates from sampling (seed {}).",
        job.options.seed));
    answer.explain(effort_note);
  } else if (has_open_figures(advice)) {
    answer.say(bounds_note);
  }
  if (count.distance.kind == Kind::estimate) answer.say(sampled_count_note(job, count));
  if (is_plain_riffle(job.routine) && job.decks[0].cards() > most_cards_in_hand) {
    answer.say("The counts are for riffling the whole deck at once, and not in parts.");
  }
}

Answer one_deck_answer(const RecommendJob& job, const Advice& advice, const Writing& writing) {
  const Recommendation& count = advice.recommendation;
  Answer answer(fmt::format("How many shuffles for {}?", deck_phrase(job.decks[0])), writing);
  answer.say(headline(job, job.decks[0], advice));
  answer.say(threshold_warning(job));
  if (count.order) {
    answer.say(fmt::format("{} {} the deck.", *count.order,
                           *count.order == "1" ? "round restores" : "rounds restore"));
  }
  answer.say(fmt::format(
      "Mixed means that the {} is at most {} ({}).{}", measure_name(job.options),
      threshold_phrase(job.threshold), scale_phrase(job.options),
      count.never ? fmt::format(" After one round it is {}.", distance_phrase(count.distance))
                  : ""));
  if (!count.never) {
    add_figures(answer, job, advice);
    answer.assume(job.routine);
  }
  return answer;
}

Row advice_row(const Deck& deck, const Advice& advice, bool named, bool with_distinct) {
  Row row{count_cell(deck.cards())};
  if (named) row.insert(row.begin(), text_cell(deck.name()));
  if (with_distinct) {
    row.push_back(number_cell(count_phrase(advice.if_distinct.value_or(advice.recommendation))));
  }
  row.push_back(number_cell(count_phrase(advice.recommendation)));
  for (const int offset : {-1, 0, 1}) {
    const std::int64_t shuffles = advice.recommendation.likely_at_least.value_or(0) + offset;
    const auto near = std::ranges::find(advice.neighbours, shuffles, &Advice::Neighbour::shuffles);
    row.push_back(
        number_cell(near == advice.neighbours.end() ? "" : fraction_phrase(near->distance)));
  }
  for (const Advice::Standard& standard : advice.standards) {
    row.push_back(number_cell(count_phrase(standard.count)));
  }
  return row;
}

/// What the table needs in order to stand alone, after the meaning of its columns.
void add_figure_notes(std::vector<std::string>& notes, const RecommendJob& job,
                      const std::vector<Advice>& all) {
  const auto open = std::ranges::find_if(all, has_open_figures);
  if (open != all.end()) {
    notes.emplace_back(
        "A range gives bounds. Of a range of counts, only the last is known to suffice, and the "
        "distances are those about the first. After \"at least\", no sufficient count is known.");
  }
  if (std::ranges::any_of(all, any_count_sampled)) notes.push_back(likely_note(job.options));
  if (job.options.samples > 0) {
    notes.push_back(sampled_count_note(job, (open != all.end() ? *open : all[0]).recommendation));
  }
  for (std::size_t i = 0; i < all.size(); ++i) {
    const Recommendation& count = all[i].recommendation;
    if (!count.never) continue;
    notes.push_back(fmt::format("{}: {}{}", deck_phrase(job.decks[i]), count.reason,
                                count.order ? fmt::format(" Its order is {}.", *count.order) : ""));
  }
  notes.emplace_back(model_line(is_plain_riffle(job.routine)));
}

Answer many_decks_answer(const RecommendJob& job, const std::vector<Advice>& all,
                         const Writing& writing) {
  const bool repeats =
      std::ranges::any_of(all, [](const Advice& one) { return one.if_distinct.has_value(); });
  const bool named = std::ranges::any_of(job.decks, is_named);
  Table table{.columns = {"cards"}};
  if (named) table.columns.insert(table.columns.begin(), "deck");
  table.caption = fmt::format(
      "The fewest {} for {} at most {}{}",
      is_plain_riffle(job.routine) ? "riffles" : fmt::format("rounds of '{}'", job.routine.text()),
      find_measure(job.options.measure).title, threshold_phrase(job.threshold),
      view_phrase(view_in(job.options)));
  if (job.step_ups) {
    table.notes.emplace_back("Each count holds for the decks asked about, up to the next row.");
  }
  if (repeats) table.columns.emplace_back("any start");
  table.columns.push_back(!repeats                    ? shuffles_heading(job.routine)
                          : job.options.start.empty() ? "sorted start"
                                                      : "this start");
  table.columns.insert(table.columns.end(), {"before", "distance", "after"});
  table.notes.push_back(fmt::format("Distance: {}.", scale_phrase(job.options)));
  table.notes.emplace_back("Before and after: the distance with one shuffle fewer, and one more.");
  for (const Advice::Standard& standard : all[0].standards) {
    table.columns.emplace_back(standard.heading);
    table.notes.push_back(
        fmt::format("{}: {}.", capitalised(std::string(standard.heading)), standard.description));
  }
  if (repeats) {
    table.notes.push_back(fmt::format("With repeated cards, all but \"any start\" holds for {}.",
                                      start_phrase(job.options)));
  }
  add_figure_notes(table.notes, job, all);
  std::vector<Row> rows;
  rows.reserve(all.size());
  for (std::size_t i = 0; i < all.size(); ++i) {
    rows.push_back(advice_row(job.decks[i], all[i], named, repeats));
  }
  table.rows = stored_rows(std::move(rows));
  Answer answer(table.caption, writing);
  answer.say(std::move(table));
  answer.say(threshold_warning(job));
  return answer;
}
}  // namespace

Document recommend_document(const RecommendJob& job, const Writing& writing) {
  const std::vector<Advice>& all = job.advice(writing);
  Answer answer = all.size() == 1 && !job.step_ups ? one_deck_answer(job, all[0], writing)
                                                   : many_decks_answer(job, all, writing);
  if (std::ranges::any_of(all, &Advice::cut_short)) {
    answer.explain(
        "To save time, some figures beside the count have only rough bounds. Ask for one by "
        "itself, with --threshold or 'riffle distance', for the best that is known.");
  }
  answer.explain(meaning_note(job.options), deal_note(view_in(job.options)));
  return answer.finish();
}
}  // namespace riffle::commands
