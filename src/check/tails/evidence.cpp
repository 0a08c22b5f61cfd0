#include "check/tails/evidence.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numeric>

#include "number/tails.hpp"

namespace riffle::checker {
namespace {
constexpr double no_evidence = -std::numeric_limits<double>::infinity();

double draws_in(const CountRow& row) {
  return static_cast<double>(
      std::accumulate(row.counts.begin(), row.counts.end(), std::int64_t{0}));
}

/// The log of the product of 1 + sign i / balls over i below `draws`, and its rounding allowance.
struct UrnFactor {
  double value = 0;
  double rounding = 0;
};

UrnFactor urn_factor(double balls, double draws, double sign) {
  if (draws < 2) return {};
  if (sign < 0 && draws > balls) return {no_evidence};
  const double top = log_gamma(sign > 0 ? balls + draws : balls + 1);
  const double bottom = log_gamma(sign > 0 ? balls : balls - draws + 1);
  const double scale = draws * std::log(balls);
  return {top - bottom - scale, 1e-14 * (std::abs(top) + std::abs(bottom) + std::abs(scale) + 1)};
}

/// The log likelihood ratio, against the claim, of draws from an urn whose counts vary 1 + excess
/// times as much. Each ball drawn is doubled (Polya's urn), or for a negative excess is kept out.
double urn_log_ratio(const CountRow& row, double excess) {
  const double draws = draws_in(row);
  if (draws < 2) return 0;
  const double sign = excess > 0 ? 1 : -1;
  const auto cells = static_cast<double>(row.counts.size());
  const bool equal = row.chances.empty();
  if (sign < 0 && !equal) return 0;
  const double balls = sign > 0 ? draws / excess : cells * std::ceil(draws / -excess / cells);
  const auto cell_term = [&](double share, double count) {
    const UrnFactor factor = urn_factor(share, count, sign);
    return factor.value - factor.rounding;
  };
  const UrnFactor whole = urn_factor(balls, draws, sign);
  double sum = -whole.value - whole.rounding;
  std::array<std::uint32_t, 64> cells_with{};  // Equal cells with equal counts share their term.
  for (std::size_t cell = 0; cell < row.counts.size(); ++cell) {
    const std::int64_t count = row.counts[cell];
    if (equal && count < std::ssize(cells_with)) {
      ++cells_with[count];
    } else {
      sum +=
          cell_term(equal ? balls / cells : balls * row.chances[cell], static_cast<double>(count));
    }
  }
  for (std::uint32_t count = 2; count < cells_with.size(); ++count) {
    if (cells_with[count] > 0) sum += cells_with[count] * cell_term(balls / cells, count);
  }
  return sum;
}

/// The excess at which the ratio is Chernoff's bound for a chi-square at about exp(-level).
double tuned_excess(double freedom, double level) {
  const double ratio = level / std::max(freedom, 1.0);
  return 2 * std::sqrt(ratio) + 2 * ratio;
}

double freedom_of(const CountRow& row) { return static_cast<double>(row.counts.size()) - 1; }

void find_furthest_cell(std::span<const CountRow> rows, TableEvidence& evidence) {
  double furthest = -1;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const double draws = draws_in(rows[row]);
    for (std::size_t cell = 0; cell < rows[row].counts.size(); ++cell) {
      const double expected = draws * rows[row].chance(cell);
      const double gap =
          std::abs(std::sqrt(static_cast<double>(rows[row].counts[cell])) - std::sqrt(expected));
      if (gap <= furthest) continue;
      furthest = gap;
      evidence = {evidence.log_p,      evidence.too_even,     row, cell, rows[row].counts[cell],
                  std::llround(draws), rows[row].chance(cell)};
    }
  }
}
}  // namespace

TableEvidence table_evidence(std::span<const CountRow> rows, Rows relation) {
  constexpr double level = 9;
  const auto mean_of_rows = [&](double multiple) {
    std::vector<double> logs;
    for (const CountRow& row : rows) {
      logs.push_back(urn_log_ratio(row, multiple * tuned_excess(freedom_of(row), level)));
    }
    return log_mean(logs);
  };
  // For the rows of a permutation, the mean of a product is at most the product of the root mean
  // squares (Carlen, Lieb and Loss 2006), so the square roots of the ratios may be multiplied.
  const double power = relation == Rows::independent ? 1 : 0.5;
  const auto product_of_rows = [&](double excess) {
    if (relation == Rows::related) return no_evidence;
    double sum = 0;
    for (const CountRow& row : rows) sum += urn_log_ratio(row, excess);
    return power * sum;
  };
  double freedom = 0;
  for (const CountRow& row : rows) freedom += freedom_of(row);
  const double excess = tuned_excess(freedom, level / power);
  const std::array terms{std::log(0.4) + product_of_rows(excess),
                         std::log(0.1) + product_of_rows(6 * excess),
                         std::log(0.3) + mean_of_rows(1), std::log(0.1) + mean_of_rows(16),
                         std::log(0.1) + product_of_rows(-excess / (1 + excess))};
  TableEvidence evidence{std::min(0.0, -log_sum(terms))};
  evidence.too_even = evidence.log_p < 0 && *std::ranges::max_element(terms) == terms.back();
  find_furthest_cell(rows, evidence);
  return evidence;
}

std::vector<CountRow> rows_of(std::span<const std::int64_t> counts, std::size_t columns) {
  std::vector<CountRow> rows;
  for (std::size_t first = 0; first < counts.size(); first += columns) {
    rows.push_back({counts.subspan(first, columns)});
  }
  return rows;
}
}  // namespace riffle::checker
