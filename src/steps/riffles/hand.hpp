#pragma once
#include <array>
#include <cstddef>
#include <string_view>

// The parameters of the step hand(...), which docs/methods/hand-model.md defines.
namespace riffle::hand {
enum Parameter : std::size_t { cut, spread, switching, top, bottom };
inline constexpr std::size_t parameter_count = 5;

/// Each runs from 0 to `most`. All at `ideal` make the step `riffle`.
struct ParameterType {
  std::string_view name;
  double ideal;
  int most;
};
inline constexpr std::array<ParameterType, parameter_count> parameters{
    {{"cut", 0.5, 1}, {"spread", 1, 100}, {"switch", 0.5, 1}, {"top", 0.5, 1}, {"bottom", 0.5, 1}}};

/// An ideal riffle picks a packet that holds `held` of `all` cards with chance held / all. A habit
/// of habit / whole moves that chance in a straight line: to 0 at a habit of 0, not at all at 1/2,
/// and to 1 at 1. Between equal packets it is the habit itself. The result is over whole * all.
template <class Number>
[[nodiscard]] constexpr Number leaning(Number habit, Number whole, Number held, Number all) {
  if (2 * habit <= whole) return 2 * habit * held;
  return whole * all - 2 * (whole - habit) * (all - held);
}
}  // namespace riffle::hand
