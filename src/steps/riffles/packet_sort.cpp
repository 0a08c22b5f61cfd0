#include "steps/riffles/packet_sort.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include "number/integers.hpp"

namespace riffle {
namespace {
/// The leading digit of a uniform key below first * base^factors.
struct KeyDigit {
  std::uint64_t values = 1;
  /// The key goes on with a number below `tail` (`last_tail` after the greatest digit), and then
  /// with `factors` more digits of the base.
  Integer tail = 1;
  Integer last_tail = 1;
  std::int64_t factors = 0;
  bool ends_key = true;
  /// Where last_tail < tail, keeps the greatest digit with chance last_tail / tail.
  std::optional<Weights> keep_last{};
};

KeyDigit leading_digit(Integer first, const Integer& base, std::int64_t factors, int key_bits) {
  while (factors > 0 && (first == 1 || bit_length(first * base) <= key_bits)) {
    first *= base;
    --factors;
  }
  const auto shift =
      static_cast<std::uint64_t>(std::max<std::int64_t>(0, bit_length(first) - key_bits));
  const Integer greatest = (first - 1) >> shift;
  KeyDigit digit{.values = greatest.convert_to<std::uint64_t>() + 1,
                 .tail = Integer(1) << shift,
                 .last_tail = first - (greatest << shift),
                 .factors = factors,
                 .ends_key = shift == 0 && factors == 0};
  if (digit.last_tail != digit.tail) {
    digit.keep_last = Weights({digit.tail - digit.last_tail, digit.last_tail});
  }
  return digit;
}

template <class Chance>
void draw_each_digit(const KeyDigit& digit, std::span<std::uint64_t> keys, Chance& chance) {
  for (std::uint64_t& key : keys) {
    do {
      key = chance.below(digit.values);
    } while (digit.keep_last && key == digit.values - 1 && digit.keep_last->draw(chance) == 0);
  }
}

void draw_digits(const KeyDigit& digit, std::span<std::uint64_t> keys, Replay& replay) {
  draw_each_digit(digit, keys, replay);
}

/// Where the digit is a whole number of bits, one random word gives several.
void draw_digits(const KeyDigit& digit, std::span<std::uint64_t> keys, Random& random) {
  if (digit.keep_last || digit.values == 1 || !std::has_single_bit(digit.values)) {
    draw_each_digit(digit, keys, random);
    return;
  }
  const int width = std::countr_zero(digit.values);
  const std::uint64_t mask = digit.values - 1;
  const std::size_t per_word = 64U / static_cast<unsigned>(width);
  for (std::size_t i = 0; i < keys.size();) {
    std::uint64_t word = random.bits();
    for (const std::size_t end = std::min(keys.size(), i + per_word); i < end; ++i) {
      keys[i] = word & mask;
      word >>= width;
    }
  }
}

/// Sorts positions by uniform keys, stably.
class PacketSorter {
 public:
  PacketSorter(KeyDigit digit, Integer base, int key_bits, std::size_t size)
      : digit_(std::move(digit)), base_(std::move(base)), key_bits_(key_bits), keys_(size) {
    // Up to four buckets a card: then the insertion pass has little left to do.
    const auto bucket_bits = static_cast<int>(std::bit_width(size)) + (size < 4096 ? 1 : -1);
    shift_ = std::max(0, static_cast<int>(std::bit_width(digit_.values - 1)) - bucket_bits);
    starts_.resize(((digit_.values - 1) >> shift_) + 1);
  }

  template <class Chance>
  void sort(std::span<Card> order, Chance& chance) {
    draw_digits(digit_, keys_, chance);
    if (digit_.values == 2) {
      split_in_two(order);
    } else {
      sort_into_buckets(order);
      if (shift_ > 0) sort_within_buckets(order);
    }
    if (!digit_.ends_key) settle_ties(order, chance);
  }

 private:
  void split_in_two(std::span<Card> order) const {
    std::size_t zeros = 0;
    std::size_t ones = keys_.size() - std::accumulate(keys_.begin(), keys_.end(), std::size_t{0});
    for (std::size_t i = 0; i < keys_.size(); ++i) {
      order[zeros + keys_[i] * (ones - zeros)] = static_cast<Card>(i);
      ones += keys_[i];
      zeros += 1 - keys_[i];
    }
  }

  void sort_into_buckets(std::span<Card> order) {
    const int shift = shift_;
    std::fill(starts_.begin(), starts_.end(), 0);
    for (const std::uint64_t key : keys_) ++starts_[key >> shift];
    std::exclusive_scan(starts_.begin(), starts_.end(), starts_.begin(), Card{0});
    Card position = 0;
    for (const std::uint64_t key : keys_) order[starts_[key >> shift]++] = position++;
  }

  void sort_within_buckets(std::span<Card> order) const {
    for (std::size_t i = 1; i < order.size(); ++i) {
      const Card position = order[i];
      std::size_t place = i;
      for (; place > 0 && keys_[order[place - 1]] > keys_[position]; --place) {
        order[place] = order[place - 1];
      }
      order[place] = position;
    }
  }

  template <class Chance>
  void settle_ties(std::span<Card> order, Chance& chance) const {
    for (std::size_t begin = 0, end = 0; begin < order.size(); begin = end) {
      const std::uint64_t key = keys_[order[begin]];
      while (end < order.size() && keys_[order[end]] == key) ++end;
      if (end - begin == 1) continue;
      const Integer& tail = key == digit_.values - 1 ? digit_.last_tail : digit_.tail;
      const std::span<Card> tied = order.subspan(begin, end - begin);
      Permutation within(tied.size());
      PacketSorter(leading_digit(tail, base_, digit_.factors, key_bits_), base_, key_bits_,
                   tied.size())
          .sort(within, chance);
      std::ranges::copy(moved(tied, within), tied.begin());
    }
  }

  KeyDigit digit_;
  Integer base_;
  int key_bits_;
  int shift_ = 0;
  std::vector<std::uint64_t> keys_;
  std::vector<Card> starts_;
};
}  // namespace

std::unique_ptr<Mover> packet_mover(const Integer& packets, std::int64_t times,
                                    RiffleDirection direction, std::size_t cards, int key_bits) {
  PacketSorter sorter(leading_digit(1, packets, packets == 1 ? 0 : times, key_bits), packets,
                      key_bits, cards);
  return make_mover([sorter = std::move(sorter), direction, order = Permutation(cards),
                     before = Permutation(cards)](std::span<Card> deck, auto& chance) mutable {
    sorter.sort(order, chance);
    std::ranges::copy(deck, before.begin());
    if (direction == RiffleDirection::forward) {
      for (std::size_t i = 0; i < deck.size(); ++i) deck[order[i]] = before[i];
    } else {
      for (std::size_t i = 0; i < deck.size(); ++i) deck[i] = before[order[i]];
    }
  });
}
}  // namespace riffle
