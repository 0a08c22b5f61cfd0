#include <fmt/format.h>

#include "base/text/strings.hpp"
#include "commands/answer.hpp"
#include "commands/phrases.hpp"
#include "commands/position_job.hpp"

namespace riffle::commands {
namespace {
std::string position_setting(const PositionJob& job) {
  return setting_phrase(job.deck, job.routine, job.shuffles) + view_phrase(job.view);
}

Block position_figure(const PositionJob& job, const Context& context) {
  // Enough places to show a hundredth of a fair chance.
  const Precision needed{.digits = static_cast<int>(std::to_string(job.deck.cards()).size()) + 2};
  const bool coarse = job.precision.digits < needed.digits;
  const PositionChances finer = coarse ? position_chances(job, needed, context) : PositionChances{};
  const PositionChances& chances = coarse ? finer : job.chances;
  const auto cards = static_cast<double>(job.deck.cards());
  if (job.card) {
    Plot::Series bars{fmt::format("card {}", *job.card), {}, Plot::Style::bars};
    for (const Decimal& chance : chances.front()) {
      bars.points.push_back(
          {static_cast<double>(bars.points.size() + 1), plotted(chance.value.value_or("0"))});
    }
    const Plot::Series fair{"fair deck", {{1, 1 / cards}, {cards, 1 / cards}}, Plot::Style::dashed};
    return Plot{fmt::format("Card {} of {}", *job.card, position_setting(job)),
                "position, from the top",
                "chance",
                {bars, fair}};
  }
  HeatMap map{.title = "Each of " + position_setting(job),
              .x_label = "position, from the top",
              .y_label = "card, by where it began",
              .columns = chances.size(),
              .legend = "chance / fair chance"};
  for (const std::vector<Decimal>& row : chances) {
    for (const Decimal& chance : row) {
      map.ratios.push_back(plotted(chance.value.value_or("0")) * cards);
    }
  }
  return map;
}

/// The chances as a grid: a row for each position of one card, or a row for each card.
Table position_grid(const PositionJob& job) {
  const PositionChances& chances = job.chances;
  if (job.card) {
    Table table{{"position", "chance"}};
    if (job.precision.fraction) table.columns.emplace_back("fraction");
    table.rows = [all = position_results(job).rows,
                  width = std::ssize(table.columns)](const RowSink& sink) {
      all([&](const Row& row) { sink(Row(row.begin() + 1, row.begin() + 1 + width)); });
    };
    return table;
  }
  Table table{.columns = {"card"}, .span_heading = "position", .spanned_from = 1};
  for (std::size_t i = 1; i <= chances.size(); ++i) table.columns.push_back(std::to_string(i));
  table.rows = [&chances](const RowSink& sink) {
    for (std::size_t card = 0; card < chances.size(); ++card) {
      Row row{count_cell(card + 1)};
      for (const Decimal& chance : chances[card]) {
        row.push_back(chance_cell(chance));
      }
      sink(row);
    }
  };
  return table;
}

std::string followed_card_name(const PositionJob& job, std::int64_t card) {
  return card == 1                  ? "the old top card"
         : card == job.deck.cards() ? "the old bottom card"
                                    : fmt::format("card {}", card);
}

Table stretch_table(const std::string& name, const CardSummary& summary) {
  std::vector<Row> rows;
  for (const auto& [where, stretch] : named_stretches(summary)) {
    rows.push_back({text_cell(where),
                    text_cell(stretch.first == stretch.last
                                  ? std::to_string(stretch.first)
                                  : fmt::format("{} to {}", stretch.first, stretch.last)),
                    number_cell(stretch.chance.value), number_cell(stretch.fair.value)});
  }
  return {{name + " is", "positions", "chance", "fair deck"}, stored_rows(std::move(rows))};
}
}  // namespace

Document position_document(const PositionJob& job, const Writing& writing) {
  const std::string_view format = writing.format;
  if (format == "svg") return {"", {position_figure(job, writing.context)}};
  const std::string title =
      job.card ? fmt::format("Where card {} lies: {}", *job.card, position_setting(job))
               : fmt::format("Where each card lies: {}", position_setting(job));
  Answer answer(title, writing);
  answer.say(title);
  // On a terminal, a large grid would push everything before it off the screen.
  const bool grid_first = format == "text" && !job.card && job.deck.cards() > 60;
  if (grid_first) answer.say(position_grid(job));
  if (job.card && !job.kinds.empty()) {
    answer.say(fmt::format("Card {} is of the kind {}.", *job.card, job.kinds[0]));
  }
  if (job.dealt) answer.say(job.dealt->grid());
  std::vector<std::string> distances;
  for (const std::int64_t card : summarised_cards(job)) {
    const CardSummary summary = summary_of(job, card, writing.context);
    const std::string name = followed_card_name(job, card);
    answer.say(stretch_table(name, summary));
    distances.push_back(fmt::format("{} for {}", summary.distance.value.value_or(""), name));
  }
  answer.say(fmt::format("Distance {} ({}). That is only a lower bound for the whole deck{}.",
                         listed(distances, "and"), distance_scale,
                         job.deck.kinds().empty() ? "" : " with every card marked"));
  answer.assume(job.routine);
  answer.explain(
      "The measure is the total-variation distance of one card's position. Each card can look fair "
      "while the order is far from random.",
      job.deck.kinds().empty() ? ""
                               : "Cards of one kind are told apart here, so the figure says "
                                 "nothing of how well the kinds alone are mixed.");
  if (format == "html") answer.say(position_figure(job, writing.context));
  if (!grid_first) answer.say(position_grid(job));
  return answer.finish();
}
}  // namespace riffle::commands
