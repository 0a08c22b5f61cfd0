#include "base/work.hpp"

#include <gmock/gmock.h>

#include "riffle/error.hpp"

namespace riffle {
TEST(ParallelFor, RunsEachIndexOnce) {
  std::vector<int> visits(1000);
  parallel_for(1000, [&](std::int64_t i) { ++visits[i]; }, "", {.threads = 4});
  EXPECT_THAT(visits, ::testing::Each(1));
}

TEST(ParallelFor, RethrowsTheFirstFailure) {
  const auto fail_from_ten = [](std::int64_t i) {
    if (i >= 10) throw InvalidInput(std::to_string(i));
  };
  EXPECT_THAT([&] { parallel_for(1000, fail_from_ten, "", {.threads = 4}); },
              ::testing::ThrowsMessage<InvalidInput>("10"));
}

TEST(ParallelFor, StopsWhenAsked) {
  std::atomic<bool> stop = false;
  int runs = 0;
  const auto body = [&](std::int64_t) { stop = ++runs == 3; };
  EXPECT_THROW(parallel_for(100, body, "", {.threads = 1, .stop = &stop}), Interrupted);
  EXPECT_EQ(runs, 3);
}
}  // namespace riffle
