#pragma once
#include <cstdint>
#include <map>
#include <vector>

#include "deck/permutation.hpp"
#include "riffle/number.hpp"

namespace riffle {
/// An exact law over listed moves: each has chance weight / denominator, above 0, and appears once.
struct MoveLaw {
  struct Entry {
    Permutation move;
    Integer weight;
  };
  std::vector<Entry> entries;
  Integer denominator = 1;
};

/// The same moves, in dictionary order. The chances need not add up to 1.
[[nodiscard]] MoveLaw over_one_denominator(std::map<Permutation, Rational> chances);

/// An exact Markov kernel: rows[from] lists each state that can follow, once, with chance
/// weight / denominator.
struct Kernel {
  struct Entry {
    std::uint32_t to;
    Integer weight;
  };
  std::vector<std::vector<Entry>> rows;
  Integer denominator = 1;
};

/// A Markov kernel in doubles, with a proved error. With 0 for the entries not listed, every entry
/// has |chance - true| <= relative_error * true + absolute_error; the last term covers underflow.
struct RoundedKernel {
  struct Entry {
    std::uint32_t to;
    double chance;
  };
  std::vector<std::vector<Entry>> rows;
  double relative_error = 0;
  double absolute_error = 0;
};

[[nodiscard]] RoundedKernel rounded(const Kernel& kernel);
/// The law one step later. Each term meets a product, and a sum for each state.
[[nodiscard]] std::vector<double> after_one_step(const RoundedKernel& kernel,
                                                 const std::vector<double>& law);
/// Where the moves take one card; a state is its position.
[[nodiscard]] Kernel one_card_kernel(const MoveLaw& law);
/// Where the moves take two cards. With the first at position i and the second at j the state is
/// i * cards + j; the rows with i == j are empty.
[[nodiscard]] Kernel two_card_kernel(const MoveLaw& law);
}  // namespace riffle
