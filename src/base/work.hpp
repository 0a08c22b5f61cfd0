#pragma once
#include <cstdint>
#include <functional>
#include <string_view>

#include "riffle/context.hpp"

namespace riffle {
/// Call it at least every few tenths of a second in long work. @throws Interrupted
void check_stop(const Context& context);

/// check_stop, and a report of progress. Call it on the thread that was given the context.
void checkpoint(const Context& context, std::string_view task, double done);

[[nodiscard]] int thread_count(const Context& context);

/// The context for work inside a parallel_for: one thread, no progress, the same stop flag.
[[nodiscard]] Context worker_context(const Context& context);

/// Runs body(0) to body(count - 1), on threads, and reports progress unless `task` is empty. For a
/// result that does not depend on the threads, cut the work into fixed chunks and merge them in
/// order. Of several exceptions, that of the lowest index is rethrown.
void parallel_for(std::int64_t count, const std::function<void(std::int64_t)>& body,
                  std::string_view task, const Context& context);
}  // namespace riffle
