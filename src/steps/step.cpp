#include "steps/step.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/text/strings.hpp"
#include "base/work.hpp"

namespace riffle {
std::unique_ptr<Mover> Step::repeated_mover(std::size_t cards, std::int64_t times) const {
  if (times == 1) return mover(cards);
  return make_mover([once = mover(cards), times](std::span<Card> deck, auto& chance) {
    for (std::int64_t time = 0; time < times; ++time) once->move(deck, chance);
  });
}

Cost Step::moving_cost(std::int64_t cards, std::int64_t times) const {
  const auto n = static_cast<double>(cards);
  return {static_cast<double>(times) * (n + 2) * 8e-9, 16 * n};
}

Cost Step::cost(Analysis analysis, std::int64_t cards) const {
  if (analysis == Analysis::one_card_rounded) return cost(Analysis::one_card_exact, cards);
  const auto n = static_cast<double>(cards);
  const double moves = std::exp2(reach(cards).log2_moves);
  if (analysis == Analysis::move_law) {
    return {moves * (2e-6 + n * 3e-8), moves * (200 + 4 * n) + 24 * n};
  }
  const Cost listing = cost(Analysis::move_law, cards);
  const double states = analysis == Analysis::one_card_exact ? n : n * n;
  return {listing.seconds + moves * states * 2e-8,
          listing.bytes + 4 * moves * n + states * (64 + std::fmin(moves, states) * 80)};
}

MoveLaw Step::move_law(std::size_t cards, const Context& context) const {
  constexpr std::int64_t most_branches = 100'000'000;
  const std::unique_ptr<Mover> definition = mover(cards);
  const auto move = [&](std::span<Card> deck, Replay& replay) {
    check_stop(context);
    definition->move(deck, replay);
  };
  std::optional<MoveLaw> law = Replay::law_of(move, cards, most_branches);
  if (!law) {
    throw LimitExceeded(fmt::format("{} on {} has too many moves to list; use fewer cards", text(),
                                    counted(static_cast<std::int64_t>(cards), "card")));
  }
  return std::move(*law);
}

Kernel Step::one_card_exact(std::size_t cards, const Context& context) const {
  return one_card_kernel(move_law(cards, context));
}

RoundedKernel Step::one_card_rounded(std::size_t cards, const Context& context) const {
  return rounded(one_card_exact(cards, context));
}

RoundedKernel Step::two_cards_rounded(std::size_t cards, const Context& context) const {
  return rounded(two_card_kernel(move_law(cards, context)));
}
}  // namespace riffle
