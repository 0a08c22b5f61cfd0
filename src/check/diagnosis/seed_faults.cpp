#include <fmt/format.h>

#include "check/diagnosis/fault.hpp"

namespace riffle::checker {
namespace {
/// A good generator, seeded afresh for every `run` decks with a seed of this many bits.
FaultModel reseeded(int bits, std::uint64_t run) {
  return always([=, made = std::uint64_t{0}, seed = std::uint64_t{0}](std::span<Slot> deck,
                                                                      Random& random) mutable {
    if (made++ % run == 0) seed = random.bits() >> (64 - bits);
    Random fresh(seed);
    shuffle_uniformly(deck, fresh);
  });
}
}  // namespace

Fault short_seed_fault(int bits) {
  return {
      fmt::format("seed-{}bit", bits),
      fmt::format("Decks repeat as if there were only about 2^{} of them: each shuffle seems to "
                  "start from a seed of {} bits. Seed one generator once, from at least 256 bits.",
                  bits, bits),
      reseeded(bits, 1)};
}

Fault clock_seed_fault() {
  return {"clock-seed",
          "Decks repeat in runs, as when the generator is seeded from the clock for each shuffle. "
          "Seed it once. Check too that the log holds a copy of each deck, not the same array.",
          reseeded(64, 10), true};
}

Fault fixed_seed_fault() {
  return {"fixed-seed",
          "Every deck is the same. Seed the generator once, outside the loop, and log a copy of "
          "each deck, not the same array.",
          reseeded(64, UINT64_MAX)};
}

Fault rare_unshuffled_fault() {
  return {"rare-unshuffled",
          "Some decks are still in the start order, and the rest look right. Look for a path that "
          "skips the shuffle. If the log opens with the deck before shuffling, give --start first.",
          always([](std::span<Slot> deck, Random& random) {
            if (!random.happens(1, 1000)) shuffle_uniformly(deck, random);
          })};
}
}  // namespace riffle::checker
