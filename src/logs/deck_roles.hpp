#pragma once
#include <set>
#include <string>

#include "logs/cards/contents.hpp"

namespace riffle::logs {
/// Tells the shuffles from decks with another role: the deck before each shuffle, a deck printed
/// once at the top, and a header that comes again. It goes by what the decks hold, and uses the
/// tokens beside them only to see which belong together.
class DeckRoles {
 public:
  DeckRoles() = default;
  /// Learns from the log's first decks. `headed` says that a row of cards was taken for a header.
  DeckRoles(const Records& decks, bool headed, const ReadOptions& options);

  /// Call it once for each deck, in order.
  [[nodiscard]] bool is_shuffle(const Record& deck);
  /// Whether every deck after the first is a shuffle.
  [[nodiscard]] bool is_settled() const { return starts_.empty() && period_ == 0; }
  /// Says what was left out; empty if nothing was.
  [[nodiscard]] std::string note() const;

 private:
  [[nodiscard]] bool is_header(const Record& deck) const;

  std::set<std::string> starts_;
  bool top_is_start_ = false;
  /// The order that may come again as a header; empty for the sorted one.
  Keys header_;
  /// That order is a header at each multiple of this place, counting from the first header.
  std::size_t period_ = 0;
  std::size_t place_ = 0;

  std::int64_t left_out_ = 0;
  std::int64_t first_line_ = 0;
};
}  // namespace riffle::logs
