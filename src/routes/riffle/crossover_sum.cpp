// Total variation as a fraction, from two alternating sums and no Eulerian row.
#include "routes/riffle/crossover_sum.hpp"

#include <cmath>

#include "number/forecasts.hpp"
#include "number/integers.hpp"
#include "number/product_tree.hpp"
#include "routes/riffle/likelihood.hpp"
#include "routes/riffle/routes.hpp"

namespace riffle {
namespace {
/// A stretch of a series whose coefficients have rational ratios. Its terms, relative to its first
/// coefficient, sum to sum / down, and the next stretch's coefficient is up / down.
struct Stretch {
  Integer sum;
  Integer up;
  Integer down;

  void append(const Stretch& next) {
    sum *= next.down;
    mpz_addmul(raw(sum), raw(up), raw(next.sum));
    up *= next.up;
    down *= next.down;
  }
};

struct BothStretches {
  Stretch orders;
  Stretch shuffles;
};

/// count / n! in lowest terms. Only primes up to n can cancel, so the divisors to compare are
/// short.
Rational over_factorial(Integer count, std::int64_t n) {
  Integer orders = factorial(n);
  const Integer common = gcd(smooth_part(count, n), orders);
  mpz_divexact(raw(count), raw(count), raw(common));
  mpz_divexact(raw(orders), raw(orders), raw(common));
  Rational fraction;
  mpq_set_num(fraction.backend().data(), raw(count));
  mpq_set_den(fraction.backend().data(), raw(orders));
  return fraction;
}

double splitting_seconds(const AShuffle& shuffle, double terms) {
  const double power_bits = shuffle.size() * std::log2(terms + 1);
  const double factor_bits = terms * (shuffle.packet_bits() + std::log2(shuffle.size()));
  return terms * (1e-6 + 0.45 * product_seconds(power_bits)) +
         std::log2(terms + 1) * product_seconds(factor_bits) +
         3 * product_seconds(shuffle.weight_bits());
}

std::optional<Cost> crossover_sum_cost(const Question& question, const Goal& /*goal*/) {
  const auto shuffle = shuffle_of(question, total_variation_measure);
  if (!shuffle || shuffle->cards < 2) return std::nullopt;
  Cost cost = chance_gap_cost(*shuffle);
  cost.seconds += splitting_seconds(*shuffle, static_cast<double>(rough_crossover(*shuffle)));
  cost.bytes += 10 * shuffle->order_bits();
  return cost;
}

std::optional<Value> crossover_sum(const Question& question, const Goal& /*goal*/,
                                   Workspace& /*workspace*/, const Context& context) {
  const AShuffle shuffle = *shuffle_of(question);
  return chance_gap(shuffle, counts_by_splitting(shuffle, crossover(shuffle, context), context));
}
}  // namespace

Integer smooth_part(Integer number, std::int64_t limit) {
  Integer part = 1;
  Integer common;
  mpz_primorial_ui(raw(common), limit);
  while ((common = gcd(common, number)) != 1) {
    mpz_divexact(raw(number), raw(number), raw(common));
    part *= common;
    common *= common;
  }
  return part;
}

// The twos of a^n, which are often all of it, are shifted out and back, and never multiplied.
Rational chance_gap(const AShuffle& shuffle, const CrossoverCounts& counts) {
  const auto twos = mpz_scan1(raw(shuffle.packets), 0);
  Rational uniform = over_factorial(counts.orders, shuffle.cards);
  mpq_mul_2exp(uniform.backend().data(), uniform.backend().data(), twos * shuffle.cards);
  Rational gap = ratio(counts.shuffles, power(shuffle.packets >> twos, shuffle.cards)) - uniform;
  mpq_div_2exp(gap.backend().data(), gap.backend().data(), twos * shuffle.cards);
  return gap;
}

Cost chance_gap_cost(const AShuffle& shuffle) {
  return {.seconds =
              2e-5 + reduction_seconds(shuffle.order_bits()) + 2 * shuffle.lowest_terms_seconds(),
          .bytes = 3 * (shuffle.weight_bits() + shuffle.order_bits())};
}

// a (a + 1)...(a + n - s) / (n! s!), with (n - s + 1)! cancelled.
CrossoverFactor::CrossoverFactor(const AShuffle& shuffle, std::int64_t rising)
    : top(binomial(shuffle.packets + (shuffle.cards - rising), shuffle.cards - rising + 1)),
      bottom(binomial(shuffle.cards, rising - 1) * rising),
      bottom_root(factorial(rising - 1)) {}

CrossoverCounts counts_by_splitting(const AShuffle& shuffle, std::int64_t rising,
                                    const Context& context) {
  const std::int64_t n = shuffle.cards;
  const bool certain = shuffle.packets == rising;  // No shuffle makes more rising sequences.
  const auto leaf = [&](std::int64_t i) {
    check_stop(context);
    const std::int64_t j = rising - i;
    BothStretches term{.orders = {power(Integer(j), n) * (i + 1), i - n, i + 1}, .shuffles = {}};
    if (!certain) {
      const Integer divisor = shuffle.packets - j;
      term.shuffles = {term.orders.sum, divisor * (i - n), divisor * (i + 1)};
    }
    return term;
  };
  const auto merge = [&](BothStretches& left, const BothStretches& right) {
    check_stop(context);
    left.orders.append(right.orders);
    left.shuffles.append(right.shuffles);
  };
  const bool long_job = splitting_seconds(shuffle, static_cast<double>(rising)) > 1e-3;
  BothStretches all = merge_tree(rising, long_job ? 32 : 1, leaf, merge, "summing", context);
  CrossoverCounts counts;
  mpz_divexact(raw(counts.orders), raw(all.orders.sum), raw(all.orders.down));
  if (certain) {
    counts.shuffles = power(shuffle.packets, n);
  } else {
    const CrossoverFactor factor(shuffle, rising);
    mpz_divexact(raw(counts.shuffles), raw(all.shuffles.sum * factor.top),
                 raw(factor.bottom * power(factor.bottom_root, 2)));
  }
  return counts;
}

Route crossover_sum_route() { return {"crossover-sum", crossover_sum_cost, crossover_sum}; }
}  // namespace riffle
