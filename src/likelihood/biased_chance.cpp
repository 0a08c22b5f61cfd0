// Riffles merge into one whose packets have chances y_t. An order's chance is the sum of
// y_(t_1) ... y_(t_n) over t_1 <= ... <= t_n, strictly wherever a card lies below its successor.
// Holding that sum for every stretch of consecutive cards, in a triangular matrix, turns joining
// two lists of packets into a matrix product, so the 2^k packets are never listed.
#include "likelihood/biased_chance.hpp"

#include "base/work.hpp"
#include "number/forecasts.hpp"
#include "number/integers.hpp"
#include "routine/pattern.hpp"

namespace riffle {
namespace {
/// Element [i][length] belongs to the cards from i on.
using Stretches = std::vector<std::vector<Integer>>;

/// One packet holds just the stretches that lie in order.
Stretches one_packet(const Permutation& order) {
  const Permutation place = inverse(order);
  Stretches sums(order.size() + 1);
  for (std::size_t i = 0; i < sums.size(); ++i) {
    sums[i].resize(sums.size() - i);
    for (std::size_t length = 0; length < sums[i].size(); ++length) {
      if (length > 1 && place[i + length - 1] < place[i + length - 2]) break;
      sums[i][length] = 1;
    }
  }
  return sums;
}

Stretches scaled_packets(Stretches sums, const Integer& factor) {
  Integer scale = 1;
  for (std::size_t length = 1; length < sums.size(); ++length) {
    scale *= factor;
    for (std::size_t i = 0; i + length < sums.size(); ++i) sums[i][length] *= scale;
  }
  return sums;
}

Stretches joined_packets(const Stretches& upper, const Stretches& lower, const Context& context) {
  Stretches sums(upper.size());
  for (std::size_t i = 0; i < sums.size(); ++i) {
    sums[i].resize(upper[i].size());
    for (std::size_t split = 0; split < upper[i].size() && upper[i][split] != 0; ++split) {
      check_stop(context);
      for (std::size_t rest = 0; rest < lower[i + split].size(); ++rest) {
        mpz_addmul(raw(sums[i][split + rest]), raw(upper[i][split]), raw(lower[i + split][rest]));
      }
    }
  }
  return sums;
}

Stretches copied_packets(const Stretches& sums, const Integer& copies, const Context& context) {
  Stretches result = sums;
  for (std::int64_t bit = bit_length(copies) - 2; bit >= 0; --bit) {
    result = joined_packets(result, result, context);
    if (bit_test(copies, bit)) result = joined_packets(result, sums, context);
  }
  return result;
}

/// The whole number by which one use multiplies the sum of the y_t.
Integer packet_scale(const Family& step) {
  if (const auto* shuffle = std::get_if<family::Riffle>(&step)) return shuffle->packets;
  const auto* biased = std::get_if<family::BiasedRiffle>(&step);
  return biased != nullptr ? denominator(biased->top_chance) : Integer(1);
}

/// An earlier riffle's packets each hold a copy of all the later packets.
Stretches after_earlier_riffle(const Stretches& later, const Family& step, const Context& context) {
  const auto* biased = std::get_if<family::BiasedRiffle>(&step);
  if (biased == nullptr) return copied_packets(later, packet_scale(step), context);
  const Integer top = numerator(biased->top_chance);
  return joined_packets(scaled_packets(later, top), scaled_packets(later, packet_scale(step) - top),
                        context);
}

Rational biased_order_chance(const Runs& runs, std::int64_t shuffles, const Permutation& order,
                             const Context& context) {
  const std::vector<PatternStep> riffles = pattern_of(runs);
  Stretches sums = one_packet(order);
  Integer scale = 1;
  const auto uses = static_cast<double>(merged_uses(riffles, ~StepKinds{0}, shuffles).value_or(1));
  double done = 0;
  for (std::int64_t round = 0; round < shuffles; ++round) {
    for (auto step = riffles.rbegin(); step != riffles.rend(); ++step) {
      for (std::int64_t time = 0; time < step->run->times; ++time) {
        checkpoint(context, "merging biased riffles", done++ / uses);
        sums = after_earlier_riffle(sums, step->family, context);
        scale *= packet_scale(step->family);
      }
    }
  }
  return ratio(sums.front().back(), power(scale, std::ssize(order)));
}
}  // namespace

std::optional<Offer> biased_chance(const Runs& runs, std::int64_t shuffles,
                                   const Permutation& order, const Context& context) {
  const std::vector<PatternStep> round = pattern_of(runs);
  if (!has(round, step_kind::biased) || !only(round, step_kind::riffle | step_kind::biased)) {
    return std::nullopt;
  }
  double products = 0;
  double bits = 0;
  for (const PatternStep& step : round) {
    const double uses = static_cast<double>(step.run->times) * static_cast<double>(shuffles);
    const double step_bits = rough_log2(packet_scale(step.family));
    products += uses * (step.kind == step_kind::riffle ? 1.5 * step_bits : 1);
    bits += uses * step_bits;
  }
  const auto n = static_cast<double>(order.size());
  return Offer{"merged-packets",
               {.seconds = products * (n * n * n / 6 + 10 * n * n) * product_seconds(n * bits / 6),
                .bytes = 2 * n * n * (48 + n * bits / 24)},
               [=, &context] { return biased_order_chance(runs, shuffles, order, context); }};
}
}  // namespace riffle
