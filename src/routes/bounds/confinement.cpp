#include "routes/bounds/confinement.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text/strings.hpp"
#include "deck/permutation_group.hpp"
#include "number/integers.hpp"
#include "routine/parts.hpp"

namespace riffle {
namespace {
/// The families with a closed form all mix, whatever is done between their uses.
bool may_be_confined(const Run& run) {
  return is_of_family<family::Fixed>(run) || keeps_the_ring(run) ||
         std::holds_alternative<family::Other>(run.step->family());
}

Confinement fixed_confinement(const std::optional<Permutation>& move) {
  Confinement fixed{1, "The routine is one fixed permutation, which adds no randomness."};
  if (move) fixed.period = permutation_order(*move);
  return fixed;
}

std::optional<Permutation> listed_fixed_move(const Runs& runs, std::int64_t cards) {
  if (cards > limits::listed_cards || cards * std::ssize(runs) > 10 * limits::listed_cards) {
    return std::nullopt;
  }
  return fixed_move(runs, cards);
}

/// Let g be one outcome of the routine. Any other is a product of changes to single steps, times g;
/// so after k repeats the deck lies in N g^k, where N is the group of those changes and of their
/// conjugates by g.
std::optional<Confinement> group_confinement(const Runs& runs, std::int64_t cards,
                                             const Context& context) {
  constexpr double most_listed = 4e6;
  constexpr double most_work = 2e8;
  double listed = 0;
  for (const Run& run : runs) {
    const double moves = std::exp2(run.step->reach(cards).log2_moves);
    listed += moves * static_cast<double>(run.times) * static_cast<double>(cards);
    if (listed > most_listed || run.step->cost(Analysis::move_law, cards).seconds > 1) {
      return std::nullopt;
    }
  }
  Permutation outcome = sorted_deck(cards);
  std::vector<Permutation> changes;
  for (const Run& run : runs) {
    const MoveLaw law = run.step->move_law(cards, context);
    for (std::int64_t time = 0; time < run.times; ++time) {
      const Permutation after = moved(outcome, law.entries[0].move);
      const Permutation undo = inverse(after);
      for (std::size_t i = 1; i < law.entries.size(); ++i) {
        changes.push_back(moved(moved(outcome, law.entries[i].move), undo));
      }
      outcome = after;
    }
  }
  if (changes.empty()) return fixed_confinement(outcome);
  const std::optional<Integer> size = normal_closure_size(std::move(changes), outcome, most_work);
  if (!size || *size == factorial(cards)) return std::nullopt;
  const std::string amount = 2 * *size == factorial(cards) ? "half of the orders"
                             : *size < 1'000'000'000'000
                                 ? counted(size->convert_to<std::int64_t>(), "order")
                                 : fmt::format("a {}-digit number of orders, out of a {}-digit one",
                                               size->str().size(), factorial(cards).str().size());
  return Confinement{*size, fmt::format("The routine's moves keep a pattern: after any one count, "
                                        "it can have reached only {}.",
                                        amount)};
}

/// A few trial moves rule out most steps; only the exact kernel proves it.
bool never_moves(const Step& step, Card position, std::int64_t cards, const Context& context) {
  if (step.cost(Analysis::one_card_exact, cards).seconds > 2) return false;
  const std::unique_ptr<Mover> mover = step.mover(cards);
  Random random(0);
  Permutation deck = sorted_deck(cards);
  for (int trial = 0; trial < 100; ++trial) {
    mover->move(deck, random);
    if (deck[position] != position) return false;
  }
  const Kernel kernel = step.one_card_exact(cards, context);
  return std::ranges::all_of(kernel.rows[position], [&](const Kernel::Entry& entry) {
    return entry.to == position || entry.weight == 0;
  });
}

std::optional<Confinement> end_card_confinement(const Runs& runs, std::int64_t cards,
                                                const Context& context) {
  constexpr std::int64_t most_cards = 10'000;
  if (cards < 2 || cards > most_cards) return std::nullopt;
  for (const Card end : {Card{0}, static_cast<Card>(cards - 1)}) {
    const auto keeps_it = [&](const Run& run) {
      return never_moves(*run.step, end, cards, context);
    };
    if (!std::ranges::all_of(runs, keeps_it)) continue;
    return Confinement{
        .orders = factorial(cards - 1),
        .reason = fmt::format("The {} card never moves.", end == 0 ? "top" : "bottom"),
        .gaps = {end == 0 ? 1 : cards - 1}};
  }
  return std::nullopt;
}

std::optional<Confinement> part_confinement(const Runs& runs, std::int64_t cards) {
  constexpr std::int64_t most_cards = 100'000;
  if (cards > most_cards) return std::nullopt;
  Confinement parted{.orders = 1,
                     .reason = "The parts leave a gap in the deck that no card ever crosses.",
                     .gaps = gaps_between_parts(runs, cards)};
  if (parted.gaps.empty()) return std::nullopt;
  std::int64_t above = 0;
  for (const std::int64_t gap : parted.gaps) {
    if (gap > above + 1) parted.orders *= factorial(gap - above);
    above = gap;
  }
  parted.orders *= factorial(cards - above);
  return parted;
}
}  // namespace

std::optional<Confinement> find_confinement(const Runs& runs, std::int64_t cards,
                                            const Context& context) {
  if (std::ranges::all_of(runs, is_of_family<family::Fixed>))
    return fixed_confinement(listed_fixed_move(runs, cards));
  if (std::ranges::all_of(runs, keeps_the_ring)) {
    return Confinement{cards, fmt::format("A cut only turns the deck as a ring, so cuts reach no "
                                          "more than {}.",
                                          counted(cards, "order"))};
  }
  if (!std::ranges::all_of(runs, may_be_confined)) return std::nullopt;
  std::optional<Confinement> by_group = group_confinement(runs, cards, context);
  std::optional<Confinement> by_end = end_card_confinement(runs, cards, context);
  if (std::optional<Confinement> by_parts = part_confinement(runs, cards)) {
    if (by_end) by_parts->gaps.merge(by_end->gaps);
    by_end = std::move(by_parts);
  }
  if (!by_group || (by_end && by_end->orders <= by_group->orders)) return by_end;
  if (by_end) {
    by_group->gaps = by_end->gaps;
    by_group->reason = by_end->reason + ' ' + by_group->reason;
  }
  return by_group;
}
}  // namespace riffle
