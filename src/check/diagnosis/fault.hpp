#pragma once
#include <string>
#include <vector>

#include "simulate/sampler.hpp"

namespace riffle::checker {
/// Makes a shuffler afresh, for a deck of this size.
using FaultModel = std::function<ShuffleFunction(std::size_t cards)>;
/// The model of a shuffler that suits any size.
[[nodiscard]] inline FaultModel always(const ShuffleFunction& shuffler) {
  return [shuffler](std::size_t) { return shuffler; };
}

/// A known way to shuffle wrongly, with a model of it.
struct Fault {
  /// Stable: scripts may match it. Faults that come together are joined by "+".
  std::string name;
  /// What goes wrong, and how to put it right.
  std::string advice;
  FaultModel make;
  /// A deck depends on those before it.
  bool dependent = false;
  /// For a fault that lies only in how the log is written: puts the log right.
  std::function<Decks(const Decks& log)> reread{};
};

/// Faults in code that should be uniform. A name appears once for each of its usual forms.
[[nodiscard]] std::vector<Fault> uniform_faults();
/// Faults that are recognised by their marks; see patterns.hpp.
[[nodiscard]] Fault counter_seed_fault();
[[nodiscard]] Fault only_cut_fault();
/// K riffles offered as a uniform shuffle, for each K that can be told from one.
[[nodiscard]] std::vector<Fault> short_riffle_faults(std::size_t cards);

/// Faults that show in which decks repeat, and so need no model to be recognised.
[[nodiscard]] Fault short_seed_fault(int bits);
[[nodiscard]] Fault clock_seed_fault();
[[nodiscard]] Fault fixed_seed_fault();
[[nodiscard]] Fault rare_unshuffled_fault();

/// Wrong cuts, wrong drops and turning the deck over, alone and together, in this many riffles.
[[nodiscard]] std::vector<Fault> riffle_faults(int riffles);
/// The claim itself, written down otherwise, not reset, or done once more or once less.
[[nodiscard]] std::vector<Fault> misreadings(const Runs& claim);
/// What to try when no simpler fault of this many riffles fits: other counts, with those faults.
[[nodiscard]] std::vector<Fault> miscounted_riffle_faults(int riffles);

/// Shuffles each deck from the one before, instead of from the start order.
[[nodiscard]] FaultModel never_reset(const FaultModel& model);
}  // namespace riffle::checker
