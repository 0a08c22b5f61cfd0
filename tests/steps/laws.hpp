#pragma once
#include <map>
#include <string>

#include <gtest/gtest.h>

#include "number/integers.hpp"
#include "routine/runs.hpp"

namespace riffle::testing {
using Chances = std::map<Permutation, Rational>;

inline Chances chances_in(const MoveLaw& law) {
  Chances chances;
  for (const MoveLaw::Entry& entry : law.entries) {
    chances[entry.move] += ratio(entry.weight, law.denominator);
  }
  return chances;
}

inline std::shared_ptr<const Step> step_called(const std::string& text) {
  return runs_of(Routine(text)).at(0).step;
}

/// The law of one move and then another.
inline Chances followed_by(const Chances& first, const Chances& second) {
  Chances both;
  for (const auto& [deck, chance] : first) {
    for (const auto& [move, share] : second) both[moved(deck, move)] += chance * share;
  }
  return both;
}

/// Empty if there are too many branches.
inline Chances replayed(Mover& mover, std::size_t cards, std::int64_t most_branches = 10'000'000,
                        std::size_t most_choices = SIZE_MAX) {
  const auto move = [&](std::span<Card> deck, Replay& replay) { mover.move(deck, replay); };
  const std::optional<MoveLaw> law = Replay::law_of(move, cards, most_branches, most_choices);
  return law ? chances_in(*law) : Chances{};
}

inline Rational total_chance(const Chances& chances) {
  Rational total = 0;
  for (const auto& entry : chances) total += entry.second;
  return total;
}

using KernelCells = std::map<std::pair<std::size_t, std::size_t>, Rational>;

inline KernelCells cells_of(const Kernel& kernel) {
  KernelCells cells;
  for (std::size_t from = 0; from < kernel.rows.size(); ++from) {
    for (const Kernel::Entry& entry : kernel.rows[from]) {
      EXPECT_TRUE(
          cells.emplace(std::pair(from, entry.to), ratio(entry.weight, kernel.denominator)).second);
    }
  }
  return cells;
}

inline void expect_within_stated_error(const RoundedKernel& kernel, const Kernel& exact) {
  ASSERT_EQ(kernel.rows.size(), exact.rows.size());
  EXPECT_LT(kernel.relative_error + kernel.absolute_error, 1e-10);
  KernelCells truth = cells_of(exact);
  KernelCells given;
  for (std::size_t from = 0; from < kernel.rows.size(); ++from) {
    for (const RoundedKernel::Entry& entry : kernel.rows[from]) {
      ASSERT_TRUE(given.emplace(std::pair(from, entry.to), Rational(entry.chance)).second);
      truth.try_emplace({from, entry.to}, 0);
    }
  }
  const Rational relative(kernel.relative_error);
  const Rational absolute(kernel.absolute_error);
  for (const auto& [cell, chance] : truth) {
    ASSERT_LE(abs(given[cell] - chance), relative * chance + absolute)
        << cell.first << " to " << cell.second;
  }
}

/// What `work` throws, which must be a Thrown.
template <class Thrown, class Work>
std::string message_of(const Work& work) {
  try {
    (void)work();
  } catch (const Thrown& error) {
    return error.what();
  }
  return "nothing was thrown";
}
}  // namespace riffle::testing
