#pragma once
#include "base/background_tasks.hpp"
#include "check/statistics/statistic.hpp"

namespace riffle::checker {
struct BatteryResult {
  std::int64_t decks = 0;
  /// The strongest first. An impossible deck is the only outcome, with a log_p of minus infinity.
  std::vector<Outcome> outcomes;
  /// For each outcome, the log of its p-value after Holm's adjustment for the number of tests.
  std::vector<double> log_adjusted;
  /// How many decks the log was compared with, under a simulated claim.
  std::int64_t simulated = 0;

  [[nodiscard]] bool reject(double alpha) const;
  [[nodiscard]] bool reject(std::string_view test, double alpha) const;
};

/// Runs every statistic over a log. Decks are regrouped into blocks of a fixed size, and each chunk
/// of a block has its own random stream, so neither threads nor batches change a result.
/// It works in rounds: one block is filled while the one before is prepared, and the one before
/// that is tested.
class Battery {
 public:
  /// Keeps references to its arguments.
  Battery(const Setting& setting, const Context& context);

  /// Takes whole, masked decks, one for each line. Weights, if any, come with every call.
  void add(Cards decks, std::span<const std::int64_t> lines,
           std::span<const std::int64_t> weights = {});
  [[nodiscard]] bool has_impossible_deck();
  /// Call it once, after at least one deck. @throws LimitExceeded if the simulation is too long.
  [[nodiscard]] BatteryResult finish();

 private:
  void prepare_chunk(DeckBlock& block, std::size_t chunk) const;
  void note_prepared(const DeckBlock& block);
  void start_round();
  void catch_up();
  std::vector<Outcome> outcomes(std::int64_t decks) const;
  std::int64_t simulate(std::int64_t decks);

  const Setting& setting_;
  const Context& context_;
  std::vector<std::unique_ptr<Statistic>> statistics_;
  DeckBlock incoming_;
  DeckBlock preparing_;
  DeckBlock testing_;
  std::uint64_t log_hash_ = 0;
  std::int64_t impossible_ = 0;
  std::string first_impossible_;
  /// It is last, so that it ends before anything that it uses.
  BackgroundTasks round_;
};

/// The findings on decks that are already at hand.
[[nodiscard]] BatteryResult run_battery(const Setting& setting, const Decks& decks,
                                        const Context& context);
}  // namespace riffle::checker
