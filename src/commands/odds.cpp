#include <fmt/format.h>

#include <algorithm>

#include "base/limits.hpp"
#include "base/text/strings.hpp"
#include "commands/answer.hpp"
#include "commands/odds_report.hpp"
#include "commands/sampling_options.hpp"
#include "commands/shared_options.hpp"

namespace riffle::commands {
namespace {
OddsOptions read_odds_options(const Invocation& invocation, bool summary) {
  const Sampling sampling = read_sampling(invocation);
  OddsOptions options{.precision = read_precision(invocation),
                      .effort = sampling.effort,
                      .confidence = sampling.confidence,
                      .seed = read_seed(invocation),
                      .may_skip = summary};
  // A summary is for a first look, and wider intervals take far less time.
  if (summary) options.width = 0.02;
  return options;
}

std::vector<GameQuestion> questions_that_fit(const Game& game, Invocation& invocation) {
  std::vector<GameQuestion> questions;
  for (const QuestionType& type : question_types()) {
    if (misfit(type, game)) continue;
    try {
      questions.push_back(make_game_question(type, game));
    } catch (const LimitExceeded& error) {
      invocation.tell(fmt::format("Left out '{}': {}.", type.name, error.what()));
    }
  }
  return questions;
}

/// Says where the user may have meant another question or another deck.
void tell_of_idle_options(Invocation& invocation, const QuestionType& type, const Game& game) {
  for (const auto& [option, used] :
       {std::pair("kind", type.needs.kind), {"deal", type.needs.deal}}) {
    if (used || !invocation.has(option)) continue;
    invocation.tell(fmt::format("--{} plays no part in the question '{}'.", option, type.name));
  }
  if (type.needs.kind && !game.has_repeats() && !invocation.has("kind")) {
    invocation.tell(
        "All cards of this deck are distinct, so this follows one card. To count lands or the "
        "like, give the deck by its kinds, as in 24+36.");
  }
}

/// The name or the number of the kind that the question counts, if it counts one.
Cell counted_kind_cell(const Game& game, const GameQuestion& question) {
  if (question.name.empty() || !find_question_type(question.name).needs.kind) return {};
  const std::vector<std::string>& names = game.deck.kind_names();
  return text_cell(names.empty() ? std::to_string(game.kind + 1) : names[game.kind]);
}

Details odds_fields(const OddsReport& report, const GameQuestion& question, std::int64_t shuffles,
                    const Odds& odds, const GameOutcome& outcome, const Decimal& found) {
  const bool sampled = odds.samples > 0;
  const auto if_sampled = [sampled](const Cell& cell) { return sampled ? cell : Cell{}; };
  const OddsOptions& options = report.options;
  const Decimal fair = to_decimal(outcome.fair, options.precision);
  Details fields{
      {"deck", text_cell(report.game->deck.name())},
      {"cards", count_cell(report.game->cards())},
      {"routine", text_cell(report.routine.text())},
      {"shuffles", count_cell(shuffles)},
      {"question", text_cell(std::string(question.name))},
      {"outcome", text_cell(outcome.name)},
      {"kind", text_cell(sampled ? "estimate" : "exact")},
      {"value", number_cell(found.value)},
      {"lower", number_cell(found.lower)},
      {"upper", number_cell(found.upper)},
      {"fair", number_cell(fair.value)},
      {"method", text_cell(odds.strategy.empty()
                               ? odds.route
                               : fmt::format("{}, guessing {}", odds.route, odds.strategy))},
      {"confidence", if_sampled(number_cell(fmt::format("{}", options.confidence)))},
      {"seed", if_sampled(integer_cell(std::to_string(options.seed)))}};
  if (options.precision.fraction) {
    fields.emplace_back("fraction", number_cell(found.fraction));
    fields.emplace_back("fair_fraction", number_cell(fair.fraction));
  }
  const Row view = view_cells(report.view);
  for (std::size_t i = 0; i < view.size(); ++i) fields.emplace_back(view_fields()[i], view[i]);
  fields.emplace_back("card_kind", counted_kind_cell(*report.game, question));
  return fields;
}

/// A row for each outcome of each answer; or, with `totals`, for each running total.
Table odds_table(const OddsReport& report, bool totals) {
  Table table = one_row(odds_fields(report, {}, 0, {}, {}, {}));
  table.rows = [&report, totals](const RowSink& sink) {
    for (std::size_t q = 0; q < report.questions.size(); ++q) {
      const GameQuestion& question = report.questions[q];
      const std::vector<GameOutcome> outcomes = totals ? fair_totals(question) : question.outcomes;
      for (std::size_t i = 0; i < report.counts.size(); ++i) {
        const Odds& odds = report.odds[q][i];
        const std::vector<Decimal>& found = totals ? odds.totals : odds.outcomes;
        for (std::size_t j = 0; j < found.size(); ++j) {
          one_row(odds_fields(report, question, report.counts[i], odds, outcomes[j], found[j]))
              .rows(sink);
        }
      }
    }
  };
  return table;
}

Table odds_results(const OddsReport& report) { return odds_table(report, false); }

Details odds_details(const OddsReport& report) {
  if (std::ranges::none_of(report.questions, &GameQuestion::running_totals)) return {};
  return {{"or_fewer", nested_cell(odds_table(report, true))}};
}
}  // namespace

Outcome run_odds(Invocation& invocation) {
  const bool summary = invocation.operands().size() == 1;
  const QuestionType* type = summary ? nullptr : &find_question_type(invocation.operands()[1]);
  const Deck deck = read_deck_operand(invocation);
  require_in_range(deck.cards(), 1, limits::checked_cards, "for odds, the number of cards");
  const ViewOptions view = read_view_options(invocation);
  OddsReport report{
      std::make_shared<Game>(make_game(deck, read_view(deck, view), invocation.value("kind"))),
      view,
      read_routine(invocation),
      read_shuffle_counts(invocation, invocation.has("routine") ? "1" : "0..10"),
      read_odds_options(invocation, summary),
      summary};
  report.questions = summary ? questions_that_fit(*report.game, invocation)
                             : std::vector{make_game_question(*type, *report.game)};
  if (!summary) tell_of_idle_options(invocation, *type, *report.game);
  report.odds = find_odds(report.questions, deck.cards(), report.routine, report.counts,
                          report.options, invocation.context());
  return outcome_of(std::move(report), odds_results, odds_document, odds_details);
}

Command odds_command() {
  return {
      .name = "odds",
      .summary = "What does the shuffle do to my game?",
      .description =
          "Answers a player's question after each number of shuffles, beside the answer for a "
          "perfectly mixed deck. QUESTION is hand, shape, neighbours, matches, clump, guess, "
          "guess-blind or new-age, as 'riffle list questions' describes them; without one, all "
          "that fit the deck are summed up. An answer is exact where it can be, and otherwise an "
          "interval from simulated decks. DECK may be kinds with repeats, such as 24+36, or a deck "
          "list.",
      .operands = "DECK [QUESTION]",
      .least_operands = 1,
      .most_operands = 2,
      .options = joined({{{"shuffles", "COUNTS",
                           "how often the routine is done, such as 7 or 0..8 (default: 0..10, or 1 "
                           "with --routine)",
                           'k'},
                          routine_option(),
                          {"kind", "KIND",
                           "the kind that hand and clump count, by name or number (default: the "
                           "first)"}},
                         view_options(),
                         sampling_options(),
                         {{"seed", "SEED", "a whole number that repeats an estimate (default: 0)"}},
                         precision_options(),
                         {explain_option()}}),
      .formats = all_formats(),
      .examples = {{"riffle odds 24+36 hand --deal 7 -k 0..8", "lands in the opening hand"},
                   {"riffle odds zar neighbours -k 0..8", "old neighbours that are left"},
                   {"riffle odds 52 guess --routine \"shelf(10)\"", "a casino's machine"},
                   {"riffle odds 24+36 -k 3,7", "every question that fits the deck"}},
  };
}
}  // namespace riffle::commands
