#pragma once
#include <array>

#include "check/statistics/recent_decks.hpp"
#include "check/statistics/statistic.hpp"

namespace riffle::checker {
/// A test of independence that holds whatever the law of a deck. In triples of decks that share no
/// deck, the first is as likely to agree more with the second as with the third.
class LagLikeness {
 public:
  explicit LagLikeness(std::size_t cards) : recent_(cards) {}

  void add(const Decks& decks);
  /// Nothing for fewer than three decks.
  [[nodiscard]] std::vector<Outcome> outcomes() const;

 private:
  struct Lag {
    /// Where the next deck falls in a stretch of three lags.
    std::size_t phase = 0;
    std::int64_t nearer = 0;
    std::int64_t further = 0;
  };
  RecentDecks recent_;
  std::array<Lag, 12> lags_{};
};
}  // namespace riffle::checker
