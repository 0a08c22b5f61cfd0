#pragma once
#include <cstdint>
#include <vector>

#include "chains/orders/full_chain.hpp"
#include "law/snapshots.hpp"
#include "measures/rounded_law.hpp"

namespace riffle {
/// Runs a chain in doubles, with a proved error. Its cost grows with the count, where that of the
/// exact chain grows with the count's square.
class RoundedChain {
 public:
  /// The chain must outlive this object.
  explicit RoundedChain(const FullChain& chain) : chain_(chain) {}

  /// The chance of each arrangement. The result lasts until the next call.
  [[nodiscard]] const std::vector<double>& after(std::int64_t shuffles, const Context& context,
                                                 CircuitScratch<double>* kept = nullptr);
  [[nodiscard]] RoundingError error_after(std::int64_t shuffles) const;

 private:
  const FullChain& chain_;
  Snapshots<std::vector<double>> snapshots_;
};
}  // namespace riffle
