#include <algorithm>
#include <utility>

#include "logs/guess/survey.hpp"

namespace riffle::logs {
namespace {
std::vector<Packing> likely_packings(const Token& cell, const Syntax& syntax) {
  const std::string& text = cell.text;
  std::vector<Packing> packings;
  if (cell.kind() == TokenKind::playing_card || text.size() < 2) return packings;
  const bool punctuated = text.find_first_of(",;|[(") != std::string::npos;
  const std::size_t space = text.find_first_of(" \t");
  if (syntax.form != Syntax::Form::whole_lines && (punctuated || space != std::string::npos)) {
    packings.push_back(Packing::list);
    if (text.find_first_of("({") != std::string::npos) packings.push_back(Packing::list_of_tuples);
  }
  const bool markup =
      text.find_first_of("<\"=") != std::string::npos && std::ranges::any_of(text, is_letter);
  const bool worded = space != std::string::npos && text.find_first_of(":>") != std::string::npos;
  if (!punctuated && !markup && !worded && space >= 4)
    packings.insert(packings.end(), {Packing::codes, Packing::characters});
  return packings;
}

void try_packing(const Sample& whole, std::size_t column, Packing packing, std::size_t width,
                 Survey& survey) {
  if (survey.is_perfect()) return;
  Sample sample{whole.syntax, whole.text};
  sample.syntax.packing = packing;
  sample.syntax.packed_column = column;
  std::size_t cells = 0;
  std::size_t playing = 0;
  std::string last_cell;
  try {
    for (std::size_t row = 0; row < whole.records.size() && cells < scores::tried_packed_cells;
         ++row) {
      Record record = whole.records[row];
      if (column < record.tokens.size()) last_cell = record.tokens[column].text;
      unpack(record, sample.syntax, survey.given.name);
      cells += record.tokens.size();
      playing += std::ranges::count(record.tokens, TokenKind::playing_card, &Token::kind);
      sample.records.push_back(std::move(record));
    }
  } catch (const Error&) {
    if (sample.records.size() < 2) return;
  }
  if (packing == Packing::codes && 4 * playing < 3 * cells) return;
  // A few digits in one cell of many are a label, even if they happen to make a deck.
  const bool listed_cell =
      packing == Packing::list && last_cell.find_first_of("[( ") != std::string::npos;
  const std::size_t size = commonest_width(sample.records);
  if (size < 2 || (!listed_cell && size < std::min(width, scores::telling_cards))) return;
  sample.complete = whole.complete && sample.records.size() == whole.records.size();

  sample.numerals = whole.numerals * sample.records.size() / whole.records.size();
  // Any token can be cut into characters, so those must prove more.
  const bool doubtful = packing == Packing::characters && survey.given.options.separator != "none";
  const bool spelt = width > 1 || doubtful;
  survey.examine(sample, {.hands = doubtful ? scores::spelt_hands : scores::packed_hands,
                          .least_drops = width > 1 ? scores::least_drops : scores::least_drops / 2,
                          .lone_deck = !doubtful && whole.records.size() <= 2,
                          .names = spelt ? scores::spelt_out : scores::packed});
}
}  // namespace

void Survey::examine_packed_cells(const Sample& sample) {
  const ReadOptions& options = given.options;
  const std::size_t width = commonest_width(sample.records);
  if (width == 0 || width > scores::packed_columns) return;
  std::vector<const Record*> full;
  for (const Record& record : sample.records) {
    if (!record.comment && record.tokens.size() == width) full.push_back(&record);
  }
  std::vector<std::string> names = full[0]->keys;
  for (std::size_t column = names.size(); column < width; ++column)
    names.push_back(full[0]->tokens[column].text);
  const auto stated = find_column(names, options.field);
  if (!options.field.empty() && !stated && full[0]->label.empty()) return;
  // A lone row of lists is several decks, and no cell of it stands for the rest.
  const auto is_list = [](const Token& cell) { return cell.text.starts_with('['); };
  if (!stated && full.size() == 1 && width > 1 && std::ranges::all_of(full[0]->tokens, is_list))
    return;
  for (const bool starts : {false, true}) {
    for (std::size_t column = 0; column < width; ++column) {
      if (names_a_start(names[column]) != starts || column != stated.value_or(column)) continue;
      // The first row may be a header.
      const Token& middle = full[full.size() / 2]->tokens[column];
      const Token& last = full.back()->tokens[column];
      const Token& longer = last.text.size() > middle.text.size() ? last : middle;
      for (const Packing packing : likely_packings(longer, sample.syntax))
        try_packing(sample, column, packing, width, *this);
    }
  }
}
}  // namespace riffle::logs
