#include "steps/riffles/packet_kernel.hpp"

#include <functional>
#include <utility>
#include <vector>

#include "base/work.hpp"
#include "number/integers.hpp"
#include "number/quotient.hpp"

// With m = cards - 1 and u_k = a + k (x - 1), the inverse a-shuffle takes position j to i with
// chance [x^i] S_j / a^cards, where S_j = sum over keys k = 1..a of u_k^j u_(k-1)^(m-j).
namespace riffle {
namespace {
/// Element r is the sum of k^r over 0 <= k < a, from a^(r+1) = sum over t <= r of C(r+1, t) P_t.
std::vector<Integer> power_sums(const Integer& a, std::size_t count, const Context& context) {
  std::vector<Integer> sums(count);
  Integer a_power = 1;
  for (std::size_t r = 0; r < count; ++r) {
    check_stop(context);
    a_power *= a;
    sums[r] = a_power;
    Integer choose = 1;
    for (std::size_t t = 0; t < r; ++t) {
      mpz_submul(raw(sums[r]), raw(choose), raw(sums[t]));
      choose *= r + 1 - t;
      mpz_divexact_ui(raw(choose), raw(choose), t + 1);
    }
    mpz_divexact_ui(raw(sums[r]), raw(sums[r]), r + 1);
  }
  return sums;
}

using WeightVisitor = std::function<void(std::uint32_t from, std::uint32_t to, const Integer&)>;

void for_each_packet_weight(const Integer& a, RiffleDirection direction, std::size_t cards,
                            const WeightVisitor& visit, const Context& context) {
  const auto visit_row = [&](std::uint32_t j, const std::vector<Integer>& row) {
    for (std::uint32_t i = 0; i < cards; ++i) {
      if (row[i] == 0) continue;
      direction == RiffleDirection::forward ? visit(i, j, row[i]) : visit(j, i, row[i]);
    }
  };
  for_each_packet_row(a, top_card_weights(a, cards - 1, context), visit_row, context);
}
}  // namespace

std::vector<Integer> top_card_weights(const Integer& a, std::size_t m, const Context& context) {
  std::vector<Integer> sums = power_sums(a, m + 1, context);
  for (std::size_t done = m; done > 0; --done) {
    check_stop(context);
    for (std::size_t i = 0; i < done; ++i) {  // One more factor a - k.
      sums[i] *= a;
      sums[i] -= sums[i + 1];
    }
  }
  for (std::size_t i = 0; i <= m; ++i) sums[i] *= binomial(m, static_cast<std::int64_t>(i));
  return sums;
}

// Differentiating S_j, with y = x - 1 = u_k - u_(k-1), gives each row from the two before it:
// a (m - j) (S_(j+1) - S_j) = m y S_j - y^2 S_j' - a j (S_j - S_(j-1)).
void for_each_packet_row(const Integer& a, std::vector<Integer> first_row,
                         const PacketRowVisitor& visit, const Context& context) {
  std::vector<Integer> row = std::move(first_row);
  const std::size_t m = row.size() - 1;
  std::vector<Integer> change(row.size());
  for (std::uint32_t j = 0;; ++j) {
    check_stop(context);
    visit(j, row);
    if (j == m) return;
    const Integer behind = -a * j;
    const Integer ahead = a * (m - j);
    for (std::size_t i = 0; i <= m; ++i) {
      change[i] *= behind;
      mpz_addmul_ui(raw(change[i]), raw(row[i]), 2 * i);
      mpz_submul_ui(raw(change[i]), raw(row[i]), m);
      if (i > 0) mpz_addmul_ui(raw(change[i]), raw(row[i - 1]), m - i + 1);
      if (i < m) mpz_submul_ui(raw(change[i]), raw(row[i + 1]), i + 1);
      mpz_divexact(raw(change[i]), raw(change[i]), raw(ahead));
    }
    for (std::size_t i = 0; i <= m; ++i) row[i] += change[i];
  }
}

Kernel packet_kernel(const Integer& packets, RiffleDirection direction, std::size_t cards,
                     const Context& context) {
  Kernel kernel;
  kernel.rows.resize(cards);
  kernel.denominator = power(packets, static_cast<std::int64_t>(cards));
  const auto add = [&](std::uint32_t from, std::uint32_t to, const Integer& weight) {
    kernel.rows[from].push_back({to, weight});
  };
  for_each_packet_weight(packets, direction, cards, add, context);
  return kernel;
}

RoundedKernel rounded_packet_kernel(const Integer& packets, RiffleDirection direction,
                                    std::size_t cards, const Context& context) {
  RoundedKernel kernel;
  kernel.rows.resize(cards);
  kernel.relative_error = (quotient_roundings + 1) * unit_roundoff;
  kernel.absolute_error = 0x1p-1022;
  const Integer total = power(packets, static_cast<std::int64_t>(cards));
  const auto add = [&](std::uint32_t from, std::uint32_t to, const Integer& weight) {
    const double chance = rounded_quotient(weight, total);
    if (chance > 0) kernel.rows[from].push_back({to, chance});
  };
  for_each_packet_weight(packets, direction, cards, add, context);
  return kernel;
}
}  // namespace riffle
