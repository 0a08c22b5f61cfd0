#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <numeric>

#include "base/text/strings.hpp"
#include "commands/odds_report.hpp"
#include "commands/phrases.hpp"

namespace riffle::commands {
namespace {
double plotted_odds(const Decimal& number) {
  return number.value ? plotted(*number.value)
                      : (plotted(number.lower) + plotted(number.upper)) / 2;
}

/// One outcome against the count, in multiples of `unit`.
Plot::Series odds_by_count(const OddsReport& report, std::size_t question, std::size_t outcome,
                           std::string name, double unit = 1) {
  Plot::Series series{std::move(name)};
  for (std::size_t i = 0; i < report.counts.size(); ++i) {
    const std::vector<Decimal>& found = report.odds[question][i].outcomes;
    if (found.empty()) continue;
    series.points.push_back(
        {static_cast<double>(report.counts[i]), plotted_odds(found[outcome]) / unit});
  }
  return series;
}

Plot::Series fair_level(const OddsReport& report, double level) {
  const auto [least, most] = std::ranges::minmax(report.counts);
  const double margin = least == most ? 0.5 : 0;
  return {
      "fair deck",
      {{static_cast<double>(least) - margin, level}, {static_cast<double>(most) + margin, level}},
      Plot::Style::dashed};
}

/// Outcomes that are numbers lie along the axis, with a curve for each count.
void plot_by_outcome(Plot& plot, const OddsReport& report, std::size_t q) {
  const GameQuestion& question = report.questions[q];
  const bool alone = report.counts.size() == 1;
  plot.x_label = question.unit;
  plot.y_label = "chance";
  for (std::size_t i = 0; i < report.counts.size(); ++i) {
    Plot::Series series{counted(report.counts[i], shuffle_noun(report.routine)),
                        {},
                        alone ? Plot::Style::bars : Plot::Style::line};
    const std::vector<Decimal>& found = report.odds[q][i].outcomes;
    for (std::size_t j = 0; j < found.size(); ++j) {
      series.points.push_back({plotted(question.outcomes[j].name), plotted_odds(found[j])});
    }
    plot.series.push_back(std::move(series));
  }
  Plot::Series fair{"fair deck", {}, alone ? Plot::Style::points : Plot::Style::dashed};
  for (const GameOutcome& outcome : question.outcomes) {
    fair.points.push_back({plotted(outcome.name), outcome.fair.convert_to<double>()});
  }
  plot.series.push_back(std::move(fair));
}

/// Other outcomes get a curve each; only the commonest few can be told apart.
void plot_commonest(Plot& plot, const OddsReport& report, std::size_t q) {
  const std::vector<GameOutcome>& outcomes = report.questions[q].outcomes;
  std::vector<std::size_t> commonest(outcomes.size());
  std::iota(commonest.begin(), commonest.end(), 0);
  std::ranges::stable_sort(commonest, std::greater{}, [&](auto j) { return outcomes[j].fair; });
  commonest.resize(std::min<std::size_t>(commonest.size(), 7));
  plot.y_label = "chance / fair chance";
  for (const std::size_t j : commonest) {
    plot.series.push_back(
        odds_by_count(report, q, j, outcomes[j].name, outcomes[j].fair.convert_to<double>()));
  }
  plot.series.push_back(fair_level(report, 1));
}
}  // namespace

Plot odds_plot(const OddsReport& report, std::size_t question) {
  const GameQuestion& asked = report.questions[question];
  Plot plot{.title = asked.title,
            .x_label = shuffles_heading(report.routine),
            .y_label = asked.unit,
            .note = fmt::format("Deck: {}{}. Routine: {}.", deck_phrase(report.game->deck),
                                view_phrase(report.view), report.routine.text())};
  const auto is_number = [](const GameOutcome& outcome) {
    return outcome.name == std::to_string(outcome.score.value());
  };
  if (asked.has_one_figure()) {
    plot.series = {odds_by_count(report, question, 0, "shuffled deck"),
                   fair_level(report, asked.outcomes[0].fair.convert_to<double>())};
  } else if (std::ranges::all_of(asked.outcomes, is_number)) {
    plot_by_outcome(plot, report, question);
  } else {
    plot_commonest(plot, report, question);
  }
  if (std::ranges::any_of(report.odds[question], [](auto& odds) { return odds.samples > 0; })) {
    plot.note += " An estimate is drawn at the middle of its range.";
  }
  return plot;
}
}  // namespace riffle::commands
