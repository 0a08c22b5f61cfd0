#include "routes/riffle/shuffle.hpp"

#include <cmath>
#include <numbers>

#include "number/integers.hpp"

namespace riffle {
double Shuffle::packet_bits() const { return rough_log2(packets); }

double Shuffle::order_bits() const { return size() * std::log2(size() / std::numbers::e + 1) + 1; }

std::int64_t Shuffle::most_rising() const {
  return packets < cards ? packets.convert_to<std::int64_t>() : cards;
}

std::optional<Shuffle> shuffle_of(const Question& question) {
  const auto* const riffle = std::get_if<form::Riffle>(&question.form);
  if (riffle == nullptr || !question.form_deck.kinds().empty()) return std::nullopt;
  return Shuffle{question.form_deck.cards(), riffle->packets};
}

std::optional<Shuffle> shuffle_of(const Question& question, std::string_view measure) {
  return question.measure->name == measure ? shuffle_of(question) : std::nullopt;
}
}  // namespace riffle
