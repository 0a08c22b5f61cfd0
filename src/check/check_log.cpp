#include "check/examination.hpp"
#include "riffle/check.hpp"

namespace riffle {
Verdict check_log(const std::string& path, const CheckOptions& options, const ReadOptions& reading,
                  const Context& context) {
  return checker::examine(*open_log(path, reading, context), options, context).verdict;
}

Verdict check_log(std::istream& input, std::string_view name, const CheckOptions& options,
                  const ReadOptions& reading, const Context& context) {
  return checker::examine(*open_log(input, name, reading, context), options, context).verdict;
}
}  // namespace riffle
