#pragma once
#include <cstdint>
#include <iterator>
#include <memory>
#include <span>
#include <type_traits>
#include <utility>

#include "riffle/deck.hpp"
#include "riffle/routine.hpp"

namespace riffle {
/// Shuffles decks by a routine, each independently, with exactly the routine's law. A seed gives
/// the same decks on every platform, and the same as `riffle simulate`. Use one for each thread.
/// The generator is not cryptographic: do not deal for money with it. See docs/simulate.md.
class Shuffler {
 public:
  /// Each deck has `cards` cards, and the routine is done `shuffles` times on it.
  /// @throws InvalidInput if a step cannot apply to the deck; LimitExceeded.
  Shuffler(std::int64_t cards, const Routine& routine, std::int64_t shuffles, std::uint64_t seed);
  Shuffler(Shuffler&& other) noexcept;
  Shuffler& operator=(Shuffler&& other) noexcept;
  ~Shuffler();

  /// The next deck, shuffled from sorted. The reference holds until the next call.
  [[nodiscard]] const Order& draw();

  /// Shuffles a random-access range, top first, as draw() would have shuffled its positions. The
  /// items need only be swappable. @throws InvalidInput, changing nothing, if its size is wrong.
  template <class Range>
  void shuffle(Range&& items) {
    if constexpr (std::is_constructible_v<std::span<int>, Range&>) {
      shuffle_numbers(items);
    } else {
      const auto first = std::begin(items);
      const std::span<int> sources = draw_sources(std::end(items) - first);
      for (int start = 0; start < std::ssize(sources); ++start) {
        // Follow the cycle from here. Settled places are marked 0.
        int place = start;
        while (sources[place] != 0 && sources[place] != start + 1) {
          const int source = std::exchange(sources[place], 0) - 1;
          std::ranges::iter_swap(first + place, first + source);
          place = source;
        }
        sources[place] = 0;
      }
    }
  }

 private:
  void shuffle_numbers(std::span<int> items);
  std::span<int> draw_sources(std::int64_t size);

  struct State;
  std::unique_ptr<State> state_;
};
}  // namespace riffle
