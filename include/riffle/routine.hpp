#pragma once
#include <memory>
#include <string>
#include <string_view>

#include "riffle/error.hpp"

namespace riffle {
/// A way to shuffle: steps in time order, such as "(riffle*2, cut)*3, riffle". See
/// docs/shuffles.md. Copies are cheap, and may be shared between threads.
class Routine {
 public:
  /// Parses the text, and reads each step that it names as @FILE.
  /// @throws InvalidInput, which points at the fault; LimitExceeded for deep nesting or repeats.
  explicit Routine(std::string_view text = "riffle");

  /// The routine in its standard spelling, which parses to the same routine.
  [[nodiscard]] const std::string& text() const;

 private:
  struct Parsed;
  friend struct RoutineAccess;
  std::shared_ptr<const Parsed> parsed_;
};
}  // namespace riffle
