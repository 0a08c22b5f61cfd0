// Doyle's New Age solitaire. Cards are turned up one by one, through the deck again and again. One
// pile takes the cards 1 to n/2 in order, and the other n down to n/2 + 1. The player wins if the
// first pile is finished first.
#include <algorithm>
#include <functional>

#include "base/work.hpp"
#include "number/forecasts.hpp"
#include "number/integers.hpp"
#include "odds/game_question.hpp"
#include "riffle/rising_sequences.hpp"
#include "rising_sequences/labels.hpp"
#include "rising_sequences/law.hpp"

namespace riffle {
namespace {
std::size_t wins_new_age(Cards deck, Cards faces) {
  const std::size_t cards = deck.size();
  std::vector<std::size_t> places(cards);
  for (std::size_t place = 0; place < cards; ++place) places[faces[deck[place]]] = place;
  // How many cards are turned up before a pile that takes these places in order is finished.
  const auto turns_for = [cards](auto place, auto end) {
    std::size_t passes = 0;
    for (++place; place != end; ++place) passes += place[0] < place[-1] ? 1 : 0;
    return passes * cards + end[-1];
  };
  const auto half = static_cast<std::ptrdiff_t>(cards / 2);
  const std::size_t first = turns_for(places.begin(), places.begin() + half);
  return first < turns_for(places.rbegin(), places.rbegin() + half) ? 1 : 0;
}

/// The player wins just when the deck has at most n/2 rising sequences.
Rational new_age_after_riffles(std::int64_t cards, const Integer& packets, const Context& context) {
  const RisingLaw law = rising_law(cards, packets, context);
  Integer wins = 0;
  for (std::int64_t d = 0; d < cards / 2; ++d) wins += law.counts[d] * law.weights[d];
  return ratio(wins, law.denominator);
}

/// Element [s - 1][d] counts the orders of 1..size that begin with s and have d descents.
std::vector<std::vector<Integer>> descents_by_first_card(std::int64_t size, std::int64_t descents,
                                                         const Context& context) {
  std::vector counts(size, std::vector<Integer>(descents));
  counts[0][0] = 1;
  for (std::int64_t known = 1; known < size; ++known) {
    check_stop(context);
    // A new first card makes a descent if the old one was lower.
    std::vector<Integer> row(descents);
    for (std::int64_t s = 0; s < known; ++s) {
      for (std::int64_t d = 0; d < descents; ++d) row[d] += counts[s][d];
    }
    for (std::int64_t s = 0; s <= known; ++s) {
      std::swap(row, counts[s]);
      for (std::int64_t d = descents - 1; d >= 0; --d) {
        row[d] = counts[s][d] - row[d] + (d > 0 ? row[d - 1] : Integer(0));
      }
    }
  }
  return counts;
}

/// Of the n cuts of one ring of cards, s have d descents and the others d + 1.
Rational new_age_after_a_cut(std::int64_t cards, const Integer& packets, const Context& context) {
  const std::int64_t half = cards / 2;
  const std::vector<Integer> weights = riffle_weights(cards, packets, context);
  const auto rings = descents_by_first_card(cards - 1, half, context);
  Integer wins = 0;
  for (std::int64_t s = 1; s < cards; ++s) {
    check_stop(context);
    for (std::int64_t d = 0; d < half; ++d) {
      const std::int64_t winning_cuts = d + 1 < half ? cards : s;
      wins += rings[s - 1][d] * winning_cuts * (s * weights[d] + (cards - s) * weights[d + 1]);
    }
  }
  return ratio(wins, power(packets, cards) * cards);
}

Cost new_age_cost(std::int64_t cards, const IdealRiffles& riffles) {
  const Cost uncut = rising_law_cost(cards, riffles.packets);
  if (!riffles.cut) return uncut;
  const auto n = static_cast<double>(cards);
  const double ring_bits = factorial_bits(n);
  const double weight_bits = labelling_bits(cards, riffles.packets);
  return combined(uncut, {n * n * n / 4 * (1e-7 + 3 * sum_seconds(ring_bits)) +
                              n * n * product_seconds(weight_bits, ring_bits),
                          n * n / 2 * (40 + ring_bits / 8)});
}

/// In a deck that the riffles receive in reverse order, the two piles change roles.
std::vector<OddsRoute> new_age_routes(const Game& game, const OddsJob& job) {
  const auto face = [&](Card card) { return game.kinds[card]; };
  const bool sorted = std::ranges::is_sorted(job.law.opening, {}, face);
  const bool reversed = std::ranges::is_sorted(job.law.opening, std::greater{}, face);
  const std::optional<IdealRiffles> riffles = job.riffles();
  if (!riffles || !job.ends_at_random() || !(sorted || reversed)) return {};
  return {formula_route(new_age_cost(job.cards, *riffles), [riffles, sorted, &job] {
    const auto find = riffles->cut ? new_age_after_a_cut : new_age_after_riffles;
    const Rational wins = find(job.cards, riffles->packets, job.context);
    return sorted ? wins : 1 - wins;
  })};
}

GameQuestion ask_new_age(const Game& game) {
  return {.title = "The chance to win New Age solitaire",
          .unit = "chance",
          .outcomes = {{"win", ratio(1, 2), 1}},
          .most_score = 1,
          .scoring = scored_by([&game](Cards deck) { return wins_new_age(deck, game.kinds); }),
          .routes = [&game](const OddsJob& job) { return new_age_routes(game, job); }};
}
}  // namespace

QuestionType new_age_question() {
  return {"new-age",
          "win",
          "the chance to win Doyle's New Age solitaire, with two piles",
          {.distinct_cards = true, .even_deck = true},
          ask_new_age};
}
}  // namespace riffle
