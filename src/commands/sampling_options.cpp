#include "commands/sampling_options.hpp"

#include <fmt/format.h>

#include "base/text/strings.hpp"
#include "commands/shared_options.hpp"
#include "distance/likely_bounds.hpp"

namespace riffle::commands {
namespace {
/// The double nearest to the option's number, which must pass the library's check.
double sampling_value(const std::string& text, double DistanceOptions::*field,
                      std::string_view flag, std::string_view range) {
  try {
    DistanceOptions options;
    options.*field = nearest_double(text);
    require_valid_sampling(options);
    return options.*field;
  } catch (const Error&) {
    throw InvalidInput(fmt::format("{} must be {}, not {}", flag, range, in_quotes(text)));
  }
}
}  // namespace

std::vector<Option> sampling_options() {
  return {{"effort", "S",
           "where nothing is proved, sample for up to about S seconds of one core (default: 20; 0 "
           "for no sampling)"},
          {"confidence", "C", "the confidence of what is sampled (default: 0.99)"}};
}

Sampling read_sampling(const Invocation& invocation) {
  Sampling sampling;
  if (const auto text = invocation.value("effort")) {
    sampling.effort = sampling_value(*text, &DistanceOptions::effort, "--effort", effort_range);
  }
  if (const auto text = invocation.value("confidence")) {
    sampling.confidence =
        sampling_value(*text, &DistanceOptions::confidence, "--confidence", confidence_range);
  }
  return sampling;
}

std::string confidence_phrase(double confidence) {
  return fmt::format("{:.13g}% confidence", 100 * confidence);
}

std::string count_range_phrase(std::optional<std::int64_t> least,
                               std::optional<std::int64_t> most) {
  if (!least) return "never";
  if (!most) return "at least " + with_commas(*least);
  return least == most ? with_commas(*least) : with_commas(*least) + " to " + with_commas(*most);
}

std::string range_advice(std::int64_t least, std::int64_t most, bool sampled) {
  if (least == most) return "";
  return fmt::format(" The fewest that will do is {} to {}{}.", with_commas(least),
                     with_commas(most), sampled ? "; more --effort may narrow that" : "");
}
}  // namespace riffle::commands
