#include <fmt/format.h>

#include <array>

#include "check/statistics/recent_decks.hpp"
#include "check/statistics/score_sum.hpp"
#include "check/tails/sum_tail.hpp"
#include "deck/lanes.hpp"

namespace riffle::checker {
namespace {
/// Cards that lie where they did a few decks before. For any one lag, the moves from deck to deck
/// are independent and uniform, so the counts are those of fixed points.
class LagAgreement final : public Statistic {
 public:
  explicit LagAgreement(const Setting& setting) : setting_(setting), recent_(setting.shape.cards) {}

  void add(const DeckBlock& block) override {
    for (std::size_t i = 0; i < block.size(); ++i) {
      const Cards deck = block.tested.cards[i];
      const auto agreeing = count_each_in_lanes<longest - 1>(
          deck.size(), [&](auto at, auto k) { return at(deck) == at(recent_.before(k + 2)); });
      const std::size_t last = std::min(longest, recent_.count());
      for (std::size_t lag = 2; lag <= last; ++lag) tally(by_lag_[lag], agreeing[lag - 2]);
      recent_.push(deck);
    }
  }

  [[nodiscard]] std::vector<Outcome> outcomes(std::int64_t decks) const override {
    const std::size_t last = std::min<std::size_t>(longest, decks - 1);
    if (last < 2) return {};
    const ScoreLaw law = fixed_point_law(setting_.shape.cards);
    std::vector<double> logs;
    for (std::size_t lag = 2; lag <= last; ++lag) logs.push_back(log_sum_p(law, by_lag_[lag]));
    const auto least = std::ranges::min_element(logs);
    const std::size_t lag = 2 + (least - logs.begin());
    const std::string sentence =
        fmt::format("on average {{}} cards lay where they had {} decks before", lag);
    return {{"lag-agreement", least_of(*least, static_cast<double>(logs.size())),
             mean_finding(sentence, pooled_law(by_lag_[lag], {}).mean(), 1)}};
  }

 private:
  static constexpr std::size_t longest = 12;
  const Setting& setting_;
  RecentDecks recent_;
  std::array<Histogram, longest + 1> by_lag_;
};
}  // namespace

std::unique_ptr<Statistic> lag_agreement_statistic(const Setting& setting) {
  return setting.claim.completes() ? std::make_unique<LagAgreement>(setting) : nullptr;
}
}  // namespace riffle::checker
