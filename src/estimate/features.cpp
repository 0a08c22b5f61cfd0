#include "estimate/features.hpp"

#include <cstdlib>

#include "deck/counts.hpp"
#include "deck/permutation.hpp"

namespace riffle {
namespace {
using In = const FeatureInput&;

int size_of(In deck) { return static_cast<int>(deck.cards.size()); }
double one_if(bool condition) { return condition ? 1 : 0; }
double square(double value) { return value * value; }

template <class Term>
double sum_over(int count, Term term) {
  std::int64_t sum = 0;
  for (int i = 0; i < count; ++i) sum += term(i);
  return static_cast<double>(sum);
}

double total_gap(Cards deck) {
  return sum_over(static_cast<int>(deck.size()) - 1,
                  [&](int i) { return std::abs(deck[i] - deck[i + 1]); });
}

/// How many steps from `first` in this direction hold before one fails.
template <class Holds>
double run_length(In deck, int first, int direction, Holds holds) {
  int length = 1;
  for (int i = first; length < size_of(deck) && holds(i, i + direction); i += direction) ++length;
  return length;
}

double first_rising_sequence(In deck) {
  return run_length(deck, 0, 1, [&](int a, int b) { return deck.places[a] < deck.places[b]; });
}

double unbroken_end(In deck, int first, int direction) {
  return run_length(deck, first, direction,
                    [&](int a, int b) { return std::abs(deck.cards[a] - deck.cards[b]) == 1; });
}

double near_neighbours(In deck) {
  return count_in_lanes(deck.cards.size() - 1, [&](auto at) {
    const auto gap = at(deck.cards) - at(deck.cards.subspan(1));
    return (gap >= -3) & (gap <= 3);
  });
}

double alike_neighbours(In deck) {
  return sum_over(size_of(deck) - 1, [&](int i) {
    return deck.first_alike[deck.cards[i]] == deck.first_alike[deck.cards[i + 1]] ? 1 : 0;
  });
}

double kept_in_top_half(In deck) {
  const std::size_t half = deck.cards.size() / 2;
  return count_where(half, [&](std::size_t i) { return deck.cards[i] < static_cast<Slot>(half); });
}

double middle_pair_in_order(In deck) {
  const std::size_t upper = (deck.cards.size() - 1) / 2;
  return one_if(deck.places[upper] < deck.places[std::min(upper + 1, deck.cards.size() - 1)]);
}
}  // namespace

const std::vector<Feature>& features() {
  static const std::vector<Feature> all{
      {"the number of rising sequences", [](In d) -> double { return count_rising(d); }},
      {"the number of rising sequences, with the start order read as a ring,",
       [](In d) -> double { return ring_descents(d.places); }},
      {"the square of (twice the rising sequences, less the cards, less 1)",
       [](In d) { return square(2 * count_rising(d) - size_of(d) - 1); }, 0.5},
      {"the number of cards directly above an earlier card",
       [](In d) -> double { return descents(d.cards); }},
      {"the number of cards directly above their successor",
       [](In d) -> double { return successions(d.cards); }},
      {"the number of cards directly below their successor",
       [](In d) -> double { return successions(d.cards, -1); }},
      {"the number of neighbours that began at most 3 places apart", near_neighbours},
      {"the number of neighbours that look alike", alike_neighbours},
      {"the number of cards that began above both of their neighbours",
       [](In d) -> double { return count_valleys(d.cards); }},
      {"the number of cards in their starting places",
       [](In d) -> double { return fixed_points(d.cards); }},
      {"the number of cycles", [](In d) -> double { return d.cycles; }},
      {"the parity (0 if even, 1 if odd)",
       [](In d) -> double { return (size_of(d) - d.cycles) % 2; }},
      {"the sum of the squares of the distances that the cards moved",
       [](In d) {
         return sum_over(size_of(d), [&](int i) { return (d.cards[i] - i) * (d.cards[i] - i); });
       },
       1.75},
      {"the total distance that the cards moved",
       [](In d) { return sum_over(size_of(d), [&](int i) { return std::abs(d.cards[i] - i); }); },
       0.75},
      {"the total distance at which neighbours began", [](In d) { return total_gap(d.cards); },
       0.75},
      {"the total distance between former neighbours", [](In d) { return total_gap(d.places); },
       0.75},
      {"the number of cards that stayed in the top half", kept_in_top_half},
      {"the starting place of the top card", [](In d) { return d.cards.front() + 1.0; }},
      {"the starting place of the bottom card", [](In d) { return d.cards.back() + 1.0; }},
      {"the place of the old top card", [](In d) { return d.places.front() + 1.0; }},
      {"the place of the old bottom card", [](In d) { return d.places.back() + 1.0; }},
      {"the count of the old top card on top", [](In d) { return one_if(d.cards.front() == 0); }},
      {"the count of the old top card at the bottom",
       [](In d) { return one_if(d.cards.back() == 0); }},
      {"the count of the old bottom card on top",
       [](In d) { return one_if(d.places.back() == 0); }},
      {"the count of the old bottom card at the bottom",
       [](In d) { return one_if(d.cards.back() == size_of(d) - 1); }},
      {"the number of descents between the top two cards",
       [](In d) { return one_if(size_of(d) > 1 && d.cards[0] > d.cards[1]); }},
      {"the count of the two old middle cards in their old order", middle_pair_in_order},
      {"the length of the first rising sequence", first_rising_sequence},
      {"the square of (twice the length of the first rising sequence, less the cards)",
       [](In d) { return square(2 * first_rising_sequence(d) - size_of(d)); }, 0.5},
      {"the length of the unbroken run at the top", [](In d) { return unbroken_end(d, 0, 1); }},
      {"the length of the unbroken run at the bottom",
       [](In d) { return unbroken_end(d, size_of(d) - 1, -1); }},
  };
  return all;
}

FeatureInput FeatureReader::read(Cards deck, std::span<double> values) {
  invert(deck, places_);
  const DeckView view{deck, places_};
  const FeatureInput input{view, first_alike_, cycles(view, scratch_)};
  const std::vector<Feature>& all = features();
  for (std::size_t i = 0; i < all.size(); ++i) values[i] = all[i].of(input);
  return input;
}
}  // namespace riffle
