#pragma once
#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace riffle::cli {
/// Decides when work has gone on long enough to show its progress, and what to show.
class Progress {
 public:
  using Clock = std::chrono::steady_clock;

  explicit Progress(Clock::time_point start)
      : start_(start), due_(start + std::chrono::seconds(1)) {}

  /// Nothing in the first second, and then a line at most ten times a second.
  [[nodiscard]] std::optional<std::string> line(std::string_view task, double done,
                                                Clock::time_point now);

 private:
  Clock::time_point start_;
  Clock::time_point due_;
};
}  // namespace riffle::cli
