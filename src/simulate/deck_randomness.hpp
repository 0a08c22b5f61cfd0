#pragma once
#include <algorithm>
#include <cstdint>

#include "base/random.hpp"

namespace riffle {
/// Which random bits each deck of a run draws. Decks come in chunks, and chunk c reads stream c of
/// the seed, so threads can take whole chunks and a run is a prefix of any longer one.
class DeckRandomness {
 public:
  DeckRandomness(std::uint64_t seed, std::int64_t cards, std::uint64_t first_chunk = 0)
      : seed_(seed), chunk_size_(decks_per_chunk(cards)), next_chunk_(first_chunk), random_(seed) {}

  /// Changing this changes the decks that a seed gives.
  [[nodiscard]] static std::int64_t decks_per_chunk(std::int64_t cards) {
    return std::max<std::int64_t>(1, 32768 / cards);
  }

  Random& for_next_deck() {
    if (left_ == 0) {
      random_ = Random(seed_, next_chunk_++);
      left_ = chunk_size_;
    }
    --left_;
    return random_;
  }

 private:
  std::uint64_t seed_;
  std::int64_t chunk_size_;
  std::uint64_t next_chunk_;
  std::int64_t left_ = 0;
  Random random_;
};
}  // namespace riffle
