#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/text/strings.hpp"
#include "deck/permutation.hpp"
#include "logs/deck_stream.hpp"
#include "logs/records/scores.hpp"
#include "logs/start.hpp"
#include "logs/written_decks.hpp"

// The last stage of reading: what a file cannot say is applied, in this order: --inverse,
// --bottom-first, --start, --chained.
namespace riffle::logs {
namespace {
using Kinds = std::vector<CardTable::Kind>;
using Cards = std::span<std::uint16_t>;

int rising_sequences_between(std::span<const std::uint16_t> before,
                             std::span<const std::uint16_t> after) {
  const Permutation places = inverse(Permutation(before.begin(), before.end()));
  return count_rising_sequences(moved(places, Permutation(after.begin(), after.end())));
}

class LogStream final : public DeckStream {
 public:
  LogStream(ByteSource source, const ReadOptions& options, const Context& context)
      : options_(options), written_(std::move(source), options, context), table_(written_.table()) {
    shape_.source = written_.text().name();
    shape_.cards = table_.cards();
    shape_.shown = table_.shown();
    shape_.drops = table_.drops() && table_.kinds().size() == 2;
    if (const std::size_t hand = written_.unordered_hand())
      shape_.unordered_hands.assign(shape_.shown / hand, hand);
    chained_ = options.chained && !table_.drops();
    shape_.tally = written_.is_tally();
    refuse_unsuited_options();
    waiting_ = read_batch();
    choose_start();
    name_cards();
  }

  [[nodiscard]] const LogShape& shape() const override { return shape_; }
  [[nodiscard]] double progress() const override { return written_.text().progress(); }

  [[nodiscard]] std::vector<Doubt> doubts() const override { return written_.doubts(); }

  bool next(DeckBatch& batch) override {
    batch.cards.clear();
    batch.lines.clear();
    batch.cuts.clear();
    batch.counts.clear();
    while (batch.lines.empty() && (std::exchange(waiting_, false) || read_batch())) convert(batch);
    if (batch.lines.empty() && decks_ == 0) {
      throw InvalidInput(fmt::format(
          "{} holds {}", shape_.source,
          shape_.tally ? "only counts of 0" : "only the order at the start, and no shuffle of it"));
    }
    decks_ += std::ssize(batch.lines);
    return !batch.lines.empty();
  }

  [[nodiscard]] std::vector<std::string> notes() const override {
    std::vector<std::string> notes = written_.notes();
    if (shape_.shown < shape_.cards) {
      notes.push_back(fmt::format("Each hand is the top {} of {} cards{}.", shape_.shown,
                                  shape_.cards,
                                  shape_.unordered_hands.empty() ? ", in the order written" : ""));
    }
    if (!start_note_.empty()) notes.push_back(start_note_);
    if (breaks_ > 0) {
      notes.push_back(fmt::format(
          "The headings show that {}{}{}.", first_break_,
          breaks_ > 1 ? fmt::format(", and have {} more", counted(breaks_ - 1, "such break")) : "",
          chained_ ? "; the step across a break is left out" : ""));
    }
    notes.push_back(assumptions());
    return notes;
  }

 private:
  void refuse_unsuited_options() const {
    const bool whole = shape_.shown == shape_.cards && shape_.unordered_hands.empty() &&
                       !(shape_.tally && (options_.chained || options_.start == "first"));
    const auto require = [&](bool holds, std::string_view option) {
      if (holds) return;
      throw InvalidInput(fmt::format("{} needs whole orders of distinct cards, but {} holds {}",
                                     option, shape_.source,
                                     table_.drops() ? "drops"
                                     : whole        ? "repeated cards"
                                     : shape_.tally ? "a tally"
                                                    : "hands"));
    };
    if (options_.unordered && shape_.unordered_hands.empty()) {
      throw InvalidInput(
          fmt::format("--unordered needs hands, but {} holds whole decks; --deck says what hands "
                      "were dealt from",
                      shape_.source));
    }
    require(!options_.inverse || (whole && !table_.has_repeats() && !table_.drops()), "--inverse");
    require(!options_.chained || table_.drops() || (whole && !table_.has_repeats()), "--chained");
    require(options_.start != "first" || (whole && !table_.drops()), "--start first");
    require(options_.start.empty() || options_.start == "sorted" || !table_.drops(), "--start");
  }

  [[nodiscard]] Cards deck_at(std::size_t index) {
    return Cards(batch_.cards).subspan(index * shape_.shown, shape_.shown);
  }

  /// Reads decks, and turns each top first.
  bool read_batch() {
    if (!written_.next(batch_)) return false;
    for (std::size_t index = 0;
         (options_.inverse || options_.bottom_first) && index < batch_.lines.size(); ++index) {
      const Cards deck = deck_at(index);
      if (options_.inverse) {
        scratch_.assign(deck.begin(), deck.end());
        for (std::size_t card = 0; card < deck.size(); ++card)
          deck[scratch_[card]] = static_cast<std::uint16_t>(card);
      }
      if (options_.bottom_first) std::ranges::reverse(deck);
    }
    return true;
  }

  void choose_start() {
    start_ = given_start();
    if (table_.drops()) return;
    skip_first_ = options_.start == "first" || (chained_ && first_is_a_state());
    if (skip_first_) {
      start_.assign(deck_at(0).begin(), deck_at(0).end());
      start_note_ = fmt::format(
          "The deck on line {} is taken for the order at the start{}.", batch_.lines[0],
          options_.start.empty() ? ", not for a shuffle; --start sorted makes it one" : "");
    }
    places_.resize(table_.kinds().size());
    for (std::size_t place = 0; place < start_.size(); ++place)
      places_[start_[place]].push_back(static_cast<std::uint16_t>(place));
    renumbers_ = table_.has_repeats() || !std::ranges::is_sorted(start_);
  }

  [[nodiscard]] Kinds given_start() const {
    const auto find = [&](const Token& token) -> std::optional<Card> { return table_.find(token); };
    const NewDeck deck{{table_.new_deck().begin(), table_.new_deck().end()},
                       find,
                       table_.has_repeats() ? std::to_string(shape_.cards) : "",
                       "the deck in " + shape_.source};
    StartOrder start = read_start(options_.start == "first" ? "" : options_.start, deck);
    if (start.written && options_.bottom_first) std::ranges::reverse(start.kinds);
    return {start.kinds.begin(), start.kinds.end()};
  }

  /// Whether a chain's first deck is where it began: it is the start order, or else lies much
  /// further from that than any later deck does from the one before.
  bool first_is_a_state() {
    const bool zeroth = !batch_.numbers.empty() && batch_.numbers[0] == 0;
    if (options_.start == "sorted") return false;
    if (std::ranges::equal(deck_at(0), start_))
      return zeroth || shape_.cards >= scores::telling_cards || !options_.start.empty();
    if (!options_.start.empty() || batch_.lines.size() < 2) return false;
    int most = 0;
    for (std::size_t index = 1; index < batch_.lines.size(); ++index) {
      most = std::max(most, rising_sequences_between(deck_at(index - 1), deck_at(index)));
    }
    return rising_sequences_between(start_, deck_at(0)) > (zeroth ? most : 2 * most);
  }

  void name_cards() {
    const bool by_place = table_.drops() || chained_;
    for (std::size_t card = 0; card < shape_.cards; ++card) {
      shape_.names.push_back(by_place ? std::to_string(card + 1)
                                      : table_.kinds()[start_[card]].text);
      shape_.first_alike.push_back(by_place ? static_cast<std::uint16_t>(card)
                                            : places_[start_[card]][0]);
    }
  }

  void convert(DeckBatch& batch) {
    std::size_t kept = 0;
    const bool as_written = !renumbers_ && !chained_ && !skip_first_ && !table_.drops() &&
                            batch_.numbers.empty() && !shape_.tally;
    for (std::size_t index = 0; !as_written && index < batch_.lines.size(); ++index) {
      const Cards deck = deck_at(index);
      const bool broken =
          !batch_.numbers.empty() && follows_a_break(batch_.numbers[index], batch_.lines[index]);
      if (shape_.tally && batch_.counts[index] == 0) continue;
      if (shape_.tally) batch.counts.push_back(batch_.counts[index]);
      if (table_.drops()) {
        number_drops(deck, batch);
      } else if (renumbers_) {
        number_by_start(deck);
      }
      if (chained_) number_by_previous(deck);
      if (std::exchange(skip_first_, false) || (broken && chained_)) continue;
      if (kept < index) std::ranges::copy(deck, deck_at(kept).begin());
      batch_.lines[kept++] = batch_.lines[index];
    }
    if (!as_written) {
      batch_.lines.resize(kept);
      batch_.cards.resize(kept * shape_.shown);
    }
    batch.cards.swap(batch_.cards);
    batch.lines.swap(batch_.lines);
  }

  bool follows_a_break(std::optional<std::int64_t> number, std::int64_t line) {
    const auto previous = std::exchange(previous_number_, number);
    if (!number || !previous || *number == *previous + 1) return false;
    if (*number <= *previous && !chained_) return false;
    if (breaks_++ > 0) return true;
    first_break_ = *number <= *previous
                       ? fmt::format("the count goes from {} to {}", *previous, *number)
                   : *number == *previous + 2
                       ? fmt::format("state {} is missing", *previous + 1)
                       : fmt::format("states {} to {} are missing", *previous + 1, *number - 1);
    first_break_ += fmt::format(" before line {}", line);
    return true;
  }

  void number_drops(Cards deck, DeckBatch& batch) {
    scratch_.assign(table_.kinds().size() + 1, 0);
    for (const std::uint16_t packet : deck) ++scratch_[packet + 1];
    if (shape_.drops) batch.cuts.push_back(scratch_[1]);
    std::partial_sum(scratch_.begin(), scratch_.end(), scratch_.begin());
    for (std::uint16_t& card : deck) card = scratch_[card]++;
  }

  void number_by_start(Cards deck) {
    scratch_.assign(places_.size(), 0);
    for (std::uint16_t& card : deck) card = places_[card][scratch_[card]++];
  }

  void number_by_previous(Cards deck) {
    if (previous_places_.empty()) {
      previous_places_.resize(deck.size());
      std::iota(previous_places_.begin(), previous_places_.end(), std::uint16_t{0});
    }
    for (std::size_t place = 0; place < deck.size(); ++place) {
      deck[place] = std::exchange(previous_places_[deck[place]], static_cast<std::uint16_t>(place));
    }
  }

  [[nodiscard]] std::string assumptions() const {
    const std::string_view end =
        options_.bottom_first ? "bottom first" : "top first (or give --bottom-first)";
    if (table_.drops()) return fmt::format("Assumed: the drops are written {}.", end);
    const bool sorted = options_.start.empty() || options_.start == "sorted";
    const std::string_view start =
        !sorted || (chained_ && !start_note_.empty()) ? "the start order was as given"
        : written_.from_list() ? "the start order was the deck list's (--start)"
                               : "the start order was sorted (--start)";
    return fmt::format("Assumed: {}; decks are written {}; {}; {}.", start, end,
                       options_.inverse ? "entry i is where card i went"
                                        : "entry i is the card in place i (--inverse)",
                       chained_ ? "each deck was shuffled from the one before"
                                : "each shuffle began from the start order (--chained)");
  }

  ReadOptions options_;
  WrittenDecks written_;
  const CardTable& table_;
  LogShape shape_;
  WrittenBatch batch_;
  /// Whether batch_ is read and not yet handed out.
  bool waiting_ = false;
  std::int64_t decks_ = 0;

  Kinds start_;
  /// For each kind, where its cards lie at the start.
  std::vector<std::vector<std::uint16_t>> places_;
  bool renumbers_ = false;
  bool skip_first_ = false;
  std::string start_note_;

  bool chained_ = false;
  std::vector<std::uint16_t> previous_places_;
  std::optional<std::int64_t> previous_number_;
  std::int64_t breaks_ = 0;
  std::string first_break_;
  std::vector<std::uint16_t> scratch_;
};
}  // namespace
}  // namespace riffle::logs

namespace riffle {
std::unique_ptr<DeckStream> open_log(logs::ByteSource source, const ReadOptions& options,
                                     const Context& context) {
  return std::make_unique<logs::LogStream>(std::move(source), options, context);
}

std::unique_ptr<DeckStream> open_log(const std::string& path, const ReadOptions& options,
                                     const Context& context) {
  return open_log(path == "-" ? logs::standard_input_bytes() : logs::file_bytes(path), options,
                  context);
}

std::unique_ptr<DeckStream> open_log(std::istream& input, std::string_view name,
                                     const ReadOptions& options, const Context& context) {
  return open_log(logs::stream_bytes(input, name), options, context);
}
}  // namespace riffle
