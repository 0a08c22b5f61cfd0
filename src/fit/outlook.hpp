#pragma once
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "fit/findings.hpp"
#include "riffle/context.hpp"

namespace riffle {
/// As many decks as can be simulated in a moment: 10,000, and fewer past 100 cards.
[[nodiscard]] std::int64_t quick_samples(std::int64_t cards);

struct OutlookOptions {
  /// The deck to be shuffled, of 2 to 1,000 cards; 0 means that of the record.
  std::int64_t cards = 0;
  /// Traces are looked for after this many riffles, from 1 to 100.
  std::int64_t riffles = 7;
  /// The total-variation distance to reach, as for recommend().
  std::string threshold = "1/2";
  /// Decks to simulate for sharper lower bounds, as in DistanceOptions; 0 for proved ones only.
  std::int64_t samples = 0;
  std::uint64_t seed = 0;
  /// As in DistanceOptions. The hands share the effort, and the fitted one comes first.
  double effort = 0;
  double confidence = 0.99;
};

/// Something of the old order that may survive. Chances are decimals of one length.
struct Trace {
  /// "top", "bottom", "neighbours" or "position".
  std::string name{};
  /// The event, as a clause: "the top card is still on top".
  std::string event{};
  /// For the fitted hand, and the least and greatest among the three hands of HandOutlook::needs.
  std::string value{};
  std::string lower{};
  std::string upper{};
  /// For an ideal riffle, and for a uniformly random deck.
  std::string ideal{};
  std::string fair{};
  /// With a cut near the middle, or a strip into four packets, between the riffles.
  std::string with_cut{};
  std::string with_strip{};
  /// Whether `value`, `lower`, `upper`, `with_cut` and `with_strip` count as weak: above 1.5 times
  /// both `ideal` and `fair`.
  bool weak = false;
  bool surely_weak = false;
  bool possibly_weak = false;
  bool weak_with_cut = false;
  bool weak_with_strip = false;
  /// The chances, apart from `fair`, are shares of quick_samples() simulated decks.
  bool simulated = false;
};

/// What one hand needs.
struct HandNeed {
  /// "fitted"; "mildest" or "harshest", with each parameter at the mildest or the harshest value in
  /// its interval; or "ideal".
  std::string name{};
  std::string routine{};
  /// To reach the threshold. Absent where no count does, for `reason`.
  std::optional<std::int64_t> at_least{};
  /// A count that is proved to reach it, where there is one.
  std::optional<std::int64_t> at_most{};
  std::string reason{};
  /// As in a Recommendation; `sampled` says whether they rest on sampling.
  std::optional<std::int64_t> likely_at_least{};
  std::optional<std::int64_t> likely_at_most{};
  bool sampled = false;
  /// Until neither end card is in place more than twice as often as is fair; absent past 1,000.
  std::optional<std::int64_t> ends_at_least{};
  /// For drawing: element k is the chance that the card is in place after k riffles.
  std::vector<double> top_in_place{};
  std::vector<double> bottom_in_place{};
};

struct HandOutlook {
  std::int64_t cards = 0;
  /// The weakest first.
  std::vector<Trace> traces{};
  /// Fitted, mildest, harshest and ideal, in that order.
  std::vector<HandNeed> needs{};
};

/// What the fitted hands leave unmixed, and how many riffles they need.
/// @throws InvalidInput, LimitExceeded, Interrupted
[[nodiscard]] HandOutlook hand_outlook(const fit::FitResult& fit,
                                       const OutlookOptions& options = {},
                                       const Context& context = {});
}  // namespace riffle
