#pragma once
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "base/random.hpp"

namespace riffle::limits {
inline constexpr std::int64_t checked_cards = 20'000;
inline constexpr std::int64_t checked_decks = 2'000'000'000;
}  // namespace riffle::limits

namespace riffle {
/// A card or a place, from 0. Narrow, so that a block of decks stays in the cache.
using Slot = std::uint16_t;
using Cards = std::span<const Slot>;

/// Decks of one size, end to end.
class Decks {
 public:
  Decks() = default;
  explicit Decks(std::size_t cards, std::size_t count = 0) : cards_(cards), slots_(cards * count) {}

  [[nodiscard]] std::size_t cards() const { return cards_; }
  [[nodiscard]] std::size_t size() const { return slots_.size() / cards_; }
  [[nodiscard]] Cards operator[](std::size_t i) const { return {&slots_[i * cards_], cards_}; }
  [[nodiscard]] std::span<Slot> operator[](std::size_t i) { return {&slots_[i * cards_], cards_}; }
  /// Decks `first` to `first + count - 1`, end to end.
  [[nodiscard]] Cards run(std::size_t first, std::size_t count) const {
    return Cards(slots_).subspan(first * cards_, count * cards_);
  }
  [[nodiscard]] std::span<Slot> run(std::size_t first, std::size_t count) {
    return std::span(slots_).subspan(first * cards_, count * cards_);
  }
  void resize(std::size_t count) { slots_.resize(count * cards_); }
  /// Takes any whole number of decks.
  void append(Cards decks) { slots_.insert(slots_.end(), decks.begin(), decks.end()); }

 private:
  std::size_t cards_ = 1;
  std::vector<Slot> slots_;
};

/// One deck both ways: the card at each place, and the place of each card.
struct DeckView {
  Cards cards;
  Cards places;
};

inline void put_in_order(std::span<Slot> deck) { std::iota(deck.begin(), deck.end(), Slot{0}); }

inline void invert(Cards deck, std::span<Slot> places) {
  for (std::size_t place = 0; place < deck.size(); ++place) {
    places[deck[place]] = static_cast<Slot>(place);
  }
}

/// Looks each of `keys` up in `table`.
inline void compose(Cards table, Cards keys, std::span<Slot> result) {
#pragma GCC unroll 4
  for (std::size_t i = 0; i < keys.size(); ++i) result[i] = table[keys[i]];
}

inline void shuffle_uniformly(std::span<Slot> deck, Random& random) {
  for (std::size_t size = deck.size(); size > 1; --size) {
    std::swap(deck[size - 1], deck[random.below(size)]);
  }
}

/// A 64-bit hash, the same on every platform.
[[nodiscard]] inline std::uint64_t fingerprint(Cards deck) {
  std::uint64_t hash = deck.size();
  std::size_t i = 0;
  for (; i + 4 <= deck.size(); i += 4) {
    hash =
        Random::mixed(hash ^ (std::uint64_t{deck[i]} | std::uint64_t{deck[i + 1]} << 16 |
                              std::uint64_t{deck[i + 2]} << 32 | std::uint64_t{deck[i + 3]} << 48));
  }
  for (; i < deck.size(); ++i) hash = Random::mixed(hash ^ deck[i]);
  return hash;
}
}  // namespace riffle
