#include <limits>
#include <numeric>
#include <vector>

#include "steps/step_type.hpp"
#include "steps/uniform/uniform_step.hpp"

namespace riffle {
namespace {
/// Ingemar Hulthage's method: all the cards that share a key draw new ones, until none do. With
/// four keys for each card, a round leaves at most half as many to draw, on average.
class TieRedrawing {
 public:
  template <class Chance>
  void operator()(std::span<Card> deck, Chance& chance) {
    holder_.assign(4 * deck.size(), nobody);
    drawing_.resize(deck.size());
    std::iota(drawing_.begin(), drawing_.end(), Card{0});
    while (!drawing_.empty()) draw_round(chance);
    before_.assign(deck.begin(), deck.end());
    std::size_t place = 0;
    for (const Card holder : holder_) {
      if (holder != nobody) deck[place++] = before_[holder];
    }
  }

 private:
  static constexpr Card nobody = std::numeric_limits<Card>::max();
  static constexpr Card several = nobody - 1;

  template <class Chance>
  void draw_round(Chance& chance) {
    tied_.clear();
    shared_keys_.clear();
    for (const Card card : drawing_) {
      const std::uint64_t key = chance.below(holder_.size());
      if (holder_[key] == nobody) {
        holder_[key] = card;
        continue;
      }
      if (holder_[key] != several) tied_.push_back(holder_[key]);
      tied_.push_back(card);
      holder_[key] = several;
      shared_keys_.push_back(key);
    }
    for (const std::uint64_t key : shared_keys_) holder_[key] = nobody;
    drawing_.swap(tied_);
  }

  std::vector<Card> holder_;  ///< For each key, the position of the card that holds it.
  std::vector<Card> drawing_;
  std::vector<Card> tied_;
  std::vector<std::uint64_t> shared_keys_;
  std::vector<Card> before_;
};

class TieRedraw final : public UniformStep {
 public:
  std::string text() const override { return "tie-redraw"; }
  std::unique_ptr<Mover> mover(std::size_t /*cards*/) const override {
    return make_mover(TieRedrawing());
  }
};
}  // namespace

StepType tie_redraw_type() {
  return plain_step_type<TieRedraw>("uniform: sort by random keys; cards that tie draw again");
}
}  // namespace riffle
