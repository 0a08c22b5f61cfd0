#include "measures/measure.hpp"
#include "number/integers.hpp"

namespace riffle {
namespace {
Integer odd_part(const Integer& number) { return number >> lsb(number); }

/// Rational when every likelihood ratio is 0 or a power of two.
std::optional<Rational> exact_relative_entropy(const Law& law) {
  const Integer odd_denominator = odd_part(law.denominator());
  Integer sum;
  for (const LawClass& group : law.classes()) {
    if (group.weight == 0) continue;
    const Integer scaled = group.weight * law.outcomes();
    if (odd_part(scaled) != odd_denominator) return std::nullopt;
    sum += group.size * group.weight * (bit_length(scaled) - bit_length(law.denominator()));
  }
  return ratio(sum, law.denominator());
}

/// f(e) = (1 + e) ln(1 + e) - e at one point e >= -1, without the cancellation near 0.
Interval entropy_term(const Interval& e, long bits) {
  if (at_most(e, Interval(-1, bits)) == Decision::yes) return {1, bits};
  if (mpfi_is_zero(e.get()) > 0) return {0, bits};
  const long lost = std::max(0L, -static_cast<long>(mpfr_get_exp(&e.get()->left)));
  // By Taylor, f(e) = e^2 / (2 (1 + t)) for some t between 0 and e.
  if (lost > bits) return square(e) / (2 * (1 + hull(e, Interval(0, bits))));
  const Interval precise(e, bits + lost);
  return {(1 + precise) * log1p(precise) - precise, bits};
}

/// E x ln x = E f(x - 1), since x has mean 1. f is convex, and least at 0, so its ends bound it.
Interval enclosed_relative_entropy(std::span<const EnclosedClass> classes, long bits) {
  const Interval zero(0, bits);
  Interval sum = zero;
  for (const EnclosedClass& group : classes) {
    Interval term =
        hull(entropy_term(group.excess.lower(), bits), entropy_term(group.excess.upper(), bits));
    if (group.excess.contains(0)) term = hull(term, zero);
    sum += group.uniform * term;
  }
  return sum / Interval::ln2(bits);
}
}  // namespace

extern constexpr Measure relative_entropy_measure{
    .name = "kl",
    .title = "relative entropy",
    .formula = "Σ P·log₂(P/U), in bits",
    .meaning = "{} bits of information about the starting order are left in the deck",
    .rational = false,
    .at_most_one = false,
    .exact = exact_relative_entropy,
    .enclosed = enclosed_relative_entropy,
    // Pinsker, and Bretagnolle-Huber: KL >= -ln(1 - TV^2) nats.
    .least_at =
        [](const Interval& tv, const Interval&) {
          const Interval squared = square(tv.lower());
          const Interval steep = -log1p(-squared);
          return (steep.finite() ? maximum(2 * squared, steep) : 2 * squared) /
                 Interval::ln2(tv.bits());
        },
    // Jensen: KL <= log2(1 + chi-square).
    .greatest_at =
        [](const Interval& separation, const Interval& linf) {
          return log1p(separation * linf) / Interval::ln2(linf.bits());
        },
};
}  // namespace riffle
