#pragma once
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <sstream>

namespace riffle::testing {
/// Checks a RapidCheck property on a fixed seed, so that every run tries the same cases.
template <class Property>
void check_property(int cases, Property property) {
  rc::detail::TestParams parameters;
  parameters.seed = 52;
  parameters.maxSuccess = cases;
  const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, parameters);
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << message.str();
}

/// For use in a property: a number from `least` to `most`, whatever the case's size.
inline int any_between(int least, int most) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}
}  // namespace riffle::testing
