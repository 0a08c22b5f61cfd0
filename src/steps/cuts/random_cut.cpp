#include "steps/cuts/random_cut.hpp"

#include "base/work.hpp"
#include "number/quotient.hpp"
#include "steps/counting.hpp"
#include "steps/history_law.hpp"

namespace riffle {
Reach RandomCut::reach(std::int64_t cards) const {
  return {log2_at_least(static_cast<double>(cards)), std::min<std::int64_t>(cards, 2)};
}

Cost RandomCut::cost(Analysis analysis, std::int64_t cards) const {
  const auto n = static_cast<double>(cards);
  if (analysis == Analysis::move_law) return {n * (2e-7 + n * 5e-9), n * (100 + 5 * n)};
  return listing_cost(analysis, analysis == Analysis::two_cards_rounded ? n * n * n : n * n,
                      total_bits(n));
}

std::vector<Integer> RandomCut::weights(std::size_t cards, const Context& context) const {
  const auto n = static_cast<std::int64_t>(cards);
  std::vector<Integer> by_count;
  for (std::int64_t count = 0; count < n; ++count) {
    check_stop(context);
    by_count.push_back(weight(n, count));
  }
  return by_count;
}

MoveLaw RandomCut::move_law(std::size_t cards, const Context& context) const {
  MoveLaw law{{}, total(static_cast<std::int64_t>(cards))};
  Permutation deck = sorted_deck(cards);
  for (Integer& share : weights(cards, context)) {
    law.entries.push_back({deck, std::move(share)});
    cut_deck(deck, 1);
  }
  return law;
}

KernelListing RandomCut::one_card(std::size_t n, const Context& context) const {
  return {n, total(static_cast<std::int64_t>(n)),
          [n, by_count = weights(n, context)](const KernelListing::Sink& add) {
            for (std::size_t from = 0; from < n; ++from) {
              for (std::size_t to = 0; to < n; ++to) add(from, to, by_count[(from + n - to) % n]);
            }
          }};
}

RoundedKernel RandomCut::two_cards_rounded(std::size_t n, const Context& context) const {
  const std::vector<Integer> by_count = weights(n, context);
  const auto list = [&](const KernelListing::Sink& add) {
    for (std::size_t from = 0; from < n * n; ++from) {
      const std::size_t gap = (from % n + n - from / n) % n;
      for (std::size_t to = 0; to < n && gap != 0; ++to) {
        add(from, to * n + (to + gap) % n, by_count[(from / n + n - to) % n]);
      }
    }
  };
  return rounded_listing({n * n, total(static_cast<std::int64_t>(n)), list}, context);
}

std::optional<Rational> RandomCut::chance_of(std::span<const Card> move) const {
  if (!is_cut(move)) return Rational(0);
  return ratio(weight(std::ssize(move), move[0]), total(std::ssize(move)));
}

std::shared_ptr<const HistoryLaw> RandomCut::history_law(std::size_t cards) const {
  std::vector<double> chances =
      rounded_quotients(weights(cards, {}), total(static_cast<std::int64_t>(cards)));
  // A split above the top card and one below the bottom card both leave the deck as it is.
  chances.front() /= 2;
  chances.push_back(chances.front());
  return shared_history_law({BlockLaw{.gap_weights = std::move(chances)}});
}
}  // namespace riffle
