#include <fmt/format.h>

#include <array>
#include <cmath>
#include <limits>

#include "base/text/strings.hpp"
#include "check/statistics/score_sum.hpp"

namespace riffle::checker {
namespace {
/// The most extreme single deck, such as one that was never shuffled.
class Outlier final : public Statistic {
 public:
  explicit Outlier(const Setting& setting)
      : setting_(setting), packed_(setting.claim.basis == Basis::packets) {}

  void add(const DeckBlock& block) override {
    for (std::size_t i = 0; i < block.size(); ++i) {
      const DeckFacts& facts = block.facts[i];
      const std::array values{-facts.rising, facts.rising, facts.successions, facts.fixed};
      for (std::size_t k = 0; k < values.size(); ++k) {
        if (values[k] > highest_[k].value) highest_[k] = {values[k], block.lines[i]};
      }
    }
  }

  [[nodiscard]] std::vector<Outcome> outcomes(std::int64_t decks) const override {
    const std::size_t cards = setting_.shape.cards;
    ScoreLaw rising = rising_law(cards, packed_ ? static_cast<double>(setting_.claim.packets)
                                                : std::numeric_limits<double>::infinity());
    ScoreLaw together = succession_law(cards);
    ScoreLaw fixed = fixed_point_law(cards);
    for (ScoreLaw* law : {&rising, &together, &fixed}) law->trim(using_floor);
    const std::array tails{rising.at_most(-highest_[0].value), rising.at_least(highest_[1].value),
                           together.at_least(highest_[2].value), fixed.at_least(highest_[3].value)};
    const std::array means{rising.mean(), rising.mean(), together.mean(), fixed.mean()};
    constexpr std::array<std::string_view, 4> nouns{"rising sequence", "rising sequence",
                                                    "unparted pair", "unmoved card"};
    const auto k = static_cast<std::size_t>(std::ranges::min_element(tails) - tails.begin());
    const std::string finding =
        fmt::format("{} had {}; {} expected", setting_.deck_at(highest_[k].line),
                    counted(std::abs(highest_[k].value), nouns[k]), figure(means[k], 1));
    const bool as_seen = packed_ && k < 2 && !setting_.claim.rewritten;
    return {{"outlier", least_of(std::log(tails[k]) + 1e-9, 4 * static_cast<double>(decks)),
             finding, as_seen ? About::dealt : About::tested}};
  }

 private:
  struct Extreme {
    int value = std::numeric_limits<int>::min();
    std::int64_t line = 0;
  };
  const Setting& setting_;
  bool packed_;
  std::array<Extreme, 4> highest_{};
};
}  // namespace

std::unique_ptr<Statistic> outlier_statistic(const Setting& setting) {
  return setting.claim.completes() ? std::make_unique<Outlier>(setting) : nullptr;
}
}  // namespace riffle::checker
