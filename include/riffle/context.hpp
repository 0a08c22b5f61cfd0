#pragma once
#include <atomic>
#include <functional>
#include <string_view>

namespace riffle {
/// How a job runs. Nothing here changes a result.
struct Context {
  /// The most threads to use; 0 means one for each processor.
  int threads = 0;
  /// When this becomes true, the job soon throws Interrupted.
  const std::atomic<bool>* stop = nullptr;
  /// Told now and then, on the calling thread, what share of a task is done (0 to 1).
  std::function<void(std::string_view task, double done)> progress{};
};
}  // namespace riffle
