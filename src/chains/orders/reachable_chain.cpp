#include "chains/orders/reachable_chain.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <unordered_set>

#include "base/work.hpp"
#include "chains/orders/full_chain.hpp"
#include "deck/kinds.hpp"
#include "number/integers.hpp"

namespace riffle {
namespace {
constexpr double most_reached = 2e7;

/// What the forecast needs to know of a run.
struct RunGrowth {
  double moves;
  double times;
  bool keeps_ring;
};

RunGrowth growth_of(const Run& run, std::int64_t cards) {
  const bool fixed = std::holds_alternative<family::Fixed>(run.step->family());
  return {fixed ? 1 : expected_moves(*run.step, cards), static_cast<double>(run.times),
          keeps_the_ring(run)};
}

struct Growth {
  double arrangements = 1;
  double moves_made = 0;
};

/// Each use multiplies the arrangements by its moves, up to `most`; but a stretch of steps that
/// keep the ring multiplies them by `cards` at most.
Growth forecast_growth(const std::vector<RunGrowth>& runs, std::int64_t shuffles, double cards,
                       double most) {
  Growth growth;
  double ring_most = cards;
  for (std::int64_t left = shuffles; left > 0 && growth.arrangements <= most_reached; --left) {
    const Growth before = growth;
    for (const RunGrowth& run : runs) {
      const double cap = run.keeps_ring ? std::min(most, ring_most) : most;
      for (double uses = run.times; uses > 0 && growth.arrangements <= most_reached;) {
        const double next = std::min(cap, growth.arrangements * run.moves);
        const double taken = next > growth.arrangements ? 1 : uses;
        growth = {next, growth.moves_made + taken * growth.arrangements * run.moves};
        uses -= taken;
      }
      if (!run.keeps_ring) ring_most = growth.arrangements * cards;
    }
    if (growth.arrangements == before.arrangements) {
      growth.moves_made += (growth.moves_made - before.moves_made) * static_cast<double>(left - 1);
      break;
    }
  }
  return growth;
}

/// How many arrangements this many uses of the steps can reach, if a short search finds them all.
std::optional<double> small_orbit(const Deck& deck, const Runs& runs, double uses) {
  // Most moves of a few cards leave a deck of few kinds as it is, until there have been several.
  const double most_moves = uses <= 10 ? 512 : 64;
  constexpr std::size_t most_found = 1024;
  if (deck.cards() > 500) return std::nullopt;
  std::set<Permutation> moves;
  for (const Run& run : runs) {
    if (std::holds_alternative<family::TopToRandom>(run.step->family()) ||
        expected_moves(*run.step, deck.cards()) > most_moves ||
        run.step->cost(Analysis::move_law, deck.cards()).seconds > 0.01) {
      return std::nullopt;
    }
    for (const auto& entry : run.step->move_law(deck.cards(), {}).entries) moves.insert(entry.move);
    if (static_cast<double>(moves.size()) > most_moves) return std::nullopt;
  }
  std::vector<std::vector<Card>> queue{sorted_kinds(deck)};
  std::unordered_set<std::vector<Card>, CardsHash> found(queue.begin(), queue.end());
  for (std::size_t next = 0; next < queue.size() && uses > 0; --uses) {
    for (const std::size_t end = queue.size(); next < end; ++next) {
      for (const Permutation& move : moves) {
        const auto [cards, added] = found.insert(moved(queue[next], move));
        if (added) queue.push_back(*cards);
      }
      if (queue.size() > most_found) return std::nullopt;
    }
  }
  return static_cast<double>(queue.size());
}

ReachedWeights after_moves(const ReachedWeights& reached, const MoveLaw& law,
                           const Context& context) {
  ReachedWeights next{{}, reached.denominator * law.denominator};
  std::vector<Card> result(law.entries.front().move.size());
  for (const auto& [cards, weight] : reached.weights) {
    check_stop(context);
    for (const MoveLaw::Entry& entry : law.entries) {
      for (std::size_t i = 0; i < result.size(); ++i) result[i] = cards[entry.move[i]];
      mpz_addmul(raw(next.weights[result]), raw(weight), raw(entry.weight));
    }
  }
  return next;
}
}  // namespace

std::size_t CardsHash::operator()(const std::vector<Card>& cards) const {
  return std::hash<std::string_view>()(
      {reinterpret_cast<const char*>(cards.data()), cards.size() * sizeof(Card)});
}

std::optional<ReachableChain::Forecast> ReachableChain::forecast(const Deck& deck, const Runs& runs,
                                                                 std::int64_t shuffles) {
  if (deck.cards() > limits::listed_cards) return std::nullopt;
  const auto cards = static_cast<double>(deck.cards());
  std::vector<RunGrowth> growths;
  std::set<std::string> listed;
  Cost cost;
  double bits = 0;
  double move_bits = 0;
  double uses = 0;
  for (const Run& run : shuffles > 0 ? std::span(runs) : std::span<const Run>()) {
    growths.push_back(growth_of(run, deck.cards()));
    if (!(growths.back().moves <= most_reached)) return std::nullopt;
    uses += growths.back().times * static_cast<double>(shuffles);
    move_bits = std::max(move_bits, expected_bits(*run.step, deck.cards()));
    bits += expected_bits(*run.step, deck.cards()) * growths.back().times * shuffles;
    if (!listed.insert(run.step->text()).second) continue;
    cost = combined(cost, run.step->cost(Analysis::move_law, deck.cards()));
  }
  Growth growth = forecast_growth(growths, shuffles, cards, std::exp2(log2_arrangements(deck)));
  if (growth.arrangements > 1e5) {
    if (const auto orbit = small_orbit(deck, runs, uses)) {
      growth = forecast_growth(growths, shuffles, cards, *orbit);
    }
  }
  if (growth.arrangements > most_reached) return std::nullopt;
  const double product_seconds = 5e-10 * (1 + bits / 64) * (1 + move_bits / 64);
  cost.seconds += growth.moves_made * (1e-7 + 2e-9 * cards + product_seconds) +
                  growth.arrangements * (5e-7 + 2e-9 * cards);
  // The state in the making, the one before it, and a snapshot.
  cost.bytes += growth.arrangements * 2 * (130 + 4 * cards + bits / 8);
  return Forecast{growth.arrangements, cost};
}

const ReachedWeights& ReachableChain::after(std::int64_t shuffles, const Context& context) {
  return snapshots_.at(
      shuffles,
      [&] {
        return ReachedWeights{{{sorted_kinds(deck_), Integer(1)}}};
      },
      [&](ReachedWeights& reached, std::int64_t more) { advance(reached, more, context); });
}

void ReachableChain::advance(ReachedWeights& reached, std::int64_t shuffles,
                             const Context& context) {
  if (shuffles == 0) return;
  std::vector<const MoveLaw*> laws;
  double uses = 0;
  for (const Run& run : runs_) {
    const std::string text = run.step->text();
    if (!laws_.contains(text)) laws_.emplace(text, run.step->move_law(deck_.cards(), context));
    laws.push_back(&laws_.at(text));
    uses += static_cast<double>(run.times) * static_cast<double>(shuffles);
  }
  double done = 0;
  for (std::int64_t shuffle = 0; shuffle < shuffles; ++shuffle) {
    for (std::size_t run = 0; run < runs_.size(); ++run) {
      for (std::int64_t time = 0; time < runs_[run].times; ++time) {
        checkpoint(context, small_deck_task, done++ / uses);
        reached = after_moves(reached, *laws[run], context);
      }
    }
  }
}

Law ReachableChain::law_after(std::int64_t shuffles, const Context& context) {
  const ReachedWeights& reached = after(shuffles, context);
  std::map<Integer, std::size_t> sizes;
  for (const auto& [cards, weight] : reached.weights) ++sizes[weight];
  const Integer outcomes = count_arrangements(deck_);
  std::vector<LawClass> classes{{outcomes - reached.weights.size(), 0}};
  for (const auto& [weight, size] : sizes) classes.push_back({size, weight});
  return {std::move(classes), outcomes, reached.denominator};
}
}  // namespace riffle
