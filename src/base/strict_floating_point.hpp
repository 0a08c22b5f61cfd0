#pragma once
#include <cfloat>
#include <limits>

// Included by every file whose proof counts roundings. Each operation must be one IEEE 754 double
// operation, as written; the build also passes -ffp-contract=off, which no macro reveals.
#if defined(__FAST_MATH__) || defined(__ASSOCIATIVE_MATH__) || defined(__RECIPROCAL_MATH__) || \
    (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__) ||                                 \
    (defined(__GCC_IEC_559) && __GCC_IEC_559 == 0)
#error "riffle's error bounds need IEEE arithmetic: remove -ffast-math, -Ofast and their parts"
#endif
static_assert(std::numeric_limits<double>::is_iec559 && FLT_EVAL_METHOD == 0,
              "riffle's error bounds need IEEE arithmetic: doubles without excess precision");

namespace riffle {

/// One rounding is off by at most this share.
inline constexpr double unit_roundoff = 0x1p-53;

}  // namespace riffle
