#include <algorithm>

#include "deck/view.hpp"
#include "estimate/ideal_places.hpp"
#include "estimate/placer.hpp"
#include "estimate/view_estimators.hpp"
#include "number/forecasts.hpp"
#include "number/tails.hpp"
#include "routes/views/riffled_view.hpp"

// Ideal riffles from any start, under any deal. The likelihood of what is seen is the average of
// P / U over the orders that look the same, and each particle draws one of those.
namespace riffle {
namespace {

/// log2 of the ways to rearrange the members within their sets.
double hidden_bits(const std::vector<std::vector<Slot>>& sets) {
  double bits = 0;
  for (const std::vector<Slot>& set : sets) bits += log2_of_factorial(std::ssize(set));
  return bits;
}

/// The Placer steers within the sets of one side, cards or places: the side that hides more. What
/// the other side hides is drawn blindly, and so are the cuts.
struct ViewModel {
  explicit ViewModel(RiffledView seen)
      : view(std::move(seen)),
        weights(view.card_sets.size(), view.packets),
        blind_sets(members_of_sets(view.place_sets)) {
    std::vector<std::vector<Slot>> steered_sets = members_of_sets(view.card_sets);
    steers_cards = hidden_bits(steered_sets) >= hidden_bits(blind_sets);
    if (!steers_cards) std::swap(steered_sets, blind_sets);
    sets = steered_sets.size();
    std::erase_if(blind_sets, [](const std::vector<Slot>& set) { return set.size() == 1; });
  }

  RiffledView view;
  DescentWeights weights;
  std::vector<std::vector<Slot>> blind_sets;
  bool steers_cards = true;
  std::size_t sets = 0;
};

/// One thread's decks and runs.
class ViewRunner {
 public:
  ViewRunner(const ViewModel& model, Random& random)
      : model_(model),
        random_(random),
        placer_(model.weights, model.sets),
        places_(model.view.card_sets.size()),
        card_sets_(model.view.card_sets),
        place_sets_(model.view.place_sets) {}

  /// Draws a deck, and fills in the log weight of each run on it.
  void run_on_new_deck(bool shuffled, std::int64_t particles, std::span<double> runs) {
    draw_deck(shuffled);
    logs_.resize(particles);
    bool informed = shuffled;
    for (double& run : runs) {
      for (double& log : logs_) log = particle(std::exchange(informed, false));
      run = log_mean(logs_);
    }
  }

 private:
  void draw_cuts() {
    first_cut_ = model_.view.cut_first ? random_.below(places_.size()) : 0;
    last_cut_ = model_.view.cut_last ? random_.below(places_.size()) : 0;
  }

  /// Leaves the steered side's sets as they are, and gives each card or place of the other side the
  /// set of its partner.
  void draw_deck(bool shuffled) {
    if (shuffled) {
      draw_ideal_places(model_.view.packets.convert_to<std::uint64_t>(), places_, keys_, random_);
    } else {
      put_in_order(places_);
      shuffle_uniformly(places_, random_);
    }
    draw_cuts();
    for (std::size_t riffled = 0; riffled < places_.size(); ++riffled) {
      const std::size_t card = (riffled + first_cut_) % places_.size();
      const std::size_t place = (places_[riffled] + last_cut_) % places_.size();
      if (model_.steers_cards) {
        place_sets_[place] = card_sets_[card];
      } else {
        card_sets_[card] = place_sets_[place];
      }
    }
  }

  void forget_the_unseen() {
    draw_cuts();
    std::vector<Slot>& blind = model_.steers_cards ? place_sets_ : card_sets_;
    for (const std::vector<Slot>& set : model_.blind_sets) {
      for (std::size_t size = set.size(); size > 1; --size) {
        std::swap(blind[set[size - 1]], blind[set[random_.below(size)]]);
      }
    }
  }

  /// An informed particle comes first after its deck, whose history is then still at hand.
  double particle(bool informed) {
    if (!informed) forget_the_unseen();
    const auto turned = [](Cards sets, std::size_t cut, std::vector<Slot>& result) {
      result.resize(sets.size());
      std::rotate_copy(sets.data(), sets.data() + cut, sets.data() + sets.size(), result.data());
      return Cards(result);
    };
    return placer_.log_weight(turned(card_sets_, first_cut_, turned_cards_),
                              turned(place_sets_, last_cut_, turned_places_),
                              informed ? Cards(places_) : Cards(), random_);
  }

  const ViewModel& model_;
  Random& random_;
  Placer placer_;
  /// Where the shuffle itself, between the cuts, took each card.
  std::vector<Slot> places_;
  std::size_t first_cut_ = 0;
  std::size_t last_cut_ = 0;
  std::vector<Slot> card_sets_;
  std::vector<Slot> place_sets_;
  std::vector<Slot> turned_cards_;
  std::vector<Slot> turned_places_;
  std::vector<std::uint64_t> keys_;
  std::vector<double> logs_;
};

class ViewTrials final : public Trials {
 public:
  explicit ViewTrials(RiffledView view) : model_(std::move(view)) {}

  bool exact() const override { return false; }
  double seconds(const TrialPlan& plan) const override {
    const auto n = static_cast<double>(model_.view.card_sets.size());
    const auto sets = static_cast<double>(model_.sets);
    const double particle = 1e-9 * n * (50 + 0.9 * n + 2 * sets + 3 * n / sets);
    return 2 * (5e-8 * n + particle * static_cast<double>(plan.work * plan.runs));
  }

  void draw(const TrialPlan& plan, std::span<Trial> trials, Random& random) const override {
    ViewRunner runner(model_, random);
    std::vector<double> uniform(plan.runs);
    std::vector<double> shuffled(plan.runs);
    // The second term is for the mean of the particles.
    const double error = Placer::log_error + 1e-11 + 1e-15 * static_cast<double>(plan.work);
    for (Trial& trial : trials) {
      runner.run_on_new_deck(false, plan.work, uniform);
      runner.run_on_new_deck(true, plan.work, shuffled);
      trial = score_runs(uniform, shuffled, error);
    }
  }

 private:
  ViewModel model_;
};

bool has_riffled_view(const Question& question) {
  if (question.sees_every_order()) return false;
  const std::optional<RiffledView> view = riffled_view(question, Placer::most_cards);
  return view && view->packets <= most_drawn_packets;
}

std::unique_ptr<const Trials> prepare_view_trials(const Question& question) {
  return std::make_unique<ViewTrials>(riffled_view(question, Placer::most_cards).value());
}
}  // namespace

Estimator view_estimator() { return {"placings", has_riffled_view, prepare_view_trials}; }
}  // namespace riffle
