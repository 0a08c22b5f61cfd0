#include "law/kernel.hpp"

#include <algorithm>

#include "base/strict_floating_point.hpp"
#include "number/quotient.hpp"

namespace riffle {
namespace {
/// The kernel on `states` states in which each move takes a state to follow(positions, state), or
/// nowhere if that is `states`; positions[i] is where the card at i goes.
template <class Follow>
Kernel tracked_kernel(const MoveLaw& law, std::size_t states, Follow follow) {
  std::vector<Permutation> positions;
  positions.reserve(law.entries.size());
  for (const MoveLaw::Entry& entry : law.entries) positions.push_back(inverse(entry.move));

  Kernel kernel{std::vector<std::vector<Kernel::Entry>>(states), law.denominator};
  std::vector<std::size_t> slot_of(states);  // Trusted only where the row's entry confirms it.
  for (std::size_t from = 0; from < states; ++from) {
    std::vector<Kernel::Entry>& row = kernel.rows[from];
    for (std::size_t move = 0; move < positions.size(); ++move) {
      const std::size_t to = follow(positions[move], from);
      if (to == states) break;
      if (slot_of[to] >= row.size() || row[slot_of[to]].to != to) {
        slot_of[to] = row.size();
        row.push_back({static_cast<std::uint32_t>(to), 0});
      }
      row[slot_of[to]].weight += law.entries[move].weight;
    }
    std::ranges::sort(row, {}, &Kernel::Entry::to);
  }
  return kernel;
}
}  // namespace

MoveLaw over_one_denominator(std::map<Permutation, Rational> chances) {
  MoveLaw law;
  for (const auto& entry : chances) {
    law.denominator = lcm(law.denominator, denominator(entry.second));
  }
  law.entries.reserve(chances.size());
  while (!chances.empty()) {
    auto node = chances.extract(chances.begin());
    law.entries.push_back({std::move(node.key()), law.denominator / denominator(node.mapped()) *
                                                      numerator(node.mapped())});
  }
  return law;
}

std::vector<double> after_one_step(const RoundedKernel& kernel, const std::vector<double>& law) {
  std::vector<double> next(law.size());
  for (std::size_t from = 0; from < law.size(); ++from) {
    for (const auto& entry : kernel.rows[from]) next[entry.to] += law[from] * entry.chance;
  }
  return next;
}

RoundedKernel rounded(const Kernel& kernel) {
  // Two truncations of 2^-52 and one rounding of 2^-53; scaling is exact but for underflow.
  RoundedKernel result{.rows = {}, .relative_error = 0x1p-50, .absolute_error = 0x1p-1074};
  result.rows.reserve(kernel.rows.size());
  for (const std::vector<Kernel::Entry>& row : kernel.rows) {
    std::vector<RoundedKernel::Entry>& entries = result.rows.emplace_back();
    entries.reserve(row.size());
    for (const Kernel::Entry& entry : row) {
      entries.push_back({entry.to, rounded_quotient(entry.weight, kernel.denominator)});
    }
  }
  return result;
}

Kernel one_card_kernel(const MoveLaw& law) {
  return tracked_kernel(law, law.entries.at(0).move.size(),
                        [](const Permutation& to, std::size_t from) { return to[from]; });
}

Kernel two_card_kernel(const MoveLaw& law) {
  const std::size_t n = law.entries.at(0).move.size();
  return tracked_kernel(law, n * n, [n](const Permutation& to, std::size_t from) {
    return from / n == from % n ? n * n : to[from / n] * n + to[from % n];
  });
}
}  // namespace riffle
