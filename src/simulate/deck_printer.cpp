#include "simulate/deck_printer.hpp"

#include <algorithm>
#include <cstring>

namespace riffle {
namespace {
std::string name_as_field(const std::string& name) {
  if (name.find_first_of(",\"\n") == std::string::npos) return name;
  std::string field = "\"";
  for (const char letter : name) field.append(letter == '"' ? 2 : 1, letter);
  return field + '"';
}
}  // namespace

DeckPrinter::DeckPrinter(const StartDeck& start) {
  std::size_t longest = 0;
  for (const std::string& name : start.names) {
    if (name.find_first_of(" \t,\"\n") != std::string::npos) separator_ = ',';
    names_.push_back(name_as_field(name));
    longest = std::max(longest, names_.back().size());
  }
  const std::size_t faces = *std::ranges::max_element(start.faces) + std::size_t{1};
  if (longest > 6 || faces > 999'999) return;
  for (std::size_t face = 0; face < faces; ++face) {
    const std::string text =
        (names_.empty() ? std::to_string(face + 1) : names_[face]) + separator_;
    Short& entry = shorts_.emplace_back();
    std::ranges::copy(text, entry.begin());
    entry.back() = static_cast<char>(text.size());
  }
}

void DeckPrinter::append(std::span<const Card> faces, std::string& text) const {
  if (shorts_.empty()) {
    for (const Card face : faces) {
      text += names_.empty() ? std::to_string(face + 1) : names_[face];
      text += separator_;
    }
  } else {
    const std::size_t before = text.size();
    text.resize(before + faces.size() * sizeof(Short));
    char* end = text.data() + before;
    const Short* const table = shorts_.data();
    for (const Card face : faces) {
      const Short entry = table[face];
      std::memcpy(end, entry.data(), entry.size());
      end += entry.back();
    }
    text.resize(end - text.data());
  }
  text.back() = '\n';
}
}  // namespace riffle
