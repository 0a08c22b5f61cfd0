// The crossover sums modulo many numbers at once. There j^n costs one product for a composite j.
#include "routes/riffle/residue_sum.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <mutex>
#include <utility>

#include "base/work.hpp"
#include "number/chinese_remainders.hpp"
#include "number/forecasts.hpp"
#include "number/integers.hpp"
#include "number/residues.hpp"
#include "routes/riffle/likelihood.hpp"
#include "routes/riffle/routes.hpp"

namespace riffle {
namespace {
/// How to make j^n: from two kept powers, or by squaring where both slots are 0. Slot 0 is scratch.
struct PowerRecipe {
  std::uint32_t left = 0;
  std::uint32_t right = 0;
  std::uint32_t kept_in = 0;
};

/// Element j is for j^n. Only the powers of two and the odd numbers up to last / 2 are kept.
std::vector<PowerRecipe> power_recipes(std::int64_t last) {
  std::vector<std::int64_t> factor(last + 1);
  for (std::int64_t odd = 3; odd * odd <= last; odd += 2) {
    for (std::int64_t j = odd * odd; j <= last; j += 2 * odd) {
      if (factor[j] == 0) factor[j] = odd;
    }
  }
  std::vector<PowerRecipe> recipes(last + 1);
  std::uint32_t slots = 1;
  for (std::int64_t j = 1; j <= last; ++j) {
    const std::int64_t twos = j & -j;
    if (j % 2 == 0 && twos != j) factor[j] = twos;
    if (factor[j] != 0) recipes[j] = {recipes[factor[j]].kept_in, recipes[j / factor[j]].kept_in};
    if (2 * j <= last && (twos == 1 || twos == j)) recipes[j].kept_in = slots++;
  }
  return recipes;
}

/// Room for the kept powers, passed from block to block, because fresh memory is slow to touch.
class PowerTables {
 public:
  explicit PowerTables(std::size_t slots) : slots_(slots) {}

  std::unique_ptr<Residues[]> take() {
    const std::scoped_lock lock(mutex_);
    if (spare_.empty()) return std::make_unique_for_overwrite<Residues[]>(slots_);
    std::unique_ptr<Residues[]> table = std::move(spare_.back());
    spare_.pop_back();
    return table;
  }

  void give_back(std::unique_ptr<Residues[]> table) {
    const std::scoped_lock lock(mutex_);
    spare_.push_back(std::move(table));
  }

 private:
  std::size_t slots_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Residues[]>> spare_;
};

/// What every block of moduli shares, and the shares of the two counts that they fill in.
struct ResidueJob {
  ResidueJob(const AShuffle& shuffle, std::int64_t crossover)
      : cards(shuffle.cards),
        rising(crossover),
        small_packets(shuffle.packets * (cards + 1) <= Integer(1) << 48),
        packets(residue_digits(shuffle.packets)),
        recipes(power_recipes(rising)),
        order_shares(moduli_for(log2_of_factorial(cards))) {
    const CrossoverFactor factor(shuffle, rising);
    const Integer smooth = smooth_part(factor.top, cards);
    mpz_divexact(raw(known_factor), raw(factor.top), raw(smooth));
    shuffle_shares.resize(moduli_for(shuffle.weight_bits() - rough_log2(known_factor)));
    moduli = coprime_moduli(std::max(std::ssize(order_shares), std::ssize(shuffle_shares)), cards);
    factor_top = residue_digits(smooth);
    factor_bottom = residue_digits(factor.bottom);
    factor_bottom_root = residue_digits(factor.bottom_root);
    for (const PowerRecipe& recipe : recipes) slots = std::max(slots, recipe.kept_in + 1);
  }

  std::int64_t cards;
  std::int64_t rising;
  /// The multipliers of each step are below every modulus as they stand.
  bool small_packets;
  std::vector<double> packets;
  std::vector<PowerRecipe> recipes;
  std::uint32_t slots = 1;
  std::vector<std::uint64_t> order_shares;
  /// The primes above n in the factor's top divide the count of shuffles, so the shares are of the
  /// count without them, which takes fewer moduli.
  Integer known_factor;
  std::vector<std::uint64_t> shuffle_shares;
  std::vector<double> moduli;
  std::vector<double> factor_top;
  std::vector<double> factor_bottom;
  std::vector<double> factor_bottom_root;
};

/// One block of moduli. Each sum is kept without division: the coefficient gathers the numerators
/// of the terms' ratios, and the sum is multiplied by their denominators.
template <bool Fused>
class ResidueBlock {
 public:
  ResidueBlock(ResidueJob& job, std::int64_t first)
      : moduli_(&job.moduli[first]), job_(job), first_(first) {}

  void fill_shares(Residues* kept) {
    const bool for_orders = first_ < std::ssize(job_.order_shares);
    const bool for_shuffles = first_ < std::ssize(job_.shuffle_shares);
    const Residues packets = moduli_.reduced(job_.packets);
    Series orders(job_.rising);
    Series shuffles(job_.rising);
    for (std::int64_t j = 1; j <= job_.rising; ++j) {
      const Residues& power = next_power(j, kept);
      const auto up = static_cast<double>(std::max<std::int64_t>(1, job_.rising - j));
      const auto down = static_cast<double>(job_.cards - job_.rising + j);
      if (for_orders) advance(orders, power, [=](int) { return std::pair(up, down); });
      if (for_shuffles) advance_shuffles(shuffles, power, packets, j, up, down);
    }
    if (for_orders) store(orders.sum, orders.coefficient, job_.order_shares);
    if (for_shuffles) {
      moduli_.multiply(shuffles.sum, moduli_.reduced(job_.factor_top));
      Residues bottom = moduli_.reduced(job_.factor_bottom_root);
      moduli_.multiply(bottom, bottom);
      moduli_.multiply(bottom, moduli_.reduced(job_.factor_bottom));
      store(shuffles.sum, bottom, job_.shuffle_shares);
    }
  }

 private:
  struct Series {
    explicit Series(std::int64_t first) { coefficient.lane.fill(static_cast<double>(first)); }
    Residues sum{};
    Residues coefficient;
  };

  const Residues& next_power(std::int64_t j, Residues* kept) const {
    const PowerRecipe& recipe = job_.recipes[j];
    Residues& power = kept[recipe.kept_in];
    if (recipe.left == 0) return power = moduli_.power(static_cast<double>(j), job_.cards);
    for (int i = 0; i < residue_lanes; ++i) {
      power.lane[i] = moduli_.times(i, kept[recipe.left].lane[i], kept[recipe.right].lane[i]);
    }
    return power;
  }

  /// Adds a term, and makes the next one's coefficient: so no product waits for another.
  template <class Multipliers>
  void advance(Series& series, const Residues& power, Multipliers multipliers) const {
    for (int i = 0; i < residue_lanes; ++i) {
      const auto [up, down] = multipliers(i);
      const double coefficient = series.coefficient.lane[i];
      series.sum.lane[i] =
          moduli_.times(i, coefficient, power.lane[i]) - moduli_.times(i, series.sum.lane[i], down);
      series.coefficient.lane[i] = moduli_.times(i, coefficient, up);
    }
  }

  /// Both multipliers gain the factor a - j.
  void advance_shuffles(Series& series, const Residues& power, const Residues& packets,
                        std::int64_t j, double up, double down) const {
    if (job_.small_packets) {
      const double divisor = job_.packets[0] - static_cast<double>(j);
      advance(series, power, [=](int) { return std::pair(up * divisor, down * divisor); });
    } else {
      advance(series, power, [&](int i) {
        const double divisor = packets.lane[i] - static_cast<double>(j);
        return std::pair(moduli_.times(i, divisor, up), moduli_.times(i, divisor, down));
      });
    }
  }

  /// A share is the residue top / bottom, over the product of all the other moduli.
  void store(const Residues& top, const Residues& divisor, std::vector<std::uint64_t>& shares) {
    gather_others(std::ssize(shares));
    for (int i = 0; i < residue_lanes; ++i) {
      const double bottom = moduli_.times(i, divisor.lane[i], others_.lane[i]);
      shares[first_ + i] = residue_quotient(top.lane[i], bottom, moduli_.modulus(i));
    }
  }

  /// Makes `others_` the product of the first `count` moduli but its own, going on from the last.
  void gather_others(std::int64_t count) {
    if (gathered_ > count) gathered_ = 0;
    if (gathered_ == 0) others_.lane.fill(1);
    // Modulo m another modulus is its difference from m: below 2^24, so two fit in one factor.
    for (; gathered_ < count; gathered_ += 2) {
      const double one = job_.moduli[gathered_];
      const double two = job_.moduli[gathered_ + 1];
      if (gathered_ >= first_ && gathered_ < first_ + residue_lanes) {
        multiply_by_difference(others_, one);
        multiply_by_difference(others_, two);
        continue;
      }
      for (int i = 0; i < residue_lanes; ++i) {
        const double own = moduli_.modulus(i);
        others_.lane[i] = moduli_.times(i, others_.lane[i], (one - own) * (two - own));
      }
    }
  }

  void multiply_by_difference(Residues& x, double other) const {
    for (int i = 0; i < residue_lanes; ++i) {
      const double difference = other - moduli_.modulus(i);
      x.lane[i] = moduli_.times(i, x.lane[i], difference == 0 ? 1 : difference);
    }
  }

  Moduli<Fused> moduli_;
  Residues others_{};
  ResidueJob& job_;
  std::int64_t first_;
  std::int64_t gathered_ = 0;
};

struct ResidueKernel {
  ResidueJob& job;
  std::int64_t first;
  Residues* kept;

  template <bool Fused>
  void run() {
    ResidueBlock<Fused>(job, first).fill_shares(kept);
  }
};

std::optional<Cost> residue_sum_cost(const Question& question, const Goal& /*goal*/) {
  const auto shuffle = shuffle_of(question, total_variation_measure);
  if (!shuffle || shuffle->cards < 2) return std::nullopt;
  const double moduli = std::max(shuffle->weight_bits(), shuffle->order_bits()) / 48 + 128;
  if (moduli > most_moduli) return std::nullopt;
  const auto terms = static_cast<double>(rough_crossover(*shuffle));
  Cost cost = chance_gap_cost(*shuffle);
  cost.seconds +=
      moduli * (1e-6 + 3e-10 * (9 * terms + 1.5 * moduli)) + 12 * product_seconds(49 * moduli);
  cost.bytes += 1000 * terms + 200 * moduli;
  return cost;
}

std::optional<Value> residue_sum(const Question& question, const Goal& /*goal*/,
                                 Workspace& /*workspace*/, const Context& context) {
  const AShuffle shuffle = *shuffle_of(question);
  return chance_gap(shuffle, counts_by_residues(shuffle, crossover(shuffle, context),
                                                vector_forms().back(), context));
}
}  // namespace

CrossoverCounts counts_by_residues(const AShuffle& shuffle, std::int64_t rising, VectorForm form,
                                   const Context& context) {
  ResidueJob job(shuffle, rising);
  const std::int64_t blocks = std::ssize(job.moduli) / residue_lanes;
  const std::array shares{&job.shuffle_shares, &job.order_shares};
  // The two product trees need no residue, so they grow beside the blocks.
  std::array<std::optional<ChineseRemainders>, 2> trees;
  PowerTables tables(job.slots);
  const auto run_task = [&](std::int64_t task) {
    if (task < 2) {
      trees[task].emplace(std::span(job.moduli).first(shares[task]->size()));
      return;
    }
    std::unique_ptr<Residues[]> kept = tables.take();
    ResidueKernel kernel{job, (task - 2) * residue_lanes, kept.get()};
    run_in_form(form, kernel);
    tables.give_back(std::move(kept));
  };
  // Each thread holds its own powers, so only so many may run.
  Context workers = context;
  workers.threads = blocks * rising < 4000 ? 1 : std::min(thread_count(context), 16);
  parallel_for(2 + blocks, run_task, "summing residues", workers);
  CrossoverCounts counts;
  const auto combine = [&](std::int64_t which) {
    (which == 0 ? counts.shuffles : counts.orders) = trees[which]->combine(*shares[which]);
  };
  parallel_for(2, combine, "", workers);
  counts.shuffles *= job.known_factor;
  return counts;
}

Route residue_sum_route() { return {"residue-sum", residue_sum_cost, residue_sum}; }
}  // namespace riffle
