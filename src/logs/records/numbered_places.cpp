#include <algorithm>

#include "base/text/strings.hpp"
#include "logs/records/formats.hpp"
#include "logs/records/scores.hpp"

// Numbers that count along a line, each before a card, are places: "0:7 1:3", "1) Fog 2) Opt".
namespace riffle::logs {
namespace {
/// Each whole number that begins a word and ends in a mark, with the mark.
std::vector<std::string_view> marked_numbers(std::string_view line) {
  std::vector<std::string_view> numbers;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (!is_digit(line[at]) || (at > 0 && !holds(" \t,;|=[{\"", line.substr(at - 1, 1)))) continue;
    const std::size_t end = std::min(line.find_first_not_of("0123456789", at), line.size());
    for (const std::string_view mark : {":", "=", "]=", ". ", ") "}) {
      const std::size_t begin = at > 0 && mark[0] == ']' ? at - 1 : at;
      if (line.substr(end).starts_with(mark))
        numbers.push_back(line.substr(begin, end + mark.size() - begin));
    }
  }
  return numbers;
}

/// The last of them, if they count from 0 or 1 with a bare card after each. An object in braces
/// is left to be read by its keys.
std::vector<std::string_view> places_in(std::string_view line) {
  std::vector<std::string_view> numbers = marked_numbers(line);
  const auto value = [&](std::size_t i) { return heading_number(numbers[i]).value_or(-2); };
  std::size_t first = std::max<std::size_t>(numbers.size(), 1) - 1;
  for (; first > 0 && value(first) == value(first - 1) + 1; --first) {
    const std::string_view card =
        stripped({numbers[first - 1].end(), numbers[first].begin()}, " ,");
    if (card.empty() || card.find_first_of("[({") != std::string_view::npos) break;
  }
  const bool counts = numbers.size() - first >= scores::telling_rows && value(first) <= 1;
  if (!counts || trimmed({line.begin(), numbers[first].begin()}).ends_with('{')) return {};
  return {numbers.begin() + first, numbers.end()};
}
}  // namespace

bool numbers_its_places(std::string_view start) {
  std::ptrdiff_t lead = 0;
  for (const std::string_view line : split(start, "\n")) {
    if (marked_numbers(line).size() >= scores::telling_rows)
      lead += places_in(line).empty() ? -1 : 1;
  }
  return lead > 0;
}

std::string without_places(std::string_view line) {
  std::string list;
  auto done = line.begin();
  for (const std::string_view place : places_in(line)) {
    const std::string_view before = stripped({done, place.begin()}, " ");
    const bool parted = before.empty() || holds(",;|\t[\":=", before.substr(before.size() - 1));
    list.append(before).append(parted ? "" : done == line.begin() ? ": " : ", ");
    done = place.end();
  }
  return list.append(done, line.end());
}
}  // namespace riffle::logs
