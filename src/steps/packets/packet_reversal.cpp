#include "steps/packets/packet_reversal.hpp"

#include <cmath>

#include "base/strict_floating_point.hpp"
#include "base/work.hpp"
#include "number/quotient.hpp"

namespace riffle {
namespace {
/// Element [split][joined].
using GapChances = std::vector<std::vector<double>>;

/// How many ends of the stretch first..last are gaps, and not ends of the deck.
std::size_t inner_ends(std::size_t first, std::size_t last, std::size_t cards) {
  return (first > 0 ? 1 : 0) + (last + 1 < cards ? 1 : 0);
}

/// Adds to grid[to_i * n + to_j] the chance of each way to hold the cards at i < j in packets.
void add_packet_pairs(const GapChances& chances, std::size_t n, std::size_t i, std::size_t j,
                      std::vector<double>& grid) {
  for (std::size_t first = 0; first <= i; ++first) {
    for (std::size_t last = j; last < n; ++last) {
      const std::size_t ends = inner_ends(first, last, n);
      const std::size_t together = i + n - 1 - first - last;
      grid[together * n + together + j - i] += chances[ends][last - first];
      // Or the upper packet is first..upper_end, and the lower one lower_start..last.
      for (std::size_t upper_end = i; upper_end < j; ++upper_end) {
        const std::size_t row = (i + n - 1 - first - upper_end) * n + j + n - 1 - last;
        const std::size_t joined = upper_end - first + last;
        grid[row - upper_end - 1] += chances[ends + 1][joined - upper_end - 1];
        const std::vector<double>& apart = chances[ends + 2];
        for (std::size_t lower_start = upper_end + 2; lower_start <= j; ++lower_start) {
          grid[row - lower_start] += apart[joined - lower_start];
        }
      }
    }
  }
}
}  // namespace

Cost PacketReversal::cost(Analysis analysis, std::int64_t cards) const {
  const auto n = static_cast<double>(cards);
  const double bits = total_bits(cards);
  if (analysis == Analysis::move_law) {
    const double moves = std::exp2(reach(cards).log2_moves);
    return {moves * (2e-6 + n * 1e-7 + bits * 1e-8), moves * (200 + 4 * n + bits / 2)};
  }
  if (analysis == Analysis::two_cards_rounded) {
    return {std::pow(n, 6) * 2e-12 + std::pow(n, 4) * 1e-8, std::pow(n, 4) * 7};
  }
  const Cost listing = listing_cost(analysis, n * n, bits);
  return {listing.seconds + n * n * (3e-8 + bits * 2e-11), listing.bytes + n * (200 + bits)};
}

Integer PacketReversal::total(std::size_t cards) const {
  return weight(0, 0, static_cast<std::int64_t>(cards) - 1);
}

std::vector<std::vector<Integer>> PacketReversal::weights(std::size_t cards,
                                                          std::int64_t most_split,
                                                          const Context& context) const {
  const std::int64_t gaps = static_cast<std::int64_t>(cards) - 1;
  std::vector table(most_split + 1, std::vector<Integer>(cards));
  for (std::int64_t split = 0; split <= most_split; ++split) {
    for (std::int64_t joined = 0; split + joined <= gaps; ++joined) {
      check_stop(context);
      table[split][joined] = weight(split, joined, gaps - split - joined);
    }
  }
  return table;
}

KernelListing PacketReversal::one_card(std::size_t n, const Context& context) const {
  const auto list = [n, table = weights(n, 2, context)](const KernelListing::Sink& add) {
    const auto packet = [&](std::size_t first, std::size_t last) -> const Integer& {
      return table[inner_ends(first, last, n)][last - first];
    };
    // The packets that hold position `from`, by first + last, which fixes how far they move.
    std::vector<Integer> holding(2 * n - 1);
    for (std::size_t from = 0; from < n; ++from) {
      for (std::size_t last = from; last < n; ++last) holding[from + last] += packet(from, last);
      for (std::size_t to = 0; to < n; ++to) add(from, to, holding[from + n - 1 - to]);
      for (std::size_t first = 0; first <= from; ++first)
        holding[first + from] -= packet(first, from);
    }
  };
  return {n, total(n), list};
}

RoundedKernel PacketReversal::two_cards_rounded(std::size_t n, const Context& context) const {
  const Integer all = total(n);
  GapChances chances;
  for (const std::vector<Integer>& row : weights(n, 4, context)) {
    chances.push_back(rounded_quotients(row, all));
  }
  // An entry sums at most n^2 rounded quotients, none negative, since the outer ends of the packets
  // fix the inner ones. The factor 2 covers the products of errors.
  const auto terms = static_cast<double>(n * n);
  RoundedKernel kernel{.rows = std::vector<std::vector<RoundedKernel::Entry>>(n * n),
                       .relative_error = 2 * (terms + quotient_roundings) * unit_roundoff,
                       .absolute_error = 2 * terms * 0x1p-1074};
  std::vector<double> grid;
  for (std::size_t j = 1; j < n; ++j) {
    for (std::size_t i = 0; i < j; ++i) {
      check_stop(context);
      grid.assign(n * n, 0);
      add_packet_pairs(chances, n, i, j, grid);
      std::vector<RoundedKernel::Entry>& row = kernel.rows[i * n + j];
      std::vector<RoundedKernel::Entry>& swapped = kernel.rows[j * n + i];
      row.reserve(n * n - std::ranges::count(grid, 0.0));
      swapped.reserve(row.capacity());
      for (std::uint32_t to = 0; to < n * n; ++to) {
        if (grid[to] > 0) row.push_back({to, grid[to]});
        if (const double mirror = grid[to % n * n + to / n]; mirror > 0)
          swapped.push_back({to, mirror});
      }
    }
  }
  return kernel;
}

std::optional<Rational> PacketReversal::chance_of(std::span<const Card> move) const {
  std::int64_t split = -1;
  // The cards from `end` on have been found, as whole packets.
  for (std::size_t place = 0, end = move.size(); end > 0; ++split) {
    const Card first = move[place];
    for (Card card = first; card < end; ++card) {
      if (move[place++] != card) return Rational(0);
    }
    end = first;
  }
  return ratio(weight(split, std::ssize(move) - 1 - split, 0), total(move.size()));
}
}  // namespace riffle
