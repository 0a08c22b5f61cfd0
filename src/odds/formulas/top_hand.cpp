// The top cards after an a-shuffle, from any start. Label by label, the next cards of the deck go
// to some of the hand's places and then to some of the others, the "rest".
#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>

#include "base/work.hpp"
#include "number/forecasts.hpp"
#include "number/integers.hpp"
#include "number/triangles.hpp"
#include "odds/formulas/hands.hpp"

namespace riffle {
namespace {
std::vector<std::int64_t> class_sizes(const HandQuestion& question) {
  std::vector<std::int64_t> sizes(question.class_count);
  for (const Slot each : question.classes) ++sizes[each];
  return sizes;
}

/// What a hand may hold as it fills, numbered by size from the empty hand. A full hand is known by
/// its outcome alone; those come last.
class Holdings {
 public:
  static constexpr std::size_t impossible = SIZE_MAX;

  explicit Holdings(const HandQuestion& question) : classes_(question.class_count) {
    const std::vector<std::int64_t> sizes = class_sizes(question);
    const std::size_t hand = question.places.size();
    std::vector<Holding> level{Holding(classes_)};
    for (std::size_t held = 0; held < hand; ++held) {
      held_.insert(held_.end(), level.size(), held);
      std::map<Holding, std::size_t> numbers;
      std::vector<Holding> next_level;
      const auto number_of = [&](const Holding& holding) {
        if (held + 1 == hand) return question.outcome_of(holding);
        const auto [entry, added] = numbers.try_emplace(holding, next_level.size());
        if (added) next_level.push_back(holding);
        return entry->second;
      };
      for (Holding& holding : level) {
        for (std::size_t each = 0; each < classes_; ++each) {
          const bool possible = ++holding[each] <= sizes[each];
          next_.push_back(possible ? held_.size() + number_of(holding) : impossible);
          --holding[each];
        }
      }
      level = std::move(next_level);
    }
    first_full_ = held_.size();
    held_.insert(held_.end(), question.outcomes, hand);
  }

  [[nodiscard]] std::size_t size() const { return held_.size(); }
  [[nodiscard]] std::size_t first_full() const { return first_full_; }
  [[nodiscard]] std::size_t held(std::size_t holding) const { return held_[holding]; }
  [[nodiscard]] std::size_t with(std::size_t holding, Slot card_class) const {
    return next_[holding * classes_ + card_class];
  }
  [[nodiscard]] std::size_t with_all(std::size_t holding, Cards card_classes) const {
    for (const Slot each : card_classes) holding = with(holding, each);
    return holding;
  }

 private:
  std::size_t classes_;
  std::vector<std::size_t> held_;
  std::vector<std::size_t> next_;
  std::size_t first_full_ = 0;
};

/// Counts the ways to label places, by what the hand holds and by how many of the rest are filled.
class Filling {
 public:
  /// The hand has taken the first `taken` of these cards already. `choose` reaches its size.
  Filling(const Holdings& holdings, Cards classes, std::size_t taken, const Triangle& choose)
      : holdings_(holdings),
        classes_(classes),
        taken_(taken),
        choose_(choose),
        ways_(holdings.size(),
              std::vector<Integer>(classes.size() - holdings.held(holdings.size() - 1) + 1)) {
    ways_[holdings.with_all(0, classes.first(taken))][0] = 1;
  }

  /// By the number of the rest that are filled.
  [[nodiscard]] const std::vector<Integer>& ways(std::size_t holding) const {
    return ways_[holding];
  }

  /// The hand takes x more cards. Its u earlier places and the x new ones mix in C(u + x, x) ways.
  void fill_hand() {
    for (std::size_t from = holdings_.first_full(); from-- > 0;) {
      const std::size_t held = holdings_.held(from);
      for (std::size_t rest = 0; rest < ways_[from].size(); ++rest) {
        if (ways_[from][rest] == 0) continue;
        for (std::size_t to = from, more = 1; to < holdings_.first_full(); ++more) {
          to = holdings_.with(to, classes_[held + rest + more - 1]);
          mpz_addmul(raw(ways_[to][rest]), raw(ways_[from][rest]),
                     raw(choose_[held - taken_ + more][more]));
        }
      }
    }
  }

  /// The same for the rest. Sums of neighbours form the binomials, by Pascal's rule.
  void fill_rest(const Context& context) {
    for (std::vector<Integer>& ways : ways_) {
      const auto first = static_cast<std::size_t>(
          std::ranges::find_if(ways, [](const Integer& each) { return each != 0; }) - ways.begin());
      if (first == ways.size()) continue;
      check_stop(context);
      for (std::size_t pass = 1; pass < ways.size(); ++pass) {
        for (std::size_t rest = ways.size() - 1; rest >= std::max(pass, first + 1); --rest) {
          mpz_add(raw(ways[rest]), raw(ways[rest]), raw(ways[rest - 1]));
        }
      }
    }
  }

 private:
  const Holdings& holdings_;
  Cards classes_;
  std::size_t taken_;
  const Triangle& choose_;
  std::vector<std::vector<Integer>> ways_;
};

/// The counts of top_hand_counts, in parts that can be made on separate threads.
class TopHandCounter {
 public:
  TopHandCounter(const HandQuestion& question, std::int64_t labels, const Context& context)
      : question_(question),
        holdings_(question),
        hand_(std::ssize(question.places)),
        choose_(pascal_triangle(hand_ + 1, hand_ + 1)),
        labels_(labels),
        context_(context) {}

  [[nodiscard]] TopHandCounts no_counts() const {
    return TopHandCounts(labels_ + 1, std::vector<Integer>(question_.outcomes));
  }

  /// The hand is a stretch of the deck, and `skipped` of the rest come before its first label. The
  /// v of the rest that lie between its first and last labels can be chosen in C(spare, v) ways.
  [[nodiscard]] TopHandCounts stretch(std::size_t skipped, std::int64_t spare) const {
    TopHandCounts counts = no_counts();
    Filling filling(holdings_, Cards(question_.classes).subspan(skipped), 0, choose_);
    std::vector<Integer> choices(filling.ways(0).size());
    for (std::int64_t v = 0; v < std::ssize(choices); ++v) choices[v] = binomial(spare, v);
    for (std::int64_t labels = 1; labels <= labels_; ++labels) {
      if (labels > 1) filling.fill_rest(context_);
      filling.fill_hand();
      for (std::size_t outcome = 0; outcome < question_.outcomes; ++outcome) {
        const std::vector<Integer>& ways = filling.ways(holdings_.first_full() + outcome);
        for (std::size_t v = 0; v < ways.size(); ++v) {
          mpz_addmul(raw(counts[labels][outcome]), raw(ways[v]), raw(choices[v]));
        }
      }
    }
    return counts;
  }

  /// The hand is some top cards and some bottom cards. It gets `first` cards before the first label
  /// of the rest, and the last cards of the deck after their last label.
  [[nodiscard]] TopHandCounts both_ends(std::int64_t first) const {
    std::vector<Integer> choices(hand_ + 1);
    for (std::int64_t last = 0; first + last <= hand_; ++last) {
      for (std::int64_t top = 1; top < hand_; ++top) {
        choices[last] += choose_[top][first] * choose_[hand_ - top][last];
      }
    }
    TopHandCounts counts = no_counts();
    const Cards classes = question_.classes;
    Filling filling(holdings_, classes, first, choose_);
    for (std::int64_t labels = 1; labels <= labels_; ++labels) {
      if (labels > 1) filling.fill_hand();
      filling.fill_rest(context_);
      for (std::size_t holding = 0; holding < holdings_.size(); ++holding) {
        const Integer& ways = filling.ways(holding).back();
        if (ways == 0) continue;
        const std::size_t last = hand_ - holdings_.held(holding);
        const std::size_t full = holdings_.with_all(holding, classes.last(last));
        counts[labels][full - holdings_.first_full()] += ways * choices[last];
      }
    }
    return counts;
  }

 private:
  const HandQuestion& question_;
  Holdings holdings_;
  std::int64_t hand_;
  Triangle choose_;
  std::int64_t labels_;
  const Context& context_;
};

/// At least Holdings::size(), or any vast number if that is vast.
double count_holdings(const HandQuestion& question) {
  std::vector<double> by_size(question.places.size());
  by_size[0] = 1;
  double all = 1;
  for (const std::int64_t size : class_sizes(question)) {
    all = 0;
    for (std::int64_t held = std::ssize(by_size) - 1; held >= 0; --held) {
      for (std::int64_t more = 1; more <= std::min(size, held); ++more) {
        by_size[held] += by_size[held - more];
      }
      all += by_size[held];
    }
    if (all > 1e12) break;
  }
  return all + static_cast<double>(question.outcomes);
}
}  // namespace

TopHandCounts top_hand_counts(const HandQuestion& question, std::int64_t labels, bool cut,
                              const Context& context) {
  const std::int64_t hand = std::ssize(question.places);
  const std::int64_t rest = std::ssize(question.classes) - hand;
  const TopHandCounter counter(question, labels, context);
  if (!cut) return counter.stretch(0, rest);

  TopHandCounts counts = counter.no_counts();
  std::mutex counts_mutex;
  const auto add_part = [&](std::int64_t part) {
    const TopHandCounts more =
        part <= rest ? counter.stretch(part, rest + 1) : counter.both_ends(part - rest - 1);
    const std::scoped_lock lock(counts_mutex);
    for (std::size_t b = 0; b < counts.size(); ++b) {
      for (std::size_t i = 0; i < question.outcomes; ++i) counts[b][i] += more[b][i];
    }
  };
  parallel_for(rest + 1 + hand, add_part, "counting hands", context);
  return counts;
}

Cost top_hand_cost(const HandQuestion& question, std::int64_t labels, bool cut) {
  const auto hand = static_cast<double>(question.places.size());
  const double rest = static_cast<double>(question.classes.size()) - hand + 1;
  const double bits = (hand + rest) * std::log2(static_cast<double>(labels) + 1);
  const double holdings = count_holdings(question);
  const auto classes = static_cast<double>(question.class_count);
  const double fillings = cut ? rest / 3 + hand / 2 : 1;
  const double sums = holdings * rest * (rest / 2 + hand) * static_cast<double>(labels) * fillings;
  return {sums * sum_seconds(bits / 4) + holdings * classes * (2e-7 + 2e-9 * classes),
          (holdings * rest + hand * hand) * (40 + bits / 8) + holdings * (100 + 12 * classes)};
}
}  // namespace riffle
