#include "table/sweep_filter.hpp"

#include <algorithm>

namespace riffle {
SweepFilter::SweepFilter(std::span<const double> packets, VectorForm form)
    : form_(form),
      packets_((packets.size() + lanes - 1) / lanes),
      crossovers_(packets.size()),
      distances_(packets.size()) {
  for (std::size_t i = 0; i < packets_.size() * lanes; ++i) {
    packets_[i / lanes][i % lanes] = packets[std::min(i, packets.size() - 1)];
  }
}

/// p_n(r) = (r p_(n-1)(r) + (n - r + 1) p_(n-1)(r - 1)) / n, which is symmetric about (n + 1) / 2.
template <bool Fused>
void SweepFilter::add_card_to_chances() {
  const DoubleDouble share = quotient<Fused>(1, static_cast<double>(cards_));
  chances_.emplace_back();
  const std::int64_t last = std::ssize(chances_) - 1;
  for (std::int64_t i = last / 2; i >= 0; --i) {
    const std::int64_t r = bottom_ + i;
    const DoubleDouble stay = times<Fused>(chances_[i], {static_cast<double>(r), 0});
    const DoubleDouble rise = times<Fused>(i > 0 ? chances_[i - 1] : DoubleDouble{},
                                           {static_cast<double>(cards_ - r + 1), 0});
    const auto [high, low] = times<Fused>(plus(stay, rise), share);
    chances_[i] = {high, low};
    chances_[last - i] = {high, low};
  }
  while (chances_.back().high < double_double_error) {
    chances_.pop_back();
    chances_.erase(chances_.begin());
    ++bottom_;
  }
}

/// L_n(s + 1) = L_(n-1)(s) (a - s) / a, and L_n(s) = L_(n-1)(s) (a + n - s) / a.
template <bool Fused>
void SweepFilter::add_card_to_crossovers() {
  for (std::size_t i = 0; i < crossovers_.size(); ++i) {
    Crossover& crossover = crossovers_[i];
    const double room = packets(i) - static_cast<double>(crossover.rising);
    if (room == 0) continue;  // It stays at a, and L(a) is never needed.
    const DoubleDouble next = times<Fused>(crossover.ratio, quotient<Fused>(room, packets(i)));
    if (next.high > 1 || (next.high == 1 && next.low >= 0)) {
      crossover = {crossover.rising + 1, next};
    } else {
      crossover.ratio = times<Fused>(
          crossover.ratio, quotient<Fused>(room + static_cast<double>(cards_), packets(i)));
    }
  }
}

/// One step of Horner's rule, with L(r + 1) / L(r) = (a - r) / (a + n - r).
template <bool Fused>
void SweepFilter::add_term(const Lanes& packets, double r, double n, DoubleDouble chance,
                           const LaneSums& above, LaneSums& __restrict sums) {
  for (std::size_t lane = 0; lane < lanes; ++lane) {
    const double room = packets[lane] - r;
    const DoubleDouble fall = quotient<Fused>((room + std::abs(room)) / 2, room + n);
    const DoubleDouble sum = plus(chance, times<Fused>({above.high[lane], above.low[lane]}, fall));
    sums.high[lane] = sum.high;
    sums.low[lane] = sum.low;
  }
}

/// From the top down.
template <bool Fused>
void SweepFilter::sum_tails() {
  const std::size_t blocks = packets_.size();
  // From r = a on, the sums above are multiplied by 0. So a block of few packets starts low.
  std::array<std::int64_t, most_shuffles / lanes> lowest{};
  std::array<std::int64_t, most_shuffles / lanes> highest{};
  lowest.fill(cards_);
  highest.fill(bottom_);
  for (std::size_t i = 0; i < crossovers_.size(); ++i) {
    lowest[i / lanes] = std::min(lowest[i / lanes], crossovers_[i].rising + 1);
    highest[i / lanes] = std::max(highest[i / lanes], static_cast<std::int64_t>(packets(i)) + 1);
  }
  tails_.resize(chances_.size() + 1);
  tails_.back() = {};
  weighted_tails_.resize(tails_.size() * blocks);
  std::fill_n(weighted_tails_.rbegin(), blocks, LaneSums{});
  const auto n = static_cast<double>(cards_);
  for (std::int64_t r = top(); r >= std::max(bottom_, std::ranges::min(lowest)); --r) {
    const std::size_t row = r - bottom_;
    const DoubleDouble chance = chances_[row];
    tails_[row] = plus(tails_[row + 1], chance);
    for (std::size_t block = 0; block < blocks; ++block) {
      if (r < lowest[block] || r > highest[block]) continue;
      add_term<Fused>(packets_[block], static_cast<double>(r), n, chance,
                      weighted_tails_[(row + 1) * blocks + block],
                      weighted_tails_[row * blocks + block]);
    }
  }
}

/// TV is the sum over r > s of p(r) - p(r) L(r).
template <bool Fused>
Filtered SweepFilter::distance(std::size_t shuffle) const {
  const Crossover& crossover = crossovers_[shuffle];
  const auto n = static_cast<double>(cards_);
  const double error = 24 * n * double_double_error;
  const std::size_t row = std::clamp(crossover.rising + 1, bottom_, top() + 1) - bottom_;
  const LaneSums& sums = weighted_tails_[row * packets_.size() + shuffle / lanes];
  const DoubleDouble weighted{sums.high[shuffle % lanes], sums.low[shuffle % lanes]};
  // Below the window only 0 <= L(bottom) <= 1 is known, but then the sum is negligible.
  if (crossover.rising + 1 < bottom_) return {tails_[row], error + 2 * weighted.high};
  const double room = packets(shuffle) - static_cast<double>(crossover.rising);
  const DoubleDouble ratio = times<Fused>(crossover.ratio, quotient<Fused>(room, room + n));
  return {minus(tails_[row], times<Fused>(ratio, weighted)), error};
}

template <bool Fused>
void SweepFilter::run() {
  while (cards_ < wanted_cards_) {
    ++cards_;
    add_card_to_chances<Fused>();
    add_card_to_crossovers<Fused>();
  }
  sum_tails<Fused>();
  for (std::size_t i = 0; i < distances_.size(); ++i) distances_[i] = distance<Fused>(i);
}

std::span<const Filtered> SweepFilter::distances(std::int64_t cards) {
  wanted_cards_ = cards;
  run_in_form(form_, *this);
  return distances_;
}
}  // namespace riffle
