#include "odds/formulas/hands.hpp"

#include <algorithm>
#include <memory>

#include "number/forecasts.hpp"
#include "number/integers.hpp"
#include "rising_sequences/labels.hpp"

namespace riffle {
namespace {
/// The last table that was made, and what it was made for.
struct KeptHandCounts {
  std::vector<Slot> classes;
  bool cut = false;
  TopHandCounts counts;
};

/// The same question, of the deck as the riffles receive it and leave it.
HandQuestion between_fixed_steps(HandQuestion question, const ExactForm& law) {
  const std::vector<Slot> classes = question.classes;
  for (std::size_t i = 0; i < classes.size(); ++i) question.classes[i] = classes[law.opening[i]];
  for (Slot& place : question.places) place = static_cast<Slot>(law.closing[place]);
  std::ranges::sort(question.places);
  return question;
}

OddsValues chances_of_counts(const std::vector<Integer>& counts, std::int64_t cards,
                             const IdealRiffles& riffles) {
  const Integer all = power(riffles.packets, cards) * (riffles.cut ? cards : 1);
  OddsValues chances;
  for (const Integer& count : counts) chances.values.emplace_back(ratio(count, all));
  return chances;
}

OddsRoute top_hand_route(const HandQuestion& question, const IdealRiffles& riffles,
                         const OddsJob& job, const std::shared_ptr<KeptHandCounts>& kept) {
  const std::int64_t labels = labels_used(job.cards, riffles.packets);
  const auto outcomes = static_cast<double>(question.outcomes);
  const Cost extrapolating = cost_of({.bits = labelling_bits(job.cards, riffles.packets),
                                      .products = (outcomes + 2) * static_cast<double>(labels),
                                      .held = static_cast<double>(labels),
                                      .fractions = outcomes});
  const bool counted = kept->classes == question.classes && kept->cut == riffles.cut &&
                       std::ssize(kept->counts) > labels;
  const auto chances = [question, riffles, labels, kept, counted, &job] {
    if (!counted) {
      *kept = {question.classes, riffles.cut,
               top_hand_counts(question, labels, riffles.cut, job.context)};
    }
    const std::vector<Integer> weights = extrapolation_weights(job.cards, riffles.packets);
    std::vector<Integer> counts(question.outcomes);
    for (std::size_t b = 0; b < weights.size(); ++b) {
      for (std::size_t i = 0; i < counts.size(); ++i) counts[i] += weights[b] * kept->counts[b][i];
    }
    return chances_of_counts(counts, job.cards, riffles);
  };
  const Cost counting = counted ? Cost{} : top_hand_cost(question, labels, riffles.cut);
  return {"formula", combined(counting, extrapolating), chances};
}

/// For two classes, one of which starts as the top `marked` cards.
OddsRoute top_kind_route(const HandQuestion& question, std::int64_t marked,
                         const IdealRiffles& riffles, const OddsJob& job) {
  const auto chances = [question, marked, riffles, &job] {
    const std::vector<Integer> by_marked =
        top_kind_counts(job.cards, marked, question.places, riffles, job.context);
    std::vector<Integer> counts(question.outcomes);
    for (std::size_t held = 0; held < by_marked.size(); ++held) {
      if (by_marked[held] == 0) continue;
      Holding holding(2, static_cast<Slot>(question.places.size() - held));
      holding[question.classes.front()] = static_cast<Slot>(held);
      counts[question.outcome_of(holding)] += by_marked[held];
    }
    return chances_of_counts(counts, job.cards, riffles);
  };
  return {"formula", top_kind_cost(job.cards, marked, std::ssize(question.places), riffles),
          chances};
}
}  // namespace

std::function<std::vector<OddsRoute>(const OddsJob&)> hand_routes(HandQuestion question) {
  return [question = std::move(question),
          kept = std::make_shared<KeptHandCounts>()](const OddsJob& job) {
    std::vector<OddsRoute> routes;
    const std::optional<IdealRiffles> riffles = job.riffles();
    if (!riffles) return routes;
    const HandQuestion bare = between_fixed_steps(question, job.law);
    const std::vector<Slot>& classes = bare.classes;
    if (bare.places.back() + 1U == bare.places.size()) {
      routes.push_back(top_hand_route(bare, *riffles, job, kept));
    }
    if (bare.class_count == 2 &&
        std::ranges::is_partitioned(classes, [&](Slot each) { return each == classes.front(); })) {
      routes.push_back(
          top_kind_route(bare, std::ranges::count(classes, classes.front()), *riffles, job));
    }
    return routes;
  };
}
}  // namespace riffle
