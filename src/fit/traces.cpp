#include "fit/traces.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <tuple>

#include "base/work.hpp"
#include "chains/cards/card_chances.hpp"
#include "routine/runs.hpp"

namespace riffle {
namespace {
/// Enough places that a fair chance has two significant digits.
Precision trace_precision(std::int64_t cards) { return {.digits = cards > 100 ? 4 : 3}; }

struct Sighting {
  std::string name;
  std::string event;
  std::string chance;
  bool simulated = false;
};

struct Simulated {
  Rational neighbours;
  /// The inner card seen most often in one place.
  std::uint32_t steadiest_card;
};

Simulated simulate_traces(const Runs& routine, std::int64_t cards, std::uint64_t seed,
                          const Context& context) {
  const auto size = static_cast<std::size_t>(cards);
  const auto mover = routine_mover(routine, 1, cards);
  Random random(seed);
  const std::int64_t decks = quick_samples(cards);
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
  const auto most = std::max_element(visits.begin() + cards, visits.end() - cards);
  return {ratio(neighbours, decks * (cards - 1)),
          static_cast<std::uint32_t>((most - visits.begin()) / cards)};
}

/// The chance for neighbours is simulated, and the others are exact. Of the inner cards, only those
/// next to the ends and the steadiest in the simulation are followed.
std::vector<Sighting> look_for_traces(const Runs& routine, std::int64_t cards, std::uint64_t seed,
                                      const Context& context) {
  const Precision precision = trace_precision(cards);
  const auto last = static_cast<std::uint32_t>(cards - 1);
  std::vector<std::uint32_t> followed{0, last};
  std::optional<Simulated> simulated;
  if (cards > 2) {
    simulated = simulate_traces(routine, cards, seed, context);
    followed.insert(followed.end(), {1, last - 1, simulated->steadiest_card});
  }
  std::vector<PositionQuery> positions;
  for (std::uint32_t position = 0; position <= last; ++position) {
    positions.push_back({position, position + 1});
  }
  const auto laws = read_cards(cards, routine, 1, followed, positions, precision, context);
  std::vector<Sighting> seen{
      {"top", "the top card is still on top", laws[0].front().value.value()},
      {"bottom", "the bottom card is still at the bottom", laws[1].back().value.value()}};
  if (!simulated) return seen;

  seen.push_back({"neighbours", "a card is still followed by its old neighbour",
                  to_decimal(simulated->neighbours, precision).value.value(), true});
  Sighting steadiest{"position", "", ""};
  for (std::size_t i = 2; i < followed.size(); ++i) {
    // Decimals of one length compare as text.
    const auto likeliest = std::ranges::max_element(laws[i], {}, &Decimal::value);
    if (likeliest->value.value() <= steadiest.chance) continue;
    steadiest.chance = likeliest->value.value();
    steadiest.event = fmt::format("the card that began in place {} is in place {}", followed[i] + 1,
                                  likeliest - laws[i].begin() + 1);
  }
  seen.push_back(steadiest);
  return seen;
}

Runs riffles_with(const Routine& hand, const Runs& between, std::int64_t riffles) {
  return written_out(runs_of(hand), written_out(between, runs_of(hand), 1), riffles - 1);
}
}  // namespace

std::vector<Trace> find_traces(std::span<const Routine> hands, std::int64_t cards,
                               const OutlookOptions& options, const Context& context) {
  std::vector<Runs> routines;
  for (const Routine& hand : hands) {
    routines.push_back(riffles_with(hand, {}, options.riffles));
  }
  for (const std::string& between :
       {std::string("binomial-cut"), fmt::format("strip({})", std::min<std::int64_t>(cards, 4))}) {
    routines.push_back(riffles_with(hands[0], runs_of(Routine(between)), options.riffles));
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
    const auto range =
        std::minmax({seen[fitted][i].chance, seen[mildest][i].chance, seen[harshest][i].chance});
    Trace trace{.name = seen[fitted][i].name,
                .event = seen[fitted][i].event,
                .value = seen[fitted][i].chance,
                .lower = range.first,
                .upper = range.second,
                .ideal = seen[ideal][i].chance,
                .fair = to_decimal(ratio(1, cards), trace_precision(cards)).value.value(),
                .with_cut = seen[with_cut][i].chance,
                .with_strip = seen[with_strip][i].chance,
                .simulated = seen[fitted][i].simulated};
    const auto weak = [&](const std::string& chance) {
      return 2 * parse_number(chance) > 3 * parse_number(std::max(trace.ideal, trace.fair));
    };
    trace.weak = weak(trace.value);
    trace.surely_weak = weak(trace.lower);
    trace.possibly_weak = weak(trace.upper);
    trace.weak_with_cut = weak(trace.with_cut);
    trace.weak_with_strip = weak(trace.with_strip);
    traces.push_back(trace);
  }
  std::ranges::stable_sort(traces, [](const Trace& a, const Trace& b) {
    return std::tie(a.weak, a.value) > std::tie(b.weak, b.value);
  });
  return traces;
}
}  // namespace riffle
