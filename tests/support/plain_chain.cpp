#include "support/plain_chain.hpp"

#include <algorithm>

#include "deck/kinds.hpp"
#include "steps/step_type.hpp"
#include "support/every_order.hpp"
#include "support/property.hpp"

namespace riffle::testing {
PlainLaw plain_chain(const Deck& deck, const std::string& routine, std::int64_t shuffles) {
  const Routine parsed(routine);
  std::vector<MoveLaw> laws;
  for (const Run& run : runs_of(parsed)) {
    laws.insert(laws.end(), run.times, run.step->move_law(deck.cards(), {}));
  }
  std::map<std::vector<Card>, Integer> weights{{sorted_kinds(deck), 1}};
  Integer total = 1;
  for (std::size_t use = 0; use < laws.size() * shuffles; ++use) {
    const MoveLaw& law = laws[use % laws.size()];
    std::map<std::vector<Card>, Integer> next;
    for (const auto& [cards, weight] : weights) {
      for (const auto& entry : law.entries) next[moved(cards, entry.move)] += weight * entry.weight;
    }
    weights = std::move(next);
    total *= law.denominator;
  }
  PlainLaw plain;
  for (const auto& [cards, weight] : weights) plain[cards] = ratio(weight, total);
  return plain;
}

Law law_from_plain(const PlainLaw& plain, const Deck& deck) {
  Integer common = 1;
  for (const auto& [cards, chance] : plain) common = lcm(common, denominator(chance));
  std::vector<LawClass> classes;
  for (const std::vector<Card>& cards : every_arrangement(sorted_kinds(deck))) {
    classes.push_back({1, plain.contains(cards) ? numerator(plain.at(cards) * common) : 0});
  }
  return {classes, classes.size(), common};
}

Question plain_question(const Deck& deck, const std::string& routine, std::int64_t shuffles,
                        const std::string& measure) {
  const Routine parsed(routine);
  return {deck, runs_of(parsed), shuffles, &find_measure(measure), form::None{}, deck};
}

std::vector<std::string> listable_steps(std::int64_t cards) {
  std::vector<std::string> texts;
  for (const StepType& type : step_types()) {
    for (const std::string_view example : type.examples) {
      const Routine routine(example);
      const Step& step = *runs_of(routine).front().step;
      try {
        step.require_fits(cards);
      } catch (const InvalidInput&) {
        continue;
      }
      if (step.cost(Analysis::move_law, cards).seconds < 0.1) texts.emplace_back(example);
    }
  }
  return texts;
}

std::string any_listable_routine(std::int64_t cards) {
  const std::vector<std::string> steps = listable_steps(cards);
  std::string text;
  for (int left = any_between(1, 3); left > 0; --left) {
    text += steps[any_between(0, static_cast<int>(steps.size()) - 1)];
    text += any_between(0, 3) == 0 ? "*2" : "";
    text += left > 1 ? ", " : "";
  }
  return text;
}
}  // namespace riffle::testing
