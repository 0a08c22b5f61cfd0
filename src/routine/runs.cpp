#include "routine/runs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "base/text/strings.hpp"
#include "number/integers.hpp"

namespace riffle {
namespace {
/// Each mover holds scratch space, so runs that are alike share one.
using RunKey = std::pair<const Step*, std::int64_t>;
}  // namespace

std::string runs_text(const Runs& runs) {
  if (runs.empty()) return "riffle*0";
  std::string text;
  for (const Run& run : runs) {
    if (!text.empty()) text += ", ";
    text += run.step->text();
    if (run.times != 1) text += fmt::format("*{}", run.times);
  }
  return text;
}

void require_fits(const Runs& runs, std::int64_t cards) {
  for (const Run& run : runs) run.step->require_fits(cards);
}

Permutation fixed_move(const Runs& runs, std::int64_t cards) {
  Permutation deck = sorted_deck(cards);
  Random unused(0);
  for (const Run& run : runs) {
    Permutation move = sorted_deck(cards);
    run.step->mover(cards)->move(move, unused);
    deck = moved(deck, repeated_move(std::move(move), run.times));
  }
  return deck;
}

std::int64_t most_rising_sequences(const Runs& runs, std::int64_t shuffles, std::int64_t cards) {
  // The counts of successive moves multiply at most, and stop at the number of cards.
  const auto raised = [cards](std::int64_t product, std::int64_t factor, std::int64_t times) {
    for (; factor > 1 && times > 0 && product < cards; --times) {
      product = factor > cards / product ? cards : product * factor;
    }
    return product;
  };
  std::int64_t once = 1;
  for (const Run& run : runs) {
    once = raised(once, run.step->reach(cards).rising_sequences, run.times);
  }
  return raised(1, once, shuffles);
}

Cost moving_cost(const Runs& runs, std::int64_t shuffles, std::int64_t cards) {
  if (shuffles == 0) return {};
  if (runs.size() == 1) return runs[0].step->moving_cost(cards, runs[0].times * shuffles);
  Cost total;
  std::map<RunKey, Cost> costs;
  for (const Run& run : runs) {
    const auto [entry, is_new] = costs.try_emplace({run.step.get(), run.times});
    if (is_new) {
      entry->second = run.step->moving_cost(cards, run.times);
      total.bytes += entry->second.bytes;
    }
    total.seconds += entry->second.seconds * static_cast<double>(shuffles);
  }
  return total;
}

std::unique_ptr<Mover> routine_mover(const Runs& runs, std::int64_t shuffles, std::int64_t cards) {
  require_in_range(cards, 1, limits::listed_cards, "the number of cards to simulate");
  require_in_range(shuffles, 0, limits::shuffles, "the number of shuffles");
  require_fits(runs, cards);
  if (runs.empty() || shuffles == 0) {
    return make_mover([](std::span<Card> /*deck*/, auto& /*chance*/) {});
  }
  require_affordable(moving_cost(runs, shuffles, cards),
                     fmt::format("simulating one deck of {}", counted(cards, "card")),
                     "use fewer cards or fewer shuffles");
  const auto size = static_cast<std::size_t>(cards);
  if (runs.size() == 1) return runs[0].step->repeated_mover(size, runs[0].times * shuffles);

  std::map<RunKey, std::shared_ptr<Mover>> made;
  std::vector<std::shared_ptr<Mover>> movers;
  for (const Run& run : runs) {
    std::shared_ptr<Mover>& mover = made[{run.step.get(), run.times}];
    if (!mover) mover = run.step->repeated_mover(size, run.times);
    movers.push_back(mover);
  }
  return make_mover([movers = std::move(movers), shuffles](std::span<Card> deck, auto& chance) {
    for (std::int64_t shuffle = 0; shuffle < shuffles; ++shuffle) {
      for (const std::shared_ptr<Mover>& mover : movers) mover->move(deck, chance);
    }
  });
}

bool keeps_the_ring(const Run& run) {
  const Family kind = run.step->family();
  const auto* fixed = std::get_if<family::Fixed>(&kind);
  return fixed != nullptr ? fixed->rotation || fixed->reflection
                          : std::holds_alternative<family::UniformCut>(kind) ||
                                std::holds_alternative<family::Rotation>(kind);
}

bool runs_are_riffles(const Runs& runs) {
  return std::ranges::all_of(runs, is_of_family<family::Riffle>);
}

std::int64_t plain_riffles_in(const Family& step) {
  const auto* shuffle = std::get_if<family::Riffle>(&step);
  if (shuffle == nullptr || mpz_popcount(raw(shuffle->packets)) != 1) return 0;
  return bit_length(shuffle->packets) - 1;
}

bool is_plain_riffle(const Runs& runs) {
  return runs.size() == 1 && runs[0].times == 1 && plain_riffles_in(runs[0].step->family()) == 1;
}

void append_run(Runs& runs, const Run& run) {
  if (!runs.empty() && runs.back().step->text() == run.step->text()) {
    runs.back().times += run.times;
  } else {
    runs.push_back(run);
  }
}

std::int64_t writable_repeats(const Runs& runs, std::int64_t repeats) {
  constexpr std::int64_t most_runs = 2048;
  return std::min(repeats, std::max<std::int64_t>(1, most_runs / (std::ssize(runs) + 1)));
}

Runs written_out(Runs start, const Runs& runs, std::int64_t repeats) {
  for (std::int64_t repeat = 0; repeat < repeats; ++repeat) {
    for (const Run& run : runs) append_run(start, run);
  }
  return start;
}
}  // namespace riffle
