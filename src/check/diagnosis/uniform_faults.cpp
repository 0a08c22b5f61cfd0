#include <fmt/format.h>

#include <algorithm>

#include "check/diagnosis/fault.hpp"

namespace riffle::checker {
namespace {
using Hand = std::span<Slot>;

/// The same code, walking the deck from its other end.
ShuffleFunction from_other_end(const ShuffleFunction& shuffler) {
  return [shuffler](Hand deck, Random& random) {
    std::ranges::reverse(deck);
    shuffler(deck, random);
    std::ranges::reverse(deck);
  };
}

/// Fisher-Yates from the bottom up, with index(m, random) in place of a fair draw below m.
template <class Index>
ShuffleFunction swapping(Index index) {
  return [index](Hand deck, Random& random) mutable {
    for (std::size_t size = deck.size(); size > 1; --size) {
      std::swap(deck[size - 1], deck[index(size, random)]);
    }
  };
}

void swap_any(Hand deck, Random& random) {
  for (Slot& card : deck) std::swap(card, deck[random.below(deck.size())]);
}

ShuffleFunction random_swaps(std::size_t per_card) {
  return [per_card](Hand deck, Random& random) {
    for (std::size_t i = 0; i < per_card * deck.size(); ++i) {
      Slot& first = deck[random.below(deck.size())];
      std::swap(first, deck[random.below(deck.size())]);
    }
  };
}

void even_only(Hand deck, Random& random) {
  bool odd = false;
  for (std::size_t i = deck.size() - 1; i > 0; --i) {
    const std::size_t j = i > 1 ? random.below(i + 1) : (odd ? 0 : 1);
    odd = odd != (i != j);
    std::swap(deck[i], deck[j]);
  }
}

ShuffleFunction sorting_by_keys(std::uint64_t keys) {
  return [keys, keyed = std::vector<std::uint64_t>()](Hand deck, Random& random) mutable {
    keyed.clear();
    for (std::size_t i = 0; i < deck.size(); ++i) {
      keyed.push_back(random.below(keys) << 32 | i << 16 | deck[i]);
    }
    std::ranges::sort(keyed);
    std::ranges::transform(keyed, deck.begin(), [](auto key) { return static_cast<Slot>(key); });
  };
}

bool heads(Random& random) { return random.bits() >> 63 != 0; }

void move_up(Hand deck, std::size_t from, std::size_t to) {
  const Hand stretch = deck.subspan(to, from + 1 - to);
  std::rotate(stretch.begin(), stretch.end() - 1, stretch.end());
}

void merge_by_coin(Hand deck, std::size_t split, Random& random) {
  for (std::size_t place = 0; place < split && split < deck.size(); ++place) {
    if (heads(random)) move_up(deck, split++, place);
  }
}

void merge_sort_by_coin(Hand deck, Random& random) {
  if (deck.size() < 2) return;
  merge_sort_by_coin(deck.first(deck.size() / 2), random);
  merge_sort_by_coin(deck.subspan(deck.size() / 2), random);
  merge_by_coin(deck, deck.size() / 2, random);
}

void insertion_sort_by_coin(Hand deck, Random& random) {
  for (std::size_t i = 1; i < deck.size(); ++i) {
    std::size_t place = i;
    while (place > 0 && heads(random)) --place;
    move_up(deck, i, place);
  }
}

/// Below 64 cards, Timsort finds one run and then inserts by bisection. Its merges are modelled
/// without galloping.
void timsort_by_coin(Hand deck, Random& random) {
  if (deck.size() >= 64) {
    const std::size_t split = (deck.size() + 1) / 2;
    timsort_by_coin(deck.first(split), random);
    timsort_by_coin(deck.subspan(split), random);
    return merge_by_coin(deck, split, random);
  }
  std::size_t run = 2;
  while (run < deck.size() && heads(random)) ++run;
  if (heads(random)) std::ranges::reverse(deck.first(run));
  for (; run < deck.size(); ++run) {
    std::size_t low = 0;
    for (std::size_t high = run; low < high;) {
      const std::size_t middle = (low + high) / 2;
      heads(random) ? high = middle : low = middle + 1;
    }
    move_up(deck, run, low);
  }
}

/// The generator of the C standard's example, modulo 2^31.
std::uint64_t advance_lcg(std::uint64_t& state) {
  return state = (state * 1103515245 + 12345) % (std::uint64_t{1} << 31);
}

ShuffleFunction lcg_low_bits() {
  return swapping([state = std::uint64_t{UINT64_MAX}](std::size_t size, Random& random) mutable {
    if (state == UINT64_MAX) state = random.bits() >> 33;
    return advance_lcg(state) % size;
  });
}

ShuffleFunction counter_seeded() {
  return [seed = std::uint64_t{UINT64_MAX}](Hand deck, Random& random) mutable {
    seed = seed == UINT64_MAX ? random.bits() >> 34 : seed + 1;
    std::uint64_t state = seed;
    for (std::size_t size = deck.size(); size > 1; --size) {
      std::swap(deck[size - 1], deck[advance_lcg(state) * size >> 31]);
    }
  };
}

void add_from_either_end(std::vector<Fault>& faults, const std::string& name,
                         const std::string& advice, const ShuffleFunction& form) {
  faults.push_back({name, advice, always(form)});
  faults.push_back({name, advice, always(from_other_end(form))});
}

void add_index_faults(std::vector<Fault>& faults) {
  const std::string fair = " Swap place i with a place drawn from 0 to i, both included.";
  const std::string any = "Each card is swapped with any place in the whole deck.";
  const std::string never = "No card may be swapped with itself (Sattolo's off-by-one).";
  const std::string kept = " The deck is not reset between shuffles, which hides much of it.";
  const ShuffleFunction sattolo =
      swapping([](std::size_t m, Random& random) { return random.below(m - 1); });
  add_from_either_end(faults, "swap-any", any + fair, swap_any);
  faults.push_back({"sattolo", never + fair, always(sattolo)});
  faults.push_back({"swap-any-not-reset", any + kept + fair, never_reset(always(swap_any)), true});
  faults.push_back({"sattolo-not-reset", never + kept + fair, never_reset(always(sattolo)), true});
  faults.push_back(
      {"skip-first", "The top card is never moved. Let the drawn index reach the first place.",
       always([](Hand deck, Random& random) { shuffle_uniformly(deck.subspan(1), random); })});
  faults.push_back(
      {"skip-last",
       "The bottom card is never moved. Let the loop and the drawn index reach the last place.",
       always([](Hand deck, Random& random) {
         shuffle_uniformly(deck.first(deck.size() - 1), random);
       })});
  add_from_either_end(
      faults, "stop-early",
      "The loop ends one turn early, so its last two places are never swapped. Run it once more.",
      swapping([](std::size_t m, Random& random) { return m == 2 ? 1 : random.below(m); }));
  add_from_either_end(
      faults, "round-index",
      "The index is rounded to the nearest, which halves the chance of both ends. Use "
      "floor(random() * (i + 1)).",
      swapping([](std::size_t m, Random& random) { return (random.below(2 * m - 2) + 1) / 2; }));
  for (const int bits : {8, 15}) {
    add_from_either_end(
        faults, bits == 8 ? "modulo-byte" : "modulo-15bit",
        fmt::format("The index is a number of {} bits modulo the range, which favours low "
                    "values. Use your library's bounded draw.",
                    bits),
        swapping(
            [bits](std::size_t m, Random& random) { return (random.bits() >> (64 - bits)) % m; }));
  }
}

void add_sorting_faults(std::vector<Fault>& faults) {
  const auto by_coin = [&](const std::string& name, std::string_view sort,
                           const ShuffleFunction& form) {
    const std::string advice = fmt::format(
        "The deck is sorted with a random comparator, in {}. No such sort is fair: use "
        "Fisher-Yates.",
        sort);
    add_from_either_end(faults, name, advice, form);
  };
  by_coin("cmp-merge", "a merge sort", merge_sort_by_coin);
  by_coin("cmp-insertion", "an insertion sort", insertion_sort_by_coin);
  by_coin("cmp-timsort", "Timsort, as in Node and Python", timsort_by_coin);
  for (const std::uint64_t keys : {10, 100, 256, 1000}) {
    faults.push_back({fmt::format("keys-{}", keys),
                      fmt::format("The deck is sorted by random keys with about {} values, and "
                                  "tied cards keep their order. Use 64-bit keys, or Fisher-Yates.",
                                  keys),
                      always(sorting_by_keys(keys))});
  }
}
}  // namespace

FaultModel never_reset(const FaultModel& model) {
  return [model](std::size_t cards) -> ShuffleFunction {
    std::vector<Slot> held(cards);
    put_in_order(held);
    return [inner = model(cards), held](Hand deck, Random& random) mutable {
      inner(held, random);
      std::ranges::copy(held, deck.begin());
    };
  };
}

Fault counter_seed_fault() {
  return {"counter-seed",
          "A weak generator is seeded again for each deck, with a counter such as the deal's "
          "number. Seed it once.",
          always(counter_seeded()), true};
}

Fault only_cut_fault() {
  return {"only-cut",
          "Every deck is one and the same order, cut at some place. Walking a small hash map does "
          "that, and so does a random starting index. Use Fisher-Yates.",
          always([](Hand deck, Random& random) {
            const auto cut = static_cast<std::ptrdiff_t>(random.below(deck.size()));
            std::rotate(deck.begin(), deck.begin() + cut, deck.end());
          })};
}

std::vector<Fault> uniform_faults() {
  std::vector<Fault> faults;
  add_index_faults(faults);
  add_sorting_faults(faults);
  for (const std::size_t per_card : {1, 2, 3}) {
    faults.push_back({per_card == 1 ? "swaps-n" : fmt::format("swaps-{}n", per_card),
                      fmt::format("About {} n random pairs are swapped, which leaves some of the n "
                                  "cards untouched. Use Fisher-Yates.",
                                  per_card),
                      always(random_swaps(per_card))});
  }
  faults.push_back({"even-only",
                    "Only even rearrangements occur, as when the number of real swaps is fixed. "
                    "Use Fisher-Yates, and let a card swap with itself.",
                    always(even_only)});
  faults.push_back({"lcg-low",
                    "The indices come from the low bits of a linear congruential generator, as in "
                    "rand() % n. Use a modern generator and its bounded draw.",
                    always(lcg_low_bits()), true});
  faults.push_back(counter_seed_fault());
  return faults;
}
}  // namespace riffle::checker
