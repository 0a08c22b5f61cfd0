#include "estimate/histories/annealer.hpp"

#include <bit>
#include <cmath>

#include "number/simd.hpp"

// Relabelling a card takes one letter out of each word and puts one in. A card's place before a
// riffle follows from its place afterwards by counting the like letters above it.
namespace riffle::histories {
namespace {
std::size_t ones_in(std::uint64_t word) { return std::popcount(word); }
std::size_t ones_in(Word word) {
  return ones_in(static_cast<std::uint64_t>(word)) +
         ones_in(static_cast<std::uint64_t>(word >> 64));
}

/// Is gain > log(point)? The log lies from 1 - 1 / point to point - 1, so it is seldom needed.
bool exceeds_log(double gain, double point) {
  const bool above = gain > point - 1;
  const bool below = gain * point < point - 1;
  return above == below ? gain > std::log(point) : above;
}

/// Bits is the narrowest type that holds a word.
template <class Bits>
class WordAnnealer final : public Annealer {
 public:
  WordAnnealer(const Script& script, const std::vector<RiffleEnergies>& energies)
      : script_(script) {
    for (std::size_t place = 0; place < script.cards; ++place) {
      above_[place] = (Bits{1} << place) - 1;
    }
    for (std::size_t riffle = 0; riffle < script.riffles; ++riffle) {
      openings_[riffle] = energies[riffle].openings.data();
      rows_[riffle] = energies[riffle].words->rows();
    }
    std::size_t riffles = 0;
    std::size_t splits = 0;
    for (const Stage& stage : script.stages) {
      const auto count = static_cast<std::size_t>(stage.blocks.splits);
      if (!stage.words) block_moves_.push_back({riffles, splits, splits + count});
      riffles += stage.words ? 1 : 0;
      splits += count;
    }
    for (State& state : states_) state.gaps.resize(splits);
  }

  void load(std::span<const Card> deck, const History& history) override {
    places_ = inverse(deck);
    history_ = history;
    undone_.start(deck);
    std::size_t riffle = 0;
    std::size_t split = 0;
    for (const Stage& stage : script_.stages) {
      if (stage.words) {
        now_->words[riffle++] = static_cast<Bits>(undone_.undo_riffle(history.labels));
        continue;
      }
      const auto breaks = std::span(history.breaks).subspan(split, stage.blocks.splits);
      for (const LongPlace gap : breaks) now_->gaps[split++] = undone_.cards_above(gap);
      undone_.undo_blocks(breaks);
    }
    evaluate(*now_);
  }

  void sweep(double beta, bool backwards, const Labellings& labellings, Random& random) override {
    Sweep job{*this, beta * WordEnergies::unit, backwards, labellings, random};
    run_in_form(form_, job);
  }

  const std::vector<Label>& labels() const override { return history_.labels; }
  double base() const override { return now_->base; }
  double energy() const override { return now_->energy * WordEnergies::unit; }

 private:
  struct State {
    std::array<Bits, most_riffles> words{};
    /// How many cards lie above each break.
    std::vector<std::size_t> gaps;
    double base = 0;
    std::int32_t energy = 0;
  };
  struct BlockMove {
    std::size_t riffles_after;
    std::size_t first_break;
    std::size_t end_break;
  };
  /// The card that is being relabelled, on its way back through the stages with one label.
  struct Traveller {
    Label label;
    /// The number of other cards above it.
    std::size_t place;
    LongPlace slot;
  };
  struct Sweep {
    WordAnnealer& chain;
    double beta_a_unit;
    bool backwards;
    const Labellings& labellings;
    Random& random;

    template <bool Fused>
    void run() {
      const std::size_t cards = chain.script_.cards;
      for (std::size_t turn = 0; turn < cards; ++turn) {
        chain.offer(static_cast<Card>(backwards ? cards - 1 - turn : turn), *this);
      }
    }
  };

  void offer(Card card, const Sweep& sweep) {
    const Label label = sweep.labellings.propose(card, history_.labels, sweep.random);
    if (label == history_.labels[card]) return;
    const double point = sweep.random.unit();
    relabel(card, label);
    evaluate(*next_);
    const double gain =
        next_->base - now_->base + sweep.beta_a_unit * (next_->energy - now_->energy);
    if (exceeds_log(gain, point)) {
      std::swap(now_, next_);
      history_.labels[card] = label;
    }
  }

  /// Writes the words and gaps of the next state.
  void relabel(Card card, Label label) {
    Traveller was{history_.labels[card], places_[card], places_[card]};
    Traveller is{label, was.place, was.slot};
    std::size_t riffle = 0;
    for (const BlockMove& move : block_moves_) {
      const Label undone = (Label{1} << move.riffles_after) - (Label{1} << riffle);
      was.slot += (history_.labels[card] & undone) * script_.cards;
      is.slot += (label & undone) * script_.cards;
      cross_riffles(riffle, move.riffles_after, was, is);
      riffle = move.riffles_after;
      cross_blocks(move, was, is);
    }
    cross_riffles(riffle, script_.riffles, was, is);
  }

  /// Works on copies, which no write to a word can alias, so that they stay in registers.
  void cross_riffles(std::size_t first, std::size_t end, Traveller& old_card, Traveller& new_card) {
    const std::size_t other_cards = script_.cards - 1;
    Traveller was = old_card;
    Traveller is = new_card;
    for (std::size_t riffle = first; riffle < end; ++riffle) {
      const Bits word = now_->words[riffle];
      const Bits old_upper = word & above(was.place);
      const Bits others = old_upper | (word >> 1 & ~above(was.place));
      const Bits upper = others & above(is.place);
      const Bits letter = (above(is.place) + 1) & -static_cast<Bits>(is.label & 1);
      next_->words[riffle] = upper + letter + 2 * (others - upper);
      const std::size_t top_packet = other_cards - ones_in(others);
      const auto go_back = [&](Traveller& card, std::size_t ones_above) {
        const std::size_t if_top = card.place - ones_above;
        card.place = if_top ^ ((if_top ^ (top_packet + ones_above)) & -(card.label & 1));
        card.label >>= 1;
      };
      go_back(was, ones_in(old_upper));
      go_back(is, ones_in(upper));
    }
    old_card = was;
    new_card = is;
  }

  /// The bits of the places above this one. Only a wide word is slower to shift than to look up.
  Bits above(std::size_t place) const {
    return sizeof(Bits) > sizeof(std::uint64_t) ? above_[place] : (Bits{1} << place) - 1;
  }

  void cross_blocks(const BlockMove& move, Traveller& was, Traveller& is) {
    const LongPlace length = LongPlace{script_.cards} << move.riffles_after;
    const LongPlace old_slot = was.slot;
    const auto others_above = [&](std::size_t split) {
      return now_->gaps[split] - (old_slot < history_.breaks[split] ? 1 : 0);
    };
    for (std::size_t split = move.first_break; split < move.end_break; ++split) {
      next_->gaps[split] = others_above(split) + (is.slot < history_.breaks[split] ? 1 : 0);
    }
    // The block from `first` to `end` moves by length - end - first, in slots and in cards.
    for (Traveller* card : {&was, &is}) {
      std::size_t end = move.first_break;
      while (end < move.end_break && history_.breaks[end] <= card->slot) ++end;
      if (end < move.end_break) {
        card->slot += length - history_.breaks[end];
        card->place += script_.cards - 1 - others_above(end);
      }
      if (end > move.first_break) {
        card->slot -= history_.breaks[end - 1];
        card->place -= others_above(end - 1);
      }
    }
  }

  void evaluate(State& state) const {
    state.base = 0;
    state.energy = 0;
    add_words<8>(state, 0);
  }

  /// Words are read side by side, since each look-up must wait for the last in its word. They come
  /// in groups of a fixed size, the largest that fits, so that their rows stay in registers.
  template <std::size_t Count>
  void add_words(State& state, std::size_t first) const {
    const std::size_t cards = script_.cards;
    for (; first + Count <= script_.riffles; first += Count) {
      std::array<std::size_t, Count> row;
      std::int32_t energy = state.energy;
#pragma GCC unroll 8
      for (std::size_t i = 0; i < Count; ++i) {
        const Bits word = state.words[first + i];
        const RiffleEnergies::Opening& opening =
            openings_[first + i][2 * (cards - ones_in(word)) + (word > above(cards - 1) ? 1 : 0)];
        state.base += opening.base;
        energy += opening.energy;
        row[i] = opening.row;
      }
      for (std::size_t read = 0; read < cards; read += WordEnergies::piece_letters) {
#pragma GCC unroll 8
        for (std::size_t i = 0; i < Count; ++i) {
          const std::size_t piece =
              static_cast<std::size_t>(state.words[first + i] >> read) % WordEnergies::row_length;
          const WordEnergies::Entry& entry =
              rows_[first + i][row[i] * WordEnergies::row_length + piece];
          energy += entry.energy;
          row[i] = entry.row;
        }
      }
      state.energy = energy;
    }
    if constexpr (Count > 1) add_words<Count - 1>(state, first);
  }

  const Script& script_;
  VectorForm form_ = vector_forms().back();
  /// Element p has the bits of the places above p.
  std::array<Bits, 8 * sizeof(Bits)> above_{};
  std::array<const RiffleEnergies::Opening*, most_riffles> openings_{};
  std::array<const WordEnergies::Entry*, most_riffles> rows_{};
  std::vector<BlockMove> block_moves_;
  Unshuffler undone_;
  Permutation places_;
  History history_;
  std::array<State, 2> states_;
  State* now_ = &states_[0];
  State* next_ = &states_[1];
};
}  // namespace

std::unique_ptr<Annealer> make_annealer(const Script& script,
                                        const std::vector<RiffleEnergies>& energies) {
  if (script.cards <= 64) return std::make_unique<WordAnnealer<std::uint64_t>>(script, energies);
  return std::make_unique<WordAnnealer<Word>>(script, energies);
}

double sweep_seconds(const Script& script) {
  const auto cards = static_cast<double>(script.cards);
  const double a_word = cards <= 64 ? 3e-9 + cards * 1.2e-10 : 8e-9 + cards * 2.2e-10;
  return cards * (2e-8 + static_cast<double>(script.riffles) * a_word +
                  static_cast<double>(script.splits) * 8e-9);
}
}  // namespace riffle::histories
