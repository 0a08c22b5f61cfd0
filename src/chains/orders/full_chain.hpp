#pragma once
#include <optional>
#include <string_view>
#include <vector>

#include "chains/orders/circuit_runner.hpp"
#include "routine/runs.hpp"

namespace riffle {
inline constexpr std::string_view small_deck_task = "following every order";

/// What one pass of a routine costs on the chain of all arrangements.
struct ChainSize {
  double arrangements = 0;
  double cards = 0;
  bool distinct = true;
  CircuitSize pass{};
  Cost making{};

  /// The working memory, in words for each arrangement.
  [[nodiscard]] double node_words() const { return 2 * (distinct ? cards : pass.width); }
};

/// Nothing if the arrangements are far too many.
[[nodiscard]] std::optional<ChainSize> expected_chain_size(const Deck& deck, const Runs& runs);
/// The cost of carrying `vectors` vectors of words through the routine, `shuffles` times.
[[nodiscard]] Cost chain_cost(const ChainSize& size, std::int64_t shuffles, double vectors);

/// A routine made ready to act on every arrangement of a deck.
class FullChain {
 public:
  /// The deck begins in the arrangement numbered `start`.
  FullChain(const Deck& deck, const Runs& runs, const Context& context, std::size_t start = 0);

  struct Stage {
    /// An index into circuits().
    std::size_t circuit;
    std::int64_t times;
  };
  [[nodiscard]] const Arrangements& arrangements() const { return arrangements_; }
  [[nodiscard]] const std::vector<Circuit>& circuits() const { return circuits_; }
  [[nodiscard]] const std::vector<Stage>& stages() const { return stages_; }
  /// As found, not as forecast.
  [[nodiscard]] const ChainSize& size() const { return size_; }

  template <class Word>
  [[nodiscard]] std::vector<Word> start() const {
    std::vector<Word> weights(arrangements_.size());
    weights[start_] = 1;
    return weights;
  }

  /// Does the routine `shuffles` more times. `Arithmetic` is as for CircuitRunner. Fresh working
  /// memory costs nearly half as much as a step, so a caller that goes step by step should keep it.
  template <class Arithmetic>
  void advance(std::vector<typename Arithmetic::Word>& weights, std::int64_t shuffles,
               const Arithmetic& arithmetic, const Context& context,
               CircuitScratch<typename Arithmetic::Word>* kept = nullptr) const {
    std::vector<CircuitRunner<Arithmetic>> runners;
    runners.reserve(circuits_.size());
    for (const Circuit& circuit : circuits_)
      runners.emplace_back(circuit, arrangements_, arithmetic);
    CircuitScratch<typename Arithmetic::Word> own;
    auto& scratch = kept != nullptr ? *kept : own;
    std::vector<typename Arithmetic::Word> next(weights.size());
    double done = 0;
    for (std::int64_t shuffle = 0; shuffle < shuffles; ++shuffle) {
      for (const Stage& stage : stages_) {
        for (std::int64_t time = 0; time < stage.times; ++time) {
          checkpoint(context, small_deck_task, done++ / (uses_ * static_cast<double>(shuffles)));
          runners[stage.circuit].run(weights.data(), next.data(), scratch, context);
          weights.swap(next);
        }
      }
    }
  }

 private:
  Arrangements arrangements_;
  std::size_t start_;
  std::vector<Circuit> circuits_;
  std::vector<Stage> stages_;
  double uses_ = 0;
  ChainSize size_;
};
}  // namespace riffle
