#include "steps/tracked_step.hpp"

#include "base/work.hpp"
#include "number/quotient.hpp"

namespace riffle {
namespace {
template <class Entry, class Convert>
std::vector<std::vector<Entry>> listed_rows(const KernelListing& listing, const Convert& convert,
                                            const Context& context) {
  std::vector<std::vector<Entry>> rows(listing.states);
  std::size_t open_row = 0;
  listing.list([&](std::size_t from, std::size_t to, const Integer& weight) {
    if (from != open_row) {
      check_stop(context);
      if (!listing.by_columns) rows[open_row].shrink_to_fit();
      open_row = from;
    }
    if (weight == 0) return;
    auto value = convert(weight);
    if (value != 0) rows[from].push_back({static_cast<std::uint32_t>(to), std::move(value)});
  });
  return rows;
}
}  // namespace

RoundedKernel rounded_listing(const KernelListing& listing, const Context& context) {
  const auto chance = [&](const Integer& weight) {
    return rounded_quotient(weight, listing.denominator);
  };
  return {.rows = listed_rows<RoundedKernel::Entry>(listing, chance, context),
          .relative_error = (quotient_roundings + 1) * unit_roundoff,
          .absolute_error = 0x1p-1074};
}

Cost listing_cost(Analysis analysis, double entries, double bits) {
  if (analysis != Analysis::one_card_exact) return {entries * 4e-8, entries * 16};
  return {entries * (1e-7 + bits * 1e-10), entries * (56 + bits / 8)};
}

Kernel TrackedStep::one_card_exact(std::size_t cards, const Context& context) const {
  const KernelListing listing = one_card(cards, context);
  const auto copy = [](const Integer& weight) { return weight; };
  return {listed_rows<Kernel::Entry>(listing, copy, context), listing.denominator};
}

RoundedKernel TrackedStep::one_card_rounded(std::size_t cards, const Context& context) const {
  return rounded_listing(one_card(cards, context), context);
}
}  // namespace riffle
