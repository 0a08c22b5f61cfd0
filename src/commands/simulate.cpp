#include <algorithm>
#include <variant>

#include "commands/shared_options.hpp"
#include "commands/view_options.hpp"
#include "number/parse.hpp"
#include "routine/runs.hpp"
#include "simulate/simulation.hpp"

namespace riffle::commands {
namespace {
/// With --replace no shuffle is done, so say if one was asked for that would have mattered.
void read_replacement(Invocation& invocation, Simulation& job) {
  if (!invocation.has("deal")) {
    throw InvalidInput("--replace needs the number of cards to draw, as in --deal 5 --replace");
  }
  if (job.chained) {
    throw InvalidInput(
        "--replace draws each card afresh, so there is no deck for --chained to keep; "
        "leave out one of the two");
  }
  if (!invocation.has("shuffles") && !invocation.has("routine")) return;
  (void)read_shuffles(invocation);
  const Runs& runs = runs_of(job.routine);
  require_fits(runs, std::ssize(job.start.faces));
  const auto uniform = [](const Run& run) {
    return std::holds_alternative<family::Uniform>(run.step->family());
  };
  if (std::ranges::none_of(runs, uniform)) {
    invocation.tell("With --replace each card is a uniform draw; -k and --routine play no part.");
  }
}

DeckArray drawn_decks(const Simulation& job, std::uint64_t seed, const Context& context) {
  require_room_for_cards(static_cast<double>(job.samples) * static_cast<double>(job.deal.cards()));
  DeckArray decks{.columns = job.deal.cards(), .names = job.start.names};
  decks.cards.reserve(job.samples * job.deal.cards());
  const auto take = [&](std::span<const Card> faces) {
    for (const Card face : faces) decks.cards.push_back(static_cast<std::int32_t>(face) + 1);
  };
  draw_decks(job, seed, take, context);
  return decks;
}
}  // namespace

Outcome run_simulate(Invocation& invocation) {
  constexpr std::int64_t most_samples = 1'000'000'000'000'000'000;
  const Deck deck = read_deck_operand(invocation);
  const ViewOptions view = read_view_options(invocation);
  Simulation job{
      .start = make_start_deck(deck, view.start, invocation.has("names")),
      .routine = read_routine(invocation),
      .samples =
          parse_whole(invocation.value("samples").value_or("1"), 0, most_samples, "--samples"),
      .deal = read_deal(view.deal, view.dealing).value_or(Deal{.size = deck.cards()}),
      .chained = invocation.has("chained"),
      .replace = invocation.has("replace"),
  };
  if (job.replace) {
    read_replacement(invocation, job);
  } else {
    job.shuffles = read_shuffles(invocation);
  }
  require_possible(job);
  const std::uint64_t seed = read_or_draw_seed(invocation);
  const auto owned = std::make_shared<const Simulation>(std::move(job));
  return {
      .print = [=](std::ostream& out,
                   const Writing& writing) { write_decks(*owned, seed, out, writing.context); },
      .decks = [=](const Writing& writing) { return drawn_decks(*owned, seed, writing.context); }};
}

Command simulate_command() {
  return {
      .name = "simulate",
      .summary = "Shuffle decks, and print them.",
      .description =
          "Prints one deck a line, top first, as the cards 1 to n; a deck with repeats shows each "
          "card's kind. With --deal the line holds the hands, one after another. A seed gives the "
          "same decks on every platform and with any --threads. The "
          "generator is not cryptographic: do not deal for money with it.",
      .operands = "DECK",
      .least_operands = 1,
      .most_operands = 1,
      .options = joined(
          {{shuffles_option(),
            routine_option(),
            {"samples", "N", "how many decks (default: 1)"},
            {"seed", "SEED", "a whole number that repeats the run (default: drawn, and shown)"}},
           view_options(),
           {{"chained", "", "shuffle each deck from the one before"},
            {"replace", "", "with --deal, make each card an independent uniform draw"},
            {"names", "",
             "print the names in the deck list or --start, or else playing cards, AC to KS"}}}),
      .examples = {{"riffle simulate 52 -k 7 --samples 3 --seed 1",
                    "three decks, riffled seven times"},
                   {"riffle simulate 52 --routine uniform --deal 5 --names", "a poker hand"},
                   {"riffle simulate 8 --routine faro-out --chained --samples 3",
                    "three perfect weaves in a row"},
                   {"riffle simulate 6 --deal 10 --replace", "ten throws of a die"}},
  };
}
}  // namespace riffle::commands
