#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "base/text/strings.hpp"
#include "base/text/unicode.hpp"
#include "commands/answer.hpp"
#include "commands/odds_report.hpp"
#include "commands/phrases.hpp"
#include "commands/sampling_options.hpp"
#include "odds/strategies/strategies.hpp"

namespace riffle::commands {
namespace {
/// Null for an answer that was skipped.
Cell odds_cell(const std::vector<Decimal>& found, std::size_t outcome) {
  if (found.empty()) return {};
  const Decimal& number = found[outcome];
  return number.value ? chance_cell(number)
                      : number_cell(fmt::format("{} to {}", number.lower, number.upper));
}

Cell fair_odds_cell(const OddsReport& report, const GameOutcome& outcome) {
  return chance_cell(to_decimal(outcome.fair, report.options.precision));
}

/// The cells of one outcome: its names, its fair value, and then its value at each count.
Row outcome_row(const OddsReport& report, Row names, std::size_t question, std::size_t outcome,
                const GameOutcome& fair, std::vector<Decimal> Odds::*found = &Odds::outcomes) {
  names.push_back(fair_odds_cell(report, fair));
  for (const Odds& odds : report.odds[question]) names.push_back(odds_cell(odds.*found, outcome));
  return names;
}

/// Adds rows from outcome_row. In text, the counts that do not fit the page go into further tables.
void add_count_tables(Answer& answer, const OddsReport& report, std::vector<std::string> columns,
                      const std::vector<Row>& rows, const Writing& writing) {
  columns.emplace_back("fair deck");
  const std::size_t fixed = columns.size();
  for (const std::int64_t count : report.counts) columns.push_back(std::to_string(count));
  const auto width_of = [&](std::size_t column) {
    std::size_t width = display_width(columns[column]);
    for (const Row& row : rows) width = std::max(width, display_width(row[column].text));
    return width + 2;
  };
  std::size_t fixed_width = 0;
  for (std::size_t column = 0; column < fixed; ++column) fixed_width += width_of(column);

  for (std::size_t first = fixed, end = fixed; first < columns.size(); first = end) {
    for (std::size_t width = fixed_width; end < columns.size(); ++end) {
      width += width_of(end);
      if (writing.format == "text" && width > 82 && end > first) break;
    }
    const auto part_of = [&](const auto& whole) {
      std::vector part(whole.begin(), whole.begin() + fixed);
      part.insert(part.end(), whole.begin() + first, whole.begin() + end);
      return part;
    };
    std::vector<Row> parts(rows.size());
    std::ranges::transform(rows, parts.begin(), part_of);
    answer.say(Table{.columns = part_of(columns),
                     .rows = stored_rows(std::move(parts)),
                     .span_heading = shuffles_heading(report.routine),
                     .spanned_from = fixed});
  }
}

void add_single_outcome(Answer& answer, const OddsReport& report) {
  const GameQuestion& question = report.questions[0];
  std::vector<Row> rows;
  for (std::size_t i = 0; i < report.counts.size(); ++i) {
    rows.push_back({count_cell(report.counts[i]), odds_cell(report.odds[0][i].outcomes, 0),
                    fair_odds_cell(report, question.outcomes[0])});
  }
  answer.say(Table{{shuffles_heading(report.routine), question.unit, "fair deck"},
                   stored_rows(std::move(rows))});
}

void add_chances(Answer& answer, const OddsReport& report, const Writing& writing) {
  const GameQuestion& question = report.questions[0];
  const auto add = [&](const std::vector<GameOutcome>& outcomes, std::string_view more,
                       std::vector<Decimal> Odds::*found) {
    std::vector<Row> rows;
    for (std::size_t j = 0; j < outcomes.size(); ++j) {
      rows.push_back(outcome_row(report, {text_cell(fmt::format("{}{}", more, outcomes[j].name))},
                                 0, j, outcomes[j], found));
    }
    add_count_tables(answer, report, {question.unit}, rows, writing);
  };
  add(question.outcomes, "", &Odds::outcomes);
  if (!question.running_totals || question.outcomes.size() < 3) return;
  // The last total is always 1.
  std::vector<GameOutcome> totals = fair_totals(question);
  totals.pop_back();
  add(totals, "at most ", &Odds::totals);
}

void add_summary(Answer& answer, const OddsReport& report, const Writing& writing) {
  std::vector<Row> rows;
  Bullets meanings;
  for (std::size_t q = 0; q < report.questions.size(); ++q) {
    const GameQuestion& question = report.questions[q];
    const auto usual = std::ranges::max_element(question.outcomes, {}, &GameOutcome::fair);
    rows.push_back(outcome_row(report,
                               {text_cell(std::string(question.name)), text_cell(usual->name)}, q,
                               usual - question.outcomes.begin(), *usual));
    meanings.items.push_back(fmt::format(
        "{}: {}.{}", question.name, question.title,
        question.outcomes.size() > 1 ? " Shown is the chance of a fair deck's usual outcome."
                                     : ""));
  }
  add_count_tables(answer, report, {"question", "outcome"}, rows, writing);
  answer.say(std::move(meanings));
  answer.say(Paragraph{fmt::format(
      "Name a question after the deck to see all of its answer.{}",
      report.game->hand.empty() ? " Add --deal 7 to ask about a hand of 7 cards." : "")});
}

/// Says how the player of a guessing game plays, at each count.
std::string strategy_note(const OddsReport& report, std::size_t question) {
  std::map<std::string, std::vector<std::string>> counts;
  for (std::size_t i = 0; i < report.counts.size(); ++i) {
    const std::string& strategy = report.odds[question][i].strategy;
    if (!strategy.empty()) counts[strategy].push_back(std::to_string(report.counts[i]));
  }
  std::string note;
  for (const auto& [strategy, used] : counts) {
    const std::string when = counts.size() == 1 ? "" : " at -k " + listed(used, "and");
    note += fmt::format(
        "{}In '{}'{}, the player guesses {}{}.", note.empty() ? "" : " ",
        report.questions[question].name, when, strategy,
        strategy == likeliest_card ? ", which is best" : "; a better strategy may exist");
  }
  return note;
}

std::string odds_notes(const OddsReport& report) {
  bool sampled = false;
  bool skipped = false;
  bool lacks_fraction = false;
  for (std::size_t q = 0; q < report.questions.size(); ++q) {
    for (const Odds& odds : report.odds[q]) {
      sampled |= odds.samples > 0;
      skipped |= odds.outcomes.empty();
      lacks_fraction |= !odds.outcomes.empty() && !odds.outcomes[0].fraction;
    }
  }
  std::vector<std::string> notes;
  if (sampled) {
    notes.push_back(fmt::format(
        "A range is an estimate from simulated decks (seed {}). All ranges for one question and "
        "one count hold together, with {}.",
        report.options.seed, confidence_phrase(report.options.confidence)));
  }
  if (skipped) notes.emplace_back("A missing figure needs more --effort.");
  if (lacks_fraction && report.options.precision.fraction) {
    notes.emplace_back("Where digits are shown, the fraction is out of reach.");
  }
  return fmt::format("{}", fmt::join(notes, " "));
}

std::string odds_setting(const OddsReport& report) {
  const std::string routine = is_plain_riffle(report.routine)
                                  ? ""
                                  : fmt::format(", in rounds of '{}'", report.routine.text());
  const bool sorted = report.game->has_repeats() && report.view.start.empty();
  return fmt::format("Deck: {}{}{}{}.", deck_phrase(report.game->deck),
                     sorted ? ", starting sorted with the first kind on top" : "",
                     view_phrase(report.view), routine);
}
}  // namespace

Document odds_document(const OddsReport& report, const Writing& writing) {
  const std::string title =
      report.summary ? "What the shuffle leaves for a player to see" : report.questions[0].title;
  Answer answer(title, writing);
  answer.say(fmt::format("{}. {}", title, odds_setting(report)));
  if (report.summary) {
    add_summary(answer, report, writing);
  } else if (report.questions[0].has_one_figure()) {
    add_single_outcome(answer, report);
  } else {
    add_chances(answer, report, writing);
  }
  for (std::size_t q = 0; q < report.questions.size(); ++q) {
    answer.say(odds_plot(report, q));
  }
  answer.say(odds_notes(report));
  answer.assume(report.routine);
  for (std::size_t q = 0; q < report.questions.size(); ++q) {
    // The figure of one guessing game means little without the way in which it was played.
    report.summary ? answer.explain(strategy_note(report, q))
                   : answer.say(strategy_note(report, q));
  }
  answer.explain(
      "A fair deck is a perfectly mixed one. Single figures are exact, and correctly rounded.");
  return answer.finish();
}
}  // namespace riffle::commands
