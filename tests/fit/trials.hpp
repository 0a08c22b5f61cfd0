#pragma once
#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "fit/fit_record.hpp"
#include "fit/likelihood.hpp"
#include "routine/runs.hpp"

// Experiments on simulated shufflers, shared by the tests and the benchmark.
namespace riffle::testing {
using Shuffler = std::function<void(Permutation& deck, Random& random)>;

inline Shuffler shuffler_for(const std::string& routine, std::int64_t cards = 52) {
  const std::shared_ptr<Mover> mover = routine_mover(runs_of(Routine(routine)), 1, cards);
  return [mover](Permutation& deck, Random& random) { mover->move(deck, random); };
}

/// A person outside the family of hand(...). The cut is uniform within `slack` of the middle. Cards
/// fall from the bottom up; the packets switch with a fixed chance, whatever their sizes, so that a
/// slab is left on top. With chance `sticky`, each end card is then put back in place.
inline Shuffler outside_shuffler(std::size_t slack, double switching, double sticky) {
  return [=](Permutation& deck, Random& random) {
    const Permutation before = deck;
    const std::size_t first = random.unit() < sticky ? 1 : 0;
    const std::size_t end = deck.size() - (random.unit() < sticky ? 1 : 0);
    const std::size_t cut = deck.size() / 2 - slack + random.below(2 * slack + 1);
    std::size_t top = cut;
    std::size_t bottom = end;
    bool from_top = random.happens(1, 2);
    for (std::size_t position = end; position-- > first;) {
      from_top = bottom == cut || (top > first && from_top != (random.unit() < switching));
      deck[position] = before[from_top ? --top : --bottom];
    }
  };
}

inline fit::FitResult fit_simulated(const Shuffler& shuffler, std::size_t cards, int riffles,
                                    Random& random) {
  fit::RiffleCounts record(cards);
  for (int riffle = 0; riffle < riffles; ++riffle) {
    Permutation deck = sorted_deck(cards);
    shuffler(deck, random);
    record.add(deck);
  }
  return fit::fit_record(record, {});
}

inline std::string hand_text(const fit::Point& point) {
  std::string text = "hand(";
  for (std::size_t i = 0; i < point.size(); ++i) {
    text += std::string(hand::parameters[i].name) + "=" + std::to_string(point[i]) +
            (i + 1 < point.size() ? ", " : ")");
  }
  return text;
}

/// Shares of the trials.
struct Coverage {
  fit::Point covered{};
  double found_ideal = 0;
  double model_rejected = 0;
};

inline Coverage measure_coverage(const fit::Point& truth, std::size_t cards, int riffles,
                                 int trials) {
  const Shuffler shuffler = shuffler_for(hand_text(truth), static_cast<std::int64_t>(cards));
  Random random(static_cast<std::uint64_t>(riffles), std::llround(1000 * truth[hand::switching]));
  Coverage coverage;
  const double share = 1.0 / trials;
  for (int trial = 0; trial < trials; ++trial) {
    const fit::FitResult fit = fit_simulated(shuffler, cards, riffles, random);
    for (std::size_t i = 0; i < truth.size(); ++i) {
      const HandParameter& found = fit.parameters[i];
      if (std::stod(found.lower) <= truth[i] && truth[i] <= std::stod(found.upper)) {
        coverage.covered[i] += share;
      }
    }
    if (fit.ideal) coverage.found_ideal += share;
    if (std::ranges::any_of(fit.checks, &fit::ModelCheck::failed)) coverage.model_rejected += share;
  }
  return coverage;
}

/// For the top and the bottom card of 52: the chance of being in place after seven riffles.
struct Prediction {
  std::array<double, 2> truth{};
  std::array<double, 2> median_error{};
};

inline double in_place_after_seven(const RoundedKernel& kernel, std::size_t card) {
  std::vector<double> law(kernel.rows.size());
  law[card] = 1;
  for (int riffle = 0; riffle < 7; ++riffle) law = after_one_step(kernel, law);
  return law[card];
}

/// The truth comes from `decks` simulated decks; each trial fits 1,000 recorded riffles.
inline Prediction measure_prediction(const Shuffler& shuffler, int decks, int trials) {
  constexpr std::array<Card, 2> ends{0, 51};
  Random random(7);
  Prediction prediction;
  for (int sample = 0; sample < decks; ++sample) {
    Permutation deck = sorted_deck(52);
    for (int riffle = 0; riffle < 7; ++riffle) shuffler(deck, random);
    for (std::size_t end = 0; end < 2; ++end) {
      if (deck[ends[end]] == ends[end]) prediction.truth[end] += 1.0 / decks;
    }
  }
  std::array<std::vector<double>, 2> errors;
  for (int trial = 0; trial < trials; ++trial) {
    const Routine fitted(fit_simulated(shuffler, 52, 1000, random).routine);
    const RoundedKernel kernel = runs_of(fitted).front().step->one_card_rounded(52, {});
    for (std::size_t end = 0; end < 2; ++end) {
      errors[end].push_back(
          std::abs(in_place_after_seven(kernel, ends[end]) - prediction.truth[end]));
    }
  }
  for (std::size_t end = 0; end < 2; ++end) {
    std::ranges::sort(errors[end]);
    prediction.median_error[end] = errors[end][errors[end].size() / 2];
  }
  return prediction;
}
}  // namespace riffle::testing
