#include "commands/phrases.hpp"
#include <fmt/format.h>
#include <cctype>
#include <cstdlib>
#include "base/text/strings.hpp"

namespace riffle::commands {

bool reads_zero(const std::string& digits) {
  return digits.find_first_not_of("0.e+") == std::string::npos;
}

bool is_plain_riffle(const Routine& routine) { return routine.text() == "riffle"; }

bool is_named(const Deck& deck) { return deck.name() != std::to_string(deck.cards()); }

std::string deck_phrase(const Deck& deck) {
  const std::string cards = counted(deck.cards(), "card");
  return is_named(deck) ? fmt::format("{} ({})", deck.name(), cards) : cards;
}

std::string_view shuffle_noun(const Routine& routine) {
  return is_plain_riffle(routine) ? "riffle" : "round";
}

std::string shuffles_heading(const Routine& routine) {
  return fmt::format("{}s", shuffle_noun(routine));
}

std::string shuffles_phrase(const Routine& routine, std::int64_t shuffles) {
  const std::string count = counted(shuffles, shuffle_noun(routine));
  return is_plain_riffle(routine) ? count : fmt::format("{} of '{}'", count, routine.text());
}

std::string setting_phrase(const Deck& deck, const Routine& routine, std::int64_t shuffles) {
  return fmt::format("{} after {}", deck_phrase(deck), shuffles_phrase(routine, shuffles));
}

std::string threshold_phrase(const std::string& threshold) {
  if (threshold == "classic") return "that of 52 cards after seven riffles";
  return threshold.size() <= 40 ? threshold : in_quotes(threshold);
}

std::string capitalised(std::string text) {
  text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
  return text;
}

double plotted(const std::string& digits) { return std::strtod(digits.c_str(), nullptr); }

const char* model_line(bool plain_riffles) {
  return plain_riffles ? "Model: ideal (Gilbert-Shannon-Reeds) riffles."
                       : "Model: ideal steps, as 'riffle list steps' defines them.";
}

Cell chance_cell(const Decimal& chance) {
  return number_cell(chance.fraction ? chance.fraction : chance.value);
}

}  // namespace riffle::commands
