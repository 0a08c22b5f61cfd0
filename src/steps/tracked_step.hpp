#pragma once
#include <functional>

#include "steps/step.hpp"

namespace riffle {
/// A kernel that is listed on demand, so that rounding it never holds all the whole numbers.
struct KernelListing {
  /// Takes each entry once, row by row or `by_columns`. Weights of 0 are left out.
  using Sink = std::function<void(std::size_t from, std::size_t to, const Integer& weight)>;

  std::size_t states;
  Integer denominator;
  std::function<void(const Sink&)> list;
  bool by_columns = false;
};
[[nodiscard]] RoundedKernel rounded_listing(const KernelListing& listing, const Context& context);

/// The cost of a listed kernel with this many entries, whose weights have this many bits.
[[nodiscard]] Cost listing_cost(Analysis analysis, double entries, double bits);

/// A step that knows where one card goes without listing its moves.
class TrackedStep : public Step {
 public:
  [[nodiscard]] Kernel one_card_exact(std::size_t cards, const Context& context) const final;
  [[nodiscard]] RoundedKernel one_card_rounded(std::size_t cards,
                                               const Context& context) const final;

 private:
  [[nodiscard]] virtual KernelListing one_card(std::size_t cards, const Context& context) const = 0;
};
}  // namespace riffle
