#include "estimate/histories/estimators.hpp"

#include "estimate/histories/weigher.hpp"

namespace riffle::histories {
namespace {
/// Covers the rounding of the weights, and the chance that a rounded draw goes another way than an
/// exact one, in a trial of this length. docs/methods/estimates.md counts them.
double rounding_allowance(double seconds) { return 1e-7 + seconds * 4e-4; }

double performing_seconds(const Script& script) {
  return 5e-7 + static_cast<double>(script.cards * (script.stages.size() + 1)) * 2e-8;
}

class SplitTrials final : public Trials {
 public:
  explicit SplitTrials(Script script) : script_(std::move(script)) {}

  bool exact() const override { return true; }
  double seconds(const TrialPlan& /*plan*/) const override {
    return performing_seconds(script_) + 2 * split_weighing_seconds(script_);
  }
  void draw(const TrialPlan& plan, std::span<Trial> trials, Random& random) const override {
    const std::unique_ptr<Labellings> labellings = split_labellings(script_);
    const double allowance = rounding_allowance(seconds(plan));
    History truth;
    for (Trial& trial : trials) {
      const double uniform = labellings->weigh(uniform_deck(script_.cards, random), {});
      const double shuffled = labellings->weigh(perform(script_, truth, random), {});
      trial = score_likelihoods(uniform, shuffled, allowance);
    }
  }

 private:
  Script script_;
};

class HistoryTrials final : public Trials {
 public:
  explicit HistoryTrials(Script script) : model_(std::move(script)) {}

  bool exact() const override { return false; }
  double seconds(const TrialPlan& plan) const override {
    return performing_seconds(model_.script) +
           2 * plan.runs * RunShape(model_.script, plan.work).seconds;
  }
  void draw(const TrialPlan& plan, std::span<Trial> trials, Random& random) const override {
    Weigher weigher(model_, plan.work);
    const double allowance = rounding_allowance(seconds(plan));
    History truth;
    std::vector<double> uniform_logs(plan.runs);
    std::vector<double> shuffled_logs(plan.runs);
    for (Trial& trial : trials) {
      const Permutation uniform = uniform_deck(model_.script.cards, random);
      const Permutation shuffled = perform(model_.script, truth, random);
      for (int run = 0; run < plan.runs; ++run) {
        uniform_logs[run] = weigher.run(uniform, nullptr, random);
        shuffled_logs[run] = weigher.run(shuffled, run == 0 ? &truth : nullptr, random);
      }
      trial = score_runs(uniform_logs, shuffled_logs, allowance);
    }
  }

 private:
  Model model_;
};

std::optional<Script> plain_script(const Question& question) {
  std::optional<Script> script = script_of(question, most_split_cards);
  if (script && (!script->plain || script->splits > 0)) script.reset();
  return script;
}

std::optional<Script> weighable_script(const Question& question) {
  std::optional<Script> script = script_of(question, most_word_cards);
  if (script && script->splits > 0 && script->cards << script->riffles > longest_long_word) {
    script.reset();
  }
  return script;
}

template <class Made, std::optional<Script> (*write)(const Question&)>
Estimator script_estimator(std::string_view name) {
  return {name, [](const Question& question) { return write(question).has_value(); },
          [](const Question& question) -> std::unique_ptr<const Trials> {
            return std::make_unique<Made>(write(question).value());
          }};
}
}  // namespace
}  // namespace riffle::histories

namespace riffle {
Estimator split_likelihood_estimator() {
  return histories::script_estimator<histories::SplitTrials, histories::plain_script>(
      "exact-likelihood");
}

Estimator history_estimator() {
  return histories::script_estimator<histories::HistoryTrials, histories::weighable_script>(
      "sampled histories");
}
}  // namespace riffle
