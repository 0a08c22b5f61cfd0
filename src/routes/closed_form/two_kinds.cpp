#include "routes/closed_form/two_kinds.hpp"

#include <algorithm>

#include "base/work.hpp"
#include "number/forecasts.hpp"
#include "number/integers.hpp"
#include "rising_sequences/labels.hpp"
#include "routes/closed_form/shared.hpp"

namespace riffle {

const form::Riffle* riffle_of_two_kinds(const Question& question) {
  return question.form_deck.kinds().size() == 2 ? std::get_if<form::Riffle>(&question.form)
                                                : nullptr;
}

TwoKindLaw two_kind_law(const Question& question, const Context& context) {
  const Integer& a = std::get<form::Riffle>(question.form).packets;
  const std::int64_t reds = question.form_deck.kinds()[0];
  const std::int64_t blacks = question.form_deck.kinds()[1];
  TwoKindLaw law{two_kind_sums(reds, blacks, a, context), 0, power(a, reds + blacks)};
  const std::vector<Integer> weights = label_weights(reds + blacks, a);
  for (std::int64_t t = 1; t <= std::ssize(weights); ++t) {
    check_stop(context);
    law.base += weights[t - 1] * power(a - t, blacks) *
                (power(Integer(t), reds) - power(Integer(t - 1), reds));
  }
  return law;
}

Cost two_kind_law_cost(const Question& question) {
  const Integer& packets = std::get<form::Riffle>(question.form).packets;
  const auto reds = static_cast<double>(question.form_deck.kinds()[0]);
  const auto blacks = static_cast<double>(question.form_deck.kinds()[1]);
  const double n = reds + blacks;
  const auto terms = static_cast<double>(labels_used(question.form_deck.cards(), packets));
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
