#include "commands/phrases.hpp"
#include "commands/recommend_job.hpp"
#include "commands/shared_options.hpp"
#include "distance/cutoff.hpp"
#include "recommend/step_ups.hpp"

namespace riffle::commands {
bool has_rules_of_thumb(const RecommendJob& job, const Deck& deck) {
  return is_plain_riffle(job.routine) && deck.kinds().empty() && job.options.deal.empty();
}

namespace {
std::vector<std::string> with_likely_counts(std::vector<std::string> fields) {
  fields.insert(fields.end(), {"likely_at_least", "likely_at_most", "likely_shuffles"});
  return fields;
}

void add_likely_counts(Row& row, const Recommendation& count) {
  row.insert(row.end(), {count_cell(count.likely_at_least), count_cell(count.likely_at_most),
                         count_cell(count.likely_shuffles)});
}

Cell standards_cell(const RecommendJob& job, const Deck& deck, const Advice& advice) {
  std::vector<Row> rows;
  for (const auto& [heading, description, count] : advice.standards) {
    rows.push_back({text_cell(std::string(heading)), text_cell(std::string(description)),
                    count_cell(count.shuffles), count_cell(count.at_least),
                    count_cell(count.at_most), flag_cell(count.never)});
    add_likely_counts(rows.back(), count);
  }
  if (has_rules_of_thumb(job, deck)) {
    const Cell count = count_cell(riffles_for_every_order(deck.cards()));
    rows.push_back({text_cell("every order"), text_cell(every_order_rule), count, count, count,
                    flag_cell(false), count, count, count});
  }
  return nested_cell(
      {with_likely_counts({"name", "description", "shuffles", "at_least", "at_most", "never"}),
       stored_rows(std::move(rows))});
}

Cell nearby_cell(const RecommendJob& job, const Deck& deck, const Advice& advice) {
  const std::vector<std::string> fields = distance_fields(job.options);
  std::vector<Row> rows;
  for (const auto& [shuffles, distance] : advice.neighbours) {
    fill_distance_row(rows.emplace_back(fields.size()), deck, job.routine, shuffles, job.options,
                      distance);
    add_later_cells(rows.back(), job.options, distance);
  }
  return nested_cell({with_later_fields(fields), stored_rows(std::move(rows))});
}

Row recommend_row(const RecommendJob& job, const Deck& deck, const Advice& advice,
                  std::size_t shared_fields, bool in_full) {
  const Recommendation& count = advice.recommendation;
  Row row(shared_fields);
  fill_distance_row(row, deck, job.routine, count.shuffles, job.options, count.distance);
  // JSON readers hold whole numbers of up to 15 digits exactly.
  const bool small_order = count.order && count.order->size() <= 15;
  row.insert(row.end(),
             {text_cell(job.threshold), count_cell(count.at_least), count_cell(count.at_most),
              flag_cell(count.never), count.never ? text_cell(count.reason) : Cell{},
              small_order ? Cell{Cell::Type::literal, *count.order} : integer_cell(count.order),
              count_cell(advice.if_distinct.value_or(count).shuffles)});
  add_later_cells(row, job.options, count.distance);
  add_likely_counts(row, count);
  if (!in_full) return row;
  row.insert(row.end(),
             {has_rules_of_thumb(job, deck) ? number_cell(cutoff_shuffles(deck.cards())) : Cell{},
              standards_cell(job, deck, advice), nearby_cell(job, deck, advice)});
  return row;
}

Table recommend_results(const RecommendJob& job, const Writing& writing) {
  const std::vector<Advice>& all = job.advice(writing);
  std::vector<std::string> fields = distance_fields(job.options);
  const std::size_t shared_fields = fields.size();
  fields.insert(fields.end(), {"threshold", "at_least", "at_most", "never", "reason", "order",
                               "shuffles_if_distinct"});
  fields = with_likely_counts(with_later_fields(std::move(fields)));
  if (writing.in_full()) fields.insert(fields.end(), {"cutoff", "standards", "nearby"});
  return {fields, [&job, &all, shared_fields, in_full = writing.in_full()](const RowSink& sink) {
            for (std::size_t i = 0; i < all.size(); ++i) {
              sink(recommend_row(job, job.decks[i], all[i], shared_fields, in_full));
            }
          }};
}
}  // namespace

Outcome run_recommend(Invocation& invocation) {
  RecommendJob job{read_deck_operands(invocation), read_routine(invocation),
                   read_threshold(invocation), read_distance_options(invocation, 6),
                   invocation.has("step-ups")};
  const Threshold threshold = job.limit();
  if (job.step_ups)
    job.decks =
        step_ups(job.decks, job.routine, threshold, invocation.context(), view_in(job.options));
  return outcome_of(std::move(job), recommend_results, recommend_document);
}

Command recommend_command() {
  const Option step_ups{"step-ups", "", "keep only the decks at which the count changes"};
  return {
      .name = "recommend",
      .summary = "How many shuffles?",
      .description =
          "Gives the fewest shuffles whose distance is at most the threshold, decided exactly, and "
          "the counts under other standards. Where only bounds are proved it samples, and gives a "
          "count or a range with its confidence; "
          "for a routine that cannot mix it says never.",
      .operands = "DECK...",
      .least_operands = 1,
      .most_operands = SIZE_MAX,
      .options = joined(
          {{threshold_option(), routine_option(), step_ups}, view_options(), distance_options()}),
      .formats = document_formats(),
      .examples = {{"riffle recommend commander", "a 99-card Commander deck"},
                   {"riffle recommend 40 60 --threshold classic",
                    "as good as 52 cards after seven"},
                   {"riffle recommend 52 --threshold 1%", "within 1% of perfectly mixed"},
                   {"riffle recommend 52 --deal 5", "when only one poker hand matters"},
                   {"riffle recommend 2..1000 --step-ups", "the sizes that need one riffle more"},
                   {"riffle recommend 52 --routine faro-out", "a shuffle that never mixes"}},
  };
}
}  // namespace riffle::commands
