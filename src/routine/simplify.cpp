#include "routine/simplify.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <map>
#include <optional>
#include <utility>

// docs/methods/closed-forms.md states each rule, with its conditions and its proof.
namespace riffle {
namespace {
/// A routine done `shuffles` times. `shape` has its patterns, and `round` what is to be counted.
struct Repeated {
  Pattern round;
  std::int64_t shuffles;
  /// Two rounds, less the fixed permutations at the ends that keep the distance.
  Pattern shape;
  bool distinct;
};

template <class Shuffle>
Simplified with_packets(const Repeated& routine, bool cut_first = false) {
  std::optional<Integer> packets = merged_packets(routine.round, routine.shuffles);
  if (!packets) return {};
  return {Shuffle{std::move(*packets)}, cut_first};
}

template <class Moves>
Simplified with_uses(const Repeated& routine, StepKinds counted) {
  const std::optional<std::int64_t> uses = merged_uses(routine.round, counted, routine.shuffles);
  if (!uses) return {};
  return {Moves{*uses}};
}

Simplified merged_shelves(const Repeated& routine) {
  const std::optional<Integer> piles = merged_packets(routine.round, routine.shuffles);
  if (!piles) return {};
  return {form::Shelf{*piles / 2}};
}

Simplified merged_biases(const Repeated& routine) {
  std::optional<Integer> packets = merged_packets(routine.round, routine.shuffles);
  if (!packets || !merged_uses(routine.round, step_kind::biased, routine.shuffles)) return {};
  std::map<Rational, std::int64_t> uses;
  for (const PatternStep& step : routine.round) {
    if (const auto* biased = std::get_if<family::BiasedRiffle>(&step.family)) {
      uses[biased->top_chance] += step.run->times * routine.shuffles;
    }
  }
  form::BiasedRiffles merged{std::move(*packets), {}};
  for (const auto& [top_chance, times] : uses) merged.biases.push_back({top_chance, times});
  return {std::move(merged)};
}

/// Riffles among cuts. Inverse riffles are the same routine read backwards, whose law is that of
/// the inverse deck: only distinct cards keep their distance then.
Simplified riffles_and_cuts(const Repeated& routine, bool backwards) {
  const Pattern shape = routine.shape;
  const Pattern first = backwards ? tail(shape, step_kind::ring) : head(shape, step_kind::ring);
  const Pattern last = backwards ? head(shape, step_kind::ring) : tail(shape, step_kind::ring);
  const Pattern rest =
      backwards ? after_head(shape, step_kind::ring) : before_tail(shape, step_kind::ring);
  if (routine.distinct && has(first, step_kind::uniform_cut)) {
    return with_packets<form::Riffle>(routine, true);
  }
  if (!only(rest, step_kind::riffle | step_kind::inverse_riffle | step_kind::reversal)) return {};
  if (has(last, step_kind::uniform_cut)) return with_packets<form::RiffleThenCut>(routine);
  return only(last, step_kind::reversal) ? with_packets<form::Riffle>(routine) : Simplified{};
}

Simplified by_rules(const Repeated& routine) {
  using namespace step_kind;
  const Pattern shape = routine.shape;
  if (has(shape, uniform)) return {form::Uniform{}};
  if (only(shape, ring | step_kind::riffle)) return riffles_and_cuts(routine, false);
  if (only(shape, ring | inverse_riffle) && routine.distinct) {
    Simplified reversed = riffles_and_cuts(routine, true);
    reversed.backwards = true;
    return reversed;
  }
  if (only(shape, step_kind::riffle | biased | reversal) && routine.distinct) {
    return merged_biases(routine);
  }
  if (only(shape, shelf | inverse_riffle | reversal) && shape.front().kind == shelf) {
    return merged_shelves(routine);
  }
  if (only(shape, top_to_random)) return with_uses<form::TopToRandom>(routine, top_to_random);
  if (only(shape, transposition | fixed)) {
    return with_uses<form::RandomTranspositions>(routine, transposition);
  }
  return {};
}

Simplified by_shape(Pattern round, std::int64_t shuffles, Pattern rounds, bool distinct) {
  // A last permutation renames positions. A first one renames cards, which must then be distinct.
  const Pattern trimmed = before_tail(rounds, step_kind::fixed);
  return by_rules({.round = round,
                   .shuffles = shuffles,
                   .shape = distinct ? after_head(trimmed, step_kind::fixed) : trimmed,
                   .distinct = distinct});
}

/// A cut, after a reversal or not, that makes this move; nothing if there is none.
std::optional<Runs> as_turn(const Permutation& move) {
  const std::int64_t cards = std::ssize(move);
  for (const bool reversed : {false, true}) {
    if (!is_cut(move, reversed)) continue;
    const std::int64_t cut = reversed ? cards - 1 - move[0] : move[0];
    return runs_of(Routine(fmt::format("reverse*{:d}, cut({})*{:d}", reversed, cut, cut > 0)));
  }
  return std::nullopt;
}

/// Fixed steps as a turn, or else as they are. The bounds for each count ask about the same few
/// stretches, and multiplying one out takes a pass over the deck, so the latest are kept.
Runs as_turn_if_possible(const Runs& stretch, std::int64_t cards) {
  struct Known {
    Runs stretch;
    std::int64_t cards;
    Runs written;
  };
  constexpr std::size_t most_known = 32;
  thread_local std::deque<Known> latest;
  for (const Known& known : latest) {
    if (known.cards == cards && known.stretch == stretch) return known.written;
  }
  if (latest.size() == most_known) latest.pop_back();
  latest.push_front({stretch, cards, as_turn(fixed_move(stretch, cards)).value_or(stretch)});
  return latest.front().written;
}
}  // namespace

Runs with_fixed_steps_merged(const Runs& runs, std::int64_t cards) {
  constexpr std::int64_t most_moved_cards = 400'000;
  constexpr auto is_fixed = is_of_family<family::Fixed>;
  if (std::ranges::count_if(runs, is_fixed) > most_moved_cards / cards) return runs;
  Runs merged;
  for (auto first = runs.begin(); first != runs.end();) {
    const auto last = is_fixed(*first) ? std::find_if_not(first, runs.end(), is_fixed) : first + 1;
    Runs stretch(first, last);
    if (is_fixed(*first)) stretch = as_turn_if_possible(stretch, cards);
    merged = written_out(std::move(merged), stretch, 1);
    first = last;
  }
  return merged;
}

Simplified simplify(const Runs& runs, std::int64_t shuffles, std::int64_t cards, bool distinct) {
  if (cards == 1) return {form::Uniform{}};
  const std::vector<PatternStep> round = pattern_of(runs, cards);
  Simplified found = by_shape(round, shuffles, two_rounds(round, shuffles), distinct);
  if (!std::holds_alternative<form::None>(found.form) || !has(round, step_kind::fixed) ||
      has(round, step_kind::other)) {
    return found;
  }
  const Runs merged =
      with_fixed_steps_merged(written_out({}, runs, std::min<std::int64_t>(shuffles, 2)), cards);
  return by_shape(round, shuffles, pattern_of(merged, cards), distinct);
}
}  // namespace riffle
