#pragma once
#include <array>
#include <bit>
#include <cstdint>

namespace riffle {
/// xoshiro256** (Blackman and Vigna), seeded through SplitMix64. The same seed gives the same
/// draws on every platform, which the standard distributions do not. Not for real-money dealing.
class Random {
 public:
  /// Each (seed, stream) starts its own sequence; parallel work gives each chunk a stream.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0) {
    std::uint64_t counter = mixed(mixed(seed + golden_gamma) + stream);
    for (std::uint64_t& word : state_) word = mixed(counter += golden_gamma);
  }

  std::uint64_t bits() {
    const std::uint64_t result = std::rotl(state_[1] * 5, 7) * 9;
    const std::uint64_t shifted = state_[1] << 17;
    state_[2] ^= state_[0];
    state_[3] ^= state_[1];
    state_[1] ^= state_[2];
    state_[0] ^= state_[3];
    state_[2] ^= shifted;
    state_[3] = std::rotl(state_[3], 45);
    return result;
  }

  /// Exactly uniform on 0..bound-1, by multiplying and rejecting (Lemire).
  std::uint64_t below(std::uint64_t bound) {
    __extension__ using Wide = unsigned __int128;
    Wide product = Wide{bits()} * bound;
    if (static_cast<std::uint64_t>(product) < bound) [[unlikely]] {
      const std::uint64_t rejected = -bound % bound;
      while (static_cast<std::uint64_t>(product) < rejected) product = Wide{bits()} * bound;
    }
    return static_cast<std::uint64_t>(product >> 64);
  }

  /// True with chance exactly favourable / total.
  bool happens(std::uint64_t favourable, std::uint64_t total) { return below(total) < favourable; }

  /// Uniform on the multiples of 2^-53 in [0, 1).
  double unit() { return static_cast<double>(bits() >> 11) * 0x1p-53; }

  /// SplitMix64's finaliser: a bijection that spreads every bit.
  static constexpr std::uint64_t mixed(std::uint64_t word) {
    word = (word ^ (word >> 30)) * 0xBF58476D1CE4E5B9;
    word = (word ^ (word >> 27)) * 0x94D049BB133111EB;
    return word ^ (word >> 31);
  }

 private:
  static constexpr std::uint64_t golden_gamma = 0x9E3779B97F4A7C15;
  std::array<std::uint64_t, 4> state_{};
};
}  // namespace riffle
