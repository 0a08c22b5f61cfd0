#include "routes/closed_form/two_kinds.hpp"

#include <algorithm>

#include "base/work.hpp"
#include "number/forecasts.hpp"
#include "number/integers.hpp"
#include "routes/closed_form/shared.hpp"

namespace riffle {
namespace {
/// Weights w such that f(1) + ... + f(a) = sum_t w[t - 1] f(t) for each polynomial f of degree
/// below `terms`. By Newton, that sum is sum_j C(a, j + 1) times the j-th difference of f at 1.
std::vector<Integer> summation_weights(const Integer& a, std::int64_t terms,
                                       const Context& context) {
  if (a <= terms) return std::vector<Integer>(a.convert_to<std::size_t>(), Integer(1));
  std::vector<Integer> weights(terms);
  weights[0] = a;
  for (std::int64_t j = 1; j < terms; ++j) weights[j] = weights[j - 1] * (a - j) / (j + 1);
  for (std::int64_t done = 0; done < terms; ++done) {  // Horner's rule for p(x - 1).
    check_stop(context);
    for (std::int64_t j = terms - 2; j >= done; --j) weights[j] -= weights[j + 1];
  }
  return weights;
}

/// Element i is low^i (low + 1)^(count - 1 - i).
std::vector<Integer> mixed_powers(const Integer& low, std::int64_t count) {
  std::vector<Integer> powers{power(low + 1, count - 1)};
  while (std::ssize(powers) < count) powers.push_back(powers.back() / (low + 1) * low);
  return powers;
}
}  // namespace

const form::Riffle* riffle_of_two_kinds(const Question& question) {
  return question.form_deck.kinds().size() == 2 ? std::get_if<form::Riffle>(&question.form)
                                                : nullptr;
}

// pair[x][y] = sum_(t=1..a) t^x (t - 1)^(R-1-x) (a - t)^y (a - t + 1)^(B-1-y).
TwoKindLaw two_kind_law(const Question& question, const Context& context) {
  const Integer& a = std::get<form::Riffle>(question.form).packets;
  const std::int64_t reds = question.form_deck.kinds()[0];
  const std::int64_t blacks = question.form_deck.kinds()[1];
  TwoKindLaw law{TwoKindLaw::Grid(reds, std::vector<Integer>(blacks)), 0, power(a, reds + blacks)};
  const std::vector<Integer> weights = summation_weights(a, reds + blacks, context);
  for (std::int64_t t = 1; t <= std::ssize(weights); ++t) {
    const Integer& weight = weights[t - 1];
    law.base +=
        weight * power(a - t, blacks) * (power(Integer(t), reds) - power(Integer(t - 1), reds));
    const std::vector<Integer> above = mixed_powers(t - 1, reds);
    const std::vector<Integer> below = mixed_powers(a - t, blacks);
    for (std::int64_t y = 0; y < blacks; ++y) {
      checkpoint(context, "weighing pairs of cards",
                 static_cast<double>(t - 1) / static_cast<double>(weights.size()));
      const Integer factor = weight * below[y];
      for (std::int64_t x = 0; x < reds; ++x) {
        mpz_addmul(raw(law.pair[x][y]), raw(factor), raw(above[reds - 1 - x]));
      }
    }
  }
  return law;
}

Cost two_kind_law_cost(const Question& question) {
  const Integer& packets = std::get<form::Riffle>(question.form).packets;
  const auto reds = static_cast<double>(question.form_deck.kinds()[0]);
  const auto blacks = static_cast<double>(question.form_deck.kinds()[1]);
  const double n = reds + blacks;
  const double terms = std::min(packets, Integer(question.form_deck.cards())).convert_to<double>();
  const double bits = n * rough_log2(packets);
  const double per_black =
      product_seconds(bits) + reds * product_seconds(2 * bits, reds * rough_log2(Integer(terms)));
  return {.seconds = terms * (blacks * per_black + terms * sum_seconds(bits)),
          .bytes = 4 * (reds + 1) * (blacks + 1) * (48 + bits / 6)};
}

TwoKindLaw::Grid upside_down(const TwoKindLaw::Grid& pair) {
  TwoKindLaw::Grid turned(pair.front().size());
  for (auto row = pair.rbegin(); row != pair.rend(); ++row) {
    for (std::size_t y = 0; y < row->size(); ++y) turned[row->size() - 1 - y].push_back((*row)[y]);
  }
  return turned;
}

TwoKindLaw::Grid black_weights(const TwoKindLaw::Grid& pair) {
  TwoKindLaw::Grid weights(pair.size() + 1, std::vector<Integer>(pair.front().size()));
  for (std::size_t x = 0; x < pair.size(); ++x) {
    for (std::size_t y = 0; y < pair[x].size(); ++y) weights[x + 1][y] = weights[x][y] + pair[x][y];
  }
  return weights;
}
}  // namespace riffle
