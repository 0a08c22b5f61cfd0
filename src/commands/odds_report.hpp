#pragma once
#include <memory>
#include <vector>

#include "commands/view_options.hpp"
#include "odds/odds.hpp"

namespace riffle::commands {
/// What `riffle odds` was asked, and what it found.
struct OddsReport {
  /// The questions refer to it.
  std::shared_ptr<const Game> game;
  ViewOptions view;
  Routine routine;
  std::vector<std::int64_t> counts;
  OddsOptions options;
  /// No question was named, so all that fit were asked.
  bool summary = false;
  std::vector<GameQuestion> questions{};
  /// By question, and then by count.
  std::vector<std::vector<Odds>> odds{};
};

[[nodiscard]] Document odds_document(const OddsReport& report, const Writing& writing);
[[nodiscard]] Plot odds_plot(const OddsReport& report, std::size_t question);
}  // namespace riffle::commands
