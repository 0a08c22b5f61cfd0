#pragma once
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "routes/route.hpp"

namespace riffle {
inline constexpr std::string_view cycle_type_task = "following cycle types";

/// The chain of a random transposition on the cycle types of a deck, all of whose permutations are
/// equally likely after any number of swaps. The types are numbered from 0, the identity, by the
/// fewest swaps that make them. A swap changes that by one, so linked types lie close in memory.
class CycleTypes {
 public:
  static constexpr std::int64_t most_cards = 64;
  /// Element c is the number of cycles of length c.
  using Cycles = std::array<std::uint8_t, most_cards + 1>;

  CycleTypes(std::int64_t cards, const Context& context);
  /// The one that the workspace keeps for this many cards.
  [[nodiscard]] static const CycleTypes& kept(std::int64_t cards, Workspace& workspace,
                                              const Context& context);

  /// Forecasts, made without the chain.
  struct Size {
    double types;
    double links;
    Cost making;
  };
  [[nodiscard]] static Size expected_size(std::int64_t cards);

  [[nodiscard]] std::int64_t cards() const { return cards_; }
  [[nodiscard]] std::size_t size() const { return first_link_.size() - 1; }
  [[nodiscard]] std::size_t index_of(std::span<const std::size_t> cycle_lengths) const;

  /// For each type, n! over its number of permutations: the product of c^m m! over its m cycles of
  /// each length c. It takes at most 2n products.
  template <class Number>
  [[nodiscard]] std::vector<Number> symmetries() const {
    std::vector<Number> counts(size(), Number(1));
    std::size_t visited = 0;
    for_each_type([&](const Cycles& cycles, Lengths /*lengths*/) {
      Number& count = counts[number_of_rank_[visited++]];
      for (int length = 1; length <= cards_; ++length) {
        for (int copy = 1; copy <= cycles[length]; ++copy) count *= length * copy;
      }
    });
    return counts;
  }

  /// Of the n^2 draws of two positions, ways[i] take a permutation of this type to one of types[i].
  struct Links {
    std::span<const std::uint32_t> types;
    const std::uint16_t* ways;
  };
  [[nodiscard]] Links links(std::size_t type) const {
    const std::uint32_t first = first_link_[type];
    return {{&linked_type_[first], first_link_[type + 1] - first}, &link_ways_[first]};
  }
  [[nodiscard]] std::size_t most_links() const { return most_links_; }

  /// Calls work(first, last) on ranges that cover the types which this many swaps can make, on
  /// threads where that pays.
  void in_ranges(std::int64_t swaps, const std::function<void(std::size_t, std::size_t)>& work,
                 const Context& context) const;

 private:
  /// Bit c - 1 is set if there may be a cycle of length c.
  using Lengths = std::uint64_t;
  using Visit = std::function<void(Cycles&, Lengths)>;

  /// In the order of their ranks.
  void for_each_type(const Visit& visit) const;
  void number_types();
  [[nodiscard]] std::uint32_t rank(const Cycles& cycles, Lengths lengths) const;
  void write_links(std::uint32_t type, Cycles& cycles, Lengths lengths);

  int cards_;
  std::vector<std::uint32_t> number_of_rank_;
  /// Element s counts the types that fewer than s swaps make.
  std::vector<std::uint32_t> made_by_fewer_;
  std::vector<std::uint32_t> first_link_;
  std::vector<std::uint32_t> linked_type_;
  std::vector<std::uint16_t> link_ways_;
  std::size_t most_links_ = 0;
};
}  // namespace riffle
