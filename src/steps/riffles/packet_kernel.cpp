#include "steps/riffles/packet_kernel.hpp"

#include <utility>
#include <vector>

#include "base/work.hpp"
#include "number/integers.hpp"
#include "rising_sequences/labels.hpp"

namespace riffle {

std::vector<Integer> top_card_weights(const Integer& a, std::size_t m, const Context& context) {
  std::vector<Integer> sums = power_sums(a, static_cast<std::int64_t>(m) + 1, context);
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

}  // namespace riffle
