#pragma once
#include <algorithm>
#include <atomic>
#include <future>

#include "base/work.hpp"

namespace riffle {
/// Tasks that the context's other threads begin while the caller does something else. The caller
/// then takes its share of those that are left, so no thread idles and none is one too many.
class BackgroundTasks {
 public:
  /// Keeps a reference to the context.
  explicit BackgroundTasks(const Context& context) : context_(context) {}

  /// Begins body(0) to body(count - 1), in that order. Any earlier tasks must be finished.
  void start(std::size_t count, std::function<void(std::size_t)> body) {
    count_ = count;
    body_ = std::move(body);
    next_ = 0;
    const auto helpers = std::min<std::int64_t>(thread_count(context_) - 1, count);
    if (helpers == 0) return;
    helpers_ = std::async(std::launch::async | std::launch::deferred, [this, helpers] {
      parallel_for(
          helpers, [this](std::int64_t) { work(); }, "", context_);
    });
  }

  /// Returns when every task is done, or throws what one of them threw.
  void finish() {
    work();
    if (helpers_.valid()) helpers_.get();
  }

 private:
  void work() {
    for (std::size_t task = next_++; task < count_; task = next_++) {
      check_stop(context_);
      body_(task);
    }
  }

  const Context& context_;
  std::size_t count_ = 0;
  std::function<void(std::size_t)> body_;
  std::atomic<std::size_t> next_ = 0;
  /// It is last, so that the helpers end before anything that they use.
  std::future<void> helpers_;
};
}  // namespace riffle
