#include <algorithm>
#include <utility>

#include "base/text/strings.hpp"
#include "number/integers.hpp"
#include "number/interval.hpp"
#include "steps/riffles/shaped_riffle.hpp"
#include "steps/step_type.hpp"

namespace riffle {
namespace {
constexpr std::string_view interleave_usage = "interleave, interleave(SD)";
constexpr std::int64_t widest_gaussian = 1'000'000;
constexpr double most_gaussian_cuts = 100'000;

/// A cut's weight is the whole number nearest to 2^64 times the chance that a Gaussian about the
/// middle rounds to it. A deviation of 0 halves the deck, with an odd card in the top packet.
class GaussianCut final : public CutLaw {
 public:
  explicit GaussianCut(Rational deviation) : deviation_(std::move(deviation)) {}

  Size size(std::int64_t cards) const override {
    if (deviation_ == 0) return {1, 1};
    return {std::min(static_cast<double>(cards), 2.0 * static_cast<double>(radius())) + 1, 64};
  }

  CutTable table(std::size_t cards) const override {
    if (deviation_ == 0) return {(cards + 1) / 2, {1}};
    if (size(static_cast<std::int64_t>(cards)).cuts > most_gaussian_cuts) {
      throw LimitExceeded("interleave(SD) on 100,000 cards or more needs an SD below 4,999");
    }
    CutTable table{.least = cards / 2 - std::min(cards / 2, radius())};
    for (std::size_t cut = table.least; cut <= cards - table.least; ++cut) {
      table.weights.push_back(2 * cut <= cards ? weight(Integer(cards - 2 * cut))
                                               : table.weights[cards - cut - table.least]);
    }
    table.trim();
    return table;
  }

 private:
  /// Every weight this far from the middle is 0: the tail past 10 deviations is below 2^-76.
  std::size_t radius() const {
    return Integer(10 * numerator(deviation_) / denominator(deviation_)).convert_to<std::size_t>() +
           2;
  }

  /// For a cut that is half_cards / 2 from the middle.
  Integer weight(const Integer& half_cards) const {
    for (long bits = 96;; bits *= 2) {
      const Interval unit = Interval(deviation_, bits) * sqrt(Interval(8, bits));
      const Interval twice_chance = erf(Interval(Integer(half_cards + 1), bits) / unit) -
                                    erf(Interval(Integer(half_cards - 1), bits) / unit);
      const Interval scaled = twice_chance * Interval(0x1p63, bits);
      Integer low;
      Integer high;
      mpfr_get_z(raw(low), &scaled.get()->left, MPFR_RNDN);
      mpfr_get_z(raw(high), &scaled.get()->right, MPFR_RNDN);
      if (low == high) return low;
    }
  }

  Rational deviation_;
};

/// Peter Dudey's and Andrew Bromage's strict alternation, top packet first.
class Interleave final : public ShapedRiffle {
 public:
  explicit Interleave(const Rational& deviation)
      : ShapedRiffle(std::make_unique<GaussianCut>(deviation), {.longest_run = 1, .certain = true}),
        deviation_(deviation) {}

  std::string text() const override {
    return deviation_ == 0 ? "interleave" : "interleave(" + argument_text(deviation_) + ")";
  }
  Family family() const override {
    if (deviation_ == 0) return family::Fixed{};
    return family::Other{};
  }

 private:
  Drop drop(const Packets& packets) const override {
    return {packets.run == 0 ? Packet::top : other(packets.last)};
  }

  Rational deviation_;
};

std::shared_ptr<const Step> make_interleave(std::span<const StepArgument> arguments) {
  require_arguments(arguments, 0, 1, interleave_usage);
  const Rational deviation = arguments.empty() ? Rational(0) : arguments[0].value;
  if (deviation < 0 || deviation > widest_gaussian || bit_length(denominator(deviation)) > 63) {
    throw InvalidInput("interleave(SD) needs a standard deviation from 0 to " +
                       with_commas(widest_gaussian) + " cards, with at most 18 decimal places");
  }
  return std::make_shared<Interleave>(deviation);
}
}  // namespace

StepType interleave_type() {
  return {"interleave",
          interleave_usage,
          "halve the deck, exactly or with a Gaussian error of SD cards, and alternate strictly "
          "(Peter Dudey, Andrew Bromage)",
          {"interleave", "interleave(1)", "interleave(0.3)", "interleave(20)"},
          make_interleave};
}
}  // namespace riffle
