#pragma once
#include <span>
#include <string_view>

namespace riffle::fuzz {
/// A parser under test. It may accept any bytes or refuse them with a riffle::Error; any other
/// exception is a fault, as is a result that breaks the parser's promise.
struct Target {
  /// Also the name of its folder under corpus/.
  std::string_view name;
  void (*parse)(std::string_view bytes);
};

[[nodiscard]] std::span<const Target> targets();

/// Whether the parser accepted the bytes. Throws on a fault.
bool run(const Target& target, std::string_view bytes);
}  // namespace riffle::fuzz
