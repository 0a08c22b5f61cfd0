#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "deck/kinds.hpp"
#include "deck/view.hpp"
#include "estimate/view_estimators.hpp"
#include "number/quotient.hpp"
#include "number/tails.hpp"

// A sight is what a view shows of one deck. With few of them, a run counts each among `work`
// simulated decks, and their uniform chances are known exactly. See docs/methods/views.md.
namespace riffle {
namespace {
constexpr double most_sights = 5000;

/// The sets of alike places but the largest, whose cards follow from those of the others.
std::vector<std::vector<Slot>> telling_places(const View& view) {
  std::vector<std::vector<Slot>> sets = alike_places(view);
  sets.erase(std::ranges::max_element(sets, {}, &std::vector<Slot>::size));
  return sets;
}

/// One thread's tallies.
class SightCounter {
 public:
  SightCounter(const Question& question, const std::vector<std::vector<Slot>>& sets)
      : deck_(question.deck),
        sets_(sets),
        mover_(routine_mover(question.runs, question.shuffles, deck_.cards())),
        start_(starting_kinds(*question.view)) {}

  Trial trial(const TrialPlan& plan, Random& random) {
    for (Sight& sight : sights_) sight.first = sight.others = 0;
    for (std::int64_t deck = 0; deck < plan.work * plan.runs; ++deck) {
      Sight& sight = draw_sight(random);
      ++(deck < plan.work ? sight.first : sight.others);
    }
    const auto work = static_cast<double>(plan.work);
    const double other_work = work * (plan.runs - 1);
    // Each sum has at most most_sights terms of a few roundings, and the terms add up to 2 at most.
    constexpr double allowance = 1e-11;
    Trial trial{.lower = -allowance, .upper = allowance};
    for (const Sight& sight : sights_) {
      trial.upper += std::max(0.0, (sight.first + sight.others) / (work + other_work) - sight.fair);
      if (plan.runs == 1 || sight.first + sight.others == 0) continue;
      // The other runs choose an event, and the first one measures it.
      if (sight.others > other_work * sight.fair) trial.lower += sight.first / work - sight.fair;
      const double gap = sight.first / work - sight.others / other_work;
      trial.noise += gap * gap * other_work / (sight.first + sight.others);
    }
    return {std::clamp(trial.lower, -1.0, 1.0), std::min(trial.upper, 1.0), trial.noise};
  }

 private:
  struct Sight {
    double fair;
    /// How often it came in the first run, and in the others.
    double first = 0;
    double others = 0;
  };

  Sight& draw_sight(Random& random) {
    shuffled_ = start_;
    mover_->move(shuffled_, random);
    hands_.clear();
    for (const std::vector<Slot>& places : sets_) {
      for (const Slot place : places) hands_.push_back(static_cast<char16_t>(shuffled_[place]));
      std::sort(hands_.end() - std::ssize(places), hands_.end());
    }
    const auto [entry, is_new] = numbers_.try_emplace(hands_, sights_.size());
    if (is_new) sights_.push_back({fair_chance()});
    return sights_[entry->second];
  }

  /// Deals the hands' cards in their sorted order, times the orders that each hand could come in.
  [[nodiscard]] double fair_chance() const {
    std::vector<std::int64_t> left = copies_of_kinds(start_);
    Integer ways = 1;
    Integer all = 1;
    std::int64_t dealt = 0;
    for (const std::vector<Slot>& places : sets_) {
      for (std::size_t held = 0, alike = 0; held < places.size(); ++held, ++dealt) {
        alike = held > 0 && hands_[dealt] == hands_[dealt - 1] ? alike + 1 : 1;
        ways *= left[hands_[dealt]]-- * (held + 1);
        all *= (deck_.cards() - dealt) * alike;
      }
    }
    return rounded_quotient(ways, all);
  }

  const Deck& deck_;
  const std::vector<std::vector<Slot>>& sets_;
  std::unique_ptr<Mover> mover_;
  std::vector<Card> start_;
  std::vector<Card> shuffled_;
  std::u16string hands_;
  std::unordered_map<std::u16string, std::size_t> numbers_;
  std::vector<Sight> sights_;
};

double log_most_sights(const Question& question) {
  const auto kinds = static_cast<double>(alike_cards(*question.view).size());
  double sum = 0;
  for (const std::vector<Slot>& places : telling_places(*question.view)) {
    const auto size = static_cast<double>(places.size());
    sum += log_choose(kinds + size - 1, size);
  }
  return std::min(sum,
                  std::log(2.0) * log2_arrangements(deck_of_sets(alike_places(*question.view))));
}

class SightTrials final : public Trials {
 public:
  explicit SightTrials(Question question)
      : question_(std::move(question)),
        sets_(telling_places(*question_.view)),
        sights_(std::exp(log_most_sights(question_))) {}

  bool exact() const override { return false; }
  double seconds(const TrialPlan& plan) const override {
    const double deck =
        2e-7 + moving_cost(question_.runs, question_.shuffles, question_.deck.cards()).seconds;
    return deck * static_cast<double>(plan.work * plan.runs) + 1e-8 * sights_;
  }
  void draw(const TrialPlan& plan, std::span<Trial> trials, Random& random) const override {
    SightCounter counter(question_, sets_);
    for (Trial& trial : trials) trial = counter.trial(plan, random);
  }

 private:
  Question question_;
  std::vector<std::vector<Slot>> sets_;
  double sights_;
};

bool has_few_sights(const Question& question) {
  return question.view && log_most_sights(question) <= std::log(most_sights) &&
         moving_cost(question.runs, question.shuffles, question.deck.cards()).seconds < 1e-3;
}

std::unique_ptr<const Trials> prepare_sight_trials(const Question& question) {
  return std::make_unique<SightTrials>(question);
}
}  // namespace

Estimator few_sights_estimator() { return {"counted-deals", has_few_sights, prepare_sight_trials}; }
}  // namespace riffle
