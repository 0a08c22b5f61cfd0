// Read as a ring from its last card, the deck is one of m = n - 1 cards. Its chance is that under a
// single shuffle of a b packets, times 1 + h, where h is a sum with one term for each card. Within
// each number of rising sequences, the mean and variance of h bound the distance.
#include "routes/bounds/cut_between.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "base/work.hpp"
#include "measures/rounded_law.hpp"
#include "number/integers.hpp"
#include "riffle/rising_sequences.hpp"

namespace riffle {
namespace {
constexpr long cut_bound_bits = 96;

/// Over some decks: their uniform chance, and that times a score, and times its square.
struct ScoreMoments {
  double chance = 0;
  double first = 0;
  double second = 0;

  ScoreMoments operator+(const ScoreMoments& other) const {
    return {chance + other.chance, first + other.first, second + other.second};
  }
  /// For a share of the decks, with `more` added to each score.
  [[nodiscard]] ScoreMoments extended(double share, double more) const {
    const double raised = first + more * chance;
    return {share * chance, share * raised, share * (second + more * (first + raised))};
  }
};

/// The numbers of descents among the first cards that are followed. Other decks count in full.
struct DescentBand {
  std::int64_t least = 0;
  std::int64_t most = 0;

  [[nodiscard]] bool holds(std::int64_t descents) const {
    return least <= descents && descents <= most;
  }
};

/// Given the total, the count after j cards is nearly normal, with variance j (m - j) / 12m.
DescentBand likely_descents(std::int64_t m, std::int64_t rising, std::int64_t j,
                            double deviations) {
  const double share = static_cast<double>(j) / static_cast<double>(m);
  const double spread = deviations * std::sqrt(share * static_cast<double>(m - j) / 12);
  const auto least = static_cast<std::int64_t>(static_cast<double>(rising - 1) * share - spread);
  const auto most = static_cast<std::int64_t>(static_cast<double>(rising) * share + spread);
  return {std::max({least, std::int64_t{0}, rising - 1 - (m - j)}),
          std::min({most, j - 1, rising - 1})};
}

/// Inserts cards 1, 2, ... at random places. A state is the number of descents so far, the place of
/// the newest card and the place of card 1.
class InsertionWalk {
 public:
  /// scores[d - band.least][e] is added where the new card leaves d descents, with e = 1 if it lies
  /// above card 1.
  void insert(const DescentBand& band, const std::vector<std::array<double, 2>>& scores) {
    const std::size_t size = cards_ + 1;
    const double share = 1 / static_cast<double>(size);
    next_.resize(scores.size() * size * size);
    for (std::int64_t descents = band.least; descents <= band.most; ++descents) {
      sum_newest_below(descents - 1);
      above_.assign(cards_, {});
      const std::array<double, 2>& score = scores[descents - band.least];
      for (std::size_t place = 0; place < size; ++place) {
        const ScoreMoments* below = &below_[place * cards_];
        ScoreMoments* row = &next_[((descents - band.least) * size + place) * size];
        for (std::size_t one = 0; one < place; ++one) {
          row[one] = (above_[one] + below[one]).extended(share, score[0]);
        }
        row[place] = {};
        for (std::size_t one = place; one < cards_; ++one) {
          row[one + 1] = (above_[one] + below[one]).extended(share, score[1]);
        }
        if (place < cards_ && band_.holds(descents))
          add(above_.data(), descents, place, above_.data());
      }
    }
    states_.swap(next_);
    band_ = band;
    cards_ = size;
  }

  [[nodiscard]] ScoreMoments total() const {
    return std::accumulate(states_.begin(), states_.end(), ScoreMoments{});
  }

 private:
  void add(const ScoreMoments* so_far, std::int64_t descents, std::size_t newest,
           ScoreMoments* sum) const {
    const ScoreMoments* row = &states_[((descents - band_.least) * cards_ + newest) * cards_];
    for (std::size_t one = 0; one < cards_; ++one) sum[one] = so_far[one] + row[one];
  }

  void sum_newest_below(std::int64_t descents) {
    below_.assign((cards_ + 1) * cards_, {});
    for (std::size_t place = cards_; band_.holds(descents) && place-- > 0;) {
      add(&below_[(place + 1) * cards_], descents, place, &below_[place * cards_]);
    }
  }

  std::size_t cards_ = 1;
  DescentBand band_;
  std::vector<ScoreMoments> states_{{1, 0, 0}};
  std::vector<ScoreMoments> next_;
  /// The states whose newest card will lie below the new one, at each of its places, and above it.
  std::vector<ScoreMoments> below_;
  std::vector<ScoreMoments> above_;
};

/// The decks with one number of rising sequences.
struct RingClass {
  std::int64_t rising;
  Interval uniform;
  /// P/U under the single shuffle.
  Interval ratio;
};

std::vector<RingClass> ring_classes(const CutBetween& shuffle, const Context& context) {
  const std::int64_t m = shuffle.cards - 1;
  const Integer packets = shuffle.before * shuffle.after;
  const Interval orders(factorial(m), cut_bound_bits);
  const Interval labellings(power(packets, m), cut_bound_bits);
  std::vector<RingClass> classes;
  for (const Integer& count : eulerian_row(m, context)) {
    const std::int64_t rising = std::ssize(classes) + 1;
    classes.push_back(
        {rising, Interval(count, cut_bound_bits) / orders,
         Interval(binomial(packets + (m - rising), m), cut_bound_bits) * orders / labellings});
  }
  return classes;
}

/// The moments of the scores over the likely decks of a class; a h is the score plus `offset`.
ScoreMoments score_moments(const CutBetween& shuffle, std::int64_t rising, double deviations,
                           Interval& offset, const Context& context) {
  const std::int64_t m = shuffle.cards - 1;
  const std::vector<std::vector<double>> mean = mean_packets(shuffle, rising);
  offset = Interval(mean[1][0], cut_bound_bits) - Interval(mean[m][rising - 1], cut_bound_bits);
  InsertionWalk walk;
  for (std::int64_t j = 2; j <= m; ++j) {
    check_stop(context);
    const DescentBand band = likely_descents(m, rising, j, deviations);
    std::vector<std::array<double, 2>> scores;
    double least = HUGE_VAL;
    for (std::int64_t d = band.least; d <= band.most; ++d) {
      // Without a descent, no card lies above card 1.
      scores.push_back({mean[j][d] - mean[j - 1][d], mean[j][d] - mean[j - 1][d > 0 ? d - 1 : 0]});
      least = std::min(least, std::ranges::min(scores.back()));
    }
    // Scores that are small and not negative leave nothing to cancel in the walk.
    for (std::array<double, 2>& score : scores) score = {score[0] - least, score[1] - least};
    offset += Interval(least, cut_bound_bits);
    walk.insert(band, scores);
  }
  return walk.total();
}

/// At least the sum of (U - P)+ over the class.
Interval class_shortfall(const CutBetween& shuffle, const RingClass& group, double deviations,
                         const Context& context) {
  const auto point = [](double value) { return Interval(value, cut_bound_bits); };
  Interval offset = point(0);
  const ScoreMoments moments = score_moments(shuffle, group.rising, deviations, offset, context);
  const auto m = static_cast<double>(shuffle.cards - 1);
  const RoundingError error{(2 * m * m + 10 * m) * RoundingError::unit};
  const Interval kept = error.enclose_sum(moments.chance, cut_bound_bits);
  const Interval mean = error.enclose_sum(moments.first, cut_bound_bits) / kept;
  const Interval variance = error.enclose_sum(moments.second, cut_bound_bits) / kept - square(mean);
  // Y = 1 - P/U has E Y+ = (E Y + E |Y|) / 2, and E |Y| <= sqrt(E Y^2).
  const Interval gap = 1 - group.ratio * (1 + (mean + offset) / shuffle.before);
  const Interval size = sqrt(square(gap) + square(group.ratio / shuffle.before) * variance);
  const double h_error =
      3 * m * (10 * m + static_cast<double>(shuffle.before) + 3) * RoundingError::unit;
  const Interval bound =
      kept * ((gap + size) / 2 + group.ratio * point(h_error)) + (group.uniform - kept);
  return bound.finite() ? minimum(bound, group.uniform) : group.uniform;
}

/// Element i is in proportion to the chance that just i of m sorted labels lie below `limit`, where
/// every multiset of `labels` labels is as likely. The largest is near 1.
void weigh_labels_below(double limit, double labels, std::vector<double>& weights) {
  const auto m = static_cast<double>(weights.size() - 1);
  const auto rise = [&](std::size_t below) {
    const auto i = static_cast<double>(below);
    return (limit + i) * (m - i) / ((i + 1) * (labels - limit + m - i - 1));
  };
  const auto middle = static_cast<std::size_t>(std::round(m * limit / labels));
  weights[middle] = 1;
  for (std::size_t i = middle; i + 1 < weights.size(); ++i) weights[i + 1] = weights[i] * rise(i);
  for (std::size_t i = middle; i-- > 0;) weights[i] = weights[i + 1] / rise(i);
}
}  // namespace

std::vector<std::vector<double>> mean_packets(const CutBetween& shuffle, std::int64_t rising) {
  const auto m = static_cast<std::size_t>(shuffle.cards - 1);
  const std::int64_t labels = shuffle.before * shuffle.after - rising + 1;
  std::vector<std::vector<double>> mean(m + 1, std::vector<double>(rising));
  std::vector<double> weights(m + 1);
  for (std::int64_t d = 0; d < rising; ++d) {
    // Card j is in this packet or a later one if fewer than j labels lie below its limit.
    for (std::int64_t packet = 1; packet < shuffle.before; ++packet) {
      const std::int64_t limit = packet * shuffle.after - d;
      if (limit >= labels) break;
      if (limit > 0) {
        weigh_labels_below(static_cast<double>(limit), static_cast<double>(labels), weights);
        std::partial_sum(weights.begin(), weights.end(), weights.begin());
      }
      for (std::size_t j = 1; j <= m; ++j)
        mean[j][d] += limit > 0 ? weights[j - 1] / weights[m] : 1;
    }
  }
  return mean;
}

std::optional<Cost> cut_between_cost(const CutBetween& shuffle) {
  const auto n = static_cast<double>(shuffle.cards);
  const auto before = static_cast<double>(shuffle.before);
  // The single shuffle is at 0.99 where this is 1/18, and at 10^-8 where it is 10^7.
  const double mixing = before * static_cast<double>(shuffle.after) / (n * std::sqrt(n));
  if (shuffle.cards < 3 || shuffle.cards > 300 || mixing < 0.05 || mixing > 1e7)
    return std::nullopt;
  return Cost{.seconds = 1e-4 + 6e-9 * n * n * n * n + 1e-8 * before * n * n * std::sqrt(n),
              .bytes = 120 * n * n * std::sqrt(n)};
}

Interval cut_between_bound(const CutBetween& shuffle, const Context& context) {
  const std::vector<RingClass> classes = ring_classes(shuffle, context);
  Interval single(0, cut_bound_bits);
  for (const RingClass& group : classes) single += group.uniform * abs(group.ratio - 1) / 2;
  // Decks of about this uniform chance in all are not followed, which loosens the bound by as much.
  const int negligible = std::ilogb(single.upper_double()) - 15;

  std::vector<Interval> shortfalls(classes.size(), single);
  const auto bound_class = [&](std::int64_t index) {
    const RingClass& group = classes[index];
    const int room = std::ilogb(group.uniform.upper_double() + 0x1p-200) - negligible;
    shortfalls[index] = room < 0 || group.ratio.contains(0)
                            ? group.uniform
                            : class_shortfall(shuffle, group, std::sqrt(1.4 * (room + 4)), context);
  };
  parallel_for(std::ssize(classes), bound_class, "bounding a cut between riffles", context);
  return std::accumulate(shortfalls.begin(), shortfalls.end(), Interval(0, cut_bound_bits)).upper();
}
}  // namespace riffle
