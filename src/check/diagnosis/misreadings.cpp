#include <algorithm>

#include "check/diagnosis/fault.hpp"

namespace riffle::checker {
namespace {
FaultModel written_as(const Runs& runs, bool inverted, bool reversed) {
  return [=](std::size_t cards) -> ShuffleFunction {
    return [=, shuffler = routine_shuffler(runs, 1, cards), copy = std::vector<Slot>()](
               std::span<Slot> deck, Random& random) mutable {
      shuffler(deck, random);
      copy.assign(deck.begin(), deck.end());
      if (inverted) invert(copy, deck);
      if (reversed) std::ranges::reverse(deck);
    };
  };
}

std::function<Decks(const Decks&)> read_as(bool inverted, bool reversed) {
  return [=](const Decks& log) {
    Decks decks = log;
    std::vector<Slot> copy;
    for (std::size_t i = 0; i < log.size(); ++i) {
      if (reversed) std::ranges::reverse(decks[i]);
      copy.assign(decks[i].begin(), decks[i].end());
      if (inverted) invert(copy, decks[i]);
    }
    return decks;
  };
}

Decks read_as_chain(const Decks& log) {
  Decks decks = log;
  std::vector<Slot> places(log.cards());
  for (std::size_t i = 1; i < log.size(); ++i) {
    invert(log[i - 1], places);
    compose(places, log[i], decks[i]);
  }
  return decks;
}
}  // namespace

std::vector<Fault> misreadings(const Runs& claim) {
  const bool riffles =
      claim.size() == 1 && std::holds_alternative<family::Riffle>(claim[0].step->family());
  std::vector<Fault> faults{
      {"bottom-first",
       "The decks fit the claim when read from the other end. If the log is written from the "
       "bottom up, give --bottom-first (or drop it); otherwise the code turns the deck over, "
       "at the end or in each shuffle.",
       written_as(claim, false, true), false, read_as(false, true)},
      {"inverse",
       "The decks fit the claim when inverted. If entry i is where card i went, give --inverse (or "
       "drop it); otherwise the code does the shuffle backwards.",
       written_as(claim, true, false), false, read_as(true, false)},
      {"inverse+bottom-first",
       "The decks fit the claim when both inverted and reversed. Try --inverse with "
       "--bottom-first.",
       written_as(claim, true, true), false, read_as(true, true)},
      {riffles ? "riffle-not-reset" : "not-reset",
       "Each deck fits the claim as a shuffle of the one before. Give --chained, or put the deck "
       "back in order before each shuffle.",
       never_reset(written_as(claim, false, false)), true, read_as_chain},
      {"uniform",
       "The decks look fully mixed, which the claim does not achieve. Check --against uniform; or, "
       "if the deck did not start sorted, give --start.",
       always(shuffle_uniformly)}};
  constexpr std::size_t most_runs = 8;
  for (std::size_t i = 0; claim.size() > 1 && claim.size() <= most_runs && i < claim.size(); ++i) {
    Runs rest = claim;
    rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(i));
    faults.push_back({"step-missing",
                      "The decks look like the claim without its " + claim[i].step->text() +
                          ". Check that the code does that step, and keeps the result.",
                      written_as(rest, false, false)});
  }
  if (claim.size() != 1) return faults;
  const auto recounted = [&](std::int64_t change) {
    Runs runs = claim;
    if ((runs[0].times += change) == 0) runs.clear();
    return written_as(runs, false, false);
  };
  const std::string step = "The decks look like one " + claim[0].step->text();
  const std::string cure = " than claimed. Check the bounds of the loop.";
  faults.push_back({"one-fewer", step + " fewer" + cure, recounted(-1)});
  faults.push_back({"one-more", step + " more" + cure, recounted(1)});
  return faults;
}
}  // namespace riffle::checker
