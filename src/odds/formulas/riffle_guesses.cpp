// After an a-shuffle, the chance of the cards seen so far depends only on the lengths of the runs
// of unseen cards, and on d, the number of seen cards that came before the card that began above.
#include <algorithm>
#include <functional>
#include <map>
#include <numeric>

#include "base/work.hpp"
#include "deck/decks.hpp"
#include "number/forecasts.hpp"
#include "number/integers.hpp"
#include "number/triangles.hpp"
#include "odds/formulas/guessing.hpp"
#include "rising_sequences/labels.hpp"
#include "rising_sequences/law.hpp"

namespace riffle {
namespace {
/// The lengths of the runs, longest first.
using RunLengths = std::vector<Slot>;

/// Both are by d: the sequences of seen cards that leave some runs, and the labellings that give
/// any one of them.
struct SeenSequences {
  std::vector<Integer> count;
  std::vector<Integer> labellings;
};

/// The runs after one of `length` is split into these two.
RunLengths split_run(const RunLengths& runs, Slot length, Slot above, Slot below) {
  RunLengths split;
  split.reserve(runs.size() + 1);
  split = runs;
  split.erase(std::ranges::find(split, length));
  for (const Slot part : {above, below}) {
    if (part > 0) split.insert(std::ranges::upper_bound(split, part, std::greater{}), part);
  }
  return split;
}

class RiffleGuessing {
 public:
  RiffleGuessing(std::int64_t cards, const Integer& packets, const Context& context)
      : descents_(labels_used(cards, packets)),
        orders_(descent_table(cards, labels_used(cards, packets))),
        weights_(riffle_weights(cards, packets, context)),
        context_(context) {
    SeenSequences& none = now_[{static_cast<Slot>(cards)}];
    none.count.resize(descents_);
    none.count[0] = 1;
  }

  /// Shows one more card. Returns the number of labellings in which it was guessed.
  Integer turn(RunChoice choice) {
    std::map<RunLengths, SeenSequences> next;
    for (const auto& [runs, seen] : now_) show_each_card(runs, seen, next);
    for (auto& [runs, seen] : next) seen.labellings = labellings_of(runs, seen);
    Integer guessed = 0;
    for (const auto& [runs, seen] : now_) {
      std::vector<const Integer*> best(descents_);
      for (const Slot length : runs) {
        const SeenSequences& top = next.at(split_run(runs, length, 0, length - 1));
        for (std::size_t d = 0; d < descents_; ++d) {
          if (best[d] == nullptr || *best[d] < top.labellings[d]) best[d] = &top.labellings[d];
        }
        if (choice == RunChoice::longest) break;
      }
      for (std::size_t d = 0; d < descents_; ++d) {
        mpz_addmul(raw(guessed), raw(seen.count[d]), raw(*best[d]));
      }
    }
    now_ = std::move(next);
    return guessed;
  }

 private:
  /// Any card but the top of its run adds one to d. The cards that lie equally far from the two
  /// ends of a run leave the same lengths.
  void show_each_card(const RunLengths& runs, const SeenSequences& seen,
                      std::map<RunLengths, SeenSequences>& next) const {
    check_stop(context_);
    const bool may_descend =
        std::any_of(seen.count.begin(), seen.count.end() - 1, [](auto& n) { return n != 0; });
    for (auto run = runs.begin(); run != runs.end();) {
      const Slot length = *run;
      const auto alike = std::count(run, runs.end(), length);
      run += alike;
      for (Slot above = 0; 2 * above < length && (above == 0 || may_descend); ++above) {
        const Slot below = length - 1 - above;
        std::vector<Integer>& count = next[split_run(runs, length, above, below)].count;
        count.resize(descents_);
        const int tops = above == 0 ? 1 : 0;
        const int others = (above == below ? 1 : 2) - tops;
        for (std::size_t d = 0; d < descents_; ++d) {
          if (seen.count[d] == 0) continue;
          if (tops > 0) mpz_addmul_ui(raw(count[d]), raw(seen.count[d]), alike);
          if (d + 1 == descents_) continue;
          mpz_addmul_ui(raw(count[d + 1]), raw(seen.count[d]), alike * others);
        }
      }
    }
  }

  /// The runs interleave freely, and their descents add to d.
  [[nodiscard]] std::vector<Integer> labellings_of(const RunLengths& runs,
                                                   const SeenSequences& seen) const {
    check_stop(context_);
    // Each run but the last began just above a seen card, which is a descent; so d >= runs - 1.
    const std::size_t fewest = std::max<std::size_t>(runs.size(), 1) - 1;
    std::vector<Integer> labellings = weights_;
    labellings.resize(descents_);
    Integer interleavings = 1;
    std::int64_t unseen = 0;
    for (const Slot length : runs) {
      interleavings *= binomial(unseen += length, length);
      const std::vector<Integer>& orders = orders_[length];
      for (std::size_t d = fewest; d < descents_; ++d) {
        for (std::size_t more = 1; more < orders.size() && d + more < descents_; ++more) {
          mpz_addmul(raw(labellings[d]), raw(orders[more]), raw(labellings[d + more]));
        }
      }
    }
    for (std::size_t d = 0; d < descents_; ++d) {
      labellings[d] *= seen.count[d] == 0 ? Integer(0) : interleavings;
    }
    return labellings;
  }

  /// An order with this many descents, or more, is impossible.
  std::size_t descents_;
  Triangle orders_;
  std::vector<Integer> weights_;
  const Context& context_;
  std::map<RunLengths, SeenSequences> now_;
};

}  // namespace

Rational riffle_guesses(std::int64_t cards, const Integer& packets, RunChoice choice,
                        const Context& context) {
  RiffleGuessing guessing(cards, packets, context);
  Integer guessed = 0;
  for (std::int64_t seen = 0; seen < cards; ++seen) {
    checkpoint(context, "guessing", static_cast<double>(seen) / static_cast<double>(cards));
    guessed += guessing.turn(choice);
  }
  return ratio(guessed, power(packets, cards));
}

Cost riffle_guesses_cost(std::int64_t cards, const Integer& packets) {
  const auto n = static_cast<double>(cards);
  const std::int64_t used = labels_used(cards, packets);
  const auto descents = static_cast<double>(used);
  const double bits = labelling_bits(cards, packets);
  const std::vector<double> partitions = rough_partitions(cards, used);
  const double states = std::accumulate(partitions.begin(), partitions.end(), 0.0);
  const double per_state = n * (4e-7 + 1e-8 * descents) +
                           descents * std::min(n, descents * descents) * sum_seconds(bits);
  return combined({states * per_state, states / 4 * descents * (100 + bits / 4)},
                  cost_of({.bits = bits, .products = n, .held = n}));
}
}  // namespace riffle
