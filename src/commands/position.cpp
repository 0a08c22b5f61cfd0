#include "riffle/position.hpp"

#include <array>

#include "commands/answer.hpp"
#include "commands/position_job.hpp"
#include "commands/shared_options.hpp"
#include "number/parse.hpp"
#include "simulate/start_deck.hpp"

namespace riffle::commands {
PositionChances position_chances(const PositionJob& job, const Precision& precision,
                                 const Context& context) {
  PositionChances chances;
  const std::int64_t cards = job.deck.cards();
  if (job.card) {
    chances.push_back(
        card_positions(cards, *job.card, job.routine, job.shuffles, precision, context));
    return chances;
  }
  position_matrix(
      cards, job.routine, job.shuffles,
      [&](std::int64_t /*card*/, const std::vector<Decimal>& row) { chances.push_back(row); },
      precision, context);
  return chances;
}

Table position_results(const PositionJob& job) {
  const PositionChances& chances = job.chances;
  Table table{{"card", "position", "value"}};
  if (job.precision.fraction) table.columns.emplace_back("fraction");
  Row row(table.columns.size());
  for (const std::string& field : view_fields()) table.columns.push_back(field);
  for (const Cell& cell : view_cells(job.view)) row.push_back(cell);
  table.columns.insert(table.columns.end(), {"card_kind", "hand"});
  row.resize(table.columns.size());
  table.rows = [&job, &chances, row](const RowSink& sink) mutable {
    for (std::size_t card = 0; card < chances.size(); ++card) {
      row[0] = count_cell(job.card.value_or(card + 1));
      if (!job.kinds.empty()) row[row.size() - 2] = text_cell(job.kinds[card]);
      for (std::size_t position = 0; position < chances[card].size(); ++position) {
        row[1] = count_cell(position + 1);
        row[2] = number_cell(chances[card][position].value);
        if (job.precision.fraction) row[3] = number_cell(chances[card][position].fraction);
        if (job.dealt) row.back() = count_cell(job.dealt->hand_at(position));
        sink(row);
      }
    }
  };
  return table;
}

std::vector<std::int64_t> summarised_cards(const PositionJob& job) {
  if (job.card || job.deck.cards() == 1) return {job.card.value_or(1)};
  return {1, job.deck.cards()};
}

CardSummary summary_of(const PositionJob& job, std::int64_t card, const Context& context) {
  Precision precision = job.precision;
  precision.fraction = false;
  return card_summary(job.deck.cards(), card, job.routine, job.shuffles, precision, context);
}

std::vector<std::pair<std::string, StretchChance>> named_stretches(const CardSummary& summary) {
  constexpr std::array half_names{"in the top half", "in the bottom half"};
  constexpr std::array quarter_names{"in the top quarter", "in the second quarter",
                                     "in the third quarter", "in the bottom quarter"};
  std::vector<std::pair<std::string, StretchChance>> named{{"where it began", summary.in_place}};
  for (std::size_t i = 0; i < summary.halves.size(); ++i) {
    named.emplace_back(half_names.at(i), summary.halves[i]);
  }
  for (std::size_t i = 0; i < summary.quarters.size(); ++i) {
    named.emplace_back(quarter_names.at(i), summary.quarters[i]);
  }
  return named;
}

namespace {
Details position_details(const PositionJob& job, const Writing& writing) {
  std::vector<Row> cards;
  for (const std::int64_t card : summarised_cards(job)) {
    const CardSummary summary = summary_of(job, card, writing.context);
    std::vector<Row> rows;
    for (const auto& [name, stretch] : named_stretches(summary)) {
      rows.push_back({text_cell(name), count_cell(stretch.first), count_cell(stretch.last),
                      number_cell(stretch.chance.value), number_cell(stretch.fair.value)});
    }
    cards.push_back(
        {count_cell(card), number_cell(summary.distance.value),
         nested_cell({{"name", "first", "last", "value", "fair"}, stored_rows(std::move(rows))})});
  }
  Details details{
      {"summary", nested_cell({{"card", "distance", "stretches"}, stored_rows(std::move(cards))})}};
  if (job.dealt) details.push_back({"hands", nested_cell(job.dealt->results())});
  return details;
}

/// The names or numbers of the kinds of these cards; none if all are distinct and have no names.
std::vector<std::string> kinds_at_start(const PositionJob& job, std::span<const Card> cards) {
  const StartDeck start = read_start_deck(job.deck, job.view.start);
  std::vector<std::string> kinds;
  if (job.deck.kinds().empty() && start.names.empty()) return kinds;
  for (const Card card : cards) {
    const Card kind = start.faces[card];
    kinds.push_back(start.names.empty() ? std::to_string(kind + 1) : start.names[kind]);
  }
  return kinds;
}
}  // namespace

Outcome run_position(Invocation& invocation) {
  PositionJob job{read_deck_operand(invocation), read_routine(invocation),
                  read_shuffles(invocation),     std::nullopt,
                  read_precision(invocation),    read_view_options(invocation)};
  if (const auto card = invocation.value("card")) {
    job.card = parse_whole(*card, 1, job.deck.cards(), "--card");
  }
  const std::optional<Deal> deal = read_deal(job.view.deal, job.view.dealing);
  if (deal) require_fits(*deal, job.deck.cards());
  job.chances = position_chances(job, job.precision, invocation.context());
  const std::vector<Card> cards =
      job.card ? std::vector{static_cast<Card>(*job.card - 1)} : sorted_deck(job.deck.cards());
  job.kinds = kinds_at_start(job, cards);
  if (deal) {
    job.dealt.emplace(job.deck.cards(), job.routine, job.shuffles, cards, *deal, job.precision,
                      invocation.context());
  }
  return outcome_of(std::move(job), position_results, position_document, position_details);
}

Command position_command() {
  return {
      .name = "position",
      .summary = "Where does one card go?",
      .description =
          "Gives the chance of each position for one card, correctly rounded, under any routine; "
          "and the chance that it is where it began, and in each half and quarter, beside a fair "
          "deck's. Without --card it gives the whole card-by-position matrix, which svg and html "
          "draw as a heat map. One card's distance from uniform is only a lower bound for the "
          "deck's. With --deal it also gives the chance of each hand.",
      .operands = "DECK",
      .least_operands = 1,
      .most_operands = 1,
      .options = joined({{{"card", "N", "the card that began N-th from the top (default: all)"},
                          shuffles_option(),
                          routine_option()},
                         view_options(),
                         precision_options(),
                         {explain_option()}}),
      .formats = all_formats(),
      .examples = {{"riffle position 60 --card 1 -k 4", "the top card after four riffles"},
                   {"riffle position 52 --card 52 --routine \"big-blue-disk*3\"",
                    "the bottom card under another routine"},
                   {"riffle position 52 -k 3 -o cards.svg", "a heat map of every card"}},
  };
}
}  // namespace riffle::commands
