#include <gtest/gtest.h>

#include <numeric>

#include "number/residues.hpp"
#include "riffle/rising_sequences.hpp"
#include "routes/riffle/cases.hpp"
#include "routes/riffle/residue_sum.hpp"

namespace riffle::testing {
namespace {
Rational fraction_by(const Route& route, const Question& question) {
  return std::get<Rational>(by_route(route, question));
}

/// Multiplies numbers at the very edge of the allowed range.
struct ExtremeProducts {
  std::vector<double> moduli = coprime_moduli(residue_lanes, 10);
  int faults = 0;

  template <bool Fused>
  void run() {
    const Moduli<Fused> arithmetic(moduli.data());
    for (int lane = 0; lane < residue_lanes; ++lane) {
      const double m = moduli[lane];
      for (int i = -200; i < 200; ++i) {
        const double x = (i < 0 ? -1 : 1) * (2 * m - 1'000'003.0 * i * i);
        const double y = m - 999'983.0 * (i + 200);
        const double product = arithmetic.times(lane, x, y);
        const bool congruent = (Integer(x) * Integer(y) - Integer(product)) % Integer(m) == 0;
        faults += congruent && std::abs(product) <= 0.88 * m ? 0 : 1;
      }
    }
  }
};
}  // namespace

TEST(RiffleFractions, EveryRouteAgreesWithThePlainOneOnSmallDecks) {
  for (int cards = 2; cards <= 12; ++cards) {
    for (int packets = 1; packets <= 17; ++packets) {
      const Question tv = riffle_question(cards, packets);
      const Rational plain = fraction_by(eulerian_sum_route(), tv);
      EXPECT_EQ(fraction_by(crossover_sum_route(), tv), plain) << cards << ", " << packets;
      EXPECT_EQ(fraction_by(residue_sum_route(), tv), plain) << cards << ", " << packets;
      for (const char* measure : {"separation", "linf"}) {
        const Question extreme = riffle_question(cards, packets, measure);
        EXPECT_EQ(fraction_by(product_formula_route(), extreme),
                  fraction_by(eulerian_sum_route(), extreme));
      }
    }
  }
}

TEST(RiffleFractions, BothSumsCountWhatTheLawHoldsInEveryVectorForm) {
  check_property(60, [] {
    const Integer packets = any_packets(0, any_between(0, 1) == 0 ? 12 : 110);
    const AShuffle shuffle{any_between(2, 300), packets};
    const int rising = any_between(1, static_cast<int>(shuffle.most_rising()));
    const RisingLaw law = rising_law(shuffle.cards, packets);
    const auto end = law.counts.begin() + rising;
    std::vector<CrossoverCounts> found{counts_by_splitting(shuffle, rising, {})};
    for (const VectorForm form : vector_forms()) {
      found.push_back(counts_by_residues(shuffle, rising, form, {}));
    }
    for (const CrossoverCounts& counts : found) {
      RC_ASSERT(counts.orders == std::accumulate(law.counts.begin(), end, Integer()));
      RC_ASSERT(counts.shuffles ==
                std::inner_product(law.counts.begin(), end, law.weights.begin(), Integer()));
    }
  });
}

TEST(RiffleFractions, ResiduesAgreeOnThreadsAndAtTheLimitOfSmallMultipliers) {
  constexpr int cards = 1023;
  for (const Integer& packets : {Integer(1) << 38, (Integer(1) << 38) + 1}) {
    const AShuffle shuffle{cards, packets};
    const Rational expected =
        chance_gap(shuffle, counts_by_splitting(shuffle, 511, {.threads = 3}));
    for (const VectorForm form : vector_forms()) {
      EXPECT_EQ(chance_gap(shuffle, counts_by_residues(shuffle, 511, form, {.threads = 3})),
                expected);
    }
  }
}

TEST(RiffleFractions, TheSmoothPartHoldsEveryPowerOfTheSmallPrimes) {
  const Integer smooth = power(Integer(2), 1000) * power(Integer(3), 7) * 11;
  EXPECT_EQ(smooth_part(smooth * 13 * 13 * 101, 11), smooth);
  EXPECT_EQ(smooth_part(smooth * 13 * 13 * 101, 13), smooth * 13 * 13);
  EXPECT_EQ(smooth_part(101, 100), 1);
}

TEST(Residues, ProductsAreExactAtTheEdgeOfTheirRange) {
  for (const VectorForm form : vector_forms()) {
    ExtremeProducts products;
    run_in_form(form, products);
    EXPECT_EQ(products.faults, 0) << static_cast<int>(form);
  }
}

TEST(Residues, ModuliAreCoprime) {
  Integer product = factorial(5000);
  for (const double modulus : coprime_moduli(256, 5000)) {
    EXPECT_EQ(gcd(product, Integer(modulus)), 1);
    product *= Integer(modulus);
  }
}

TEST(Likelihood, CrossoverIsTheLastClassAboveUniform) {
  check_property(300, [] {
    const Integer packets = any_packets(0, any_between(0, 2) == 0 ? 200 : 16);
    const int n = any_between(2, 500);
    const std::int64_t s = crossover({n, packets}, {});
    const Integer fair = power(packets, n) / factorial(n);
    RC_ASSERT(binomial(packets + (n - s), n) > fair);
    RC_ASSERT(binomial(packets + (n - s - 1), n) <= fair);
  });
}

TEST(Likelihood, EveryMethodEnclosesTheRatioNarrowly) {
  check_property(200, [] {
    const Integer packets = any_packets(0, any_between(0, 2) == 0 ? 200 : 16);
    const int n = any_between(2, 200);
    const AShuffle shuffle{n, packets};
    const int r = any_between(1, static_cast<int>(shuffle.most_rising()));
    const Interval truth = log(
        Interval(ratio(binomial(packets + (n - r), n) * factorial(n), power(packets, n)), 2000));
    for (const LogMethod method :
         {LogMethod::product, LogMethod::power_series, LogMethod::log_gamma}) {
      if (method == LogMethod::power_series && packets < 4 * n) continue;
      const Interval found = log_likelihood(shuffle, r, 60, method, {});
      RC_ASSERT(holds(found, truth));
      RC_ASSERT(is_narrow(found, 50));
    }
  });
}
}  // namespace riffle::testing
