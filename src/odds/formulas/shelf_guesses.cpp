// After a shelf machine, the chance of a deck depends only on its valleys. So all that matters of
// the cards seen is their valleys, whether the last one rose, and how many unseen cards are lower.
#include <algorithm>

#include "base/work.hpp"
#include "number/forecasts.hpp"
#include "number/integers.hpp"
#include "odds/formulas/guessing.hpp"
#include "rising_sequences/labels.hpp"
#include "routes/closed_form/shelf.hpp"

namespace riffle {
namespace {
/// The ways that a deck can go on: their weight, and their weight times the cards guessed in them.
struct Continuations {
  Integer weight = 0;
  Integer guessed = 0;
  /// While next cards are being gathered, the weight of the likeliest.
  Integer likeliest = 0;

  void add_next_card(const Continuations& after) {
    weight += after.weight;
    guessed += after.guessed;
    if (likeliest < after.weight) likeliest = after.weight;
  }
};

/// By the number of unseen cards below the last card.
using ByRank = std::vector<Continuations>;
/// For one number of unseen cards, by valleys.
struct ShelfStage {
  std::vector<ByRank> after_rise;
  std::vector<ByRank> after_fall;
};

/// The next card falls if it is among the lower ones, and otherwise rises.
ByRank one_card_earlier(const ByRank& falls, const ByRank& rises) {
  ByRank earlier(falls.size() + 1);
  for (std::size_t rank = falls.size(); rank-- > 0;) {
    earlier[rank] = earlier[rank + 1];
    earlier[rank].add_next_card(rises[rank]);
  }
  Continuations lower;
  for (std::size_t rank = 0; rank < earlier.size(); ++rank) {
    earlier[rank].weight += lower.weight;
    earlier[rank].guessed += lower.guessed;
    earlier[rank].guessed += std::max(earlier[rank].likeliest, lower.likeliest);
    if (rank < falls.size()) lower.add_next_card(falls[rank]);
  }
  return earlier;
}
}  // namespace

Rational shelf_guesses(std::int64_t cards, const Integer& shelves, const Context& context) {
  ShelfStage stage;
  for (const Integer& weight : shelf_weights(cards, shelves, context)) {
    stage.after_rise.push_back({{.weight = weight}});
  }
  stage.after_fall = stage.after_rise;
  for (std::int64_t unseen = 1; unseen <= cards; ++unseen) {
    checkpoint(context, "guessing", static_cast<double>(unseen) / static_cast<double>(cards));
    // No deck has more valleys than are listed, and the cards seen have at most one for every two.
    stage.after_rise.emplace_back(unseen);
    ShelfStage earlier;
    const std::int64_t most = std::min(std::ssize(stage.after_fall) - 1, (cards - unseen) / 2);
    for (std::int64_t v = 0; v <= most; ++v) {
      check_stop(context);
      earlier.after_rise.push_back(one_card_earlier(stage.after_fall[v], stage.after_rise[v]));
      earlier.after_fall.push_back(one_card_earlier(stage.after_fall[v], stage.after_rise[v + 1]));
    }
    stage = std::move(earlier);
  }
  // The first card counts as a rise from below every card.
  return ratio(stage.after_rise[0][0].guessed, power(2 * shelves, cards));
}

Cost shelf_guesses_cost(std::int64_t cards, const Integer& shelves) {
  const auto n = static_cast<double>(cards);
  const double bits = labelling_bits(cards, 2 * shelves);
  return combined(shelf_weights_cost(cards, shelves),
                  {n * n * n / 6 * (3e-7 + 10 * sum_seconds(bits)) + reduction_seconds(bits),
                   1.5 * n * n * (40 + bits / 8)});
}
}  // namespace riffle
