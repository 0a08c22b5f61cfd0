#include "logs/written_decks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "base/text/strings.hpp"
#include "logs/false_decks.hpp"
#include "logs/records/limits.hpp"
#include "logs/records/playing_card.hpp"
#include "logs/sorted_hands.hpp"

namespace riffle::logs {
namespace {
constexpr std::size_t batch_cards = 1 << 16;

void require_choice(const std::string& value, std::string_view option,
                    const std::vector<std::string>& choices) {
  if (value.empty() || std::ranges::find(choices, value) != choices.end()) return;
  throw InvalidInput(fmt::format("{} must be {}, not {}{}", option, listed(choices),
                                 in_quotes(value), did_you_mean(value, choices)));
}

Given checked(const ReadOptions& options, const std::string& name) {
  require_choice(options.layout, "--layout", {"rows", "columns", "blocks", "long"});
  require_choice(options.notation, "--notation", {"numbers", "playing-cards", "names", "drops"});
  require_in_range(options.labels.value_or(0), 0, INT32_MAX, "--labels");
  require_in_range(options.count_from.value_or(0), 0, INT32_MAX, "--count-from");
  require_in_range(options.skip.value_or(0), 0, INT64_MAX, "--skip");
  if (options.replace &&
      (options.deck.empty() || (!options.layout.empty() && options.layout != "rows")))
    throw InvalidInput(
        "--replace needs --deck, to say what the cards were drawn from, and reads rows");
  return {options, read_stated_deck(options.deck), name};
}

Dialect dialect_after_skip(TextReader& text, const Given& given) {
  std::int64_t skipped = 0;
  while (skipped < given.options.skip && text.take_line()) ++skipped;
  Dialect dialect = guess_dialect(text, given);
  if (skipped > 0)
    dialect.notes.push_back(
        fmt::format("Left out by --skip: the first {}.", counted(skipped, "line")));
  return dialect;
}

/// Whether the decks' numbers count them, rather than being seeds or times.
bool numbers_count(const Records& decks) {
  std::size_t by_one = 0;
  for (std::size_t i = 1; i < decks.size(); ++i) {
    const auto& before = decks[i - 1].number;
    const auto& after = decks[i].number;
    by_one += before && after && *after == *before + 1 ? 1 : 0;
  }
  return by_one > 0 && 2 * by_one + 1 >= decks.size();
}
}  // namespace

WrittenDecks::WrittenDecks(ByteSource source, const ReadOptions& options, const Context& context)
    : text_(std::move(source), options.encoding, context, options.lines),
      given_(checked(options, text_.name())),
      dialect_(dialect_after_skip(text_, given_)),
      records_(dialect_.filter, text_.name()),
      decks_(open_decks(records_.pass(open_records(text_, dialect_.syntax)), dialect_.layout,
                        text_.name())) {
  const std::string start(text_.window().substr(0, batch_cards));
  const std::int64_t first_line = text_.line();
  Records read;
  for (std::size_t cells = 0; Record* deck = cells < batch_cards ? decks_.next() : nullptr;) {
    cells += deck->tokens.size() + 16;
    read.push_back(std::move(*deck));
  }
  if (read.empty()) throw InvalidInput(fmt::format("{} holds no decks", text_.name()));
  at_rest_ = read.back().at_rest;
  if (!read[0].count && !options.replace)
    roles_ = DeckRoles(read, dialect_.filter.header_line > 0, options);
  Records decks;
  for (Record& deck : read) {
    if (roles_.is_shuffle(deck)) decks.push_back(std::move(deck));
  }
  if (decks.empty())
    throw InvalidInput(fmt::format("{} holds only sorted decks; leave out --header", text_.name()));
  refuse_non_decks(decks, start, first_line, given_);
  table_.emplace(decks, dialect_.allowances, given_);
  numbered_ = numbers_count(decks);
  for (const Record& deck : decks) add(deck, first_);
  judge_order(decks);
  if (const auto doubt = doubt_about_counts(decks, *table_, start, first_line, given_))
    doubts_.push_back(*doubt);
  if (const auto first = table_->first_number();
      first && !numbered_ && !options.replace && roles_.is_settled()) {
    plain_ = PlainNumbers::make(dialect_, *first, table_->cards(), table_->shown());
  }
}

void WrittenDecks::judge_order(const Records& decks) {
  const bool hands = table_->shown() < table_->cards();
  if (dialect_.syntax.form == Syntax::Form::bridge) {
    unordered_hand_ = ranks_in_suit;
    return;
  }
  const ReadOptions& options = given_.options;
  if (!options.chained && !options.inverse && !table_->drops())
    unordered_hand_ = sorted_hand_size(decks, hands);
  if (options.unordered && hands && unordered_hand_ == 0) unordered_hand_ = table_->shown();
  if (unordered_hand_ == 0) {
    doubts_ = find_doubts(decks, dialect_, *table_, options);
    return;
  }
  dialect_.notes.push_back(
      fmt::format("Each hand of {} is {}tested as a set, with no order inside it.", unordered_hand_,
                  options.unordered ? "" : "written in sorted order, so it is "));
}

void WrittenDecks::add(const Record& deck, WrittenBatch& batch) {
  try {
    table_->identify(deck, batch.cards);
  } catch (const InvalidInput& fault) {
    // With one card a line, a misspelt card at either end of the log passes for a title.
    const Token& text = records_.latest_text();
    const bool beside = !deck.tokens.empty() && deck.tokens.size() < table_->shown() &&
                        deck.line != deck.tokens.back().line && !text.text.empty() &&
                        (text.line + 1 == deck.line || text.line == deck.tokens.back().line + 1);
    if (!beside) throw;
    throw InvalidInput(fmt::format("{}. Line {}, {}, was not taken for a card", fault.what(),
                                   text.line, in_quotes(text.text)));
  }
  batch.lines.push_back(deck.line);
  if (numbered_) batch.numbers.push_back(deck.number);
  if (!deck.count) return;
  batch.counts.push_back(*deck.count);
  if ((counted_ += *deck.count) > limits::tally_decks)
    refuse_at<LimitExceeded>(text_.name(), deck.line, "the counts pass the limit of {} decks",
                             with_commas(limits::tally_decks));
}

bool WrittenDecks::next(WrittenBatch& batch) {
  if (!first_.lines.empty()) {
    batch = std::exchange(first_, {});
    return true;
  }
  batch.cards.clear();
  batch.lines.clear();
  batch.numbers.clear();
  batch.counts.clear();
  const std::size_t most = batch_cards / table_->shown();
  while (batch.lines.size() < most) {
    if (plain_ && at_rest_ &&
        !plain_->read(text_, most - batch.lines.size(), batch.cards, batch.lines))
      break;
    const Record* deck = batch.lines.size() < most ? decks_.next() : nullptr;
    if (deck == nullptr) break;
    at_rest_ = deck->at_rest;
    if (roles_.is_shuffle(*deck)) add(*deck, batch);
  }
  return !batch.lines.empty();
}

std::vector<std::string> WrittenDecks::notes() const {
  std::vector<std::string> notes = dialect_.notes;
  notes.push_back(table_->note());
  notes.insert(notes.end(), given_.deck.notes.begin(), given_.deck.notes.end());
  if (!text_.guessed_encoding().empty()) {
    notes.push_back(fmt::format("The text is read as {}.", text_.guessed_encoding()));
  }
  if (!roles_.note().empty()) notes.push_back(roles_.note());
  for (std::string& note : records_.notes()) notes.push_back(std::move(note));
  return notes;
}
}  // namespace riffle::logs
