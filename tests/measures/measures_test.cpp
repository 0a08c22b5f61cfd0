#include <gmock/gmock.h>

#include <cmath>
#include <map>

#include "measures/measure.hpp"
#include "number/integers.hpp"
#include "support/property.hpp"

namespace riffle {
namespace {
Law any_law() {
  std::vector<LawClass> classes{{1, testing::any_between(1, 30)}};
  for (int more = testing::any_between(0, 4); more > 0; --more) {
    classes.push_back({testing::any_between(1, 5), std::max(0, testing::any_between(-5, 30))});
  }
  Integer outcomes;
  Integer total;
  for (const LawClass& group : classes) {
    outcomes += group.size;
    total += group.size * group.weight;
  }
  return {classes, outcomes, total};
}

/// Each definition, outcome by outcome.
std::map<std::string_view, double> by_definition(const Law& law) {
  std::map<std::string_view, double> sums{{"hellinger", 1}};
  const double u = 1 / law.outcomes().convert_to<double>();
  for (const LawClass& group : law.classes()) {
    const auto p = ratio(group.weight, law.denominator()).convert_to<double>();
    for (int outcome = 0; outcome < group.size; ++outcome) {
      sums["tv"] += std::abs(p - u) / 2;
      sums["separation"] = std::max(sums["separation"], 1 - p / u);
      sums["linf"] = std::max(sums["linf"], std::abs(p / u - 1));
      sums["chi2"] += (p - u) * (p - u) / u;
      sums["hellinger"] -= std::sqrt(p * u);
      sums["kl"] += p > 0 ? p * std::log2(p / u) : 0;
    }
  }
  sums["hellinger"] = std::sqrt(std::max(0.0, sums["hellinger"]));
  return sums;
}

Interval measured(std::string_view name, const Law& law) {
  return enclose(measure_law(find_measure(name), law, 80), 80);
}
}  // namespace

TEST(Measures, MatchTheirDefinitions) {
  testing::check_property(300, [] {
    const Law law = any_law();
    std::vector<EnclosedClass> classes;
    for (const LawClass& group : law.classes()) {
      classes.push_back({{ratio(group.size, law.outcomes()), 80},
                         {ratio(group.weight * law.outcomes(), law.denominator()) - 1, 80}});
    }
    for (const Measure* measure : measures()) {
      const Value value = measure_law(*measure, law, 80);
      RC_ASSERT(!measure->rational || std::holds_alternative<Rational>(value));
      const double expected = by_definition(law).at(measure->name);
      for (const Interval& found : {enclose(value, 80), measure->enclosed(classes, 80)}) {
        RC_ASSERT(std::abs(found.lower_double() - expected) < 1e-7);
        RC_ASSERT(std::abs(found.upper_double() - expected) < 1e-7);
      }
    }
  });
}

TEST(Measures, LieWithinTheBoundsFromOtherMeasures) {
  testing::check_property(500, [] {
    const Law law = any_law();
    for (const Measure* measure : measures()) {
      const Interval value = measured(measure->name, law);
      const Interval least = measure->least_at(measured("tv", law), measured("separation", law));
      RC_ASSERT(at_most(least, value) != Decision::no);
      const Interval most =
          measure->greatest_at(measured("separation", law), measured("linf", law));
      RC_ASSERT(at_most(value, most) != Decision::no);
    }
  });
}

TEST(Measures, KeepTheirDigitsNearUniform) {
  const Integer half = power(Integer(10), 500);
  const Law law({{1, half + 1}, {1, half - 1}}, 2, 2 * half);
  // With x = 1 +- e: e^2 / (2 ln 2) bits, and e / sqrt(8).
  EXPECT_EQ(round_value(measured("kl", law), {6, true}).value, "7.21348e-1001");
  EXPECT_EQ(round_value(measured("hellinger", law), {6, true}).value, "3.53553e-501");
}

TEST(Measures, SeeRationalValuesOfIrrationalMeasures) {
  EXPECT_EQ(find_measure("kl").exact(Law({{1, 1}, {1, 0}}, 2, 1)), Rational(1));
  EXPECT_EQ(find_measure("hellinger").exact(Law({{9, 1}, {7, 0}}, 16, 9)), ratio(1, 2));
}

TEST(Measures, AreSuggested) {
  for (const char* name : {"total-variation", "tvv"}) {
    EXPECT_THAT([&] { (void)find_measure(name); },
                ::testing::ThrowsMessage<InvalidInput>(::testing::EndsWith("did you mean 'tv'?")));
  }
}

TEST(Law, ChecksItsSums) {
  EXPECT_THROW(Law({{2, 1}}, 3, 2), std::logic_error);
  EXPECT_THROW(Law({{2, 1}}, 2, 3), std::logic_error);
}
}  // namespace riffle
