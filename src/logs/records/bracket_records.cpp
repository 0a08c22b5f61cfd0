#include <algorithm>
#include <map>
#include <utility>

#include "base/text/strings.hpp"
#include "logs/records/brackets.hpp"
#include "logs/records/limits.hpp"
#include "logs/records/roles.hpp"

namespace riffle::logs {
namespace {
constexpr std::size_t most_card_fields = 16;
constexpr std::size_t longest_label = 200;

/// Each innermost list becomes a record as soon as it closes, so memory does not grow with the
/// lists around it. frames_[0] is the current line, outside all brackets.
class BracketRecords {
 public:
  BracketRecords(TextReader& text, const Syntax& syntax) : text_(text), syntax_(syntax) {}

  /// Null at the end. The record lasts until the next call.
  Record* next() {
    // The latest list in an object waits for the fields after it.
    const auto must_wait = [&] { return std::ranges::count(frames_, '{', &Frame::bracket) > 0; };
    while (!ended_ && (ready_.empty() || (ready_.size() == 1 && must_wait()))) step();
    if (ready_.empty()) return nullptr;
    current_ = std::move(ready_.front());
    ready_.erase(ready_.begin());
    current_.at_rest = ready_.empty() && at_line_start_ && heading_.empty();
    return &current_;
  }

 private:
  void step() {
    if (std::exchange(at_line_start_, false) && take_comment()) return;
    const Lexeme::Type previous = lexeme_.type;
    read_lexeme(text_, lexeme_);
    switch (lexeme_.type) {
      case Lexeme::Type::word:
      case Lexeme::Type::quoted:
        if (previous == Lexeme::Type::close) drop_prefix();
        add(make_token(lexeme_.text, lexeme_.line),
            previous == Lexeme::Type::word && lexeme_.type == Lexeme::Type::word);
        break;
      case Lexeme::Type::comma:
        part();
        break;
      case Lexeme::Type::assign:
        assign();
        break;
      case Lexeme::Type::open:
        open(previous == Lexeme::Type::word);
        break;
      case Lexeme::Type::close:
        close();
        break;
      case Lexeme::Type::line_end:
        if (frames_.size() == 1) end_line();
        break;
      case Lexeme::Type::end:
        end_text();
        break;
    }
  }

  /// What stands in brackets just before a card may only introduce it, as PHP's string(3) "Fog"
  /// does, or the "[info]" that begins a line.
  void drop_prefix() {
    Frame& frame = frames_.back();
    if (frame.items.empty() || !lexeme_.after_space) return;
    if (frames_.size() == 1 && std::ranges::all_of(frame.items, &Frame::Item::bracketed)) {
      // R's "[26]" must still show that the line only goes on from the last.
      Token& last = frame.items.back().token;
      if (last.kind() != TokenKind::number) return take_line_label();
      last = make_token("[" + last.text + "]", last.line);
    } else if (lexeme_.type == Lexeme::Type::quoted && frame.items.back().bracketed) {
      frame.key = std::move(frame.items.back().key);
      frame.items.pop_back();
    }
  }

  bool take_comment() {
    // Julia's logger begins a line with a bracket that never closes.
    if (text_.peek(6) == ':' && text_.window().starts_with("[ Info:")) text_.pass(1);
    if (std::string_view("#/%-+=*_>`").find(text_.peek()) == std::string_view::npos) return false;
    const auto line = text_.peek_line();
    if (!line || !is_comment(*line)) return false;
    ready_.push_back({.line = text_.line(),
                      .text = std::string(line->substr(0, longest_label)),
                      .comment = true});
    text_.take_line();
    at_line_start_ = true;
    return true;
  }

  void add(Token token, bool continues) {
    Frame& frame = frames_.back();
    if (syntax_.keys_are_cards && !frame.key.empty())
      token = make_token(std::exchange(frame.key, {}), token.line);
    frame.items.push_back({std::move(token), std::exchange(frame.key, {}), continues});
    require_few_cells(frame.items.size(), text_);
  }

  void part() {
    Frame& frame = frames_.back();
    // MATLAB and Julia part a matrix's rows with semicolons.
    if (lexeme_.text == ";" && frame.bracket == '[' && !frame.has_commas &&
        frame.items.size() > 1) {
      emit(frame);
      frame.line = lexeme_.line;
    } else {
      frame.has_commas = true;
    }
  }

  void assign() {
    Frame& frame = frames_.back();
    if (frames_.size() == 1) {
      take_line_label();
    } else if (frame.bracket == '[' && !frame.items.empty() && frame.items.back().continues &&
               lexeme_.text == ":" && text_.peek() == ' ') {
      // A key is one word, so this colon is inside a name, as in "Act Two: Dawn".
      lexeme_.type = Lexeme::Type::word;
    } else if (!frame.items.empty() && frame.items.back().key.empty()) {
      frame.key = std::move(frame.items.back().token.text);
      frame.items.pop_back();
    }
  }

  void take_line_label() {
    for (const Frame::Item& item : frames_[0].items) {
      if (label_.size() < longest_label)
        label_.append(label_.empty() ? "" : " ") += item.token.text;
    }
    frames_[0].items.clear();
    frames_[0].has_commas = false;
  }

  void open(bool after_word) {
    if (frames_.size() > limits::log_nesting) {
      refuse_at<LimitExceeded>(text_.name(), lexeme_.line,
                               "brackets are nested past the limit of {} levels",
                               limits::log_nesting);
    }
    Frame& parent = frames_.back();
    const bool called = after_word && is_letter(parent.items.back().token.text[0]) &&
                        (!lexeme_.after_space || lexeme_.text == "{");
    if (called) {
      parent.key = std::move(parent.items.back().key);
      parent.items.pop_back();
    }
    frames_.push_back({.line = lexeme_.line,
                       .bracket = lexeme_.text[0],
                       .called = called,
                       .after_word = after_word && !called});
  }

  void close() {
    if (frames_.size() == 1) return take_line_label();
    Frame& frame = frames_.back();
    frame.settle();
    const std::size_t count = frame.items.size();
    // PHP prints "[0] => 7", Lua "[1] = 7", and Node "[length]: 52".
    const bool key = count == 1 && frame.bracket == '[' && frames_.size() > 2 &&
                     (text_.peek() == ':' || text_.peek() == '=' || text_.peek(1) == '=');
    if (key) frames_[frames_.size() - 2].has_commas = true;
    const bool in_name =
        frame.after_word && frame.bracket == '(' && frames_.size() > 2 && count == 1;
    const bool wrapper =
        count == 1 && frame.items[0].key.empty() &&
        (key || in_name || (frame.called && frame.bracket == '(') || frames_.size() == 2);
    const bool whole_cards = std::ranges::all_of(frame.items, [](const Frame::Item& item) {
      return item.key.empty() && item.token.kind() == TokenKind::playing_card;
    });
    const bool compound =
        frame.card_depth < syntax_.card_depth && count <= most_card_fields && !whole_cards;
    if (!frame.outer && (wrapper || compound)) {
      Token card = frame.as_card();
      const int depth = frame.card_depth + (wrapper ? 0 : 1);
      frames_.pop_back();
      frames_.back().card_depth = std::max(frames_.back().card_depth, depth);
      add(std::move(card), in_name);
      frames_.back().items.back().bracketed = true;
      return;
    }
    if (frame.outer) {
      leave_labels(frame);
      if (!ready_.empty()) ready_.back().aside += std::exchange(aside_, {});
      gap_ = true;
    } else {
      emit(frame);
    }
    frames_.pop_back();
    frames_.back().outer = true;
    frames_.back().key.clear();
    if (frames_.size() > 1) return;
    ++lists_on_line_;
    has_lists_ = true;
    if (text_.peek() == '\n') step();
  }

  /// Drops the items that stand beside lists, unless they take the place of a list.
  void leave_labels(Frame& frame) {
    const auto is_loose = [](const Frame::Item& item) { return item.key.empty(); };
    const auto is_hole = [&](const Frame::Item& item) {
      const std::string& text = item.token.text;
      return text.starts_with("...") || text == "…" ||
             (item.token.kind() == TokenKind::null &&
              (item.key.empty() ? frame.bracket == '[' : is_digit(item.key[0])));
    };
    if (std::ranges::any_of(frame.items, is_hole) ||
        (frame.bracket == '[' && std::ranges::count_if(frame.items, is_loose) > 3)) {
      ready_.push_back({.line = frame.items[0].token.line, .list = lists_on_line_ + 1});
      frame.move_into(ready_.back());
    }
    for (const Frame::Item& item : frame.items) {
      if (aside_.size() < longest_label)
        aside_ = trimmed(aside_ + " " + item.key + " " + item.token.text);
      const bool counts = item.key.empty() || role_of(item.key) == Role::deck;
      if (counts && !number_ && item.token.kind() == TokenKind::number)
        number_ = number_in(item.token);
    }
    frame.items.clear();
  }

  void emit(Frame& frame) {
    take_line_label();
    if (label_.empty()) label_ = heading_;
    heading_.clear();
    Record record{.line = frame.line, .label = label_, .list = lists_on_line_ + 1};
    number_.reset();
    for (std::size_t level = 1; level + 1 < frames_.size(); ++level) {
      leave_labels(frames_[level]);
      if (!frames_[level].key.empty()) record.label = frames_[level].key;
    }
    record.number = heading_number(record.label);
    if (!record.number) record.number = number_;
    record.aside = std::exchange(aside_, {});
    record.after_gap = std::exchange(gap_, false);
    frame.move_into(record);
    align_keys(record);
    ready_.push_back(std::move(record));
  }

  /// Objects with the same keys give their values in the same order.
  void align_keys(Record& record) {
    if (record.keys.empty() || record.keys == keys_) return;
    std::map<std::string_view, Token*> by_key;
    for (std::size_t i = 0; i < record.keys.size(); ++i) by_key[record.keys[i]] = &record.tokens[i];
    Tokens aligned;
    for (const std::string& key : keys_) {
      if (const auto node = by_key.extract(key)) aligned.push_back(*node.mapped());
    }
    if (aligned.size() != record.tokens.size() || aligned.size() != keys_.size()) {
      keys_ = record.keys;
      return;
    }
    record.reordered = true;
    record.tokens = std::move(aligned);
    record.keys = keys_;
  }

  void end_line() {
    Frame& frame = frames_[0];
    frame.settle();
    if (frame.outer) {
      if (frame.items.size() > 1) {
        ready_.push_back(
            {.line = frame.items[0].token.line, .label = "rest of the line", .aside = label_});
        frame.move_into(ready_.back());
      } else if (!frame.items.empty()) {
        aside_ = frame.items[0].token.text;
      }
    } else if (!frame.items.empty()) {
      ready_.push_back({.line = frame.items[0].token.line,
                        .label = label_,
                        .number = heading_number(label_),
                        .after_gap = std::exchange(gap_, false)});
      frame.move_into(ready_.back());
      heading_.clear();
    } else if (!label_.empty()) {
      ready_.push_back({.line = lexeme_.line, .text = label_, .comment = true});
      heading_ = label_;
    } else {
      gap_ = true;
    }
    frame = {};
    label_.clear();
    lists_on_line_ = 0;
    at_line_start_ = true;
  }

  void end_text() {
    if (frames_.size() > 1) {
      const bool last_deck = has_lists_ && frames_.size() == 2 && !frames_[1].outer;
      refuse_at(text_.name(), frames_.back().line,
                "the '{}' here never closes, so the log is cut short; {}", frames_.back().bracket,
                last_deck ? "if your program wrote it, this may be the bug that you are looking for"
                          : "if the bracket is other output, give --lines with text that only the "
                            "decks' lines hold");
    }
    end_line();
    ended_ = true;
  }

  TextReader& text_;
  const Syntax& syntax_;
  Lexeme lexeme_;
  std::vector<Frame> frames_{1};
  Records ready_;
  Record current_;
  /// The text on this line before its lists; and such text that had a line to itself.
  std::string label_;
  std::string heading_;
  std::string aside_;
  std::optional<std::int64_t> number_;
  std::vector<std::string> keys_;
  int lists_on_line_ = 0;
  bool at_line_start_ = true;
  bool has_lists_ = false;
  bool gap_ = false;
  bool ended_ = false;
};
}  // namespace

RecordStream bracket_records(TextReader& text, Syntax syntax) {
  BracketRecords brackets(text, syntax);
  while (Record* record = brackets.next()) co_yield *record;
}
}  // namespace riffle::logs
