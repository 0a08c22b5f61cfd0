#include <cmath>

#include "estimate/ideal_places.hpp"
#include "estimate/view_estimators.hpp"
#include "likelihood/sorted_kinds.hpp"
#include "routes/views/riffled_view.hpp"

namespace riffle {
namespace {
class KindTrials final : public Trials {
 public:
  explicit KindTrials(const RiffledView& view)
      : likelihood_(block_sizes(view.card_sets), view.packets),
        packets_(view.packets.convert_to<std::uint64_t>()),
        cards_(view.card_sets.size()) {}

  bool exact() const override { return true; }
  double seconds(const TrialPlan& /*plan*/) const override {
    return 2 * likelihood_.seconds() + 5e-8 * static_cast<double>(cards_);
  }

  void draw(const TrialPlan& /*plan*/, std::span<Trial> trials, Random& random) const override {
    KindLikelihood::Scratch scratch;
    std::vector<Slot> places(cards_);
    std::vector<std::uint64_t> keys;
    put_in_order(places);
    // A score has slope at most 2 in the ratio, and 1/2 in its log. The last term is for the log.
    const double error =
        2 * likelihood_.relative_error() + 4 * KindLikelihood::absolute_error + 1e-12;
    for (Trial& trial : trials) {
      shuffle_uniformly(places, random);
      const double uniform = likelihood_.ratio(places, scratch);
      draw_ideal_places(packets_, places, keys, random);
      const double shuffled = likelihood_.ratio(places, scratch);
      trial = score_likelihoods(std::log(uniform), std::log(shuffled), error);
    }
  }

 private:
  KindLikelihood likelihood_;
  std::uint64_t packets_;
  std::size_t cards_;
};

bool has_sorted_kinds(const Question& question) {
  if (question.sees_every_order()) return false;
  const std::optional<RiffledView> view = riffled_view(question, KindLikelihood::most_cards);
  if (!view || view->cut_first || view->cut_last || view->packets > most_drawn_packets)
    return false;
  const std::vector<std::int64_t> copies = block_sizes(view->card_sets);
  return copies.size() > 1 && all_apart(view->place_sets) &&
         KindLikelihood(copies, view->packets).in_range();
}

std::unique_ptr<const Trials> prepare_kind_trials(const Question& question) {
  return std::make_unique<KindTrials>(riffled_view(question, KindLikelihood::most_cards).value());
}
}  // namespace

Estimator sorted_kinds_estimator() {
  return {"exact-likelihood", has_sorted_kinds, prepare_kind_trials};
}
}  // namespace riffle
