#include <algorithm>

#include "steps/riffles/shaped_riffle.hpp"
#include "steps/step_type.hpp"

namespace riffle {
namespace {
/// Uniform on those of half - 4 to half + 3 that leave neither packet empty.
class BigBlueDiskCut final : public CutLaw {
 public:
  Size size(std::int64_t /*cards*/) const override { return {8, 3}; }
  CutTable table(std::size_t cards) const override {
    const std::size_t least = std::max<std::size_t>(cards / 2, 5) - 4;
    const std::size_t most = std::min(cards / 2 + 3, cards - 1);
    return {least, std::vector<Integer>(most - least + 1, 1)};
  }
};

/// Joel Ellis Rea's riffle, from Big Blue Disk: the chance of staying with a packet starts at 1/2,
/// and halves with each card of the run.
class BigBlueDisk final : public ShapedRiffle {
 public:
  BigBlueDisk()
      : ShapedRiffle(std::make_unique<BigBlueDiskCut>(),
                     {.longest_run = UINT32_MAX, .opening_run = 1}) {}

  std::string text() const override { return "big-blue-disk"; }
  void require_fits(std::int64_t cards) const override {
    if (cards < 2) throw InvalidInput("big-blue-disk needs at least 2 cards, one for each packet");
  }

 private:
  Drop drop(const Packets& packets) const override {
    return {.packet = packets.last, .halvings = packets.run};
  }
};

}  // namespace

StepType big_blue_disk_type() {
  return plain_step_type<BigBlueDisk>(
      "a cut near the middle, and runs that grow less likely with each card (Joel Ellis Rea, "
      "Big Blue Disk)");
}
}  // namespace riffle
