#pragma once
#include <algorithm>

#include "steps/tracked_step.hpp"

namespace riffle {
/// Splits the deck wherever splits(gaps left, this one included) says, from the top down, and
/// reverses the order of the packets.
template <class Splits>
void reverse_packets(std::span<Card> deck, Splits splits) {
  auto first = deck.begin();
  for (auto next = first + 1; next != deck.end(); ++next) {
    if (!splits(static_cast<std::uint64_t>(deck.end() - next))) continue;
    std::reverse(first, next);
    first = next;
  }
  std::reverse(first, deck.end());
  std::ranges::reverse(deck);
}

/// A reversal of packets in which all gaps are alike: the chance of a set of splits depends only
/// on its size. The packet at positions f..g moves by cards - 1 - f - g.
class PacketReversal : public TrackedStep {
 public:
  [[nodiscard]] Cost cost(Analysis analysis, std::int64_t cards) const final;
  [[nodiscard]] RoundedKernel two_cards_rounded(std::size_t n, const Context& context) const final;
  [[nodiscard]] std::optional<Rational> chance_of(std::span<const Card> move) const final;

 private:
  /// The weight that `split` given gaps are split and `joined` others are not, whatever becomes of
  /// the `free` ones that remain.
  [[nodiscard]] virtual Integer weight(std::int64_t split, std::int64_t joined,
                                       std::int64_t free) const = 0;
  [[nodiscard]] virtual double total_bits(std::int64_t cards) const = 0;

  [[nodiscard]] Integer total(std::size_t cards) const;
  /// Element [split][joined], for up to `most_split` splits.
  [[nodiscard]] std::vector<std::vector<Integer>> weights(std::size_t cards,
                                                          std::int64_t most_split,
                                                          const Context& context) const;
  [[nodiscard]] KernelListing one_card(std::size_t n, const Context& context) const final;
};
}  // namespace riffle
