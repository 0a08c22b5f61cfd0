#include "steps/step_type.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text/strings.hpp"
#include "number/integers.hpp"

namespace riffle {
void require_arguments(std::span<const StepArgument> arguments, std::size_t least, std::size_t most,
                       std::string_view usage) {
  if (arguments.size() < least || arguments.size() > most) {
    const std::string allowed = most == 0
                                    ? "no arguments"
                                    : (least == most ? "" : "at most ") +
                                          counted(static_cast<std::int64_t>(most), "argument");
    const auto type = std::ranges::find(step_types(), usage, &StepType::usage);
    const bool explains = arguments.empty() && type != step_types().end();
    throw InvalidInput(fmt::format("{} takes {}, not {}{}", usage, allowed, arguments.size(),
                                   explains ? fmt::format(" ({})", type->summary) : ""));
  }
  for (const StepArgument& argument : arguments) {
    if (argument.name.empty()) continue;
    throw InvalidInput(
        fmt::format("{} takes a bare number: leave out {}", usage, in_quotes(argument.name + "=")));
  }
}

std::int64_t whole_argument(const StepArgument& argument, std::int64_t least, std::int64_t most,
                            std::string_view usage) {
  const Rational& value = argument.value;
  const bool whole = denominator(value) == 1;
  if (whole && value >= least && value <= most) return numerator(value).convert_to<std::int64_t>();
  const std::string message =
      fmt::format("{} needs a whole number from {} to {}, not {}", usage, with_commas(least),
                  with_commas(most), in_quotes(argument_text(value)));
  if (whole && value > most) throw LimitExceeded(message);
  throw InvalidInput(message);
}

Rational chance_argument(const StepArgument& argument, std::string_view usage) {
  const Rational& value = argument.value;
  if (value < 0 || value > 1) {
    throw InvalidInput(fmt::format("{} needs a chance from 0 to 1, such as 0.4, 2/5 or 40%, not {}",
                                   usage, in_quotes(argument_text(value))));
  }
  if (bit_length(denominator(value)) > 63) {
    throw LimitExceeded(
        fmt::format("{} needs a chance whose denominator is below 2^63; round {} to 18 places",
                    usage, in_quotes(argument_text(value))));
  }
  return value;
}

void require_enough_cards(const Step& step, std::int64_t least, std::int64_t cards) {
  if (cards >= least) return;
  throw InvalidInput(
      fmt::format("{} needs at least {}, but the deck has {}; use a smaller argument", step.text(),
                  counted(least, "card"), with_commas(cards)));
}

std::string argument_text(const Rational& value) {
  Integer rest = denominator(value);
  const std::size_t twos = mpz_remove(raw(rest), raw(rest), raw(Integer(2)));
  const std::size_t fives = mpz_remove(raw(rest), raw(rest), raw(Integer(5)));
  const std::size_t places = std::max(twos, fives);
  if (rest != 1 || places == 0) return value.str();
  const Integer scale = power(Integer(10), static_cast<std::int64_t>(places));
  std::string digits = (abs(numerator(value)) * scale / denominator(value)).str();
  if (digits.size() <= places) digits.insert(0, places + 1 - digits.size(), '0');
  digits.insert(digits.size() - places, 1, '.');
  return value < 0 ? "-" + digits : digits;
}
}  // namespace riffle
