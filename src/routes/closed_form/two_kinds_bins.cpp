// Total variation for two kinds, from a histogram of the weights. It is the sum of (fair - weight)+
// over the arrangements, and a weight is a sum of steps, one for each black. Each step is rounded
// at random to a whole number of bins, up or down so that its mean is kept. That can only raise the
// sum, by Jensen's inequality. And the true shortfall of the arrangements whose rounded weight is
// below the fair one is at most the sum. The two differ by about the square of a bin's width.
#include <algorithm>
#include <cmath>
#include <tuple>

#include "base/work.hpp"
#include "deck/kinds.hpp"
#include "measures/rounded_law.hpp"
#include "routes/closed_form/routes.hpp"
#include "routes/closed_form/shared.hpp"
#include "routes/closed_form/two_kinds.hpp"

namespace riffle {
namespace {
/// A step is cut to this many bits below the point, so that it and its two chances are exact.
constexpr int step_bits = 30;
constexpr double seconds_a_bin = 7.5e-10;

/// Ways to fill the top places, by their rounded weight: how many are expected in each bin, and the
/// sum of their true weights. Weights never fall, so those past the last bin are dropped.
class WeightHistogram {
 public:
  explicit WeightHistogram(std::size_t bins) : ways_(bins + 1), weights_(bins + 1) {}

  void add_empty_deck() { ways_[reached_ = 1] = 1; }

  /// Adds the ways of `before`, each made heavier by `step` bins. A term meets at most 5 roundings.
  void extend(const WeightHistogram& before, double step) {
    const auto whole = static_cast<std::size_t>(step);
    const double up = step - static_cast<double>(whole);
    const double down = 1 - up;
    const std::size_t last = std::min(before.reached_ + 1, ways_.size() - 1 - whole);
    for (std::size_t i = 1; i <= last; ++i) {
      const double ways = down * before.ways_[i] + up * before.ways_[i - 1];
      ways_[i + whole] += ways;
      weights_[i + whole] += down * before.weights_[i] + up * before.weights_[i - 1] + step * ways;
    }
    reached_ = std::max(reached_, last + whole);
  }

  /// Encloses the sum of (bins - weight)+, after this many cards.
  [[nodiscard]] Interval shortfall(std::int64_t cards) const {
    const auto bins = static_cast<double>(ways_.size() - 1);
    double ways = 0;
    double weights = 0;
    double rounded_shortfall = 0;
    for (std::size_t i = 1; i <= reached_; ++i) {
      ways += ways_[i];
      weights += weights_[i];
      rounded_shortfall += ways;
    }
    rounded_shortfall += ways * (bins - static_cast<double>(reached_));
    const RoundingError error{(5 * static_cast<double>(cards) + 2 * bins + 2) * unit_roundoff};
    constexpr long bits = 96;
    const Interval cut_off(std::ldexp(static_cast<double>(cards), -step_bits), bits);
    const Interval least = error.enclose_sum(ways, bits) * (Interval(bins, bits) - cut_off) -
                           error.enclose_sum(weights, bits);
    return hull(least.lower(), error.enclose_sum(rounded_shortfall, bits).upper());
  }

 private:
  /// Bin b is element b + 1, and element 0 stays empty.
  std::vector<double> ways_;
  std::vector<double> weights_;
  /// The later elements are empty too.
  std::size_t reached_ = 0;
};

Interval variation_by_bins(const Question& question, std::int64_t bins, const Context& context) {
  const TwoKindLaw law = two_kind_law(question, context);
  const Rational room = ratio(law.denominator, count_arrangements(question.form_deck)) - law.base;
  // With the rarer kind as the blacks there are fewer histograms, and fewer steps to round.
  const TwoKindLaw::Grid steps =
      black_weights(law.pair.size() < law.pair.front().size() ? upside_down(law.pair) : law.pair);
  const Integer fair = Integer(bins) << step_bits;

  // Element y is for y blacks and the reds so far. A red adds nothing, so the row carries over.
  std::vector<WeightHistogram> row(steps.front().size() + 1, WeightHistogram(bins));
  row.front().add_empty_deck();
  for (std::size_t x = 0; x < steps.size(); ++x) {
    checkpoint(context, "binning arrangements",
               static_cast<double>(x) / static_cast<double>(steps.size()));
    for (std::size_t y = 0; y < steps[x].size(); ++y) {
      const Integer step = steps[x][y] * fair * denominator(room) / numerator(room);
      if (step < fair) row[y + 1].extend(row[y], std::ldexp(step.convert_to<double>(), -step_bits));
    }
  }
  const Interval shortfall = row.back().shortfall(question.form_deck.cards());
  return shortfall * Interval(room / (law.denominator * bins), shortfall.bits());
}

struct BinPlan {
  std::int64_t bins;
  bool meets_goal;
  Cost cost;
};

BinPlan plan_bins(const Deck& deck, const Goal& goal) {
  constexpr Cost most{.seconds = 1, .bytes = 1.2e8};
  constexpr double fewest_bins = 2048;
  constexpr double most_bins = 1 << 19;
  // Each guard bit costs two fifths more, so a first try leaves out half of them.
  constexpr long spare_bits = 7;
  const std::int64_t pairs = deck.kinds()[0] * deck.kinds()[1];
  const auto blacks = static_cast<double>(std::ranges::min(deck.kinds()));
  const Cost each{seconds_a_bin * (static_cast<double>(pairs) + 8 * blacks), 16 * (blacks + 2)};

  // The enclosure is about this wide, times the square of a bin's share of the whole.
  const double spread = blacks * std::sqrt(static_cast<double>(deck.cards())) / 12;
  const auto bits = static_cast<int>(std::min(goal.bits, 200L) - spare_bits);
  const double wanted = std::max(fewest_bins, std::sqrt(std::ldexp(spread, bits)));
  const double allowed =
      std::min({most_bins, most.seconds / each.seconds, most.bytes / each.bytes});
  auto bins = static_cast<std::int64_t>(std::max(fewest_bins, std::min(wanted, allowed)));
  // After many riffles all pairs weigh nearly alike. Then the steps are nearly whole.
  if (bins > pairs) bins -= bins % pairs;
  const auto count = static_cast<double>(bins);
  return {bins, wanted <= allowed, {each.seconds * count, each.bytes * count}};
}

std::optional<Cost> two_kinds_bins_cost(const Question& question, const Goal& goal) {
  // Counts of ways are doubles, and may magnify an underflow by this many bits.
  constexpr double most_log2_arrangements = 500;
  if (riffle_of_two_kinds(question) == nullptr || *question.measure != total_variation_measure ||
      goal.fraction || question.form_deck.cards() > limits::listed_cards ||
      log2_arrangements(question.form_deck) > most_log2_arrangements) {
    return std::nullopt;
  }
  const BinPlan plan = plan_bins(question.form_deck, goal);
  if (!plan.meets_goal) {
    // It gives what digits it can, unless the other route can give them all.
    const std::optional<Cost> halves = two_kinds_halves_route().cost(question, goal);
    if (halves && halves->affordable()) return std::nullopt;
  }
  return combined(two_kind_law_cost(question), plan.cost);
}

std::optional<Value> two_kinds_binned_variation(const Question& question, const Goal& goal,
                                                Workspace& workspace, const Context& context) {
  const std::int64_t bins = plan_bins(question.form_deck, goal).bins;
  const std::tuple key(question.form_deck.kinds(), std::get<form::Riffle>(question.form).packets,
                       bins);
  return workspace.get(key, [&] { return variation_by_bins(question, bins, context); });
}
}  // namespace

Route two_kinds_bins_route() {
  return {"binned-weights", two_kinds_bins_cost, two_kinds_binned_variation};
}
}  // namespace riffle
