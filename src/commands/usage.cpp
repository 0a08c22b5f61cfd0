#include "commands/usage.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/limits.hpp"
#include "base/text/strings.hpp"
#include "deck/presets.hpp"
#include "number/parse.hpp"
#include "report/format.hpp"
#include "riffle/error.hpp"

namespace riffle::commands {
namespace {
bool is_small_number(std::string_view word) {
  return !word.empty() && word.size() < 16 &&
         word.find_first_not_of("0123456789") == std::string_view::npos;
}

bool looks_like_deck(std::string_view word) {
  const std::string lower = lowercase(word);
  return is_small_number(word) ||
         std::ranges::any_of(presets(), [&](const Preset& preset) { return preset.name == lower; });
}

void require_operands(const Command& command, const Request& request) {
  const std::vector<std::string>& operands = request.operands;
  if (operands.size() < command.least_operands) {
    throw InvalidInput(fmt::format("{} needs {}, as in: {}", command.name, command.operands,
                                   command.examples.at(0).line));
  }
  if (operands.size() <= command.most_operands) return;
  const std::string& extra = operands[command.most_operands];
  const bool may_be_count = is_small_number(extra) && !value_of(request, "shuffles") &&
                            std::ranges::count(command.options, 'k', &Option::letter) > 0;
  throw InvalidInput(fmt::format(
      "{0} is one argument too many for 'riffle {1} {2}'; {3}, or see 'riffle {1} --help'",
      in_quotes(extra), command.name, command.operands,
      may_be_count ? "put -k before a number of shuffles"
                   : "put quotes around a value with spaces"));
}

/// The system would read a file's name only up to such a character, and so open another file.
void refuse_null_character(const std::string& text) {
  if (text.find('\0') == std::string::npos) return;
  throw InvalidInput(in_quotes(text) + " holds a null character");
}
}  // namespace

const Command& find_among(std::span<const Command> known, std::string_view name) {
  std::vector<std::string> names;
  for (const Command& command : known) {
    if (command.name == name) return command;
    names.emplace_back(command.name);
  }
  std::string way_out = looks_like_deck(name)
                            ? fmt::format("; did you mean 'riffle recommend {}'?", name)
                            : did_you_mean(name, names);
  if (way_out.empty()) way_out = "; start with " + listed(names);
  throw InvalidInput(fmt::format("{} is not a command{}", in_quotes(name), way_out));
}

void refuse_option(const Command& command, std::string_view flag) {
  const std::string_view bare = flag.substr(std::min(flag.find_first_not_of('-'), flag.size()));
  std::vector<std::string> names;
  names.reserve(command.options.size());
  for (const Option& option : command.options) names.push_back(fmt::format("--{}", option.name));
  const std::string suggestion =
      bare.size() > 1 ? did_you_mean(fmt::format("--{}", bare), names) : "";
  throw InvalidInput(
      fmt::format("{} has no option {}{}", command.name, in_quotes(flag),
                  suggestion.empty() ? "; it takes " + listed(names, "and") : suggestion));
}

std::optional<std::string> value_of(const Request& request, std::string_view option) {
  for (const auto& [name, value] : request.options) {
    if (name == option) return value;
  }
  return std::nullopt;
}

void require_usage(const Command& command, const Request& request) {
  require_operands(command, request);
  std::ranges::for_each(request.operands, refuse_null_character);
  for (const auto& [name, value] : request.options) {
    const auto option = std::ranges::find(command.options, name, &Option::name);
    if (option == command.options.end()) refuse_option(command, "--" + name);
    refuse_null_character(value);
    if (option->value.empty() && !value.empty()) {
      throw InvalidInput(fmt::format("--{} takes no value", name));
    }
    const std::string first = value_of(request, name).value_or(value);
    if (!option->repeatable && value != first) {
      throw InvalidInput(fmt::format("--{} is given as both {} and {}; give it once", name,
                                     in_quotes(first), in_quotes(value)));
    }
  }
  if (request.log.index() != 0 && command.operands != "FILE") {
    throw InvalidInput(fmt::format("{} reads no log of decks", command.name));
  }
}

std::string_view named_format(const Command& command, std::string_view name) {
  std::vector<std::string> names(command.formats.begin(), command.formats.end());
  if (names.empty()) names.emplace_back("text");
  const Format* format = format_for_extension(fmt::format(".{}", name));
  if (format != nullptr && std::ranges::count(names, format->name) > 0) return format->name;
  throw InvalidInput(fmt::format("{} has no format {}: it writes {}{}", command.name,
                                 in_quotes(name), listed(names),
                                 format == nullptr ? did_you_mean(name, names) : ""));
}

Option threads_option() {
  return {"threads", "N",
          "use at most N threads (default: one a processor); results do not change"};
}

Context context_for(const Request& request, Context context) {
  if (const auto threads = value_of(request, "threads")) {
    context.threads = static_cast<int>(parse_whole(*threads, 1, limits::threads, "--threads"));
  }
  return context;
}
}  // namespace riffle::commands
