#include <algorithm>
#include <cstdint>

#include "fuzz/targets.hpp"

// The build makes one program for each target, which it names in RIFFLE_FUZZ_TARGET.
#ifndef RIFFLE_FUZZ_TARGET
#define RIFFLE_FUZZ_TARGET "log"
#endif

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using riffle::fuzz::Target;
  const auto all = riffle::fuzz::targets();
  const Target& target = *std::ranges::find(all, RIFFLE_FUZZ_TARGET, &Target::name);
  riffle::fuzz::run(target, {reinterpret_cast<const char*>(data), size});
  return 0;
}
