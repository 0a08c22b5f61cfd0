#pragma once
#include "check/claims/block.hpp"

// An a-shuffle gives each place an independent, uniform label from 0 to a - 1, and deals the cards
// in order to the places of label 0, then to those of label 1, and so on. The functions here draw
// such hidden choices from their law given the deck, so what they return has the law of a fresh
// draw.
namespace riffle::checker {
class PacketLabels {
 public:
  /// Draws the labels of an a-shuffle, given as the places of its cards, and shuffles the cards of
  /// each label among themselves. Under the claim that leaves `places` exactly uniform.
  /// False if the deck has more rising sequences than there are packets.
  bool complete(std::span<Slot> places, std::uint64_t packets, DeckFacts& facts, Random& random);

  /// Turns the result of a machine with m shelves into the places of the cards after a 2m-shuffle.
  /// False if the deck has m valleys or more.
  bool unshelve(std::span<Slot> deck, std::uint64_t shelves, Random& random);

 private:
  /// Makes labels_ a uniform choice among the rising sequences of values below `bound` that rise
  /// strictly into each i with strict_[i]. At most bound - 1 are strict.
  void draw_labels(std::uint64_t bound, Random& random);
  void draw_dense_subset(std::uint64_t universe, Random& random);
  void draw_sparse_subset(std::uint64_t universe, Random& random);

  std::vector<std::uint64_t> labels_;
  std::vector<Slot> strict_;
  std::vector<std::uint8_t> members_;
  std::vector<Slot> tied_;
  std::vector<std::uint64_t> label_at_;
};

/// Draws the size of the uniform cut that came before an a-shuffle, or after it, and undoes that
/// cut in the places of the cards. Each size is as likely as the a-shuffle that it leaves.
/// False if none leaves a possible one.
bool undo_cut(std::span<Slot> places, std::uint64_t packets, bool cut_first, DeckFacts& facts,
              Random& random);
}  // namespace riffle::checker
