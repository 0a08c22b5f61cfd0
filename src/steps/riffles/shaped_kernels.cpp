#include <algorithm>
#include <cmath>
#include <map>
#include <utility>
#include <vector>

#include "base/work.hpp"
#include "steps/riffles/drop_flow.hpp"

namespace riffle {
namespace {
using RoundedFlow = DropFlow<RoundedDrops>;

/// More than all the underflows of one kernel, each 2^-1074 and never magnified, can add up to.
constexpr double flow_underflow = 0x1p-1000;
/// The two-card kernel leaves out smaller chances.
constexpr double least_pair_chance = 0x1p-70;

void start_rounded(RoundedFlow& flow, const CutTable& table) {
  flow.start(table.least, rounded_quotients(table.weights, table.total()));
}

/// An entry is a sum of products of numbers that are not negative, so its relative error is at most
/// K u / (1 - K u), where no term meets more than K roundings. In each of cards + 1 rounds a term
/// meets a factor, a product and a sum of `alike` terms; the entry then sums `alike` for each cut.
double flow_relative_error(std::size_t cards, std::size_t alike) {
  const std::size_t each_round = Drop::roundings + 1 + 2 * alike;
  return 1.01 * unit_roundoff * static_cast<double>(quotient_roundings + (cards + 1) * each_round);
}

/// Element i is the chance that the card from position i falls next.
template <class Arithmetic>
auto next_card(DropFlow<Arithmetic>& flow, std::size_t cards) {
  std::vector<typename Arithmetic::Number> sums(cards);
  flow.advance([&](const auto& fall) {
    for (std::size_t i = 0; i < fall.chances.size(); ++i) {
      Arithmetic::add_product(sums[fall.first_card + i * fall.card_stride], fall.chances[i],
                              fall.factor);
    }
  });
  return sums;
}

void cancel_common_factor(Kernel& kernel) {
  Integer common = kernel.denominator;
  for (const auto& row : kernel.rows) {
    for (const Kernel::Entry& entry : row) mpz_gcd(raw(common), raw(common), raw(entry.weight));
  }
  for (auto& row : kernel.rows) {
    for (Kernel::Entry& entry : row) entry.weight = entry.weight / common;
  }
  kernel.denominator /= common;
}

/// Builds the two-card kernel, one position of the upper card at a time.
class PairKernelBuilder {
 public:
  PairKernelBuilder(const ShapedRiffle& riffle, std::size_t cards)
      : cards_(cards), rest_(riffle, cards), sums_(cards * cards * cards) {
    kernel_.rows.resize(cards * cards);
  }

  /// Follows the rest of the riffle after these falls, which drop the same card for each cut.
  void follow(std::span<const RoundedFlow::Fall> firsts, std::size_t upper) {
    const RoundedFlow::Fall& first = firsts[0];
    rest_.resume(firsts);
    for (std::size_t lower = upper + 1; lower < cards_; ++lower) {
      rest_.advance([&](const RoundedFlow::Fall& second) {
        double* sums = &sums_[(lower * cards_ + second.first_card) * cards_ + first.first_card];
        const std::size_t stride = second.card_stride * cards_ + first.card_stride;
        for (std::size_t i = 0; i < second.chances.size(); ++i) {
          sums[i * stride] += second.chances[i] * second.factor;
        }
      });
    }
  }

  void record(std::size_t upper) {
    for (std::size_t lower = upper + 1; lower < cards_; ++lower) {
      for (std::size_t second = 0; second < cards_; ++second) {
        for (std::size_t first = 0; first < cards_; ++first) {
          const double chance = std::exchange(sums_[(lower * cards_ + second) * cards_ + first], 0);
          if (chance < least_pair_chance) continue;
          kernel_.rows[state(first, second)].push_back({state(upper, lower), chance});
          kernel_.rows[state(second, first)].push_back({state(lower, upper), chance});
        }
      }
    }
  }

  RoundedKernel finish(std::size_t alike) {
    for (auto& row : kernel_.rows) row.shrink_to_fit();
    // Resuming adds one round.
    kernel_.relative_error = flow_relative_error(cards_ + 1, std::max(alike, rest_.states_alike()));
    kernel_.absolute_error = 2 * least_pair_chance;
    return std::move(kernel_);
  }

 private:
  std::uint32_t state(std::size_t first, std::size_t second) const {
    return static_cast<std::uint32_t>(first * cards_ + second);
  }

  std::size_t cards_;
  RoundedFlow rest_;
  std::vector<double> sums_;  ///< By the lower position, its card, and the upper card.
  RoundedKernel kernel_;
};
}  // namespace

Kernel ShapedRiffle::one_card_exact(std::size_t cards, const Context& context) const {
  const CutTable table = cut_law_->table(cards);
  DropFlow<ExactDrops> flow(*this, cards);
  flow.start(table.least, table.weights);
  std::vector<std::vector<Integer>> columns;
  for (std::size_t to = 0; to < cards; ++to) {
    check_stop(context);
    columns.push_back(next_card(flow, cards));
  }
  const std::vector<Integer>& denominators = flow.arithmetic().denominators;
  Kernel kernel;
  kernel.rows.resize(cards);
  Integer later_rounds = 1;
  for (auto to = static_cast<std::uint32_t>(cards); to-- > 0; columns.pop_back()) {
    check_stop(context);
    for (std::size_t from = 0; from < cards; ++from) {
      const Integer& weight = columns[to][from];
      if (weight != 0) kernel.rows[from].push_back({to, weight * later_rounds});
    }
    later_rounds *= denominators[to + 1];
  }
  for (auto& row : kernel.rows) std::ranges::reverse(row);
  kernel.denominator = later_rounds * denominators[0] * table.total();
  cancel_common_factor(kernel);
  return kernel;
}

RoundedKernel ShapedRiffle::one_card_rounded(std::size_t cards, const Context& context) const {
  const std::scoped_lock lock(kept_mutex_);
  if (kept_kernel_.rows.size() == cards) return kept_kernel_;
  RoundedFlow flow(*this, cards);
  start_rounded(flow, cut_law_->table(cards));
  RoundedKernel kernel;
  kernel.rows.resize(cards);
  for (std::uint32_t to = 0; to < cards; ++to) {
    check_stop(context);
    const std::vector<double> column = next_card(flow, cards);
    for (std::size_t from = 0; from < cards; ++from) {
      if (column[from] > 0) kernel.rows[from].push_back({to, column[from]});
    }
  }
  kernel.relative_error = flow_relative_error(cards, flow.states_alike());
  kernel.absolute_error = flow_underflow;
  kept_kernel_ = kernel;
  return kernel;
}

RoundedKernel ShapedRiffle::two_cards_rounded(std::size_t cards, const Context& context) const {
  RoundedFlow flow(*this, cards);
  start_rounded(flow, cut_law_->table(cards));
  PairKernelBuilder builder(*this, cards);
  for (std::size_t upper = 0; upper + 1 < cards; ++upper) {
    std::map<std::pair<Packet, std::uint32_t>, std::vector<RoundedFlow::Fall>> groups;
    flow.advance([&](const RoundedFlow::Fall& fall) {
      groups[{fall.from, fall.packets.top}].push_back(fall);
    });
    for (const auto& group : groups) {
      check_stop(context);
      builder.follow(group.second, upper);
    }
    builder.record(upper);
  }
  return builder.finish(flow.states_alike());
}

Cost ShapedRiffle::cost(Analysis analysis, std::int64_t cards) const {
  if (analysis == Analysis::move_law) return Step::cost(analysis, cards);
  const auto n = static_cast<double>(cards);
  const CutLaw::Size table = cut_law_->size(cards);
  const bool exact = analysis == Analysis::one_card_exact;
  // Runs of more than 46 cards underflow where the rule remembers them all.
  const double runs = std::min<double>(traits_.longest_run, exact ? n / 4 : std::min(n / 6, 46.0));
  const double alike = std::max(1.0, 2 * runs) * (traits_.chooses_closer ? 2 : 1);
  const double width =
      traits_.certain ? std::min(n / 2, table.cuts) : std::min(n / 2, n / 4 + table.cuts);
  const double states = n * width * alike;
  const double lanes = std::max(1.0, std::min(table.cuts, n / 3));
  const double slot_bytes = 16 * n * (std::min<double>(traits_.longest_run, n) + 1);
  const Cost cutting{table.cuts * (2e-5 + table.bits * 1e-9), table.cuts * table.bits + slot_bytes};
  if (analysis == Analysis::two_cards_rounded) {
    // Each card stays within a band about sqrt(n) wide, but for chances that are left out.
    const double entries = n * n * (traits_.certain ? table.cuts : std::min(n * n / 2, 36 * n));
    const double following = states * n * width / 6 * (8e-8 + 3e-9 * lanes);
    return {cutting.seconds + following + n * n * n * n * 1e-9 + entries * 4e-8,
            cutting.bytes + 8 * n * n * n + 19 * entries};
  }
  const double drop_bits =
      traits_.certain ? 0 : traits_.total_bits + std::max(std::log2(n), 2 * runs);
  const double words = exact ? 4 + (table.bits + n * drop_bits) / 64 : 1;
  const double per_lane = exact ? 6e-8 + 2e-9 * words * (1 + drop_bits / 64) : 5e-9;
  const double finishing = n * n * (exact ? 2e-8 * words * std::sqrt(words) : 2e-8);
  return {cutting.seconds + states * ((exact ? 1e-6 : 5e-8) + lanes * per_lane) + finishing,
          cutting.bytes + (n * n + 3 * width * alike * lanes) * (16 + 8 * words)};
}
}  // namespace riffle
