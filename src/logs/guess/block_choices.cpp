#include <algorithm>
#include <unordered_map>

#include "base/random.hpp"
#include "logs/guess/survey.hpp"
#include "logs/records/limits.hpp"

namespace riffle::logs {
namespace {
/// The least size at which the first two stretches of the cards hold the same; or 0.
std::size_t period_of(const std::vector<Key>& keys, std::size_t least) {
  std::vector<std::uint64_t> sums{0};
  for (const Key key : keys) sums.push_back(sums.back() + Random::mixed(key));
  for (std::size_t size = std::max<std::size_t>(least, 2); 2 * size <= keys.size(); ++size) {
    if (sums[2 * size] == 2 * sums[size]) return size;
  }
  return 0;
}

/// How many cards are about as common as the middle one, which a stray unknown card is not.
std::size_t count_recurring(const std::vector<Key>& keys) {
  std::unordered_map<Key, std::size_t> counts;
  for (const Key key : keys) ++counts[key];
  std::vector<std::size_t> values(keys.size());
  std::ranges::transform(keys, values.begin(), [&](Key key) { return counts[key]; });
  const std::size_t usual = commonest(values);
  return std::ranges::count_if(counts,
                               [&](const auto& entry) { return 2 * entry.second >= usual; });
}
}  // namespace

void add_block_choices(Layout layout, const Body& body, const Given& given,
                       std::vector<LayoutChoice>& choices) {
  layout.marked = true;
  layout.size = 1;
  std::vector<std::size_t> piece_sizes;
  std::vector<Key> keys;
  RecordStream pieces = open_decks(stored(body.records), layout, {});
  for (const Record* piece = nullptr;
       keys.size() < 4 * limits::log_cards && (piece = pieces.next());) {
    piece_sizes.push_back(piece->tokens.size());
    for (const Token& token : piece->tokens) keys.push_back(token.key);
  }
  const std::size_t row = layout.paired ? 1 : layout.width > 0 ? layout.cards.size() : body.width;
  const std::size_t distinct = count_distinct(keys);
  const std::size_t piece_size = piece_sizes.size() > 1 ? commonest(piece_sizes) : 0;
  const bool forced = !given.options.layout.empty();
  const bool copies = row < distinct || row == 1;

  std::set<std::size_t> tried;
  for (const std::size_t size :
       {piece_size, given.deck.cards, period_of(keys, distinct), count_recurring(keys), distinct}) {
    const bool split = body.records.size() == 1 && 2 * size <= row;
    if (size < 2 || (size <= row && !split && !forced) || !tried.insert(size).second) continue;
    layout.size = size;
    layout.split = split;
    for (const bool marked : {true, false}) {
      if (marked && piece_size == 0) continue;
      layout.marked = marked;
      const bool evident = marked && size == piece_size;
      choices.push_back(
          {layout,
           {.hands = evident ? 1.0 : 0.0,
            .least_drops = evident && row == 1 ? scores::least_drops : 0,
            .copies = copies,
            .names = row == 1 ? 1 : scores::wrapped_rows,
            // A full row and one token more is rather a deck and a stray line.
            .overall = row > 1 && size == row + 1 && !forced ? scores::stray_token : 1}});
    }
  }
  if (!body.complete || (body.records.size() == 1 && !forced)) return;
  layout.size = 0;
  layout.marked = layout.split = false;
  choices.push_back({layout,
                     {.hands = row == 1 ? scores::inferred_hands : 0,
                      .lone_deck = row == 1 || forced,
                      .copies = copies}});
}
}  // namespace riffle::logs
