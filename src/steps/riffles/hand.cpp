#include "steps/riffles/hand.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "base/text/strings.hpp"
#include "steps/riffles/biased.hpp"
#include "steps/riffles/shaped_riffle.hpp"
#include "steps/step_type.hpp"

namespace riffle {
namespace {
using HandValues = std::array<Rational, hand::parameter_count>;

/// Times the cards of any deck that can be listed, this fits a word.
constexpr std::uint64_t finest_habit = 1'000'000'000'000;
static_assert(UINT64_MAX / finest_habit > limits::listed_cards);

class Habit {
 public:
  explicit Habit(const Rational& chance)
      : habit_(numerator(chance).convert_to<std::uint64_t>()),
        whole_(denominator(chance).convert_to<std::uint64_t>()) {}

  Drop toward(Packet packet, const Packets& packets) const {
    return {packet,
            hand::leaning<std::uint64_t>(habit_, whole_, packets.left(packet), packets.both()),
            whole_ * packets.both()};
  }
  double bits() const { return std::log2(static_cast<double>(whole_)); }

 private:
  std::uint64_t habit_;
  std::uint64_t whole_;
};

bool habits_are_certain(const HandValues& values) {
  return denominator(values[hand::switching]) == 1 && denominator(values[hand::top]) == 1 &&
         denominator(values[hand::bottom]) == 1;
}

class Hand final : public ShapedRiffle {
 public:
  explicit Hand(const HandValues& values)
      : ShapedRiffle(binomial_cut_law(values[hand::cut], values[hand::spread]),
                     {.longest_run = 1,
                      .chooses_closer = true,
                      .hides_state = denominator(values[hand::switching]) > 2,
                      .certain = habits_are_certain(values),
                      .total_bits = Habit(values[hand::switching]).bits()}),
        values_(values),
        switching_(values[hand::switching]),
        top_(values[hand::top]),
        bottom_(values[hand::bottom]) {}

  std::string text() const override {
    std::string given;
    for (std::size_t i = 0; i < values_.size(); ++i) {
      if (is_ideal(i)) continue;
      given += fmt::format("{}{}={}", given.empty() ? "" : ", ", hand::parameters[i].name,
                           argument_text(values_[i]));
    }
    return given.empty() ? "hand" : "hand(" + given + ")";
  }

  Family family() const override {
    const bool one_packet = denominator(values_[hand::cut]) == 1 && values_[hand::spread] <= 1;
    if (one_packet || (is_ideal(hand::spread) && is_ideal(hand::switching) && is_ideal(hand::top) &&
                       is_ideal(hand::bottom))) {
      return biased_riffle(values_[hand::cut])->family();
    }
    if (values_[hand::spread] == 0 && traits().certain) return family::Fixed{};
    return family::Other{};
  }

 private:
  bool is_ideal(std::size_t parameter) const {
    return values_[parameter] == Rational(hand::parameters[parameter].ideal);
  }
  Drop drop(const Packets& packets) const override {
    return packets.run == 0 ? top_.toward(Packet::top, packets)
                            : switching_.toward(other(packets.last), packets);
  }
  Drop closing_drop(const Packets& packets) const override {
    return bottom_.toward(Packet::bottom, packets);
  }

  HandValues values_;
  Habit switching_;
  Habit top_;
  Habit bottom_;
};

std::size_t hand_parameter_named(const std::string& name) {
  std::vector<std::string> names;
  names.reserve(hand::parameter_count);
  for (const hand::ParameterType& type : hand::parameters) names.emplace_back(type.name);
  const auto found = std::ranges::find(names, lowercase(name));
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  if (name.empty()) {
    throw InvalidInput("hand needs a name for each argument, as in hand(top=0.8); the names are " +
                       listed(names, "and"));
  }
  throw InvalidInput(fmt::format("hand takes {}, but not {}{}", listed(names, "and"),
                                 in_quotes(name), did_you_mean(name, names)));
}

std::shared_ptr<const Step> make_hand(std::span<const StepArgument> arguments) {
  HandValues values;
  std::array<bool, hand::parameter_count> given{};
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = Rational(hand::parameters[i].ideal);
  for (const StepArgument& argument : arguments) {
    const std::size_t i = hand_parameter_named(argument.name);
    const hand::ParameterType& type = hand::parameters[i];
    if (given[i]) throw InvalidInput(fmt::format("hand is given {} twice", type.name));
    if (argument.value < 0 || argument.value > type.most) {
      throw InvalidInput(fmt::format("hand's {} must be from 0 to {}; an ideal riffle has {}",
                                     type.name, type.most, type.ideal));
    }
    if (denominator(argument.value) > finest_habit) {
      throw InvalidInput(
          fmt::format("hand's {} is too fine; round it to 12 decimal places", type.name));
    }
    given[i] = true;
    values[i] = argument.value;
  }
  return std::make_shared<Hand>(values);
}
}  // namespace

StepType hand_type() {
  return {"hand",
          "hand(cut=C, spread=S, switch=W, top=T, bottom=B)",
          "a person's riffle, as `riffle fit` estimates it; what is left out is ideal",
          {"hand", "hand(cut=0.4)", "hand(cut=0.45, spread=0.6, switch=0.7, top=0.8, bottom=0.3)",
           "hand(spread=2.5, switch=0.2)", "hand(spread=0, top=1)", "hand(cut=1, switch=0.9)",
           "hand(spread=0, switch=1, top=0, bottom=0)", "hand(switch=0, top=0, bottom=1)"},
          make_hand};
}
}  // namespace riffle
