#pragma once
#include "deck/decks.hpp"

namespace riffle::checker {
/// Decks together with their inverses.
struct Layer {
  Decks cards;
  Decks places;

  explicit Layer(std::size_t size) : cards(size), places(size) {}
  [[nodiscard]] DeckView operator[](std::size_t i) const { return {cards[i], places[i]}; }
  void resize(std::size_t count) {
    cards.resize(count);
    places.resize(count);
  }
};

/// What is known of one deck besides its order.
struct DeckFacts {
  /// The fingerprint of the deck as it was seen.
  std::uint64_t hash = 0;
  bool possible = true;

  // Of the tested deck, where several statistics read them.
  int cycles = 0;
  int fixed = 0;
  int successions = 0;
  /// A claim of riffles counts these itself, before it completes the deck.
  int rising = 0;

  // Under a claim of riffles, before the deck was completed.
  /// The cards of the first half of the packets, and the neighbours from one packet.
  int top_packet = 0;
  int packet_ties = 0;
  /// The size of the claimed uniform cut.
  Slot turn = 0;
  /// The deck's rank among all its cuts, in which those with the old end cards in order come first.
  Slot seam_rank = 0;

  /// Under a listed law, the index of the order.
  std::uint32_t order = 0;
};

/// A stretch of a log, made ready for the statistics.
struct DeckBlock {
  explicit DeckBlock(std::size_t cards) : seen(cards), tested(cards), draws(cards) {}

  /// How many decks came before.
  std::int64_t first = 0;
  std::vector<std::int64_t> lines;
  /// For a tally, how often each deck came up; otherwise empty.
  std::vector<std::int64_t> weights;
  Decks seen;
  /// If the claim completes decks, exactly uniform under it. Otherwise the decks as seen.
  Layer tested;
  /// The swaps with which Fisher-Yates would have made each tested deck.
  Decks draws;
  std::vector<DeckFacts> facts;
  /// The last tested deck of the block before, both ways; empty in a log's first block.
  std::vector<Slot> previous_cards;
  std::vector<Slot> previous_places;

  [[nodiscard]] std::size_t size() const { return seen.size(); }
  /// The tested deck before deck i.
  [[nodiscard]] DeckView before(std::size_t i) const {
    return i > 0 ? tested[i - 1] : DeckView{previous_cards, previous_places};
  }
  /// Otherwise its decks are simulated or listed.
  [[nodiscard]] bool from_log() const { return !lines.empty(); }
  [[nodiscard]] std::int64_t weight(std::size_t i) const {
    return weights.empty() ? 1 : weights[i];
  }
  /// How many decks the block stands for.
  [[nodiscard]] std::int64_t total_weight() const {
    if (weights.empty()) return static_cast<std::int64_t>(size());
    return std::accumulate(weights.begin(), weights.end(), std::int64_t{0});
  }
  /// Takes the decks as seen, with their lines and weights, and leaves the other block empty.
  void take_decks(DeckBlock& other);
  /// Sizes all that is worked out from the decks as seen.
  void make_room();
  /// Puts this block next in the log after one that is prepared.
  void follow(const DeckBlock& earlier);
  /// Fills in the places, draws and facts of some tested decks, from their cards.
  void finish_tested(std::size_t begin, std::size_t end);
};
}  // namespace riffle::checker
