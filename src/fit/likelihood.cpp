#include "fit/likelihood.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "number/tails.hpp"

namespace riffle::fit {
namespace {
double floored_log(double chance) { return std::log(std::max(chance, 1e-300)); }

double log_power(double chance, std::int64_t count) {
  return count == 0 ? 0 : static_cast<double>(count) * floored_log(chance);
}

/// Outward from the mode, so that nothing overflows.
std::vector<double> binomial_chances(std::size_t cards, double share) {
  const auto n = static_cast<double>(cards);
  const std::size_t mode = std::min(cards, static_cast<std::size_t>((n + 1) * share));
  std::vector<double> chances(cards + 1);
  chances[mode] = 1;
  for (std::size_t count = mode; count < cards; ++count) {
    const auto k = static_cast<double>(count);
    chances[count + 1] = chances[count] * ((n - k) * share / ((k + 1) * (1 - share)));
  }
  for (std::size_t count = mode; count > 0; --count) {
    const auto k = static_cast<double>(count);
    chances[count - 1] = chances[count] * (k * (1 - share) / ((n - k + 1) * share));
  }
  const double total = std::accumulate(chances.begin(), chances.end(), 0.0);
  for (double& chance : chances) chance /= total;
  return chances;
}

/// The top packet falls whole, on top of the bottom one.
double log_chance_of_no_mixing(const Point& point, std::uint32_t cut, std::uint32_t cards) {
  if (cut == 0 || cut == cards) return 0;
  double sum = floored_log(choice_chance(point[hand::bottom], {cards - cut, cards}));
  const std::uint32_t below = cards - cut - 1;
  if (below == 0) return sum;
  sum += floored_log(choice_chance(point[hand::top], {cut, cut + below}));
  for (std::uint32_t above = 1; above < cut; ++above) {
    sum += floored_log(1 - choice_chance(point[hand::switching], {below, above + below}));
  }
  return sum;
}
}  // namespace

Point ideal_point() {
  Point point{};
  for (std::size_t i = 0; i < point.size(); ++i) point[i] = hand::parameters[i].ideal;
  return point;
}

std::vector<double> cut_chances(std::size_t cards, double share, double spread) {
  const double mean = static_cast<double>(cards) * share;
  std::vector<double> chances(cards + 1);
  if (spread == 0) {
    chances[static_cast<std::size_t>(std::lround(mean))] = 1;
    return chances;
  }
  // Walks the counts' unit cells and the cuts' cells together, on the scale of the counts.
  const std::vector<double> counts = binomial_chances(cards, share);
  double reached = 0;
  for (std::size_t count = 0, cut = 0; count <= cards;) {
    const auto count_end = static_cast<double>(count + 1);
    const double cut_end =
        cut == cards ? count_end : (static_cast<double>(cut) + 0.5 - mean) / spread + mean + 0.5;
    const double end = std::clamp(cut_end, reached, count_end);
    chances[cut] += (end - reached) * counts[count];
    reached = end;
    ++(cut_end < count_end ? cut : count);
  }
  return chances;
}

double choice_chance(double habit, const Choice& choice) {
  return hand::leaning<double>(habit, 1, choice.held, choice.all) / choice.all;
}

const std::vector<Choice>& choices_of(const RiffleCounts& record, std::size_t habit) {
  if (habit == hand::switching) return record.switches.list();
  return (habit == hand::top ? record.top : record.bottom).list();
}

double LogLikelihood::operator()(const Point& point, ParameterSet about) {
  double sum = 0;
  for (const std::size_t habit : {hand::switching, hand::top, hand::bottom}) {
    if (!about[habit]) continue;
    for (const Choice& choice : choices_of(record_, habit)) {
      const double chance = choice_chance(point[habit], choice);
      sum += log_power(chance, choice.tally.hits) +
             log_power(1 - chance, choice.tally.trials - choice.tally.hits);
    }
  }
  const bool about_cut = about[hand::cut] || about[hand::spread];
  if (!about_cut && record_.unchanged == 0) return sum;
  const std::vector<double> cuts =
      cut_chances(record_.cards, point[hand::cut], point[hand::spread]);
  for (std::size_t cut = 0; about_cut && cut < cuts.size(); ++cut) {
    sum += log_power(cuts[cut], record_.cuts[cut]);
  }
  if (record_.unchanged == 0) return sum;
  return sum + static_cast<double>(record_.unchanged) * of_unchanged_deck(point, cuts);
}

double LogLikelihood::of_unchanged_deck(const Point& point, const std::vector<double>& cuts) {
  const std::array habits{point[hand::switching], point[hand::top], point[hand::bottom]};
  if (unchanged_habits_ != habits) {
    unchanged_habits_ = habits;
    unchanged_drops_.clear();
    const auto cards = static_cast<std::uint32_t>(record_.cards);
    for (std::uint32_t cut = 0; cut <= cards; ++cut) {
      unchanged_drops_.push_back(log_chance_of_no_mixing(point, cut, cards));
    }
  }
  std::vector<double> terms = unchanged_drops_;
  for (std::size_t cut = 0; cut < cuts.size(); ++cut) terms[cut] += floored_log(cuts[cut]);
  return log_sum(terms);
}
}  // namespace riffle::fit
