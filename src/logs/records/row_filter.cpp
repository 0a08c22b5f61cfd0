#include "logs/records/row_filter.hpp"

#include <algorithm>
#include <utility>

#include "base/text/strings.hpp"
#include "logs/records/roles.hpp"
#include "logs/records/scores.hpp"

namespace riffle::logs {
namespace {
constexpr std::size_t texts_named = 3;

bool is_summary(const Record& record) {
  const auto first =
      std::ranges::find_if(record.tokens, [](const Token& token) { return token.key != 0; });
  return first != record.tokens.end() && first->kind() == TokenKind::name &&
         first->text.size() <= 12 && record.tokens.size() > 1 && names_a_summary(first->text);
}

/// Whether a record would be a deck if it were split at other separators than the rest are.
bool hides_a_deck(const Record& record, const RowFilter& filter) {
  constexpr std::size_t telling_cards = 3;
  constexpr std::size_t bytes_a_card = 40;
  const std::size_t size = filter.typical.familiar;
  if (size < telling_cards) return false;
  Tokens cards;
  std::size_t others = 0;
  for (const Token& token : record.tokens) {
    if (cards.size() + others > 4 * size) break;
    const std::string_view start = std::string_view(token.text).substr(0, size * bytes_a_card);
    for (const std::string_view part : split(start, " \t,;|[]()'\"->/")) {
      if (part.empty()) continue;
      Token card = make_token(part, token.line);
      const bool too_large = card.kind() == TokenKind::number && value_of(card.key) > size;
      const bool any_name =
          card.kind() == TokenKind::name && filter.alphabet == Alphabet::any_names;
      if (filter.is_familiar(card.key) && !too_large && !any_name) {
        cards.push_back(std::move(card));
      } else {
        ++others;
      }
    }
  }
  return cards.size() >= std::max(telling_cards, size - size / 4) && cards.size() > 2 * others &&
         (record.count || !counts_up(cards));
}
}  // namespace

std::string field_of(const Record& record) {
  constexpr int most_lists = 4;
  std::string field = skeleton(record.label);
  if (record.list > 0) field += static_cast<char>('0' + std::min(record.list, most_lists));
  return field;
}

bool RowFilter::wants(const Record& record) const {
  if (!only_field.empty()) return lowercase(record.label).find(only_field) != std::string::npos;
  return dropped_fields.empty() || !dropped_fields.contains(field_of(record));
}

bool RowFilter::is_familiar(Key key) const {
  const TokenKind kind = kind_of(key);
  if (alphabet == Alphabet::numbers) return kind == TokenKind::number;
  if (alphabet == Alphabet::playing_cards) {
    return kind == TokenKind::playing_card || kind == TokenKind::joker;
  }
  return kind != TokenKind::empty && names.contains(key) == (alphabet == Alphabet::recurring_names);
}

RowFilter::Profile RowFilter::profile(const Record& record) const {
  Profile counts;
  for (const Token& token : record.tokens) {
    if (token.kind() == TokenKind::empty) continue;
    ++(is_familiar(token.key) ? counts.familiar : counts.other);
    counts.has_null = counts.has_null || token.kind() == TokenKind::null;
  }
  return counts;
}

bool RowFilter::is_text(const Record& record) const {
  const Profile counts = profile(record);
  if (counts.other == 0 || (counts.has_null && counts.other <= width() &&
                            (counts.familiar > 0 || record.tokens.size() == 1 ||
                             record.tokens.back().kind() == TokenKind::null))) {
    return false;
  }
  const bool same_width = counts.familiar + counts.other == width();
  if (headless && same_width) return false;
  const auto [fewer, more] = std::minmax(counts.other, typical.other);
  if (counts.familiar > 0 && 4 * (more - fewer) <= typical.other) return false;
  const bool unlike =
      2 * counts.familiar <= typical.familiar || (counts.other >= counts.familiar && !same_width);
  return unlike && !hides_a_deck(record, *this);
}

RecordStream FilteredRecords::pass(RecordStream source) {
  // Text that is a footer if no cards follow it.
  Records held;
  while (Record* record = source.next()) {
    const Verdict verdict = judge(*record);
    if (verdict == Verdict::doubtful) held.emplace_back(std::move(*record)).at_rest = false;
    if (verdict != Verdict::cards && held.size() <= scores::longest_footer) continue;
    for (Record& text : held) co_yield hand_out(text);
    held.clear();
    if (verdict == Verdict::cards) co_yield hand_out(*record);
  }
  if (std::ranges::any_of(held, [this](const Record& text) { return may_be_a_deck(text); })) {
    for (Record& text : held) co_yield hand_out(text);
  } else {
    for (const Record& text : held) leave_out(text);
  }
}

FilteredRecords::Verdict FilteredRecords::judge(const Record& record) {
  refuse_elision(record, name_);
  if (!record.comment && !filter_.wants(record)) {
    if (other_fields_++ == 0) {
      first_other_field_ = {record.label.empty() ? record.shown() : record.label, 0, record.line};
    }
    return Verdict::left_out;
  }
  const bool header = (record.line == filter_.header_line && header_.empty()) ||
                      (!record.text.empty() && record.text == filter_.repeated_header);
  if (!record.comment && !header && record.line >= filter_.header_line) {
    if (!filter_.is_text(record))
      return begun_ && is_summary(record) ? Verdict::doubtful : Verdict::cards;
    if (begun_ && !filter_.headings.contains(skeleton(record.shown()))) return Verdict::doubtful;
  }
  const bool fits = record.tokens.size() + 1 >= filter_.width() && filter_.header_line == 0;
  if (!begun_ && !record.comment && (header || fits)) header_ = record.tokens;
  leave_out(record);
  return Verdict::left_out;
}

void FilteredRecords::leave_out(const Record& record) {
  latest_text_ = {record.shown(), 0, record.line};
  if (texts_++ < static_cast<std::int64_t>(texts_named)) first_texts_.push_back(latest_text_);
  gap_ = true;
  heading_ = heading_ || !record.comment;
  if (const auto number = heading_number(latest_text_.text)) number_ = number;
}

Record& FilteredRecords::hand_out(Record& record) {
  begun_ = true;
  if (gap_) record.heading = latest_text_.text;
  record.after_gap = std::exchange(gap_, false) || record.after_gap;
  record.after_heading = std::exchange(heading_, false);
  if (const auto number = std::exchange(number_, std::nullopt)) {
    // A heading numbers the deck; a label beneath it may number only a card.
    if (!record.number || record.tokens.size() == 1) record.number = number;
  }
  if (first_label_.text.empty()) {
    first_label_ = {record.aside.empty() ? record.label : record.aside, 0, record.line};
  }
  return record;
}

bool FilteredRecords::may_be_a_deck(const Record& record) const {
  const std::size_t size = record.tokens.size();
  const bool deck_sized = (size > 2 && size == filter_.width()) || size > scores::longest_remark;
  return !is_summary(record) && (deck_sized || reports_a_failure(record.shown()));
}

std::vector<std::string> FilteredRecords::notes() const {
  std::vector<std::string> notes;
  if (texts_ > 0) {
    std::vector<std::string> lines;
    for (const Token& text : first_texts_) {
      lines.push_back(fmt::format("line {} ({})", text.line, in_quotes(text.text)));
    }
    if (texts_ > std::ssize(lines)) {
      lines.push_back(fmt::format("{} more, up to line {}", with_commas(texts_ - std::ssize(lines)),
                                  latest_text_.line));
    }
    notes.push_back(
        fmt::format("Left out as a title, header or comment: {}.", listed(lines, "and")));
  }
  if (other_fields_ > 0) {
    notes.push_back(fmt::format(
        "Left out {} under other labels, such as {} on line {}; --field chooses the label.",
        counted(other_fields_, "list"), in_quotes(first_other_field_.text),
        first_other_field_.line));
  }
  if (!first_label_.text.empty()) {
    notes.push_back(
        fmt::format("Text beside the cards, such as {} on line {}, is taken for labels.",
                    in_quotes(first_label_.text), first_label_.line));
  }
  return notes;
}
}  // namespace riffle::logs
