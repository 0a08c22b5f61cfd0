#include <utility>
#include <vector>

#include "steps/step_type.hpp"
#include "steps/uniform/uniform_step.hpp"

namespace riffle {
namespace {
/// Several bounded draws from one random word (Brackett-Rozinsky and Lemire). They are the
/// mixed-radix digits of floor(word * product / 2^64), which is exactly uniform below the product
/// of the bounds after the same rejection as in Random::below.
class DrawBatch {
 public:
  DrawBatch(std::uint64_t product, Random& random) : word_(random.bits()) {
    if (word_ * product < product) [[unlikely]] {
      const std::uint64_t rejected = -product % product;
      while (word_ * product < rejected) word_ = random.bits();
    }
  }
  std::uint64_t below(std::uint64_t bound) {
    __extension__ using Wide = unsigned __int128;
    const auto digit = static_cast<std::uint64_t>(Wide{word_} * bound >> 64);
    word_ *= bound;
    return digit;
  }

 private:
  std::uint64_t word_;
};

DrawBatch batch_of_draws(std::uint64_t product, Random& random) { return {product, random}; }
Replay& batch_of_draws(std::uint64_t /*product*/, Replay& replay) { return replay; }

/// The swaps that share a word: they go on until `left_after` cards are left.
struct SwapBatch {
  std::uint64_t product;
  std::uint64_t left_after;
};

std::vector<SwapBatch> swap_batches(std::uint64_t cards) {
  constexpr std::uint64_t most_product = std::uint64_t{1} << 60;  // So few words are rejected.
  std::vector<SwapBatch> batches;
  for (std::uint64_t left = cards; left > 1;) {
    std::uint64_t product = 1;
    while (left > 1 && product <= most_product / left) product *= left--;
    batches.push_back({product, left});
  }
  return batches;
}

/// Knuth's Algorithm P: swap each position with a uniform one at or after it.
class FisherYates : public UniformStep {
 public:
  std::string text() const override { return "fisher-yates"; }
  std::unique_ptr<Mover> mover(std::size_t cards) const override {
    return make_mover([batches = swap_batches(cards)](std::span<Card> deck, auto& chance) {
      Card* top = deck.data();
      std::uint64_t left = deck.size();
      for (const SwapBatch batch : batches) {
        auto&& draws = batch_of_draws(batch.product, chance);
        // Two at a time is a quarter faster: both addresses are known before either store.
        for (; left > batch.left_after + 1; left -= 2, top += 2) {
          const std::uint64_t first = draws.below(left);
          const std::uint64_t second = draws.below(left - 1);
          std::swap(top[0], top[first]);
          std::swap(top[1], top[1 + second]);
        }
        if (left > batch.left_after) {
          std::swap(top[0], top[draws.below(left--)]);
          ++top;
        }
      }
    });
  }
  Cost moving_cost(std::int64_t cards, std::int64_t times) const override {
    const auto n = static_cast<double>(cards);
    return {static_cast<double>(times) * n * 4e-9, 8 * n};
  }
};

class PlainUniform final : public FisherYates {
 public:
  std::string text() const override { return "uniform"; }
};
}  // namespace

StepType uniform_type() {
  return plain_step_type<PlainUniform>("every order equally likely, drawn by fisher-yates");
}

StepType fisher_yates_type() {
  return plain_step_type<FisherYates>(
      "uniform: swap each position with a random one at or after it");
}
}  // namespace riffle
