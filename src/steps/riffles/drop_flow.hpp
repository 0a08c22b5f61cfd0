#pragma once
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "number/integers.hpp"
#include "number/quotient.hpp"
#include "steps/riffles/shaped_riffle.hpp"

namespace riffle {
/// Chances as doubles.
struct RoundedDrops {
  using Number = double;

  static void begin_round() {}
  static void admit(const Drop& /*drop*/) {}
  static double factor(const Drop& drop, Packet choice) { return drop.chance(choice); }
  static void add_product(double& sum, double a, double b) { sum += a * b; }
};

/// Chances as whole numbers, over one denominator for each round of drops.
struct ExactDrops {
  using Number = Integer;
  std::vector<Integer> denominators{};

  void begin_round() { denominators.emplace_back(1); }
  void admit(const Drop& drop) {
    denominators.back() = lcm(denominators.back(), drop.exact_total());
  }
  [[nodiscard]] Integer factor(const Drop& drop, Packet choice) const {
    return denominators.back() / drop.exact_total() * drop.exact_weight(choice);
  }
  static void add_product(Integer& sum, const Integer& a, const Integer& b) {
    mpz_addmul(raw(sum), raw(a), raw(b));
  }
};

/// The chance of each state of a riffle, for every cut at once, carried forward a card at a time.
/// A drop rule does not see the cut, so one factor serves a whole row of cuts.
template <class Arithmetic>
class DropFlow {
 public:
  using Number = typename Arithmetic::Number;

  /// A card falls and leaves `packets`: with chance chances[i] * factor, for the cut first_cut + i.
  struct Fall {
    Packets packets;
    Packet from;
    std::size_t first_cut;
    std::span<const Number> chances;
    Number factor;
    /// The card's place in the old deck is first_card + i * card_stride.
    std::size_t first_card;
    std::size_t card_stride;
  };

  DropFlow(const ShapedRiffle& riffle, std::size_t cards)
      : riffle_(riffle),
        cards_(cards),
        runs_(std::min<std::size_t>(riffle.traits().longest_run, cards + 1) + 1),
        slots_((cards + 1) * runs_ * 4, no_slot) {}

  /// Starts a riffle: the cut least + i has chance cuts[i]. This counts as a round.
  void start(std::size_t least, std::span<const Number> cuts) {
    restart(least, cuts.size());
    arithmetic_.begin_round();
    for (std::size_t i = 0; i < cuts.size(); ++i) {
      arithmetic_.admit(riffle_.closer_drop(riffle_.just_cut(least + i, cards_)));
    }
    for (std::size_t i = 0; i < cuts.size(); ++i) {
      const Packets packets = riffle_.just_cut(least + i, cards_);
      const Drop drop = riffle_.closer_drop(packets);
      for (const Packet closer : {Packet::top, Packet::bottom}) {
        if (!drop.allows(closer)) continue;
        add(riffle_.with_closer(packets, closer), least + i, cuts.subspan(i, 1),
            arithmetic_.factor(drop, closer));
      }
    }
  }

  /// Starts midway instead, from falls that all leave the same numbers of cards.
  void resume(std::span<const Fall> falls) {
    restart(falls[0].first_cut, falls[0].chances.size());
    for (const Fall& fall : falls) add(fall.packets, fall.first_cut, fall.chances, fall.factor);
  }

  /// Drops the next card in every way. A Fall's chances last until the next call.
  template <class Visitor>
  void advance(Visitor visit) {
    turn_over();
    arithmetic_.begin_round();
    for (State& state : now_.states) {
      state.drop = riffle_.next_drop(state.packets);
      arithmetic_.admit(state.drop);
    }
    for (const State& state : now_.states) {
      const std::span<const Number> chances(now_.chances.data() + state.offset, state.cuts);
      if (std::ranges::all_of(chances, [](const Number& chance) { return chance == 0; })) continue;
      for (const Packet from : {Packet::top, Packet::bottom}) {
        if (!state.drop.allows(from)) continue;
        const Number factor = arithmetic_.factor(state.drop, from);
        const Packets packets = riffle_.after(state.packets, from);
        const bool top = from == Packet::top;
        add(packets, state.first_cut, chances, factor);
        visit(Fall{packets, from, state.first_cut, chances, factor,
                   top ? state.first_cut - state.packets.top : cards_ - state.packets.bottom,
                   top ? 1U : 0U});
      }
    }
  }

  [[nodiscard]] const Arithmetic& arithmetic() const { return arithmetic_; }
  /// At least the number of states met so far that share their numbers of cards.
  [[nodiscard]] std::size_t states_alike() const { return 4 * (std::size_t{longest_run_} + 1); }

 private:
  static constexpr std::uint32_t no_slot = UINT32_MAX;

  struct State {
    Packets packets;
    std::size_t first_cut;
    std::size_t cuts;
    std::size_t offset;
    Drop drop{Packet::top};
  };
  /// The states after some number of cards. `chances` keeps its storage from round to round.
  struct Layer {
    std::vector<State> states{};
    std::vector<Number> chances{};
    std::size_t used = 0;
  };

  std::uint32_t& slot_of(const Packets& packets) {
    const std::size_t flags =
        (packets.last == Packet::top ? 0U : 2U) + (packets.closer == Packet::top ? 1U : 0U);
    return slots_[(packets.top * runs_ + packets.run) * 4 + flags];
  }

  void turn_over() {
    for (const State& state : next_.states) slot_of(state.packets) = no_slot;
    std::swap(now_, next_);
    next_.states.clear();
    next_.used = 0;
  }

  void restart(std::size_t first_cut, std::size_t cuts) {
    turn_over();
    first_cut_ = first_cut;
    end_cut_ = first_cut + cuts;
  }

  /// A new state, with a chance of 0 for each cut that is large and small enough to lead to it.
  void open(const Packets& packets) {
    const std::size_t first = std::max<std::size_t>(first_cut_, packets.top);
    const std::size_t cuts = std::min(end_cut_, cards_ - packets.bottom + 1) - first;
    next_.states.push_back({packets, first, cuts, next_.used});
    if (next_.chances.size() < next_.used + cuts) next_.chances.resize(next_.used + cuts);
    for (std::size_t i = 0; i < cuts; ++i) next_.chances[next_.used++] = 0;
    longest_run_ = std::max(longest_run_, packets.run);
  }

  void add(const Packets& packets, std::size_t first_cut, std::span<const Number> chances,
           const Number& factor) {
    std::uint32_t& slot = slot_of(packets);
    if (slot == no_slot) {
      slot = static_cast<std::uint32_t>(next_.states.size());
      open(packets);
    }
    const State& state = next_.states[slot];
    Number* sums = next_.chances.data() + state.offset + (first_cut - state.first_cut);
    for (std::size_t i = 0; i < chances.size(); ++i) {
      Arithmetic::add_product(sums[i], chances[i], factor);
    }
  }

  const ShapedRiffle& riffle_;
  std::size_t cards_;
  std::size_t runs_;
  std::vector<std::uint32_t> slots_;
  Arithmetic arithmetic_{};
  Layer now_;
  Layer next_;
  std::size_t first_cut_ = 0;
  std::size_t end_cut_ = 0;
  std::uint32_t longest_run_ = 0;
};
}  // namespace riffle
