#pragma once
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "riffle/context.hpp"
#include "riffle/deck.hpp"
#include "riffle/log.hpp"

// Fitting the step hand(...) to recorded riffles. Everything here is an estimate from the record.
// Sentences are for people, and may change between releases. See docs/hands.md.
namespace riffle {
struct FitOptions {
  ReadOptions read{};
  /// Leave out the records that one riffle cannot produce, and count them, rather than refuse.
  bool skip_slips = false;
};

/// One parameter of hand(...), in decimals.
struct HandParameter {
  /// "cut", "spread", "switch", "top" or "bottom".
  std::string name{};
  /// The value of greatest likelihood, and a 95% confidence interval.
  std::string value{};
  std::string lower{};
  std::string upper{};
  /// Its value in an ideal riffle, and the p-value of that.
  std::string ideal{};
  double p_value = 1;
  /// The record rules the ideal value out, allowing for all five tests.
  bool differs = false;
  std::string finding{};
};

/// One comparison of the fitted model with the record.
struct ModelCheck {
  struct Group {
    std::string name;
    double recorded;
    double expected;
  };
  /// "cuts", "runs", "depth", "packets", "balance" or "steadiness".
  std::string name{};
  double p_value = 1;
  /// The record rules the model out, allowing for all the checks.
  bool failed = false;
  std::string finding{};
  /// The switches of packet in each group compared; none for "cuts" and "steadiness".
  std::vector<Group> groups{};
};

/// The riffles with one size of top packet, in the record and by the fitted model.
struct CutCount {
  std::int64_t recorded = 0;
  double expected = 0;
};

struct HandFit {
  /// The fitted step, as text for a Routine. It applies to any deck size.
  std::string routine{};
  std::int64_t cards = 0;
  /// The riffles used, and how many of them left the deck unchanged with an unknown cut.
  std::int64_t riffles = 0;
  std::int64_t unchanged = 0;
  /// The line of each record that was left out as a slip.
  std::vector<std::int64_t> slips{};
  std::vector<HandParameter> parameters{};
  /// Element c is for a top packet of c cards. Unchanged decks are left out.
  std::vector<CutCount> cuts{};
  /// Those that the record is long enough for.
  std::vector<ModelCheck> checks{};
  /// No parameter differs and no check failed. About 98% of ideal records or more are found so.
  bool ideal = false;
  /// The intervals of both end cards reach no more than about 0.1 to each side.
  bool long_enough = false;
  /// What the reader assumed, guessed or left out.
  std::vector<std::string> notes{};
};

/// Fits recorded single riffles of 2 to 1,000 distinct cards, by maximum likelihood. The file holds
/// strings of drops or orders; "-" is standard input. Time is linear in the record.
/// @throws InvalidInput, which names the line; LimitExceeded; Interrupted.
[[nodiscard]] HandFit fit_hand(const std::string& path, const FitOptions& options = {},
                               const Context& context = {});
/// The same from a stream, which messages call `name`.
[[nodiscard]] HandFit fit_hand(std::istream& input, std::string_view name,
                               const FitOptions& options = {}, const Context& context = {});

struct OutlookOptions {
  /// The deck to be shuffled, of 2 to 1,000 cards; 0 means that of the record.
  std::int64_t cards = 0;
  /// Traces are looked for after this many riffles, from 1 to 100.
  std::int64_t riffles = 7;
  /// The total-variation distance to reach, as for recommend().
  std::string threshold = "1/2";
  /// Decks to simulate for sharper lower bounds, as in DistanceOptions; 0 for proved ones only.
  std::int64_t samples = 10'000;
  std::uint64_t seed = 0;
};

/// Something of the old order that may survive. Chances are decimals of three places.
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
};

/// What one hand needs. The counts are lower bounds: fewer riffles do not do, and these may not.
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

/// What the fitted hands leave unmixed, and how many riffles they need at least.
/// @throws InvalidInput, LimitExceeded, Interrupted
[[nodiscard]] HandOutlook hand_outlook(const HandFit& fit, const OutlookOptions& options = {},
                                       const Context& context = {});
}  // namespace riffle
