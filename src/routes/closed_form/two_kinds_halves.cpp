// Total variation for two kinds, by meeting in the middle. An arrangement's weight is that of its
// upper half, plus that of its lower half, plus a term for how many reds each holds. So one sweep
// of two sorted lists finds all the arrangements that are less likely than is fair.
#include <algorithm>
#include <array>

#include "deck/kinds.hpp"
#include "number/fixed_whole.hpp"
#include "number/forecasts.hpp"
#include "routes/closed_form/half_decks.hpp"
#include "routes/closed_form/routes.hpp"
#include "routes/closed_form/shared.hpp"

namespace riffle {
namespace {
/// Arrangements below a cap on their weight: how many, and by how much in all.
struct Shortfall {
  Integer arrangements;
  Integer total;
};

/// Weights are divided by 2^shift and rounded down, which loses nothing if shift is 0.
struct HalvesPlan {
  const TwoKindLaw& law;
  /// The fair weight less the base, rounded up.
  Integer cap;
  std::int64_t shift;
};

/// Takes the place of FixedWhole as a sum of Integer keys.
struct IntegerSum : Integer {
  void add_multiple(const Integer& term, std::uint64_t times) {
    mpz_addmul_ui(raw(*this), raw(term), times);
  }
};

template <class Key, class Sum>
void sweep_halves(const std::vector<Key>& upper, const std::vector<Key>& lower, const Integer& cap,
                  Shortfall& found) {
  const Key limit(cap);  // NOLINT(performance-unnecessary-copy-initialization): mostly a conversion
  Sum weights;
  std::uint64_t pairs = 0;
  std::size_t i = 0;
  std::size_t j = lower.size();
  // A list against itself gives a symmetric staircase, so stop at the diagonal and double.
  const bool symmetric = &upper == &lower;
  // Either upper[i] goes with just the first j lower halves, or lower[j - 1] with the first i
  // upper.
  while (symmetric ? i < j : i < upper.size() && j > 0) {
    const std::array<const Key*, 2> halves{&lower[j - 1], &upper[i]};
    const std::size_t fits = upper[i] + lower[j - 1] < limit;
    weights.add_multiple(*halves[fits], i + fits * (j - i));
    pairs += fits * j;
    i += fits;
    j -= 1 - fits;
  }
  if (symmetric) pairs = 2 * pairs - i * i;
  while (!symmetric && j > 0) weights.add_multiple(lower[--j], i);
  found.arrangements += pairs;
  found.total += cap * pairs - static_cast<Integer>(weights) * (symmetric ? 2 : 1);
}

template <class Key, class Sum>
Shortfall meet_in_the_middle(const HalvesPlan& plan, const Context& context) {
  const std::int64_t reds = std::ssize(plan.law.pair);
  const std::int64_t blacks = std::ssize(plan.law.pair.front());
  const std::int64_t places = (reds + blacks) / 2;
  const Integer cap = plan.cap >> plan.shift;
  const TwoKindLaw::Grid steps = black_weights(plan.law.pair);
  HalfDecks<Key> upper(steps, places, plan.shift, cap);
  HalfDecks<Key> turned(black_weights(upside_down(plan.law.pair)), reds + blacks - places,
                        plan.shift, cap);
  HalfDecks<Key>& lower = reds == blacks ? upper : turned;  // Such a deck is its own turned copy.
  Shortfall found;
  for (std::int64_t x = std::max<std::int64_t>(places - blacks, 0); x <= std::min(reds, places);
       ++x) {
    checkpoint(context, "matching half decks",
               static_cast<double>(x) / static_cast<double>(std::min(reds, places) + 1));
    Integer left = plan.cap;
    for (std::int64_t y = places - x; y < blacks; ++y) left -= steps[x][y];
    if (left <= 0) continue;
    const std::vector<Key>& upper_halves = upper.with_reds(x, context);
    const std::vector<Key>& lower_halves = lower.with_reds(blacks - (places - x), context);
    sweep_halves<Key, Sum>(upper_halves, lower_halves, left >> plan.shift, found);
  }
  return found;
}

struct KeyType {
  double bits;
  double bytes;
  double seconds_per_step;
  Shortfall (*meet)(const HalvesPlan&, const Context&);
};

template <std::size_t Words>
constexpr KeyType fixed_key() {
  return {64 * Words - 1, 8 * Words, Words == 1 ? 4e-9 : 4e-9 * Words + 6e-9,
          meet_in_the_middle<FixedWhole<Words>, FixedWhole<Words + 1>>};
}

/// The shortest keys that give the fraction, or the accuracy that was asked for.
KeyType key_type_for(const Question& question, const Goal& goal) {
  const Deck& deck = question.form_deck;
  const double packet_bits = rough_log2(std::get<form::Riffle>(question.form).packets);
  // The cap is at most the fair weight, a^n over the number of arrangements.
  double bits = static_cast<double>(deck.cards()) * packet_bits - log2_arrangements(deck) + 2;
  if (!goal.fraction) bits = std::min(bits, static_cast<double>(goal.bits) + 4);
  for (const KeyType& key :
       {fixed_key<1>(), fixed_key<2>(), fixed_key<3>(), fixed_key<5>(), fixed_key<8>()}) {
    if (bits <= key.bits) return key;
  }
  return {bits, 48 + bits / 8, 15 * sum_seconds(bits), meet_in_the_middle<Integer, IntegerSum>};
}

struct ListSizes {
  double all = 0;
  double at_once = 0;
};

ListSizes half_deck_lists(std::int64_t reds, std::int64_t blacks, std::int64_t places) {
  std::vector<double> lists(std::min(blacks, places) + 1);
  lists[0] = 1;
  ListSizes sizes;
  for (std::int64_t x = 0; x <= std::min(reds, places); ++x) {
    lists.resize(std::min(blacks, places - x) + 1);
    double row = 1;
    for (std::size_t y = 1; y < lists.size(); ++y) row += lists[y] += lists[y - 1];
    sizes = {sizes.all + row, std::max(sizes.at_once, row)};
  }
  return sizes;
}

std::optional<Cost> two_kinds_halves_cost(const Question& question, const Goal& goal) {
  constexpr double most_log2_arrangements = 60;  // Counts of pairs must fit a word.
  constexpr std::int64_t most_cards = 100'000;
  const Deck& deck = question.form_deck;
  if (riffle_of_two_kinds(question) == nullptr || *question.measure != total_variation_measure ||
      deck.cards() > most_cards || log2_arrangements(deck) > most_log2_arrangements) {
    return std::nullopt;
  }
  const std::int64_t reds = deck.kinds()[0];
  const std::int64_t blacks = deck.kinds()[1];
  const ListSizes upper = half_deck_lists(reds, blacks, deck.cards() / 2);
  const ListSizes lower =
      reds == blacks ? ListSizes{} : half_deck_lists(blacks, reds, (deck.cards() + 1) / 2);
  const KeyType key = key_type_for(question, goal);
  return combined(two_kind_law_cost(question),
                  {.seconds = 1.5 * (upper.all + lower.all) * key.seconds_per_step,
                   .bytes = 1.2 * (upper.at_once + lower.at_once) * key.bytes});
}

std::optional<Value> two_kinds_variation(const Question& question, const Goal& goal,
                                         Workspace& /*workspace*/, const Context& context) {
  const TwoKindLaw law = two_kind_law(question, context);
  const Integer all = count_arrangements(question.form_deck);
  const Rational room = ratio(law.denominator, all) - law.base;
  const Integer cap = (numerator(room) + denominator(room) - 1) / denominator(room);
  const KeyType key = key_type_for(question, goal);
  const std::int64_t shift =
      std::max<std::int64_t>(bit_length(cap) - static_cast<std::int64_t>(key.bits), 0);
  const Shortfall found = key.meet({law, cap, shift}, context);
  if (shift == 0) return (found.total - found.arrangements * (cap - room)) / law.denominator;
  // In units of 2^shift, a true weight is up to n above its key, and a true cap within 1 of its
  // own.
  const auto scaled = [&](const Integer& total) {
    return Interval(ratio(total << shift, law.denominator), goal.bits + 64);
  };
  return hull(scaled(std::max(found.total - all * (question.form_deck.cards() + 1), Integer(0))),
              scaled(found.total + all));
}
}  // namespace

Route two_kinds_halves_route() {
  return {"meet-in-the-middle", two_kinds_halves_cost, two_kinds_variation};
}
}  // namespace riffle
