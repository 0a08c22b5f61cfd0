#pragma once
#include "commands/position_hands.hpp"
#include "commands/view_options.hpp"
#include "riffle/position.hpp"

namespace riffle::commands {
/// For each card that was asked for, the chance of each position.
using PositionChances = std::vector<std::vector<Decimal>>;

struct PositionJob {
  Deck deck;
  Routine routine;
  std::int64_t shuffles;
  /// Absent for the whole matrix.
  std::optional<std::int64_t> card;
  Precision precision;
  ViewOptions view;
  PositionChances chances{};
  /// For a deck with repeats or names, the kind of each card that was asked for.
  std::vector<std::string> kinds{};
  std::optional<DealtCards> dealt{};
};

[[nodiscard]] PositionChances position_chances(const PositionJob& job, const Precision& precision,
                                               const Context& context);
[[nodiscard]] Table position_results(const PositionJob& job);
/// The card that was asked for, or else the two end cards.
[[nodiscard]] std::vector<std::int64_t> summarised_cards(const PositionJob& job);
[[nodiscard]] CardSummary summary_of(const PositionJob& job, std::int64_t card,
                                     const Context& context);
[[nodiscard]] std::vector<std::pair<std::string, StretchChance>> named_stretches(
    const CardSummary& summary);

[[nodiscard]] Document position_document(const PositionJob& job, const Writing& writing);
}  // namespace riffle::commands
