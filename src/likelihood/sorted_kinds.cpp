#include "likelihood/sorted_kinds.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "deck/kinds.hpp"
#include "number/quotient.hpp"
#include "rising_sequences/labels.hpp"
#include "rising_sequences/law.hpp"

namespace riffle {
namespace {
using Descents = KindLikelihood::Descents;
/// Products are formed this many terms at a time, for the compiler to vectorise.
constexpr std::size_t terms_at_once = 8;

/// The orders of some cards by the rank of the last one and by descents, each descent weighed by
/// `tilt`. They are scaled by 2^-exponent, so that all of them add up to between 1/2 and 1.
struct Endings {
  std::vector<Descents> by_rank{{1.0}};
  std::int64_t exponent = 0;

  /// A new last card of rank g makes a descent after the ranks from g up.
  void add_card(double tilt) {
    const std::size_t size = by_rank.size();
    std::vector<Descents> longer(size + 1, Descents(size + 1));
    Descents below(size);
    Descents above(size);
    for (std::size_t i = 0; i < size; ++i) {
      for (std::size_t d = 0; d < size; ++d) {
        longer[i + 1][d] += below[d] += by_rank[i][d];
        longer[size - 1 - i][d + 1] += tilt * (above[d] += by_rank[size - 1 - i][d]);
      }
    }
    double total = 0;
    for (const Descents& row : longer) total = std::accumulate(row.begin(), row.end(), total);
    int shift = 0;
    (void)std::frexp(total, &shift);
    const double scale = std::ldexp(1.0, -shift);
    for (Descents& row : longer) {
      for (double& term : row) term *= scale;
    }
    by_rank = std::move(longer);
    exponent += shift;
  }
};

/// Adds scale * left * right to the `count` terms at `product`, and to up to terms_at_once more.
/// `right` has zeros on both sides, as far as is read.
void add_product(double scale, const Descents& left, const double* right, double* product,
                 std::size_t count) {
  for (std::size_t first = 0; first < count; first += terms_at_once) {
    std::array<double, terms_at_once> sums{};
    const double* window = right + first;
    for (const double factor : left) {
#pragma GCC unroll 8
      for (std::size_t i = 0; i < terms_at_once; ++i) sums[i] += factor * window[i];
      --window;
    }
    for (std::size_t i = 0; i < terms_at_once; ++i) product[first + i] += scale * sums[i];
  }
}
}  // namespace

KindLikelihood::KindLikelihood(std::vector<std::int64_t> copies, const Integer& packets)
    : copies_(std::move(copies)),
      cards_(std::accumulate(copies_.begin(), copies_.end(), std::int64_t{0})),
      degrees_(labels_used(static_cast<std::int64_t>(cards_), packets)),
      // Near the chances that matter, one more descent takes off a factor of exp(-n / a).
      tilt_bits_(static_cast<int>(
          std::min(60.0, 1.44 * static_cast<double>(cards_) / packets.convert_to<double>()))) {
  std::int64_t exponent = 0;
  Endings endings;
  for (std::int64_t size = 1; size <= std::ranges::max(copies_); ++size) {
    if (size > 1) endings.add_card(std::ldexp(1.0, -tilt_bits_));
    const std::int64_t kinds = std::ranges::count(copies_, size);
    if (kinds == 0) continue;
    exponent += kinds * endings.exponent;
    for (Descents& row : endings_[size] = endings.by_rank) {
      row.resize(std::min(row.size(), degrees_));
    }
  }
  const auto cards = static_cast<std::int64_t>(cards_);
  const Integer arrangements = count_arrangements(Deck::of_kinds(copies_));
  const Integer shuffles = power(packets, cards);
  std::vector<double> by_descents;
  for (const Integer& weight : riffle_weights(cards, packets, {})) {
    by_descents.push_back(rounded_quotient((arrangements * weight) << exponent, shuffles));
    exponent += tilt_bits_;
  }
  in_range_ = std::ranges::max(by_descents) <= 0x1p900;
  if (in_range_) prepare_last_kind(by_descents);
}

void KindLikelihood::prepare_last_kind(const std::vector<double>& by_descents) {
  const std::vector<Descents>& endings = endings_.at(copies_.back());
  const std::size_t size = endings.size();
  const double tilt = std::ldexp(1.0, -tilt_bits_);
  for (std::size_t above = 0; above <= size; ++above) {
    Descents orders(size + 1);
    for (std::size_t rank = 0; rank < size; ++rank) {
      const Descents& row = endings[(rank + size - above) % size];
      const std::size_t descent = rank < above ? 1 : 0;
      for (std::size_t e = 0; e < row.size(); ++e) {
        orders[e + descent] += descent == 1 ? tilt * row[e] : row[e];
      }
    }
    std::vector<double>& ratios = last_kind_.emplace_back(degrees_);
    for (std::size_t d = 0; d < degrees_; ++d) {
      for (std::size_t e = 0; e <= size && d + e < degrees_; ++e) {
        ratios[d] += orders[e] * by_descents[d + e];
      }
    }
  }
}

// A term meets fewer than n^2 + 16 n + 32 roundings, and no term is negative.
double KindLikelihood::relative_error() const {
  const auto n = static_cast<double>(cards_);
  return 2 * (n * n + 16 * n + 32) * unit_roundoff;
}

double KindLikelihood::seconds() const {
  double seconds = 0;
  double terms = 0;
  for (std::size_t kind = 0; kind < copies_.size(); ++kind) {
    const auto size = static_cast<double>(copies_[kind]);
    const double factors = std::min(size, static_cast<double>(degrees_));
    terms = std::min(terms + size, static_cast<double>(degrees_));
    seconds += size * (3e-8 + 1e-9 * terms);
    if (kind == 0 || kind + 1 == copies_.size()) continue;
    const auto before = static_cast<double>(copies_[kind - 1]);
    const double gaps = before * (size + 1) / (before + size);
    seconds += gaps * size * (1e-8 + 3e-10 * (factors + 2) * (terms + 4));
  }
  return seconds;
}

double KindLikelihood::ratio(std::span<Slot> places, Scratch& scratch) const {
  Cards before;
  for (std::size_t kind = 0;; ++kind) {
    const std::span<Slot> own = places.first(copies_[kind]);
    places = places.subspan(own.size());
    std::ranges::sort(own);
    if (places.empty()) return add_last_kind(before, own, scratch);
    if (kind == 0) {
      const std::vector<Descents>& first = endings_.at(copies_[0]);
      scratch.ending.resize(std::max(scratch.ending.size(), first.size()));
      std::ranges::copy(first, scratch.ending.begin());
    } else {
      add_kind(before, own, scratch);
    }
    before = own;
  }
}

// `ending[i]` holds the orders of the kinds so far whose last card lies at before[i].
void KindLikelihood::add_kind(Cards before, Cards places, Scratch& scratch) const {
  const std::size_t size = places.size();
  const std::vector<Descents>& endings = endings_.at(static_cast<std::int64_t>(size));
  const std::size_t old_terms = scratch.ending[0].size();
  const std::size_t terms = std::min(old_terms + size, degrees_);
  const double tilt = std::ldexp(1.0, -tilt_bits_);
  scratch.next.resize(std::max(scratch.next.size(), size));
  for (std::size_t rank = 0; rank < size; ++rank) {
    scratch.next[rank].assign(terms + terms_at_once, 0);
  }
  for (std::size_t i = 0, above = 0; i < before.size();) {
    // Cards with as many of the new places above them go on alike.
    while (above < size && places[above] < before[i]) ++above;
    scratch.sum.assign(size + terms + terms_at_once, 0);
    double* const sum = &scratch.sum[size];
    for (; i < before.size() && (above == size || before[i] < places[above]); ++i) {
      const double* const row = scratch.ending[i].data();
      for (std::size_t d = 0; d < old_terms; ++d) sum[d] += row[d];
    }
    for (std::size_t rank = 0; rank < size; ++rank) {
      const std::size_t descent = rank < above ? 1 : 0;
      add_product(descent == 1 ? tilt : 1, endings[rank + descent * size - above], sum,
                  &scratch.next[rank][descent], terms - descent);
    }
  }
  for (std::size_t rank = 0; rank < size; ++rank) scratch.next[rank].resize(terms);
  std::swap(scratch.ending, scratch.next);
}

double KindLikelihood::add_last_kind(Cards before, Cards places, const Scratch& scratch) const {
  double total = 0;
  for (std::size_t i = 0, above = 0; i < before.size(); ++i) {
    while (above < places.size() && places[above] < before[i]) ++above;
    const Descents& row = scratch.ending[i];
    total += std::inner_product(row.begin(), row.end(), last_kind_[above].begin(), 0.0);
  }
  return total;
}
}  // namespace riffle
