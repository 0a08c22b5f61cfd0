#include "routes/closed_form/cycle_types.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "base/work.hpp"

namespace riffle {
namespace {
using PartitionCounts =
    std::array<std::array<std::uint32_t, CycleTypes::most_cards + 1>, CycleTypes::most_cards + 1>;

/// Element [c][s] counts the partitions of s into parts of at most c.
constexpr PartitionCounts partition_counts = [] {
  PartitionCounts counts{};
  counts[0][0] = 1;
  for (std::size_t c = 1; c < counts.size(); ++c) {
    for (std::size_t s = 0; s < counts.size(); ++s) {
      counts[c][s] = counts[c - 1][s] + (s >= c ? counts[c][s - c] : 0);
    }
  }
  return counts;
}();

std::uint64_t length_bit(int length) { return std::uint64_t{1} << (length - 1); }
int longest_of(std::uint64_t lengths) { return 64 - std::countl_zero(lengths); }
std::uint64_t without_longest(std::uint64_t lengths) { return lengths ^ std::bit_floor(lengths); }

/// Staying, each split of a cycle, and each join of two. With 64 cards they are under 100.
int count_links(const CycleTypes::Cycles& cycles, std::uint64_t lengths) {
  int links = 1;
  for (; lengths != 0; lengths = without_longest(lengths)) {
    const int length = longest_of(lengths);
    links += length / 2 + (cycles[length] > 1 ? 1 : 0) + std::popcount(lengths) - 1;
  }
  return links;
}

/// Completes the type in each way that uses `left` more cards, in the order of the ranks.
template <class Visit>
void complete_types(CycleTypes::Cycles& cycles, std::uint64_t lengths, int left, int longest,
                    const Visit& visit) {
  cycles[1] = left;
  visit(cycles, left > 0 ? lengths | 1 : lengths);
  for (int length = 2; length <= std::min(longest, left); ++length) {
    for (int copies = 1; copies * length <= left; ++copies) {
      cycles[length] = copies;
      complete_types(cycles, lengths | length_bit(length), left - copies * length, length - 1,
                     visit);
    }
    cycles[length] = 0;
  }
}
}  // namespace

CycleTypes::CycleTypes(std::int64_t cards, const Context& context)
    : cards_(static_cast<int>(cards)) {
  number_types();
  linked_type_.resize(first_link_.back());
  link_ways_.resize(first_link_.back());
  std::size_t visited = 0;
  for_each_type([&](Cycles& cycles, Lengths lengths) {
    if (visited % 4096 == 0) {
      checkpoint(context, "linking cycle types",
                 static_cast<double>(visited) / static_cast<double>(size()));
    }
    write_links(number_of_rank_[visited++], cycles, lengths);
  });
}

// A counting sort by the fewest swaps, which are the cards less the cycles.
void CycleTypes::number_types() {
  std::vector<std::pair<std::uint8_t, std::uint8_t>> swaps_and_links;
  made_by_fewer_.resize(cards_ + 1);
  for_each_type([&](const Cycles& cycles, Lengths lengths) {
    const int swaps = cards_ - std::accumulate(cycles.begin(), cycles.end(), 0);
    swaps_and_links.emplace_back(swaps, count_links(cycles, lengths));
    ++made_by_fewer_[swaps + 1];
  });
  std::partial_sum(made_by_fewer_.begin(), made_by_fewer_.end(), made_by_fewer_.begin());
  std::vector<std::uint32_t> next = made_by_fewer_;
  first_link_.resize(swaps_and_links.size() + 1);
  for (const auto& [swaps, links] : swaps_and_links) {
    number_of_rank_.push_back(next[swaps]++);
    first_link_[number_of_rank_.back() + 1] = links;
  }
  most_links_ = std::ranges::max(first_link_);
  std::partial_sum(first_link_.begin(), first_link_.end(), first_link_.begin());
}

const CycleTypes& CycleTypes::kept(std::int64_t cards, Workspace& workspace,
                                   const Context& context) {
  return workspace.get(std::tuple(cards), [&] { return CycleTypes(cards, context); });
}

CycleTypes::Size CycleTypes::expected_size(std::int64_t cards) {
  const double types = partition_counts[cards][cards];
  const double links = types * (0.6 * static_cast<double>(cards) + 2);
  return {types, links, {.seconds = 3e-8 * links, .bytes = 6 * links + 8 * types}};
}

std::size_t CycleTypes::index_of(std::span<const std::size_t> cycle_lengths) const {
  Cycles cycles{};
  for (const std::size_t length : cycle_lengths) ++cycles[length];
  return number_of_rank_[rank(cycles, ~Lengths{0})];
}

void CycleTypes::in_ranges(std::int64_t swaps,
                           const std::function<void(std::size_t, std::size_t)>& work,
                           const Context& context) const {
  constexpr std::size_t range = 8192;
  const std::size_t types = made_by_fewer_[std::min<std::int64_t>(swaps + 1, cards_)];
  if (types <= range) return work(0, types);
  parallel_for(
      (types + range - 1) / range,
      [&](std::size_t index) { work(index * range, std::min((index + 1) * range, types)); }, "",
      context);
}

void CycleTypes::for_each_type(const Visit& visit) const {
  Cycles cycles{};
  complete_types(cycles, 0, cards_, cards_, visit);
}

// The types that come first have fewer cycles of the greatest length at which they differ.
std::uint32_t CycleTypes::rank(const Cycles& cycles, Lengths lengths) const {
  std::uint32_t before = 0;
  int left = cards_;
  for (; lengths > 1; lengths = without_longest(lengths)) {
    const int length = longest_of(lengths);
    before += partition_counts[length][left];
    left -= length * cycles[length];
    before -= partition_counts[length][left];
  }
  return before;
}

// A swap within a cycle splits it in two, and a swap between two cycles joins them.
void CycleTypes::write_links(std::uint32_t type, Cycles& cycles, Lengths lengths) {
  std::uint32_t at = first_link_[type];
  const auto link = [&](int b, int c, int change, int ways) {
    cycles[b] += change;
    cycles[c] += change;
    cycles[b + c] -= change;
    linked_type_[at] =
        number_of_rank_[rank(cycles, lengths | length_bit(b) | length_bit(c) | length_bit(b + c))];
    link_ways_[at++] = ways;
    cycles[b] -= change;
    cycles[c] -= change;
    cycles[b + c] += change;
  };
  linked_type_[at] = type;
  link_ways_[at++] = cards_;
  for (Lengths longer = lengths; longer != 0; longer = without_longest(longer)) {
    const int c = longest_of(longer);
    const int cards_in_c = c * cycles[c];
    for (int b = 1; 2 * b <= c; ++b) link(b, c - b, 1, 2 * b == c ? cards_in_c : 2 * cards_in_c);
    if (cycles[c] > 1) link(c, c, -1, cards_in_c * (cards_in_c - c));
    for (Lengths shorter = without_longest(longer); shorter != 0;
         shorter = without_longest(shorter)) {
      const int b = longest_of(shorter);
      link(b, c, -1, 2 * cards_in_c * b * cycles[b]);
    }
  }
}
}  // namespace riffle
