#pragma once
#include <span>
#include <vector>

#include "deck/view.hpp"

namespace riffle {
/// Hides in decks what a view does not show.
class Masker {
 public:
  explicit Masker(const View& view);

  [[nodiscard]] bool hides_anything() const { return !copies_.empty() || !unordered_.empty(); }
  [[nodiscard]] const std::vector<Slot>& first_alike() const { return first_alike_; }

  /// Puts the cards that are not among the first `shown` after them.
  void fill(std::span<Slot> deck, std::size_t shown) const;
  /// Replaces a deck by the one that stands for all decks that the view would show alike.
  void mask(std::span<Slot> deck) const;
  /// Replaces a deck by a uniform choice among those that the view would show alike.
  void complete(std::span<Slot> deck, Random& random) const;
  /// At least the log of the chance that a uniform shuffle shows any one thing.
  [[nodiscard]] double log_likeliest() const;

 private:
  struct Stretch {
    std::size_t first;
    std::size_t size;
  };
  /// Brings the cards of each hand together, and puts them back.
  void gather(std::span<Slot> deck) const;
  void scatter(std::span<Slot> deck) const;

  std::vector<Slot> first_alike_;
  std::size_t shown_;
  /// The places of the hands, one hand after another; empty if they lie that way already.
  std::vector<Slot> dealt_from_;
  /// The next card that looks the same.
  std::vector<Slot> next_alike_;
  /// The cards of each kind that has several.
  std::vector<std::vector<Slot>> copies_;
  std::vector<Stretch> unordered_;
};
}  // namespace riffle
