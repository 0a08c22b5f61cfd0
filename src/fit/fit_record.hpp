#pragma once
#include "fit/findings.hpp"
#include "fit/record.hpp"

namespace riffle::fit {
/// Everything but the reader's notes and the slips. The record is not empty.
[[nodiscard]] Findings fit_record(const Record& record, const Context& context);
}  // namespace riffle::fit
