#include "routes/views/block_deals.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <unordered_map>

#include "base/random.hpp"
#include "base/work.hpp"
#include "deck/kinds.hpp"
#include "number/triangles.hpp"
#include "routes/views/run_words.hpp"

namespace riffle {
namespace {
/// A set of run lengths. Each length above 1 has a field of bits for how often it comes, so the
/// union of two sets is their sum.
using Lengths = DealCount;

struct LengthsHash {
  std::size_t operator()(Lengths key) const {
    return Random::mixed(static_cast<std::uint64_t>(key) ^
                         Random::mixed(static_cast<std::uint64_t>(key >> 64)));
  }
};
template <class T>
using ByLengths = std::unordered_map<Lengths, T, LengthsHash>;

template <class T>
std::vector<std::pair<Lengths, const T*>> in_key_order(const ByLengths<T>& table) {
  std::vector<std::pair<Lengths, const T*>> entries;
  entries.reserve(table.size());
  for (const auto& [lengths, value] : table) entries.emplace_back(lengths, &value);
  std::ranges::sort(entries, {}, &std::pair<Lengths, const T*>::first);
  return entries;
}

/// The field of length i is the bits from element i up to element i + 1.
std::vector<std::size_t> length_fields(const std::vector<std::int64_t>& hands) {
  std::vector<std::size_t> fields{0, 0, 0};
  for (std::int64_t length = 2; length <= hands.back(); ++length) {
    std::size_t most = 0;
    for (const std::int64_t hand : hands) most += hand / length;
    fields.push_back(fields.back() + std::bit_width(most));
  }
  return fields;
}

std::vector<std::uint8_t> listed_lengths(Lengths key, const std::vector<std::size_t>& fields) {
  std::vector<std::uint8_t> lengths;
  for (std::size_t length = 2; key != 0; ++length) {
    const std::size_t width = fields[length + 1] - fields[length];
    lengths.insert(lengths.end(), static_cast<std::size_t>(key) & ((std::size_t{1} << width) - 1),
                   static_cast<std::uint8_t>(length));
    key >>= width;
  }
  return lengths;
}

/// Other hands must part a hand's runs.
std::int64_t most_runs(std::int64_t hand, std::int64_t cards) {
  return std::min(hand, cards - hand + 1);
}

/// One hand's run lengths, and the number of orders in which they can come.
struct Split {
  Lengths lengths;
  DealCount orders;
};

/// Every way to cut a hand into runs; element r of the result has those into r runs.
class Splitter {
 public:
  Splitter(std::size_t hand, std::size_t most_runs, const std::vector<std::size_t>& fields)
      : fields_(fields), by_runs_(most_runs + 1) {
    extend({0, 1}, 0, hand, hand);
  }
  [[nodiscard]] const std::vector<std::vector<Split>>& by_runs() const { return by_runs_; }

 private:
  void extend(Split split, std::size_t runs, std::size_t left, std::size_t length) {
    if (left == 0) return by_runs_[runs].push_back(split);
    if (left > length * (by_runs_.size() - 1 - runs)) return;
    extend(split, runs, left, length - 1);
    for (std::size_t times = 1; left >= length && runs + 1 < by_runs_.size(); ++times) {
      if (length > 1) split.lengths += Lengths{1} << fields_[length];
      split.orders = split.orders * ++runs / times;
      extend(split, runs, left -= length, length - 1);
    }
  }

  const std::vector<std::size_t>& fields_;
  std::vector<std::vector<Split>> by_runs_;
};

/// The ways to cut the hands so far into runs, for one of the numbers of RunWords.
struct Cutting {
  std::size_t words;
  DealCount ways;
};
using Cuttings = ByLengths<std::vector<Cutting>>;

Cuttings with_hand(const Cuttings& before, const Splitter& hand, RunWords& words, std::size_t later,
                   const Context& context) {
  Cuttings after;
  for (const auto& [lengths, cuttings] : in_key_order(before)) {
    check_stop(context);
    for (std::size_t runs = 1; runs < hand.by_runs().size(); ++runs) {
      for (const Split& split : hand.by_runs()[runs]) {
        std::vector<Cutting>& list = after[lengths + split.lengths];
        for (const Cutting& cutting : *cuttings) {
          const std::size_t longer = words.with_letter(cutting.words, runs, later);
          auto found = std::ranges::find(list, longer, &Cutting::words);
          if (found == list.end()) found = list.insert(found, {longer, 0});
          found->ways += cutting.ways * split.orders;
        }
      }
    }
  }
  return after;
}

void add_multiple(std::span<DealCount> sum, DealCount times, std::span<const DealCount> row) {
  for (std::size_t d = 0; d < sum.size(); ++d) sum[d] += times * row[d];
}

/// Counts the deals with `all_runs` runs. Taking these apart from the others keeps the table in the
/// cache. Reading a deal backwards swaps its descents and rises, so half of each row is enough.
ByLengths<std::vector<DealCount>> with_last_hand(const Cuttings& before, const Splitter& hand,
                                                 std::size_t all_runs, RunWords& words,
                                                 const Context& context) {
  ByLengths<std::vector<DealCount>> halves;
  std::vector<DealCount> half((all_runs + 1) / 2);
  for (const auto& [lengths, cuttings] : before) {
    const std::size_t runs_before = words.length(cuttings.front().words);
    if (runs_before >= all_runs || runs_before + hand.by_runs().size() <= all_runs) continue;
    check_stop(context);
    const std::size_t runs = all_runs - runs_before;
    std::ranges::fill(half, 0);
    for (const Cutting& cutting : cuttings) {
      add_multiple(half, cutting.ways, words.parted(words.with_letter(cutting.words, runs, 0)));
    }
    if (std::ranges::max(half) == 0) continue;
    for (const Split& split : hand.by_runs()[runs]) {
      add_multiple(halves.try_emplace(lengths + split.lengths, half.size()).first->second,
                   split.orders, half);
    }
  }
  return halves;
}

}  // namespace

Integer to_integer(DealCount count) {
  return (Integer(static_cast<std::uint64_t>(count >> 64)) << 64) +
         static_cast<std::uint64_t>(count);
}

BlockForecast forecast_block_classes(const std::vector<std::int64_t>& hands) {
  const Deck blocks = Deck::of_kinds(hands);
  if (log2_arrangements(blocks) > 118 || length_fields(hands).back() > 128) {
    return {0, 0, {.seconds = HUGE_VAL}};
  }
  BlockForecast size{1, 0, {}};
  double cuttings = 1;
  double words = 1;
  std::int64_t dealt = 0;
  for (std::size_t i = 0; i < hands.size(); ++i) {
    const std::int64_t most = most_runs(hands[i], blocks.cards());
    const auto runs = static_cast<double>(most);
    const double splits = rough_partitions(hands[i], most).back();
    const double visits = size.classes * splits;
    dealt += hands[i];
    size.runs += runs;
    size.classes = std::min({visits, rough_partitions(dealt, hands[i]).back(),
                             rough_partitions(dealt, static_cast<std::int64_t>(size.runs)).back()});
    words *= (runs + static_cast<double>(i)) / static_cast<double>(i + 1);
    if (i + 1 == hands.size()) {
      size.cost.seconds += 1e-7 * visits + 3e-9 * size.runs * (visits + cuttings * runs);
      size.cost.bytes += size.classes * (200 + 16 * size.runs);
      break;
    }
    size.cost.seconds +=
        5e-8 * cuttings * splits + 2e-10 * words * std::pow(size.runs, 2) * std::pow(runs, 3);
    cuttings = std::min(cuttings * splits / static_cast<double>(i + 1) + 1, size.classes * words);
    size.cost.bytes += 64 * cuttings + 16 * words * size.runs * size.runs;
  }
  return size;
}

std::vector<BlockClass> block_classes(const std::vector<std::int64_t>& hands,
                                      const Context& context) {
  const std::int64_t cards = std::accumulate(hands.begin(), hands.end(), std::int64_t{0});
  const std::vector<std::size_t> fields = length_fields(hands);
  const auto splitter = [&](std::int64_t hand) {
    return Splitter(hand, most_runs(hand, cards), fields);
  };
  RunWords words(cards);
  Cuttings cuttings{{0, {{RunWords::none, 1}}}};
  std::int64_t later = cards;
  for (const std::int64_t hand : std::span(hands).first(hands.size() - 1)) {
    cuttings = with_hand(cuttings, splitter(hand), words, later -= hand, context);
  }
  const Splitter last = splitter(hands.back());
  std::vector<BlockClass> classes;
  for (std::size_t runs = hands.size(); runs <= static_cast<std::size_t>(cards); ++runs) {
    const auto halves = with_last_hand(cuttings, last, runs, words, context);
    // Rounding depends on the order, and that of a hash table differs between libraries.
    for (const auto& [lengths, half] : in_key_order(halves)) {
      std::vector<DealCount> deals(runs);
      for (std::size_t d = 0; d < runs; ++d) deals[d] = (*half)[std::min(d, runs - 1 - d)];
      classes.push_back({listed_lengths(lengths, fields), std::move(deals)});
    }
  }
  return classes;
}
}  // namespace riffle
