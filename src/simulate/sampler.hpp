#pragma once
#include <functional>

#include "deck/masker.hpp"
#include "routine/runs.hpp"

namespace riffle {
/// Independent decks, made on demand. The same request gives the same decks, on any thread, and
/// requests that do not overlap give independent ones.
struct DeckSampler {
  std::size_t count = 0;
  std::function<Decks(std::size_t first, std::size_t count)> take;
};

/// How many decks to take at a time, so that they stay in the cache.
[[nodiscard]] std::size_t chunk_size(std::size_t cards);
/// The most decks to hold in memory at once.
[[nodiscard]] std::size_t most_held_decks(std::size_t cards);
/// About how long it takes to simulate one deck and to count its features.
[[nodiscard]] double seconds_a_deck(const Runs& runs, std::int64_t shuffles, std::size_t cards);
/// Decks `first` to `first + count - 1`, made on threads.
[[nodiscard]] Decks take_all(const DeckSampler& source, std::size_t first, std::size_t count,
                             const Context& context);

// Each source keeps references to its arguments, and masks what it simulates.
[[nodiscard]] DeckSampler stored_source(const Decks& decks);
[[nodiscard]] DeckSampler uniform_source(const Masker& masker, std::size_t count,
                                         std::uint64_t seed);
[[nodiscard]] DeckSampler routine_source(const Runs& runs, std::int64_t shuffles,
                                         const Masker& masker, std::size_t count,
                                         std::uint64_t seed);

/// Rearranges a deck. It may keep state from one deck to the next.
using ShuffleFunction = std::function<void(std::span<Slot> deck, Random& random)>;
[[nodiscard]] ShuffleFunction routine_shuffler(const Runs& runs, std::int64_t shuffles,
                                               std::size_t cards);
/// Shuffles a sorted deck `count` times over.
[[nodiscard]] Decks deal(const ShuffleFunction& shuffler, const Masker& masker, std::size_t count,
                         Random& random);
}  // namespace riffle
