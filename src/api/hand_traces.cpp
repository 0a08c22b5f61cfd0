#include "api/hand_traces.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>

#include "base/work.hpp"
#include "riffle/position.hpp"
#include "steps/runs.hpp"

namespace riffle {
namespace {
constexpr Precision trace_precision{.digits = 3};
/// Simulating this many cards finds the chance of a neighbour to about 0.0002.
constexpr std::int64_t trace_cards_simulated = 1'000'000;

struct Sighting {
  std::string name;
  std::string event;
  std::string chance;
};

/// The chances of the end cards and of the likeliest position are exact. Simulation finds that
/// position, and the chance for neighbours.
std::vector<Sighting> look_for_traces(const std::string& text, std::int64_t cards,
                                      std::uint64_t seed, const Context& context) {
  const Routine routine(text);
  const auto size = static_cast<std::size_t>(cards);
  const auto chance_at = [&](std::size_t card, std::size_t position) {
    return card_positions(cards, static_cast<std::int64_t>(card) + 1, routine, 1, trace_precision,
                          context)[position]
        .value.value();
  };
  std::vector<Sighting> seen{
      {"top", "the top card is still on top", chance_at(0, 0)},
      {"bottom", "the bottom card is still at the bottom", chance_at(size - 1, size - 1)}};
  if (cards < 3) return seen;

  const auto mover = routine_mover(runs_of(routine), 1, cards);
  Random random(seed);
  const std::int64_t decks = trace_cards_simulated / cards;
  std::vector<std::uint32_t> visits(size * size);
  std::int64_t neighbours = 0;
  for (std::int64_t sample = 0; sample < decks; ++sample) {
    check_stop(context);
    Permutation deck = sorted_deck(size);
    mover->move(deck, random);
    for (std::size_t position = 0; position < size; ++position) {
      ++visits[deck[position] * size + position];
      neighbours += position > 0 && deck[position] == deck[position - 1] + 1 ? 1 : 0;
    }
  }
  seen.push_back(
      {"neighbours", "a card is still followed by its old neighbour",
       to_decimal(ratio(neighbours, decks * (cards - 1)), trace_precision).value.value()});
  const auto likeliest = static_cast<std::size_t>(
      std::max_element(visits.begin() + cards, visits.end() - cards) - visits.begin());
  seen.push_back({"position",
                  fmt::format("the most predictable inner card ({}) is in its likeliest place ({})",
                              likeliest / size + 1, likeliest % size + 1),
                  chance_at(likeliest / size, likeliest % size)});
  return seen;
}

std::string riffles_with(const std::string& hand, std::string_view between, std::int64_t riffles) {
  if (riffles == 1 || between.empty()) return fmt::format("{}*{}", hand, riffles);
  return fmt::format("({0}, {1})*{2}, {0}", hand, between, riffles - 1);
}

/// A chance over the greater of the ideal one and the fair one.
Rational trace_excess(const Trace& trace, const std::string& chance) {
  return parse_number(chance) / std::max(parse_number(trace.ideal), parse_number(trace.fair));
}
}  // namespace

std::vector<Trace> find_traces(std::span<const HandNeed> hands, std::int64_t cards,
                               const OutlookOptions& options, const Context& context) {
  std::vector<std::string> routines;
  for (const HandNeed& hand : hands)
    routines.push_back(riffles_with(hand.routine, "", options.riffles));
  for (const std::string& between :
       {std::string("binomial-cut"), fmt::format("strip({})", std::min<std::int64_t>(cards, 4))}) {
    routines.push_back(riffles_with(hands[0].routine, between, options.riffles));
  }
  std::vector<std::vector<Sighting>> seen(routines.size());
  const Context worker = worker_context(context);
  const auto look = [&](std::int64_t index) {
    const auto i = static_cast<std::size_t>(index);
    seen[i] = look_for_traces(routines[i], cards, options.seed, worker);
  };
  parallel_for(std::ssize(routines), look, "looking for weak points", context);

  enum : std::size_t { fitted, mildest, harshest, ideal, with_cut, with_strip };
  std::vector<Trace> traces;
  for (std::size_t i = 0; i < seen[fitted].size(); ++i) {
    // Decimals of one length compare as text.
    const auto range =
        std::minmax({seen[fitted][i].chance, seen[mildest][i].chance, seen[harshest][i].chance});
    Trace trace{.name = seen[fitted][i].name,
                .event = seen[fitted][i].event,
                .value = seen[fitted][i].chance,
                .lower = range.first,
                .upper = range.second,
                .ideal = seen[ideal][i].chance,
                .fair = to_decimal(ratio(1, cards), trace_precision).value.value(),
                .with_cut = seen[with_cut][i].chance,
                .with_strip = seen[with_strip][i].chance};
    const auto weak = [&](const std::string& chance) {
      return 2 * trace_excess(trace, chance) > 3;
    };
    trace.weak = weak(trace.value);
    trace.surely_weak = weak(trace.lower);
    trace.possibly_weak = weak(trace.upper);
    trace.weak_with_cut = weak(trace.with_cut);
    trace.weak_with_strip = weak(trace.with_strip);
    traces.push_back(trace);
  }
  std::ranges::stable_sort(traces, [](const Trace& a, const Trace& b) {
    return trace_excess(a, a.value) > trace_excess(b, b.value);
  });
  return traces;
}
}  // namespace riffle
