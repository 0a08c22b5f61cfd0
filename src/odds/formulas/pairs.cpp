// docs/methods/odds.md derives the two sums over labels.
#include "odds/formulas/pairs.hpp"

#include <memory>
#include <utility>

#include "base/work.hpp"
#include "chains/cards/rounded_tracker.hpp"
#include "number/forecasts.hpp"
#include "number/integers.hpp"
#include "number/triangles.hpp"
#include "rising_sequences/labels.hpp"

namespace riffle {
namespace {
/// Element g lists the upper card of each pair that begins with g cards between them.
using PairsByGap = std::vector<std::vector<Slot>>;

PairsByGap pairs_by_gap(const IsPair& is_pair, const OddsJob& job) {
  PairsByGap pairs(job.cards - 1);
  for (std::int64_t gap = 0; gap < std::ssize(pairs); ++gap) {
    check_stop(job.context);
    for (std::int64_t upper = 0; upper + gap + 1 < job.cards; ++upper) {
      if (!is_pair(job.law.opening[upper], job.law.opening[upper + gap + 1])) continue;
      pairs[gap].push_back(static_cast<Slot>(upper));
    }
  }
  return pairs;
}

/// Over all pairs, the labellings that leave the pair side by side. For one pair they are
/// C(n - 1, g) times twice the sum over t < a of t^g (a - t)^(n-1-g), less the term for t = 0 once.
Integer labellings_side_by_side(const PairsByGap& pairs, const Integer& labels,
                                const Context& context) {
  const std::int64_t others = std::ssize(pairs);
  std::vector<Integer> choices(others);
  for (std::int64_t gap = 0; gap < others; ++gap) {
    if (!pairs[gap].empty()) choices[gap] = binomial(others, gap) * pairs[gap].size();
  }
  while (!choices.empty() && choices.back() == 0) choices.pop_back();

  Integer sum = -power(labels, others) * pairs[0].size();
  const std::vector<Integer> weights = label_weights(others + 1, labels);
  for (std::int64_t t = 0; t < std::ssize(weights); ++t) {
    check_stop(context);
    Integer term = 0;
    Integer t_power = 1;
    for (const Integer& choice : choices) {
      term = term * (labels - t) + choice * t_power;
      t_power *= t;
    }
    sum += 2 * weights[t] * term * power(labels - t, others + 1 - std::ssize(choices));
  }
  return sum;
}

/// G(p, r), the sum of x^p z^r over x + z = total, for one p + r after another.
class SplitSums {
 public:
  /// `sums` are G(p, 0), the sums of x^p for x from 0 to `total`.
  SplitSums(const std::vector<Integer>& sums, Integer total)
      : sums_(sums), total_(std::move(total)) {}

  /// Element p is G(p, degree - p), for the next degree from 0 on. Since x + z is the total,
  /// G(p, r + 1) = total G(p, r) - G(p + 1, r).
  const std::vector<Integer>& next() {
    row_.push_back(sums_[row_.size()]);
    for (std::size_t p = row_.size() - 1; p-- > 0;) {
      mpz_mul(raw(row_[p]), raw(row_[p]), raw(total_));
      mpz_sub(raw(row_[p]), raw(row_[p]), raw(row_[p + 1]));
    }
    return row_;
  }

 private:
  const std::vector<Integer>& sums_;
  Integer total_;
  std::vector<Integer> row_;
};

/// Over all pairs, the labellings that leave one card on top and the other at the bottom. The p, q
/// and r cards that begin above, between and below the pair have x, y and z labels to choose from,
/// where x + y + z = a. One way round y is at least 1, and the other way round x and z are.
Integer labellings_at_the_ends(const PairsByGap& pairs, const Integer& labels,
                               const Context& context) {
  const std::int64_t others = std::ssize(pairs) - 1;
  const Triangle choose = pascal_triangle(others, others);
  std::vector<Integer> sums = power_sums(labels + 1, others + 1, context);

  // First take away, once, the terms with y = 0, x = 0 or z = 0. Only an exponent of 0 leaves any.
  Integer count = 0;
  SplitSums whole(sums, labels);
  for (std::int64_t degree = 0; degree < others; ++degree) whole.next();
  const std::vector<Integer>& edge = whole.next();
  for (std::int64_t q = 0; q <= others; ++q) {
    for (const std::int64_t p : pairs[q]) {
      const std::int64_t r = others - q - p;
      if (q == 0) count -= choose[others][p] * edge[p];
      count -= choose[others][q] * edge[q] * ((p == 0 ? 1 : 0) + (r == 0 ? 1 : 0));
      if (p == 0 && r == 0) count += power(labels, others);
    }
  }

  const std::vector<Integer> weights = label_weights(others + 2, labels + 1);
  for (std::int64_t y = 0; y < std::ssize(weights); ++y) {
    SplitSums splits(sums, labels - y);
    Integer term = 0;
    for (std::int64_t q = others; q >= 0; --q) {
      check_stop(context);
      const std::vector<Integer>& row = splits.next();
      Integer outer = 0;
      for (const Slot p : pairs[q]) mpz_addmul(raw(outer), raw(choose[others - q][p]), raw(row[p]));
      term = term * y + choose[others][q] * outer;
    }
    count += 2 * weights[y] * term;
    Integer dropped = 1;
    for (Integer& sum : sums) sum -= std::exchange(dropped, dropped * (labels - y));
  }
  return count;
}

/// A cut parts one of the n adjacent pairs of the ring, each as likely as another.
Rational pairs_after_riffles(const IsPair& is_pair, const IdealRiffles& riffles,
                             const OddsJob& job) {
  const PairsByGap pairs = pairs_by_gap(is_pair, job);
  const Integer all = power(riffles.packets, job.cards);
  const Integer side_by_side = labellings_side_by_side(pairs, riffles.packets, job.context);
  if (!riffles.cut) return ratio(side_by_side, all);
  const Integer in_the_ring =
      side_by_side + labellings_at_the_ends(pairs, riffles.packets, job.context);
  return ratio(in_the_ring * (job.cards - 1), all * job.cards);
}

Cost pairs_after_riffles_cost(const IdealRiffles& riffles, std::int64_t cards) {
  const auto n = static_cast<double>(cards);
  const auto labels = static_cast<double>(labels_used(cards, riffles.packets) + 1);
  const double bits = labelling_bits(cards, riffles.packets) + n;
  const double with_cut = riffles.cut ? n * n : 0;
  const Cost cost = cost_of(
      {.bits = bits, .products = labels * (2 * n + with_cut / 4), .held = 4 * n + with_cut / 4});
  return combined(cost, {2e-9 * n * n, n * n + 16 * with_cut});
}

/// Under any routine: follows one pair, picked at random. The kernels serve every count.
class PairFollower {
 public:
  Value mean(const IsPair& is_pair, const OddsJob& job) {
    constexpr long bits = 80;
    if (!tracker_ || routine_ != runs_text(job.runs)) start(is_pair, job);
    const RoundedRows& rows = tracker_->after(job.shuffles, job.context);
    if (!rows.error.usable()) return hull(Interval(0, bits), Interval(job.cards, bits));
    Interval adjacent(0, bits);
    for (std::int64_t place = 0; place + 1 < job.cards; ++place) {
      adjacent += rows.error.enclose(rows.at(0, place * job.cards + place + 1), bits);
      adjacent += rows.error.enclose(rows.at(0, (place + 1) * job.cards + place), bits);
    }
    return adjacent * pairs_.size();
  }

 private:
  void start(const IsPair& is_pair, const OddsJob& job) {
    const auto cards = static_cast<std::uint32_t>(job.cards);
    pairs_.clear();
    for (std::uint32_t card = 0; card < cards; ++card) {
      for (std::uint32_t other = card + 1; other < cards; ++other) {
        if (is_pair(card, other)) pairs_.push_back(card * cards + other);
      }
    }
    tracker_.emplace(make_schedule(job.runs, 2), job.cards, 2, std::span(&pairs_, 1), job.context);
    routine_ = runs_text(job.runs);
  }

  Start pairs_;
  std::string routine_;
  std::optional<RoundedTracker> tracker_;
};
}  // namespace

std::function<std::vector<OddsRoute>(const OddsJob&)> adjacent_pair_routes(IsPair is_pair) {
  return [is_pair = std::move(is_pair),
          follower = std::make_shared<PairFollower>()](const OddsJob& job) {
    std::vector<OddsRoute> routes{
        {.name = "two-card chain",
         .cost = RoundedTracker::cost(make_schedule(job.runs, 2), job.cards, 2, 1, job.shuffles),
         .find = [is_pair, follower, &job] { return OddsValues{{follower->mean(is_pair, job)}}; },
         .gives_fractions = false}};
    if (const std::optional<IdealRiffles> riffles = job.riffles();
        riffles && job.ends_at_random()) {
      routes.push_back(formula_route(
          pairs_after_riffles_cost(*riffles, job.cards),
          [is_pair, riffles, &job] { return pairs_after_riffles(is_pair, *riffles, job); }));
    }
    return routes;
  };
}
}  // namespace riffle
