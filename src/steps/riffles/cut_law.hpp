#pragma once
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "base/random.hpp"
#include "riffle/number.hpp"

namespace riffle {
/// The top packet has least + i cards with a chance in proportion to weights[i].
struct CutTable {
  std::size_t least = 0;
  std::vector<Integer> weights{};

  [[nodiscard]] Integer total() const;
  /// Removes the weights of 0 from both ends.
  void trim();
};

/// The law of the top packet's size, from 0 to the whole deck.
class CutLaw {
 public:
  /// Bounds on a table, known at once at any deck size.
  struct Size {
    double cuts;
    double bits;  ///< Of the total weight.
  };

  virtual ~CutLaw() = default;
  [[nodiscard]] virtual Size size(std::int64_t cards) const = 0;
  [[nodiscard]] virtual CutTable table(std::size_t cards) const = 0;
  /// Draws without the table. A law whose table grows faster than the deck must override it.
  [[nodiscard]] virtual std::optional<std::size_t> draw(std::size_t /*cards*/,
                                                        Random& /*random*/) const {
    return std::nullopt;
  }
};

/// A binomial(cards, share) count, blurred evenly over its unit cell, stretched about its mean by
/// `spread`, rounded half up and kept within the deck. A spread of 1 leaves it binomial.
/// The share's denominator and the spread's numerator are below 2^63.
[[nodiscard]] std::unique_ptr<const CutLaw> binomial_cut_law(const Rational& share,
                                                             const Rational& spread = 1);
}  // namespace riffle
