#include "steps/riffles/shaped_riffle.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <type_traits>

namespace riffle {
namespace {
/// A cut table of more bits than this is not built just to draw from it.
constexpr double drawn_table_bits = 2e6;
/// Nor one of more than this to find the chance of one move.
constexpr double largest_table_bits = 1e9;

double table_bits(const CutLaw& law, std::size_t cards) {
  const CutLaw::Size size = law.size(static_cast<std::int64_t>(cards));
  return size.cuts * size.bits;
}

template <class Chance>
inline Packet draw_packet(const Drop& drop, Chance& chance) {
  bool chosen = drop.favourable == drop.total ||
                (drop.favourable > 0 && chance.happens(drop.favourable, drop.total));
  for (std::uint32_t left = drop.halvings; left > 0 && chosen;) {
    const std::uint32_t now = std::min(left, 32U);
    chosen = chance.happens(1, std::uint64_t{1} << now);
    left -= now;
  }
  return static_cast<Packet>(bit_of(drop.packet) ^ (chosen ? 0 : 1));
}

class CutDrawer {
 public:
  CutDrawer(const CutLaw& law, std::size_t cards)
      : law_(&law), cards_(cards), large_(table_bits(law, cards) > drawn_table_bits) {}

  template <class Chance>
  std::size_t draw(Chance& chance) {
    if constexpr (std::is_same_v<Chance, Random>) {
      if (large_) {
        if (const auto cut = law_->draw(cards_, chance)) return *cut;
      }
    }
    if (!weights_) {
      CutTable table = law_->table(cards_);
      least_ = table.least;
      weights_ = Weights(std::move(table.weights));
    }
    return least_ + weights_->draw(chance);
  }

 private:
  const CutLaw* law_;
  std::size_t cards_;
  bool large_;
  std::size_t least_ = 0;
  std::optional<Weights> weights_;
};

/// The chance of the drops that make this move, which interleaves the packets of this cut.
Rational chance_after_cut(const ShapedRiffle& riffle, std::span<const Card> move, std::size_t cut) {
  const auto packet_of = [&](Card card) { return card < cut ? Packet::top : Packet::bottom; };
  Integer weight = 1;
  Integer total = 1;
  const auto take = [&](const Drop& drop, Packet packet) {
    weight *= drop.exact_weight(packet);
    total *= drop.exact_total();
  };
  Packets packets = riffle.just_cut(cut, move.size());
  if (riffle.traits().chooses_closer) take(riffle.closer_drop(packets), packet_of(move.back()));
  packets = riffle.with_closer(packets, packet_of(move.back()));
  for (std::size_t i = 0; i < move.size() && weight != 0; ++i) {
    take(riffle.next_drop(packets), packet_of(move[i]));
    packets = riffle.after(packets, packet_of(move[i]));
  }
  return ratio(weight, total);
}
}  // namespace

Reach ShapedRiffle::reach(std::int64_t cards) const {
  const double log2_cuts = std::log2(cut_law_->size(cards).cuts) * (1 + 1e-12);
  return {traits_.certain ? log2_cuts : static_cast<double>(cards),
          std::min<std::int64_t>(cards, 2)};
}

std::unique_ptr<Mover> ShapedRiffle::mover(std::size_t cards) const {
  return make_mover([owner = shared_from_this(), cuts = CutDrawer(*cut_law_, cards),
                     before = Permutation(cards)](std::span<Card> deck, auto& chance) mutable {
    const ShapedRiffle& riffle = *owner;
    std::ranges::copy(deck, before.begin());
    const std::size_t cut = cuts.draw(chance);
    // As next_drop and after, but in place: copying the packets for each card trebles the time.
    Packets packets = riffle.just_cut(cut, deck.size());
    if (riffle.traits_.chooses_closer) {
      const bool top = draw_packet(riffle.closer_drop(packets), chance) == Packet::top;
      deck.back() = before[(top ? cut : deck.size()) - 1];
      --(top ? packets.top : packets.bottom);
    }
    std::array next{before.data(), before.data() + cut};
    Card* place = deck.data();
    while (packets.top > 0 && packets.bottom > 0) {
      const Packet used = draw_packet(riffle.drop(packets), chance);
      *place++ = *next[bit_of(used)]++;
      riffle.take(packets, used);
    }
    std::copy_n(next[packets.top > 0 ? 0 : 1], packets.both(), place);
  });
}

std::optional<Rational> ShapedRiffle::chance_of(std::span<const Card> move) const {
  const int rising = count_rising_sequences(move);
  if (rising > 2) return Rational(0);
  if (table_bits(*cut_law_, move.size()) > largest_table_bits) return std::nullopt;
  // Any cut can leave the deck as it was. Otherwise the first card out of place shows the cut.
  std::size_t place = 0;
  while (rising == 2 && move[place] == place) ++place;
  const CutTable table = cut_law_->table(move.size());
  Rational sum = 0;
  for (std::size_t i = 0; i < table.weights.size(); ++i) {
    const std::size_t cut = table.least + i;
    if (rising == 1 || cut == move[place]) {
      sum += chance_after_cut(*this, move, cut) * Rational(table.weights[i]);
    }
  }
  return sum / Rational(table.total());
}
}  // namespace riffle
