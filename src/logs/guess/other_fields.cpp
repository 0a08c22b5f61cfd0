#include <algorithm>
#include <map>
#include <unordered_set>

#include "logs/guess/survey.hpp"

namespace riffle::logs {
namespace {
/// The records that share a kind of label.
struct FieldGroup {
  const Record* first = nullptr;
  std::size_t records = 0;
  std::size_t cells = 0;
  std::unordered_set<Key> keys{};
  /// Each is the first half of "[1, 2, 3] -> [3, 1, 2]".
  bool before_arrow = true;

  [[nodiscard]] bool is_start() const {
    return before_arrow || names_a_start(first->label) || first->label == "columns" ||
           first->label == "index" || first->label == "shape";
  }
  [[nodiscard]] std::size_t size() const { return cells / records; }
  [[nodiscard]] std::size_t weight() const {
    const Role role = role_of(first->label);
    const bool worded =
        std::ranges::any_of(keys, [](Key key) { return kind_of(key) == TokenKind::name; });
    const bool listed = records == 1 && first->list > 0 && cells >= scores::telling_cards;
    if (is_start()) return 0;
    return cells * (role == Role::deck || role == Role::card ? 10 : 1) *
           (worded && !listed ? 1 : 2);
  }
};

/// Whether the record is the first of just two lists on its line, with an arrow between them.
bool stands_before_arrow(const RecordList& records, std::size_t at) {
  const auto is_list = [&](int list) {
    const std::size_t index = at + list - 1;
    return index < records.size() && records[index]->list == list;
  };
  if (!is_list(1) || !is_list(2) || is_list(3)) return false;
  const std::string& label = records[at + 1]->label;
  return label != records[at]->label && (label.ends_with("->") || label.ends_with("→"));
}
}  // namespace

std::set<std::string> other_fields(const RecordList& records, bool chained, bool only_starts) {
  std::map<std::string, FieldGroup> groups;
  for (std::size_t at = 0; at < records.size(); ++at) {
    const Record* const record = records[at];
    FieldGroup& group = groups.try_emplace(field_of(*record), FieldGroup{record}).first->second;
    ++group.records;
    // The last line of a sample may be cut short.
    if (at + 1 < records.size() || group.records == 1)
      group.before_arrow = group.before_arrow && stands_before_arrow(records, at);
    group.cells += record->tokens.size();
    for (const Token& token : record->tokens) group.keys.insert(token.key);
  }
  const FieldGroup* main = nullptr;
  for (const auto& [field, group] : groups) {
    if (main == nullptr || group.weight() > main->weight()) main = &group;
  }
  std::set<std::string> dropped;
  for (const auto& [field, group] : groups) {
    // A bare line may be a damaged deck, unless the log has just one list.
    if (&group == main || (field.empty() && (main->records > 1 || main->first->list == 0)))
      continue;
    const auto shared =
        std::ranges::count_if(group.keys, [&](Key key) { return main->keys.contains(key); });
    const bool foreign = 2 * shared < std::ssize(group.keys);
    const bool small = 2 * group.size() < main->size();
    const bool routine = group.records > 1 || group.first < main->first ||
                         group.first->line == main->first->line || group.first->list > 1 ||
                         (group.size() == 1 && group.first->tokens[0].kind() != TokenKind::null);
    // An object with a null in place of its list must stay, to be refused.
    const bool hole =
        !group.first->keys.empty() && group.first->label.empty() && group.first > main->first;
    const bool start = group.is_start() && !(chained && group.records == 1);
    if (start || (!only_starts && (foreign || small) && routine && !hole)) dropped.insert(field);
  }
  return dropped;
}
}  // namespace riffle::logs
