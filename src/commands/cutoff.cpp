#include "distance/cutoff.hpp"

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/text/strings.hpp"
#include "commands/answer.hpp"
#include "commands/distance_report.hpp"
#include "commands/phrases.hpp"
#include "commands/shared_options.hpp"
#include "number/parse.hpp"

namespace riffle::commands {
namespace {
constexpr const char* cutoff_title = "The cutoff: total variation against k − 1.5·log₂ n";
constexpr const char* cutoff_note =
    "Model: k ideal (Gilbert-Shannon-Reeds) riffles of n sorted cards. The offset is the number of "
    "riffles past the cutoff, 1.5·log₂ n, and the limit is the distance of a very large deck at "
    "that offset.";

struct CutoffPoint {
  std::int64_t shuffles;
  std::string offset;
  Distance distance;
  std::string limit;
};
struct CutoffCurve {
  Deck deck;
  std::vector<CutoffPoint> points{};
};
struct CutoffJob {
  DistanceOptions options;
  std::vector<CutoffCurve> curves{};
};

CutoffCurve cutoff_curve(const Deck& deck, const DistanceOptions& options, const Context& context) {
  if (!deck.kinds().empty()) {
    throw InvalidInput(fmt::format("the cutoff is for distinct cards; give {} in place of {}",
                                   deck.cards(), in_quotes(deck.name())));
  }
  CutoffCurve curve{deck};
  for (const std::int64_t k : counts_near_cutoff(deck.cards())) {
    curve.points.push_back({k, cutoff_offset(deck.cards(), k),
                            distance(deck, Routine(), k, options, context),
                            cutoff_limit(deck.cards(), k, options.precision)});
  }
  return curve;
}

Table cutoff_results(const CutoffJob& job) {
  std::vector<std::string> fields = distance_fields(job.options);
  std::vector<Row> rows;
  for (const CutoffCurve& curve : job.curves) {
    for (const CutoffPoint& point : curve.points) {
      Row& row = rows.emplace_back(fields.size());
      fill_distance_row(row, curve.deck, Routine(), point.shuffles, job.options, point.distance);
      row.insert(row.end(), {number_cell(point.offset), number_cell(point.limit)});
      add_later_cells(row, job.options, point.distance);
    }
  }
  fields.insert(fields.end(), {"offset", "limit"});
  return {with_later_fields(fields), stored_rows(std::move(rows))};
}

Document cutoff_document(const CutoffJob& job, const Writing& writing) {
  Plot plot{.title = cutoff_title,
            .x_label = "riffles past the cutoff",
            .y_label = "total-variation distance",
            .series = {{"limit"}},
            .note = cutoff_note};
  for (int eighths = -44; eighths <= 44; ++eighths) {
    plot.series[0].points.push_back({eighths / 8.0, cutoff_limit_at(eighths / 8.0)});
  }
  std::vector<Row> rows;
  for (const CutoffCurve& curve : job.curves) {
    plot.series.push_back({deck_phrase(curve.deck), {}, Plot::Style::points});
    for (const CutoffPoint& point : curve.points) {
      const std::string value = distance_phrase(point.distance);
      plot.series.back().points.push_back({plotted(point.offset), plotted(value)});
      rows.push_back({count_cell(curve.deck.cards()), count_cell(point.shuffles),
                      number_cell(point.offset), number_cell(value), number_cell(point.limit)});
    }
  }
  const Table table{
      {"cards", "riffles", "offset", "distance", "limit"},
      stored_rows(std::move(rows)),
      cutoff_title,
      {fmt::format("Distances are exact and correctly rounded: {}.", distance_scale), cutoff_note}};
  Answer answer(cutoff_title, writing);
  answer.say(std::move(plot));
  answer.say(table);
  answer.explain(meaning_note(job.options),
                 "At offset c the limit is 1 − 2Φ(−1/(4·√3·2^c)), where Φ is the standard normal "
                 "distribution function.");
  return answer.finish();
}
}  // namespace

Outcome run_cutoff(Invocation& invocation) {
  constexpr std::int64_t most_decks = 1000;
  const std::vector<Deck> decks = invocation.operands().empty()
                                      ? parse_deck_list("52 416 1e4 1e6 1e9")
                                      : read_deck_operands(invocation);
  require_in_range(std::ssize(decks), 1, most_decks, "the number of decks");
  CutoffJob job{{.precision = read_precision(invocation)}};
  for (const Deck& deck : decks) {
    job.curves.push_back(cutoff_curve(deck, job.options, invocation.context()));
  }
  return outcome_of(std::move(job), cutoff_results, cutoff_document);
}

Command cutoff_command() {
  std::vector<Option> options = precision_options();
  std::erase_if(options, [](const Option& option) { return option.name == "fraction"; });
  options.push_back(explain_option());
  return {
      .name = "cutoff",
      .summary = "The riffle's distance near its cutoff, beside the limit curve.",
      .description =
          "Gives total variation for the count nearest to 1.5 log2(cards) and the five on each "
          "side, with the value of the large-deck formula at each. The default decks run from 52 "
          "cards to a billion.",
      .operands = "[DECK...]",
      .most_operands = SIZE_MAX,
      .options = options,
      .formats = all_formats(),
      .examples = {{"riffle cutoff 52", "how far the limit formula is off at 52 cards"},
                   {"riffle cutoff -o cutoff.svg", "one curve for every size"}},
  };
}
}  // namespace riffle::commands
