#include <algorithm>
#include <exception>
#include <utility>

#include "base/text/strings.hpp"
#include "logs/guess/survey.hpp"
#include "logs/records/formats.hpp"
#include "logs/records/limits.hpp"

namespace riffle::logs {
namespace {
using Form = Syntax::Form;

constexpr std::size_t sampled_row_cells = 3 * limits::log_cards;

/// The leeway of a syntax; of two that make equally good decks of names, the likelier wins.
Allowances leeway_of(double names) {
  return {.hands = 1, .least_drops = scores::least_drops, .lone_deck = true, .names = names};
}

/// Whether whole lines would be names that are really lists of cards.
bool lines_hold_lists(const Records& records) {
  std::size_t lines = 0;
  std::size_t lists = 0;
  for (const Record& record : records) {
    if (record.comment || ++lines > scores::tried_rows) continue;
    const Token& token = record.tokens[0];
    if (token.kind() != TokenKind::name) continue;
    auto parts =
        split(std::string_view(token.text).substr(0, scores::longest_name), " \t,;|[]()'\"");
    std::erase(parts, "");
    const auto cards = std::ranges::count_if(parts, [](std::string_view part) {
      const TokenKind kind = make_token(part, 0).kind();
      return kind == TokenKind::number || kind == TokenKind::playing_card;
    });
    const bool parted =
        token.text.find_first_of(",;|\t") != std::string::npos || holds(token.text, "  ");
    const bool spelt = parts.size() == 1 && std::ranges::all_of(token.text, is_letter);
    const std::size_t longest = spelt ? scores::longest_word : scores::longest_name;
    const bool several = (cards > 1 && 2 * cards >= std::ssize(parts)) ||
                         std::set(parts.begin(), parts.end()).size() + 1 < parts.size();
    lists += parted || several || token.text.size() > longest ? 1 : 0;
  }
  return 2 * lists > std::min(lines, scores::tried_rows);
}

/// A long row outweighs a short title and footer.
bool has_several_tokens_a_line(const Records& records) {
  std::size_t tokens = 0;
  for (const Record& record : records) tokens += record.tokens.size();
  return commonest_width(records) > 1 || tokens > 2 * records.size();
}

/// "4.50e+01" is one, and so is "12:30:05".
std::size_t count_numerals(std::string_view text) {
  std::size_t count = 0;
  bool inside = false;
  for (const char letter : text) {
    count += is_digit(letter) && !inside ? 1 : 0;
    inside = is_digit(letter) ||
             (inside && (letter == '.' || letter == 'e' || letter == '+' || letter == ':'));
  }
  return count;
}

class SyntaxSearch {
 public:
  SyntaxSearch(TextReader& text, const Given& given)
      : text_(text), options_(given.options), survey_{given} {
    look_ahead();
  }

  Dialect run() {
    if (trimmed(start_).empty() && complete_) {
      throw InvalidInput(options_.lines.empty()
                             ? fmt::format("{} is empty: it holds no decks", text_.name())
                             : fmt::format("no line of {} holds {}, the text of --lines",
                                           text_.name(), in_quotes(options_.lines)));
    }
    if (options_.separator.empty() && holds_bridge_deals(start_.substr(0, 1 << 16))) {
      return {.syntax = {Form::bridge},
              .filter = {.alphabet = Alphabet::playing_cards, .typical = {52}},
              .allowances = leeway_of(1),
              .notes = {"Each deal is the hands of North, East, South and West, with no order "
                        "inside a hand. A board played at several tables counts once, and a deal "
                        "that shows fewer than three hands is left out."}};
    }
    refuse_by_marks(start_, text_);
    if (const auto tally = try_tally()) return *tally;
    if (options_.separator.empty() && numbers_its_places(start_.substr(0, 1 << 14))) {
      text_.edit_lines(without_places);
      look_ahead();
    }
    try_separators();
    if (survey_.score < scores::good) {
      refuse_stand_ins(take_sample({.separator = ",;|[]", .labelled = true}).records,
                       survey_.given);
      if (survey_.counts_line > 0)
        refuse_at(text_.name(), survey_.counts_line, "{}", counts_of_cards);
    }
    // Text that breaks off is better explained by that than by a poor reading of it.
    if (failure_ && survey_.score < scores::poor) std::rethrow_exception(failure_);
    if (survey_.score == 0) refuse();
    return survey_.dialect;
  }

 private:
  std::optional<Dialect> try_tally() {
    if (!options_.tally && (options_.labels || options_.replace || !options_.layout.empty() ||
                            !options_.field.empty()))
      return std::nullopt;
    Survey tallies{survey_.given};
    bool plain = false;
    for (const Form form : {Form::count_first, Form::count_last, Form::count_beside}) {
      // A few lines rule out most logs.
      if (!options_.tally &&
          !is_plain_tally(take_sample({.form = form}, scores::tried_rows).records, start_, form, 0))
        continue;
      const Sample sample = take_sample({.form = form}, scores::tried_tally_entries);
      tallies.examine_packed_cells(sample);
      const double orders =
          count_orders(std::max(tallies.shown, survey_.given.deck.cards), tallies.shown);
      if (tallies.dialect.syntax.form == form)
        plain = is_plain_tally(sample.records, start_, form, orders);
    }
    failure_ = nullptr;
    if (options_.tally ? tallies.score > 0 : plain && tallies.score >= scores::tally)
      return tallies.dialect;
    if (!options_.tally) return std::nullopt;
    refuse_at(text_.name(), text_.line(),
              "found no tally; write a deck and its count on each line, as in '3 1 2: 17'");
  }

  /// A megabyte; or more for a table so wide that this shows too few of its rows.
  void look_ahead() {
    std::size_t lines = 0;
    for (std::size_t seen = 0; !complete_; complete_ = !text_.extend()) {
      const std::string_view window = text_.window();
      lines += std::ranges::count(window.substr(std::exchange(seen, window.size())), '\n');
      const bool bracketed = window.substr(0, 100).find_first_of("[{") != std::string_view::npos;
      const bool enough = bracketed || lines >= scores::least_sampled_records;
      if (window.size() > (enough ? scores::sampled_bytes : limits::log_line_bytes)) break;
    }
    start_ = text_.window();
    if (!complete_ && lines >= scores::least_sampled_records)
      start_ = start_.substr(0, start_.rfind('\n') + 1);
  }

  [[nodiscard]] bool has(std::string_view text) const { return holds(start_, text); }

  Sample take_sample(const Syntax& syntax, std::size_t most = scores::sampled_records) {
    Sample sample{syntax};
    TextReader text(start_, text_.name(), text_.line());
    RecordStream source = open_records(text, syntax);
    std::size_t cells = 0;
    bool cut_short = false;
    bool passed_cells = false;
    try {
      for (Record* record = nullptr; !cut_short && (record = source.next());) {
        passed_cells = passed_cells || record->tokens.size() > sampled_row_cells;
        record->tokens.resize(std::min(record->tokens.size(), sampled_row_cells));
        cells += record->tokens.size();
        sample.records.push_back(std::move(*record));
        cut_short = sample.records.size() > most ||
                    (cells > scores::sampled_cells &&
                     sample.records.size() >= scores::least_sampled_records);
      }
      sample.complete = complete_ && !cut_short;
    } catch (const LimitExceeded&) {
      if (!failure_) failure_ = std::current_exception();
    } catch (const InvalidInput&) {
      if (!failure_ && complete_) failure_ = std::current_exception();
      sample.complete = complete_;
    }
    sample.text = start_.substr(0, start_.size() - text.window().size());
    if (!passed_cells) sample.numerals = count_numerals(sample.text);
    return sample;
  }

  void try_all() {
    // Where most records are lists in brackets, those come first.
    const bool brackets = has("[") || has("(") || has("{") || has("#<");
    bool listed_first = false;
    if (brackets) {
      const Sample sample = take_sample({.form = Form::brackets});
      const auto bare = std::ranges::count(sample.records, 0, &Record::list);
      const auto lists = std::ssize(sample.records) - bare;
      const auto others = bare - std::ranges::count(sample.records, true, &Record::comment);
      listed_first = lists > 0 && 3 * lists >= others;
      if (listed_first) try_brackets(1);
      // Lists that make fair decks are decks, and another reading could only hide their faults.
      if (lists > others &&
          survey_.score >= (others == 0 ? scores::fair_lists_alone : scores::fair_lists))
        return;
      // A bracket in a name or a title is no reason to refuse a table.
      const std::string_view first = trimmed(start_).substr(0, 1);
      if (!listed_first && first.find_first_of("[{(") != 0 && !sample.records.empty())
        failure_ = nullptr;
    }
    const std::exception_ptr failure = failure_;
    try_lines({.form = Form::whole_lines}, scores::whole_lines);
    for (const char* separator : {",", ";", "\t", "|", "│", " -> "}) {
      if (has(separator))
        try_lines({.form = Form::delimited, .separator = separator}, scores::delimited);
    }
    try_lines({.form = Form::spaced}, scores::spaced);
    if (has("  ")) try_lines({.form = Form::delimited, .separator = "  "}, scores::aligned);
    if (has(",") || has(";") || has("|"))
      try_lines({.form = Form::spaced, .separator = ",;|"}, scores::mixed_separators);
    if (survey_.score < scores::good) {
      if ((brackets || has("<")) && !listed_first) {
        const std::exception_ptr before = failure_;
        try_brackets(scores::rare_brackets);
        failure_ = before;
      }
      try_lines({.form = Form::spaced, .separator = ",;|:=[]"}, scores::rare_separator, false);
      for (const char* separator :
           {"->", "→", "-", "/", ":", ">", "_", ".", "+", "~", "^", "·", "、", "，"}) {
        if (has(separator))
          try_lines({.form = Form::delimited, .separator = separator}, scores::rare_separator,
                    false);
      }
    }
    if (failure) failure_ = failure;
  }

  void try_separators() {
    const std::string& separator = options_.separator;
    if (separator.empty()) return try_all();
    if (separator == "brackets") return try_brackets(1);
    if (separator == "space" || separator == " ") return try_lines({.form = Form::spaced}, 1);
    if (separator == "line" || separator == "none")
      return try_lines({.form = Form::whole_lines}, 1);
    const bool tab = separator == "tab" || separator == "\\t";
    try_lines({.form = Form::delimited, .separator = tab ? "\t" : separator}, 1);
  }

  void try_brackets(double names) {
    // In a list of objects with one field, each object is rather a card than a row.
    const Records objects = take_sample({.form = Form::brackets}, scores::tried_rows).records;
    const bool single = commonest_width(objects) == 1 && !objects[objects.size() / 2].keys.empty();
    for (const int depth : {single ? 1 : 0, single ? 0 : 1, 2}) {
      if (survey_.is_perfect()) break;
      const Sample sample = take_sample({.form = Form::brackets, .card_depth = depth});
      const bool lists = std::ranges::any_of(sample.records, &Record::list);
      if (depth == 0 && options_.field.empty()) refuse_parallel_lists(sample.records, text_.name());
      Allowances allowances = leeway_of(names * (lists ? 1 : scores::loose_in_brackets));
      // Cards so deep are more likely decks and their labels.
      allowances.lone_deck = depth < 2 && (lists || depth > 0);
      survey_.examine(sample, allowances);
      if (depth == 0) try_packed(sample);
      if (std::ranges::any_of(sample.records, &Record::reordered)) {
        survey_.examine(
            take_sample({.form = Form::brackets, .card_depth = depth, .keys_are_cards = true}),
            allowances);
      }
      if (!lists && !single) break;
    }
  }

  /// With and without labels, the likelier first.
  void try_lines(Syntax syntax, double names, bool common = true) {
    if (survey_.is_perfect()) return;
    syntax.labelled = true;
    std::vector<Sample> samples{take_sample(syntax)};
    const Records& records = samples[0].records;
    const auto labels =
        std::ranges::count_if(records, [](const Record& record) { return !record.label.empty(); });
    const auto lines = std::ranges::count(records, false, &Record::comment);
    syntax.labelled = false;
    if (labels == 0 && lines == std::ssize(records)) {
      samples[0].syntax = syntax;
    } else {
      samples.insert(2 * labels > lines ? samples.end() : samples.begin(), take_sample(syntax));
    }
    for (Sample& sample : samples) {
      if (syntax.form == Form::spaced && is_wrapped(sample.records)) {
        sample.syntax.wrapped = true;
        sample = take_sample(sample.syntax);
      }
      Allowances allowances = leeway_of(names);
      // One token a line is left to the syntax of whole lines, which can tell names from lists.
      allowances.lone_deck =
          common && (syntax.form == Form::whole_lines || !options_.separator.empty() ||
                     has_several_tokens_a_line(sample.records));
      allowances.hands = common ? 1 : 0;
      const bool lists = syntax.form == Form::whole_lines && options_.separator != "line" &&
                         (options_.separator == "none" || lines_hold_lists(sample.records));
      if (!lists) survey_.examine(sample, allowances);
      if (common && options_.separator != "line") try_packed(sample);
    }
  }

  void try_packed(const Sample& sample) {
    // Whole lines cover a token that stands alone, unless it came in quotes.
    const bool bare = sample.syntax.form == Form::spaced && !sample.syntax.labelled &&
                      commonest_width(sample.records) == 1 && !has("\"");
    if (!bare) survey_.examine_packed_cells(sample);
  }

  [[noreturn]] void refuse() const {
    const bool overridden = !options_.layout.empty() || !options_.notation.empty() ||
                            !options_.separator.empty() || !options_.field.empty() ||
                            options_.labels || options_.header || options_.count_from;
    refuse_at(text_.name(), text_.line(),
              "found no decks of two or more cards{}; the text begins {}. The simplest log "
              "has one deck a line, such as '3 1 2'",
              overridden ? " with the options given" : "",
              in_quotes(split(trimmed(start_).substr(0, 100), "\n")[0]));
  }

  TextReader& text_;
  const ReadOptions& options_;
  Survey survey_;
  std::string_view start_;
  bool complete_ = false;

  /// The first fault met in splitting the text.
  std::exception_ptr failure_;
};
}  // namespace

Dialect guess_dialect(TextReader& text, const Given& given) {
  return SyntaxSearch(text, given).run();
}
}  // namespace riffle::logs
