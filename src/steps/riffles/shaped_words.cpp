#include "number/quotient.hpp"
#include "steps/history_law.hpp"
#include "steps/riffles/shaped_riffle.hpp"

namespace riffle {
namespace {
Packet packet_of_letter(bool letter) { return letter ? Packet::bottom : Packet::top; }

/// For decks of fewer than 2^16 cards.
class ShapedWords final : public WordLaw {
 public:
  ShapedWords(std::shared_ptr<const ShapedRiffle> riffle, std::size_t cards)
      : riffle_(std::move(riffle)), cut_chances_(cards + 1) {
    const CutTable table = riffle_->cut_law().table(cards);
    std::ranges::copy(rounded_quotients(table.weights, table.total()), &cut_chances_[table.least]);
  }

  const std::vector<double>& cut_chances() const override { return cut_chances_; }

  Branch opening(std::size_t cut, bool last_letter) const override {
    const Packets packets = riffle_->just_cut(cut, cut_chances_.size() - 1);
    if (!riffle_->traits().chooses_closer) return {1, packed(packets)};
    const Packet closer = packet_of_letter(last_letter);
    if (packets.left(closer) == 0) return {0, packed({})};
    return {riffle_->closer_drop(packets).chance(closer),
            packed(riffle_->with_closer(packets, closer))};
  }

  Branch next(State state, bool letter) const override {
    const Packets packets = unpacked(state);
    const Packet used = packet_of_letter(letter);
    const bool kept = packets.closer == used && packets.both() > 1;
    if (packets.left(used) <= (kept ? 1U : 0U)) return {0, packed({})};
    return {riffle_->next_drop(packets).chance(used), packed(riffle_->after(packets, used))};
  }

  State rough(State state) const override {
    constexpr std::uint32_t longest_run = 6;
    Packets packets = unpacked(state);
    packets.run = std::min(packets.run, longest_run);
    return packed(packets);
  }

 private:
  static State packed(const Packets& packets) {
    const State closer = packets.closer ? 2 + static_cast<State>(*packets.closer) : 0;
    return State{packets.top} | State{packets.bottom} << 16 | State{packets.run} << 32 |
           static_cast<State>(packets.last) << 48 | closer << 49;
  }
  static Packets unpacked(State state) {
    const auto field = [&](int shift) { return static_cast<std::uint16_t>(state >> shift); };
    Packets packets{field(0), field(16), field(32), packet_of_letter((state >> 48 & 1) != 0)};
    if (state >> 50 != 0) packets.closer = packet_of_letter((state >> 49 & 1) != 0);
    return packets;
  }

  std::shared_ptr<const ShapedRiffle> riffle_;
  std::vector<double> cut_chances_;
};
}  // namespace

std::shared_ptr<const HistoryLaw> ShapedRiffle::history_law(std::size_t cards) const {
  // Where the cut decides every drop, sampled words would never be possible ones.
  if (traits_.certain) return nullptr;
  return shared_history_law({RiffleLaw{std::make_shared<ShapedWords>(shared_from_this(), cards)}});
}
}  // namespace riffle
