#pragma once
#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

#include "riffle/context.hpp"
#include "riffle/log.hpp"

// Fitting the step hand(...) to recorded riffles. Everything here is an estimate from the record.
// See docs/hands.md.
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
  /// The record rules out the value of an ideal riffle, allowing for the number of parameters.
  bool differs = false;
};

struct HandFit {
  /// The fitted step, as text for a Routine. It applies to any deck size.
  std::string routine{};
  std::int64_t cards = 0;
  /// The riffles used.
  std::int64_t riffles = 0;
  /// The line of each record that was left out as a slip.
  std::vector<std::int64_t> slips{};
  std::vector<HandParameter> parameters{};
  /// The record rules the fitted model out, which then only approximates these hands.
  bool misfit = false;
  /// What the reader assumed, guessed or left out, a sentence each.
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
}  // namespace riffle
