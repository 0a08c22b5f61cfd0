#include "base/work.hpp"

#include <gmock/gmock.h>

#include "base/background_tasks.hpp"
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

TEST(BackgroundTasks, RunsEachTaskOnceAndPassesOnAFailure) {
  for (const int threads : {1, 2, 5}) {
    const Context context{.threads = threads};
    std::vector<int> runs(100);
    BackgroundTasks tasks(context);
    for (const std::size_t count : {100, 0, 3}) {
      tasks.start(count, [&](std::size_t task) { ++runs[task]; });
      tasks.finish();
    }
    for (std::size_t task = 0; task < runs.size(); ++task) EXPECT_EQ(runs[task], task < 3 ? 2 : 1);
    tasks.start(50, [](std::size_t task) {
      if (task == 7) throw InvalidInput("seven");
    });
    EXPECT_THROW(tasks.finish(), InvalidInput);
  }
}
}  // namespace riffle
