#include "base/work.hpp"

#include <algorithm>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#include "base/limits.hpp"
#include "riffle/error.hpp"

namespace riffle {
void check_stop(const Context& context) {
  if (context.stop != nullptr && context.stop->load(std::memory_order_relaxed)) throw Interrupted();
}

void checkpoint(const Context& context, std::string_view task, double done) {
  check_stop(context);
  if (context.progress && !task.empty()) context.progress(task, done);
}

int thread_count(const Context& context) {
  require_in_range(context.threads, 0, limits::threads, "the number of threads");
  if (context.threads > 0) return context.threads;
  static const int processors = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  return processors;
}

Context worker_context(const Context& context) { return {.threads = 1, .stop = context.stop}; }

void parallel_for(std::int64_t count, const std::function<void(std::int64_t)>& body,
                  std::string_view task, const Context& context) {
  std::atomic<std::int64_t> next = 0;
  std::mutex failure_mutex;
  std::exception_ptr failure;
  std::int64_t failed_at = count;
  const auto work = [&](bool reports) {
    for (std::int64_t index = next++; index < count; index = next++) {
      try {
        checkpoint(context, reports ? task : "",
                   static_cast<double>(index) / static_cast<double>(count));
        body(index);
      } catch (...) {
        next = count;
        const std::scoped_lock lock(failure_mutex);
        if (index < failed_at) {
          failed_at = index;
          failure = std::current_exception();
        }
      }
    }
  };
  const std::int64_t threads = count > 1 ? std::min<std::int64_t>(thread_count(context), count) : 1;
  std::vector<std::thread> workers;
  workers.reserve(threads);
  for (std::int64_t i = 1; i < threads; ++i) {
    try {
      workers.emplace_back(work, false);
    } catch (const std::system_error&) {
      break;  // The system has no more threads; those running finish the job.
    }
  }
  work(true);
  for (std::thread& worker : workers) worker.join();
  if (failure) std::rethrow_exception(failure);
}
}  // namespace riffle
