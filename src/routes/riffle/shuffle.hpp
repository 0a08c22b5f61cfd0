#pragma once
#include <cstdint>
#include <optional>
#include <string_view>

#include "routes/route.hpp"

namespace riffle {
/// One a-shuffle of distinct cards: what every route in this folder is about.
struct Shuffle {
  std::int64_t cards;
  const Integer& packets;

  // For costs and first guesses only.
  [[nodiscard]] double size() const { return static_cast<double>(cards); }
  [[nodiscard]] double packet_bits() const;
  /// Near log2 of n!, and of a^n.
  [[nodiscard]] double order_bits() const;
  [[nodiscard]] double weight_bits() const { return size() * packet_bits(); }

  /// The most rising sequences that it can make: the lesser of n and a.
  [[nodiscard]] std::int64_t most_rising() const;
};

/// The a-shuffle that the question amounts to, if any. It refers to the question.
[[nodiscard]] std::optional<Shuffle> shuffle_of(const Question& question);
/// The same, but only for a question in this measure.
[[nodiscard]] std::optional<Shuffle> shuffle_of(const Question& question, std::string_view measure);
}  // namespace riffle
