#include "steps/file/step_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>

#include "base/limits.hpp"
#include "base/text/reader.hpp"
#include "base/text/strings.hpp"
#include "logs/records/record.hpp"
#include "number/integers.hpp"

namespace riffle {
namespace {
constexpr std::string_view version_word = "riffle-step";
/// What may stand around and between the values of a line, and means nothing.
constexpr std::string_view step_file_filler = " \t,;|\"'[]";

std::string_view without_filler(std::string_view text) {
  const std::size_t first = text.find_first_not_of(step_file_filler);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(step_file_filler) - first + 1);
}

std::vector<std::string_view> line_words(std::string_view text) {
  std::vector<std::string_view> words;
  while (!(text = without_filler(text)).empty()) {
    words.push_back(text.substr(0, text.find_first_of(step_file_filler)));
    text.remove_prefix(words.back().size());
    require_in_range(std::ssize(words), 1, limits::listed_cards, "the number of cards");
  }
  return words;
}

bool names_weights(std::string_view word) {
  const std::string name = lowercase(word);
  return name == "weight" || name == "weights" || name == "probability" || name == "chance";
}

std::string_view first_step_word(std::string_view line) {
  line = without_filler(line.substr(0, line.find(':')));
  return line.substr(0, line.find_first_of(step_file_filler));
}

bool is_step_header(std::string_view line) {
  line = without_filler(line.substr(0, line.find(':')));
  return names_weights(first_step_word(line)) ||
         names_weights(line.substr(line.find_last_of(step_file_filler) + 1));
}

/// Cards are taken from left to right, which "p1, p10, p2" would make another order.
void require_columns_in_order(std::string_view header) {
  std::int64_t previous = -1;
  for (const std::string_view name : split(header, step_file_filler)) {
    const auto number = logs::number_in({std::string(name)});
    if (number && *number < previous) {
      throw InvalidInput(
          fmt::format("column {} is out of order; put the columns in the order of their numbers, "
                      "top card first",
                      in_quotes(name)));
    }
    previous = number.value_or(previous);
  }
}

/// Takes a line off the text, without its comment. A spreadsheet's "#N/A" starts none.
std::string_view take_step_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  const std::size_t mark = line.find('#');
  if (mark == std::string_view::npos) return logs::is_comment(line) ? "" : line;
  const bool failed_cell =
      logs::make_token(first_step_word(line.substr(mark)), 0).kind() == logs::TokenKind::null;
  return failed_cell ? line : line.substr(0, mark);
}

/// The line of the last header above all that could be an order; or 0. Text above it is a title.
std::int64_t step_header_line(std::string_view text) {
  std::int64_t header = 0;
  for (std::int64_t number = 1; !text.empty(); ++number) {
    const std::string_view line = without_filler(take_step_line(text));
    if (is_step_header(line)) {
      header = number;
    } else if (!line.empty() &&
               std::string_view("0123456789.+-#").find(line[0]) != std::string_view::npos) {
      break;
    }
  }
  return header;
}

Permutation parse_step_order(std::string_view text) {
  const std::vector<std::string_view> words = line_words(text);
  Order order;
  for (const std::string_view word : words) {
    // Tables print whole numbers as "2.0" and "2.0e+00" too.
    const logs::Token card = logs::make_token(word, 0);
    if (card.kind() != logs::TokenKind::number) {
      throw InvalidInput(fmt::format("{} is not a card's number", in_quotes(word)));
    }
    const auto number = static_cast<std::int64_t>(logs::value_of(card.key));
    require_in_range(number, 0, limits::listed_cards, "a card");
    order.push_back(static_cast<int>(number));
  }
  return to_permutation(order);
}

/// "0,25" as "0.25". "1,250" may be either of two numbers, so it is left to be refused.
std::string with_decimal_point(std::string_view text) {
  std::string number(text);
  const std::size_t comma = text.find(',');
  if (comma == std::string_view::npos || comma == 0 || comma + 1 == text.size()) return number;
  const std::size_t end = std::min(text.find_first_not_of("0123456789", comma + 1), text.size());
  if (text.starts_with("0,") || end - comma != 4) number[comma] = '.';
  return number;
}

Rational parse_step_weight(std::string_view text, bool decimal_commas) {
  // A comma at either end may be a decimal mark, so it is left for parse_number to refuse.
  const std::size_t first = std::min(text.find_first_not_of(" \t\"'"), text.size());
  text.remove_prefix(first);
  text = text.substr(0, text.find_last_not_of(" \t\"'") + 1);
  Rational weight = parse_number(decimal_commas ? with_decimal_point(text) : std::string(text));
  if (weight < 0) throw InvalidInput(fmt::format("the weight {} is negative", in_quotes(text)));
  return weight;
}

class StepFileParser {
 public:
  explicit StepFileParser(std::int64_t header_line) : header_line_(header_line) {}

  /// Takes a line that is not blank, without its comment.
  void take(std::string_view line, std::int64_t number) {
    if ((first_order_line_ == 0 && take_version(line)) || number < header_line_) return;
    if (number == header_line_) return take_header(line);
    const auto [weight_text, order_text] = weight_and_order(line);
    const bool decimal_commas =
        column_ && (column_->separators == ";" || column_->separators == "\t");
    Rational weight = weight_text ? parse_step_weight(*weight_text, decimal_commas) : Rational(1);
    Permutation order = explained_order(order_text, weight_text.has_value());
    if (first_order_line_ == 0) {
      first_order_line_ = number;
      cards_ = order.size();
      weighted_ = weight_text.has_value();
    }
    require_like_first(order.size(), weight_text.has_value());
    require_in_range(++orders_, 1, limits::step_file_orders, "the number of orders");
    if (weight != 0) add(std::move(order), weight);
  }

  MoveLaw law(std::string_view name) {
    if (weights_.empty()) {
      throw InvalidInput(
          fmt::format("{} has no order{}; write one on each line, as in '1/2: 2 1 3'", name,
                      orders_ > 0 ? " with a weight above 0" : ""));
    }
    MoveLaw law{over_one_denominator(std::move(weights_)).entries, 0};
    Integer common = 0;
    for (const MoveLaw::Entry& entry : law.entries) common = gcd(common, entry.weight);
    for (MoveLaw::Entry& entry : law.entries) law.denominator += entry.weight /= common;
    return law;
  }

 private:
  /// Where a header has put the weights.
  struct Column {
    bool first;
    std::string_view separators;
  };

  static bool take_version(std::string_view line) {
    line = without_filler(line);
    if (lowercase(line.substr(0, version_word.size())) != version_word) return false;
    const std::string_view version = without_filler(line.substr(version_word.size()));
    if (version == "1") return true;
    throw InvalidInput(fmt::format(
        "this riffle reads version 1 of the step format ('{} 1'), not {}; a later version needs a "
        "later riffle",
        version_word, in_quotes(version)));
  }

  void take_header(std::string_view line) {
    require_columns_in_order(line);
    column_ = Column{names_weights(first_step_word(line)), " \t"};
    for (const std::string_view separator : {":", ";", "\t", "|", ","}) {
      if (line.find(separator) == std::string_view::npos) continue;
      column_->separators = separator;
      break;
    }
  }

  std::pair<std::optional<std::string_view>, std::string_view> weight_and_order(
      std::string_view line) const {
    const Column column = column_.value_or(Column{true, ":"});
    if (column_) {  // A spreadsheet may leave empty cells at either end.
      const std::string edge = fmt::format("{} ", column.separators);
      line.remove_prefix(std::min(line.find_first_not_of(edge), line.size()));
      line = line.substr(0, line.find_last_not_of(edge) + 1);
    }
    const std::size_t at =
        column.first ? line.find_first_of(column.separators) : line.find_last_of(column.separators);
    if (at == std::string_view::npos) {
      if (column_) throw InvalidInput("the header calls for a weight and an order, split as it is");
      return {std::nullopt, line};
    }
    if (column.first) return {line.substr(0, at), line.substr(at + 1)};
    return {line.substr(at + 1), line.substr(0, at)};
  }

  static Permutation explained_order(std::string_view text, bool weighted) {
    try {
      return parse_step_order(text);
    } catch (const InvalidInput& error) {
      if (weighted) throw;
      throw InvalidInput(fmt::format(
          "{}; a line is an order, after any weight and a colon, as in '1/2: 2 1 3', and a comment "
          "starts with #",
          error.what()));
    }
  }

  void require_like_first(std::size_t cards, bool weighted) const {
    if (cards != cards_) {
      throw InvalidInput(fmt::format("this order has {}, but the one on line {} has {}",
                                     counted(static_cast<std::int64_t>(cards), "card"),
                                     first_order_line_, cards_));
    }
    if (weighted != weighted_) {
      throw InvalidInput(
          fmt::format("this order has {} weight, unlike the one on line {}; give a "
                      "weight to every order or to none",
                      weighted ? "a" : "no", first_order_line_));
    }
  }

  void add(Permutation order, const Rational& weight) {
    denominator_ = lcm(denominator_, denominator(weight));
    if (std::max(bit_length(denominator_), bit_length(numerator(weight))) >
        limits::step_file_weight_bits) {
      throw LimitExceeded(fmt::format(
          "the weights need more than {} bits over one denominator; round them to fewer digits",
          with_commas(limits::step_file_weight_bits)));
    }
    weights_[std::move(order)] += weight;
  }

  std::int64_t header_line_;
  std::optional<Column> column_;
  std::int64_t first_order_line_ = 0;
  std::size_t cards_ = 0;
  bool weighted_ = false;
  std::int64_t orders_ = 0;
  Integer denominator_ = 1;
  std::map<Permutation, Rational> weights_;
};

MoveLaw parse_step_text(std::string_view text, std::string_view name) {
  StepFileParser parser(step_header_line(text));
  for (std::int64_t number = 1; !text.empty(); ++number) {
    const std::string_view line = take_step_line(text);
    const auto located = [&](const Error& error) {
      return fmt::format("{}, line {}: {}", name, number, error.what());
    };
    try {
      if (!without_filler(line).empty()) parser.take(line, number);
    } catch (const InvalidInput& error) {
      throw InvalidInput(located(error));
    } catch (const LimitExceeded& error) {
      throw LimitExceeded(located(error));
    }
  }
  return parser.law(name);
}
}  // namespace

MoveLaw parse_step_file(std::string_view bytes, std::string_view name) {
  require_in_range(std::ssize(bytes), 0, limits::step_file_bytes, "the bytes in a step file");
  return parse_step_text(decode_text(bytes, name), name);
}

MoveLaw read_step_file(const std::string& path) {
  return parse_step_text(read_text_file(path, limits::step_file_bytes), path);
}
}  // namespace riffle
