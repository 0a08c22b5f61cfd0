#pragma once
#include <array>
#include <span>
#include <string>
#include <vector>

#include "simulate/start_deck.hpp"

namespace riffle {
/// Writes decks a line each, split by spaces, or as CSV if a name needs it.
class DeckPrinter {
 public:
  explicit DeckPrinter(const StartDeck& start);
  /// `faces` is not empty.
  void append(std::span<const Card> faces, std::string& text) const;

 private:
  /// A card's text and separator, with their length in the last byte: one copy prints it.
  using Short = std::array<char, 8>;

  char separator_ = ' ';
  std::vector<Short> shorts_;
  /// Used where some name is too long to be a Short.
  std::vector<std::string> names_;
};
}  // namespace riffle
