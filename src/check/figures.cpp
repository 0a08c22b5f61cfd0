#include "check/figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "base/text/strings.hpp"
#include "check/tails/score_law.hpp"
#include "deck/counts.hpp"
#include "simulate/sampler.hpp"

namespace riffle::checker {
namespace {
constexpr std::size_t most_map_rows = 110;

/// What the figures show of some decks, as shares.
class Picture {
 public:
  explicit Picture(const LogShape& shape)
      : group_((shape.cards + most_map_rows - 1) / most_map_rows),
        columns_((shape.cards + group_ - 1) / group_),
        places_(shape.cards) {
    // Cards that look the same share a row, and so do neighbours in a large deck.
    std::size_t kinds = 0;
    for (std::size_t card = 0; card < shape.cards; ++card) {
      const std::size_t first = shape.first_alike[card];
      if (first == card && kinds++ % group_ == 0) row_names_.push_back(shape.names[card]);
      row_of_.push_back(first == card ? row_names_.size() - 1 : row_of_[first]);
    }
    cells_.resize(row_names_.size() * columns_);
  }

  void add(Cards deck, double share) {
    invert(deck, places_);
    rising.add(count_rising({deck, places_}), share);
    for (std::size_t place = 0; place < deck.size(); ++place) {
      cells_[row_of_[deck[place]] * columns_ + place / group_] += share;
    }
  }
  void add(const Decks& decks) {
    for (std::size_t i = 0; i < decks.size(); ++i)
      add(decks[i], 1 / static_cast<double>(decks.size()));
  }
  void spread_cards_evenly() {
    std::ranges::fill(cells_, 0);
    for (const std::size_t row : row_of_) {
      for (std::size_t place = 0; place < row_of_.size(); ++place) {
        cells_[row * columns_ + place / group_] += 1 / static_cast<double>(row_of_.size());
      }
    }
  }

  [[nodiscard]] HeatMap against(const Picture& claimed, double decks) const {
    HeatMap map{"Where each card went",
                group_ > 1 ? fmt::format("place from the top, in groups of {}", group_)
                           : "place from the top",
                group_ > 1 ? fmt::format("card, in groups of {}", group_) : "card", row_names_,
                columns_};
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
      map.ratios.push_back((cells_[cell] * decks + 1) / (claimed.cells_[cell] * decks + 1));
    }
    map.legend = "times seen, over times expected";
    return map;
  }

  ScoreLaw rising;

 private:
  std::size_t group_;
  std::size_t columns_;
  std::vector<std::size_t> row_of_;
  std::vector<std::string> row_names_;
  std::vector<double> cells_;
  std::vector<Slot> places_;
};

Plot rising_plot(const ScoreLaw& seen, const ScoreLaw& claimed, bool exact) {
  Plot plot{"Rising sequences", "rising sequences", "share of decks"};
  const auto series = [](std::string name, const ScoreLaw& law, double least, Plot::Style style) {
    Plot::Series result{std::move(name), {}, style};
    for (int rising = law.least; rising <= law.most(); ++rising) {
      const double share = law.chances[rising - law.least];
      if (share > least) result.points.push_back({static_cast<double>(rising), share});
    }
    return result;
  };
  plot.series = {series("the log", seen, 0, Plot::Style::bars),
                 series(exact ? "the claim's exact law" : "the claim, simulated", claimed, 1e-5,
                        Plot::Style::points)};
  plot.note = "A rising sequence is a run of successive cards that still lie in their old order.";
  return plot;
}
}  // namespace

std::vector<Block> figures_of(const Decks& sample, const LogShape& shape,
                              const CheckOptions& options, const Context& context) {
  const Masker masker(shape);
  const Claim claim = make_claim(options.against, masker, context);
  const bool uniform = claim.basis == Basis::uniform && !masker.hides_anything();
  const bool riffled = claim.basis == Basis::packets && !claim.rewritten;
  Picture seen(shape);
  Picture claimed(shape);
  seen.add(sample);
  if (uniform) {
    claimed.spread_cards_evenly();
  } else if (claim.listed) {
    for (std::size_t i = 0; i < claim.listed->chances.size(); ++i) {
      claimed.add(claim.listed->orders.seen[i], claim.listed->chances[i]);
    }
  } else {
    const Runs& runs = runs_of(options.against);
    const double each = seconds_a_deck(runs, 1, shape.cards);
    const double wanted = std::max(4 * static_cast<double>(sample.size()), 20'000.0);
    const auto count = static_cast<std::size_t>(std::clamp(2 / each, 1.0, wanted));
    claimed.add(take_all(routine_source(runs, 1, masker, count, options.seed), 0, count, context));
  }
  if (uniform || riffled) {
    claimed.rising = rising_law(shape.cards, uniform ? std::numeric_limits<double>::infinity()
                                                     : static_cast<double>(claim.packets));
  }
  const bool exact = uniform || claim.listed || claim.basis == Basis::fixed;
  HeatMap map = seen.against(claimed, static_cast<double>(sample.size()));
  map.note = fmt::format(
      "From {}{}. Both counts are raised by 1, to calm the rare cells. Speckle is chance; a band "
      "or an edge is not.",
      counted(static_cast<std::int64_t>(sample.size()), "deck"),
      exact ? "" : ", against a simulation of the claim");
  return {std::move(map), rising_plot(seen.rising, claimed.rising, exact || riffled)};
}
}  // namespace riffle::checker
