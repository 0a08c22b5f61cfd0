#include "steps/uniform/uniform_step.hpp"

#include <cmath>

#include "number/integers.hpp"
#include "steps/counting.hpp"

namespace riffle {
Reach UniformStep::reach(std::int64_t cards) const { return {log2_orders_at_least(cards), cards}; }

Cost UniformStep::cost(Analysis analysis, std::int64_t cards) const {
  if (analysis == Analysis::move_law) return all_orders_cost(cards, 64);
  const auto n = static_cast<double>(cards);
  return listing_cost(analysis, std::pow(n, analysis == Analysis::two_cards_rounded ? 4 : 2), 64);
}

Cost UniformStep::moving_cost(std::int64_t cards, std::int64_t times) const {
  const auto n = static_cast<double>(cards);
  return {static_cast<double>(times) * n * std::log2(n + 1) * 8e-9, 80 * n};
}

MoveLaw UniformStep::move_law(std::size_t cards, const Context& context) const {
  const Integer one = 1;
  const auto weight_of = [&](std::span<const Card> /*order*/) -> const Integer& { return one; };
  return law_over_all_orders(cards, factorial(static_cast<std::int64_t>(cards)), weight_of,
                             context);
}

KernelListing UniformStep::one_card(std::size_t n, const Context& /*context*/) const {
  return {n, n, [n](const KernelListing::Sink& add) {
            const Integer one = 1;
            for (std::size_t from = 0; from < n; ++from) {
              for (std::size_t to = 0; to < n; ++to) add(from, to, one);
            }
          }};
}

RoundedKernel UniformStep::two_cards_rounded(std::size_t n, const Context& /*context*/) const {
  std::vector<RoundedKernel::Entry> row;
  for (std::uint32_t to = 0; to < n * n; ++to) {
    if (to / n != to % n) row.push_back({to, 1 / static_cast<double>(n * (n - 1))});
  }
  RoundedKernel kernel{.rows = std::vector<std::vector<RoundedKernel::Entry>>(n * n),
                       .relative_error = 0x1p-53};
  for (const RoundedKernel::Entry& state : row) kernel.rows[state.to] = row;
  return kernel;
}

std::optional<Rational> UniformStep::chance_of(std::span<const Card> move) const {
  return ratio(1, factorial(std::ssize(move)));
}
}  // namespace riffle
