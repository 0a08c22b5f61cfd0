#pragma once
#include "fit/record.hpp"
#include "riffle/fit.hpp"

namespace riffle::fit {
/// Everything in a HandFit but the reader's notes and the slips. The record is not empty.
[[nodiscard]] HandFit fit_record(const Record& record, const Context& context);
}  // namespace riffle::fit
