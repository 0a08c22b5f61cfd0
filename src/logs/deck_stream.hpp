#pragma once
#include <cstdint>
#include <iosfwd>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "deck/view.hpp"
#include "riffle/log.hpp"

namespace riffle::logs {
struct ByteSource;
}  // namespace riffle::logs

namespace riffle {
/// What each deck of a log shows.
struct LogShape : View {
  /// The file's name, for messages.
  std::string source;
  /// For each card of the start order, its name in the user's terms: "17", "7S", "Mountain".
  std::vector<std::string> names;
  /// The log gave single riffles as strings of drops. A card from the top packet is then one below
  /// DeckBatch::cuts.
  bool drops = false;
  /// Each deck comes with a count, in DeckBatch::counts, and the decks' sequence means nothing.
  bool tally = false;
};

/// The shape of whole decks of the distinct cards 1..n.
[[nodiscard]] LogShape numbered_shape(std::size_t cards);

/// Some decks, one after another, `shown` cards each, top first. A card is its position in the
/// start order, from 0, with --bottom-first, --inverse and --chained already applied. Cards that
/// look the same are numbered in the order in which they lie.
struct DeckBatch {
  std::vector<std::uint16_t> cards;
  /// The line on which each deck begins; there are as many as there are decks.
  std::vector<std::int64_t> lines;
  /// For drops, the size of each riffle's top packet.
  std::vector<std::uint16_t> cuts;
  /// For a tally, how often each deck came up: at least 1, and at most 10^14 in the whole log.
  /// Otherwise empty.
  std::vector<std::int64_t> counts{};
};

/// Something in the decks that a misreading would also produce, such as a constant first entry.
struct Doubt {
  /// Whole sentences: what was seen, the other reading, and the option that settles it.
  std::string text;
  /// It could hide a fault too, so it bears on any verdict, and not only on a rejection.
  bool may_hide_faults = false;
};

/// Decks as they are read, in constant memory wherever the layout allows.
class DeckStream {
 public:
  virtual ~DeckStream() = default;
  [[nodiscard]] virtual const LogShape& shape() const = 0;
  /// Replaces the batch with the next decks, at least one; false at the end. How the decks fall
  /// into batches is arbitrary. @throws InvalidInput, naming the file and line; LimitExceeded.
  virtual bool next(DeckBatch& batch) = 0;
  /// What was assumed, guessed or left out, a sentence each. Complete once `next` is false.
  [[nodiscard]] virtual std::vector<std::string> notes() const = 0;
  /// Only those that the decks bear out; none is among the notes. Complete once `next` is false.
  [[nodiscard]] virtual std::vector<Doubt> doubts() const { return {}; }
  /// The share of the file read so far, from 0 to 1; 0 where the size is unknown, as for a pipe.
  [[nodiscard]] virtual double progress() const { return 0; }
};

/// Opens a file, or standard input for "-", and settles its shape from the first megabyte. In a
/// chained log, a step whose headings show a missing state is left out, with a note.
/// @throws InvalidInput, LimitExceeded
[[nodiscard]] std::unique_ptr<DeckStream> open_log(const std::string& path,
                                                   const ReadOptions& options,
                                                   const Context& context);
/// The same for a stream, which must outlive the result; messages call it `name`.
[[nodiscard]] std::unique_ptr<DeckStream> open_log(std::istream& input, std::string_view name,
                                                   const ReadOptions& options,
                                                   const Context& context);
/// The same for bytes from anywhere.
[[nodiscard]] std::unique_ptr<DeckStream> open_log(logs::ByteSource source,
                                                   const ReadOptions& options,
                                                   const Context& context);
}  // namespace riffle
