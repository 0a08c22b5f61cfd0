#include "commands/shared_options.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <random>

#include "base/limits.hpp"
#include "base/text/strings.hpp"
#include "number/parse.hpp"
#include "report/format.hpp"

namespace riffle::commands {
std::vector<Option> joined(std::initializer_list<std::vector<Option>> groups) {
  std::vector<Option> options;
  for (const std::vector<Option>& group : groups) {
    options.insert(options.end(), group.begin(), group.end());
  }
  return options;
}

std::vector<std::string_view> all_formats() {
  std::vector<std::string_view> names;
  for (const Format& format : formats()) names.push_back(format.name);
  return names;
}

std::vector<std::string_view> document_formats() {
  std::vector<std::string_view> names = all_formats();
  std::erase(names, "svg");
  return names;
}

std::vector<Option> precision_options() {
  return {{"digits", "D", "print D decimal places, correctly rounded"},
          {"significant", "S", "print S significant digits, as in 3.34e-01"},
          {"fraction", "", "add the reduced fraction, where the value is rational"}};
}

Precision read_precision(const Invocation& invocation, int default_places) {
  const auto places = invocation.value("digits");
  const auto significant = invocation.value("significant");
  if (places && significant) {
    throw InvalidInput("--digits and --significant are two ways to round; give only one");
  }
  std::int64_t digits = default_places;
  if (places) digits = parse_whole(*places, 0, limits::digits, "--digits");
  if (significant) digits = parse_whole(*significant, 1, limits::digits, "--significant");
  return {static_cast<int>(digits), significant.has_value(), invocation.has("fraction")};
}

Option routine_option() {
  return {"routine", "ROUTINE",
          "the steps of one shuffle, such as \"cut, riffle*7\" (default: riffle); see 'riffle "
          "list steps'"};
}

Routine read_routine(const Invocation& invocation) {
  return Routine(invocation.value("routine").value_or("riffle"));
}

Option shuffles_option() {
  return {"shuffles", "K", "how often the routine is done (required, or 1 with --routine)", 'k'};
}

std::int64_t read_shuffles(const Invocation& invocation) {
  if (const auto count = invocation.value("shuffles")) {
    if (count->find("..") != std::string::npos || count->find(',') != std::string::npos) {
      throw InvalidInput(fmt::format(
          "-k takes one count here, such as 7 or 1000, not {}; 'riffle table' and 'riffle odds' "
          "take several",
          in_quotes(*count)));
    }
    return parse_whole(*count, 0, limits::shuffles, "the number of shuffles");
  }
  if (invocation.has("routine")) return 1;
  throw InvalidInput("say how many shuffles, as in -k 7, or give the whole routine with --routine");
}

std::vector<std::int64_t> read_shuffle_counts(const Invocation& invocation,
                                              const char* by_default) {
  return parse_whole_list(invocation.value("shuffles").value_or(by_default), 0, limits::shuffles,
                          "the number of shuffles");
}

std::uint64_t read_seed(const Invocation& invocation) {
  return parse_seed(invocation.value("seed").value_or("0"));
}

std::uint64_t read_or_draw_seed(Invocation& invocation) {
  if (invocation.has("seed")) return read_seed(invocation);
  std::random_device entropy;
  // 53 bits, so that a reader that holds numbers as doubles keeps the seed.
  const std::uint64_t seed =
      std::uniform_int_distribution<std::uint64_t>(0, (1ULL << 53) - 1)(entropy);
  invocation.tell(fmt::format("Drew a seed; --seed {} repeats this run.", seed));
  return seed;
}

Option threshold_option() {
  return {.name = "threshold",
          .value = "T",
          .help = "the distance that counts as mixed: 1/2 (default), 0.01, 5% or classic",
          .choices = {"classic"}};
}

std::string read_threshold(const Invocation& invocation) {
  return lowercase(trimmed(invocation.value("threshold").value_or("1/2")));
}

double nearest_double(const std::string& number) {
  // By way of its decimal digits, so that 0.01 becomes the double nearest to 0.01.
  const Decimal digits = to_decimal(parse_number(number), {.digits = 17, .significant = true});
  return std::strtod(digits.value.value().c_str(), nullptr);
}
}  // namespace riffle::commands
