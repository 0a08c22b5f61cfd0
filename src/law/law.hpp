#pragma once
#include <vector>

#include "riffle/number.hpp"

namespace riffle {
/// `size` outcomes, each with chance weight / denominator. Impossible ones have weight 0.
struct LawClass {
  Integer size;
  Integer weight;
};

/// A law lumped into classes of equally likely outcomes. Steps and measures meet here.
class Law {
 public:
  /// Drops empty classes. @throws std::logic_error unless the sizes sum to `outcomes` and the
  /// chances to 1.
  Law(std::vector<LawClass> classes, Integer outcomes, Integer denominator);

  [[nodiscard]] const std::vector<LawClass>& classes() const { return classes_; }
  [[nodiscard]] const Integer& outcomes() const { return outcomes_; }
  [[nodiscard]] const Integer& denominator() const { return denominator_; }

 private:
  std::vector<LawClass> classes_;
  Integer outcomes_;
  Integer denominator_;
};
}  // namespace riffle
