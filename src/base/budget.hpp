#pragma once
#include <algorithm>

namespace riffle::limits {
/// What one request may spend on bounds, and on all that stands beside its main answer.
inline constexpr double request_seconds = 12;
/// The most memory for one such job. Decks may be worked on at once, so they share it too.
inline constexpr double request_bytes = 7e8;
/// A job this brief is done whatever is left of that.
inline constexpr double brief_seconds = 0.02;
}  // namespace riffle::limits

namespace riffle {
/// The work that a request may still do, in the seconds of a Cost. Those are forecasts, so what a
/// budget allows never depends on the machine. For one thread: share it out before work is split.
class Budget {
 public:
  explicit Budget(double seconds) : left_(seconds) {}

  [[nodiscard]] double left() const { return left_; }
  /// For work that is done whatever is left.
  void spend(double seconds) { left_ = std::max(0.0, left_ - seconds); }
  /// For work that can be left out: false, and nothing is spent, if too little is left.
  [[nodiscard]] bool try_spend(double seconds) {
    if (!(seconds <= left_)) return false;
    spend(seconds);
    return true;
  }

 private:
  double left_;
};
}  // namespace riffle
