#pragma once
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <utility>

#include "steps/riffles/cut_law.hpp"
#include "steps/step.hpp"

// A riffle by a cut law and a drop rule: draw the top packet's size, then build the new deck from
// the top down, a card at a time. When a packet is empty the other supplies the rest.
namespace riffle {
enum class Packet : std::uint8_t { top, bottom };

/// 0 or 1. Work for each card uses it in sums, since a branch on a packet is often mispredicted.
[[nodiscard]] constexpr std::uint32_t bit_of(Packet packet) {
  return static_cast<std::uint32_t>(packet);
}
[[nodiscard]] constexpr Packet other(Packet packet) {
  return static_cast<Packet>(bit_of(packet) ^ 1);
}

/// A riffle under way.
struct Packets {
  std::uint32_t top = 0;  ///< The cards left in each.
  std::uint32_t bottom = 0;
  /// The length of the current run, as far as the rule remembers it, and its packet.
  std::uint32_t run = 0;
  Packet last = Packet::top;
  /// The packet that keeps its last card for the bottom of the deck, if the rule chooses one.
  std::optional<Packet> closer{};

  [[nodiscard]] std::uint32_t left(Packet packet) const {
    return top + bit_of(packet) * (bottom - top);
  }
  [[nodiscard]] std::uint64_t both() const { return std::uint64_t{top} + bottom; }
};

/// `packet` is chosen with chance favourable / total / 2^halvings, and otherwise the other.
struct Drop {
  Packet packet;
  std::uint64_t favourable = 1;
  std::uint64_t total = 1;
  std::uint32_t halvings = 0;

  [[nodiscard]] bool allows(Packet choice) const {
    return choice == packet ? favourable > 0 : favourable < total || halvings > 0;
  }
  /// Within `roundings` roundings of the truth.
  [[nodiscard]] double chance(Packet choice) const {
    const auto all = static_cast<double>(total);
    const std::uint64_t ways = choice == packet ? favourable : total - favourable;
    if (halvings == 0) return static_cast<double>(ways) / all;
    // At most 1/2, so its complement is no less accurate.
    const double named =
        std::ldexp(static_cast<double>(favourable) / all, -static_cast<int>(halvings));
    return choice == packet ? named : 1 - named;
  }
  static constexpr int roundings = 4;
  [[nodiscard]] Integer exact_total() const { return Integer(total) << halvings; }
  /// Over exact_total().
  [[nodiscard]] Integer exact_weight(Packet choice) const {
    return choice == packet ? Integer(favourable) : exact_total() - favourable;
  }
};

/// What a drop rule looks at, and what that costs.
struct DropRuleTraits {
  /// Longer runs count as this long. With 0, the last packet is forgotten too.
  std::uint32_t longest_run = 0;
  /// The riffle starts as if the top packet had just given this many cards.
  std::uint32_t opening_run = 0;
  /// The packet that gives the bottom card is chosen first, by `closing_drop`.
  bool chooses_closer = false;
  /// The closer sways the drops and cannot be told from them, so no two ways to begin end alike.
  bool hides_state = false;
  /// The cut decides every drop.
  bool certain = false;
  /// About log2 of a drop's total, apart from a factor of the number of cards left.
  double total_bits = 0;
};

/// Gives the sampler, the chance of one shuffle and the chains of one and two cards, all from the
/// cut law and `drop`. Make it with make_shared: its movers keep it alive.
class ShapedRiffle : public Step, public std::enable_shared_from_this<ShapedRiffle> {
 public:
  ShapedRiffle(std::unique_ptr<const CutLaw> cut_law, const DropRuleTraits& traits)
      : cut_law_(std::move(cut_law)), traits_(traits) {}

  Reach reach(std::int64_t cards) const override;
  std::unique_ptr<Mover> mover(std::size_t cards) const override;
  Cost cost(Analysis analysis, std::int64_t cards) const override;
  Kernel one_card_exact(std::size_t cards, const Context& context) const override;
  RoundedKernel one_card_rounded(std::size_t cards, const Context& context) const override;
  RoundedKernel two_cards_rounded(std::size_t cards, const Context& context) const override;
  std::optional<Rational> chance_of(std::span<const Card> move) const override;
  std::shared_ptr<const HistoryLaw> history_law(std::size_t cards) const override;

  [[nodiscard]] const CutLaw& cut_law() const { return *cut_law_; }
  [[nodiscard]] const DropRuleTraits& traits() const { return traits_; }

  /// Each way for a riffle to start: the packets just cut, then a closer drawn by `closer_drop`.
  [[nodiscard]] Packets just_cut(std::size_t cut, std::size_t cards) const {
    return {static_cast<std::uint32_t>(cut), static_cast<std::uint32_t>(cards - cut),
            traits_.opening_run};
  }
  [[nodiscard]] Drop closer_drop(const Packets& packets) const {
    if (!traits_.chooses_closer || packets.top == 0) return {Packet::bottom};
    return packets.bottom == 0 ? Drop{Packet::top} : closing_drop(packets);
  }
  [[nodiscard]] Packets with_closer(Packets packets, Packet closer) const {
    if (traits_.chooses_closer) packets.closer = closer;
    return packets;
  }

  [[nodiscard]] Drop next_drop(Packets packets) const {
    if (packets.closer) {
      if (packets.both() == 1) return {*packets.closer};
      --(*packets.closer == Packet::top ? packets.top : packets.bottom);
    }
    if (packets.top == 0) return {Packet::bottom};
    return packets.bottom == 0 ? Drop{Packet::top} : drop(packets);
  }
  [[nodiscard]] Packets after(Packets packets, Packet used) const {
    take(packets, used);
    return packets;
  }

 private:
  void take(Packets& packets, Packet used) const {
    packets.top -= bit_of(other(used));
    packets.bottom -= bit_of(used);
    if (traits_.longest_run > 0) {
      const std::uint32_t stays = bit_of(other(used)) ^ bit_of(packets.last);
      packets.run = std::min(stays * packets.run + 1, traits_.longest_run);
      packets.last = used;
    }
  }

  /// The rule. Neither packet is empty, and a card kept for the bottom is not counted.
  [[nodiscard]] virtual Drop drop(const Packets& packets) const = 0;
  [[nodiscard]] virtual Drop closing_drop(const Packets& packets) const {
    return {Packet::bottom, packets.bottom, packets.both()};
  }

  std::unique_ptr<const CutLaw> cut_law_;
  DropRuleTraits traits_;
  /// The last rounded kernel of one card. It takes n^3 steps, and is often wanted again.
  mutable RoundedKernel kept_kernel_;
  mutable std::mutex kept_mutex_;
};
}  // namespace riffle
