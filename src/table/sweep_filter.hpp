#pragma once
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "number/quick_rounding.hpp"
#include "number/simd.hpp"

namespace riffle {
/// Total variation in double-double arithmetic, for one deck size after another and several
/// a-shuffles side by side. Every form gives the same bits. docs/methods/error-bounds.md proves the
/// error.
class SweepFilter {
 public:
  static constexpr std::int64_t most_packets = std::int64_t{1} << 52;
  static constexpr std::size_t most_shuffles = 64;

  /// At most most_shuffles whole numbers, each from 1 to most_packets.
  SweepFilter(std::span<const double> packets, VectorForm form);

  /// One result for each number of packets. `cards` is at least 2, and never less than before.
  [[nodiscard]] std::span<const Filtered> distances(std::int64_t cards);

  /// For run_in_form.
  template <bool Fused>
  void run();

 private:
  static constexpr std::size_t lanes = 4;
  using Lanes = std::array<double, lanes>;
  struct alignas(64) LaneSums {
    Lanes high{};
    Lanes low{};
  };
  /// The crossover s, and L(s).
  struct Crossover {
    std::int64_t rising = 1;
    DoubleDouble ratio{1, 0};
  };

  template <bool Fused>
  void add_card_to_chances();
  template <bool Fused>
  void add_card_to_crossovers();
  template <bool Fused>
  static void add_term(const Lanes& packets, double r, double n, DoubleDouble chance,
                       const LaneSums& above, LaneSums& __restrict sums);
  template <bool Fused>
  void sum_tails();
  template <bool Fused>
  [[nodiscard]] Filtered distance(std::size_t shuffle) const;

  [[nodiscard]] double packets(std::size_t shuffle) const {
    return packets_[shuffle / lanes][shuffle % lanes];
  }
  [[nodiscard]] std::int64_t top() const { return bottom_ + std::ssize(chances_) - 1; }

  VectorForm form_;
  std::vector<Lanes> packets_;
  std::vector<Crossover> crossovers_;
  std::int64_t cards_ = 1;
  std::int64_t wanted_cards_ = 1;
  /// p(r) from r = bottom_ on; the rest is negligible.
  std::int64_t bottom_ = 1;
  std::vector<DoubleDouble> chances_{{1, 0}};
  /// For each r from bottom_ to top() + 1, the sums over j >= r of p(j), and of p(j) L(j) / L(r).
  std::vector<DoubleDouble> tails_;
  std::vector<LaneSums> weighted_tails_;
  std::vector<Filtered> distances_;
};
}  // namespace riffle
