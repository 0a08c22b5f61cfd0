#include "check/examination.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/limits.hpp"
#include "base/text/strings.hpp"
#include "base/work.hpp"
#include "check/diagnosis/diagnosis.hpp"
#include "check/statistics/lag_likeness.hpp"
#include "check/tally.hpp"
#include "check/wording.hpp"
#include "estimate/held_out.hpp"
#include "number/tails.hpp"

namespace riffle::checker {
namespace {
/// Makes whole, masked decks of those in which the log hides something.
void fill_and_mask(const DeckBatch& batch, const Setting& setting, Decks& whole) {
  const std::size_t shown = setting.shape.shown;
  whole.resize(batch.lines.size());
  for (std::size_t i = 0; i < whole.size(); ++i) {
    std::ranges::copy(Cards(batch.cards).subspan(i * shown, shown), whole[i].begin());
    setting.masker.fill(whole[i], shown);
    setting.masker.mask(whole[i]);
  }
}

/// Calls take(whole masked decks, their batch) for all of the log.
template <class Take>
void read_decks(DeckStream& log, const Setting& setting, const Context& context, Take take) {
  const std::size_t cards = setting.shape.cards;
  const bool as_given = setting.shape.shown == cards && !setting.masker.hides_anything();
  Decks whole(cards);
  bool any = false;
  for (DeckBatch batch; log.next(batch); any = true) {
    checkpoint(context, "checking", log.progress());
    if (!as_given) fill_and_mask(batch, setting, whole);
    take(as_given ? Cards(batch.cards) : whole.run(0, whole.size()), batch);
  }
  if (!any) throw InvalidInput("there are no decks to check");
}

BatteryResult test_log(DeckStream& log, const Setting& setting, Examination& result,
                       const Context& context) {
  const std::size_t cards = setting.shape.cards;
  Battery battery(setting, context);
  read_decks(log, setting, context, [&](Cards decks, const DeckBatch& batch) {
    const std::size_t room = (most_held_decks(cards) - result.sample.size()) * cards;
    result.sample.append(decks.first(std::min(decks.size(), room)));
    battery.add(decks, batch.lines);
  });
  BatteryResult findings = battery.finish();
  result.verdict.decks = findings.decks;
  return findings;
}

/// `claim` is the setting's. It may give way to a listing, which lets every deck count.
BatteryResult test_tally(DeckStream& log, Claim& claim, const Setting& setting, Examination& result,
                         const Context& context) {
  const std::size_t cards = setting.shape.cards;
  DeckTally counts(cards);
  read_decks(log, setting, context, [&](Cards decks, const DeckBatch& batch) {
    counts.add(decks, batch.lines, batch.counts);
  });
  if (claim.basis == Basis::packets && counts.total() > counts.most_taken_singly()) {
    if (std::optional<Claim> listed = listed_claim(claim.routine, cards, context)) claim = *listed;
  }
  result.sample = counts.sample(most_held_decks(cards), setting.seed);
  result.verdict.decks = counts.total();
  return counts.test(setting, context);
}

/// No two-sample test can give less than the chance that the smaller sample is all at one extreme.
void require_resolution(const BatteryResult& findings, const CheckOptions& options) {
  if (findings.simulated == 0) return;
  const auto smaller = static_cast<double>(std::min(findings.decks, findings.simulated));
  const auto pooled = static_cast<double>(findings.decks + findings.simulated);
  const double least = least_of(smaller * std::log(smaller / pooled),
                                2 * static_cast<double>(findings.outcomes.size()));
  if (least <= std::log(options.alpha)) return;
  throw LimitExceeded(fmt::format(
      "{} has no exact law here, and comparing {} with {} simulated ones cannot resolve an alpha "
      "of {}; give an alpha of at least {}, or log more decks",
      in_quotes(options.against.text()), counted(findings.decks, "deck"),
      with_commas(findings.simulated), options.alpha, p_value_text(std::exp(least))));
}

/// A p-value too small for a double is still above 0.
double reported_p(double log_p) {
  return std::isinf(log_p) ? 0 : std::max(std::exp(log_p), least_p_value);
}

bool looks_dependent(const Decks& sample, const std::vector<Fault>& faults) {
  LagLikeness likeness(sample.cards());
  likeness.add(sample);
  const std::vector<Outcome> outcomes = likeness.outcomes();
  return (!faults.empty() && faults[0].dependent) ||
         (!outcomes.empty() && outcomes[0].log_p < std::log(1e-3));
}

void measure_distance(Examination& result, const Setting& setting, double alpha,
                      const Context& context) {
  const Runs& runs = runs_of(setting.claim.routine);
  const double seconds = seconds_a_deck(runs, 1, setting.shape.cards);
  const double wanted = std::max(static_cast<double>(result.sample.size()), 3000.0);
  const auto count = static_cast<std::size_t>(std::min(wanted, 2 / seconds));
  const SampledBound bound =
      held_out_bound(stored_source(result.sample),
                     routine_source(runs, 1, setting.masker, count, Random::mixed(~setting.seed)),
                     setting.shape.first_alike, alpha, context);
  result.verdict.distance_at_least = bound.at_least;
  result.distance_words = distance_words_of(bound.at_least);
}

void explain(Examination& result, const Setting& setting, const BatteryResult& findings,
             double alpha, const Context& context) {
  const std::vector<Fault> faults = diagnose(setting, findings, result.sample, alpha, context);
  for (const Fault& fault : faults) result.verdict.diagnosis.push_back({fault.name, fault.advice});
  if (!setting.shape.tally && looks_dependent(result.sample, faults)) {
    result.distance_words =
        "The decks seem to depend on each other, so the size of the bias cannot be measured.";
  } else {
    measure_distance(result, setting, alpha, context);
  }
}

void record_findings(const Claim& claim, const BatteryResult& findings, Verdict& verdict) {
  verdict.method = claim.method;
  if (findings.simulated > 0) {
    verdict.method += " of " + counted(findings.simulated, "deck");
  } else if (claim.basis == Basis::simulated) {
    verdict.method = "the orders that it can reach";
  }
  for (std::size_t i = 0; i < findings.outcomes.size(); ++i) {
    const Outcome& outcome = findings.outcomes[i];
    verdict.tests.push_back({outcome.name, reported_p(outcome.log_p),
                             reported_p(findings.log_adjusted[i]), outcome.finding});
  }
}

/// A doubt that could hide a fault comes even before the verdict.
void record_reading(const DeckStream& log, const std::string& headline, Examination& result) {
  std::vector<std::string>& notes = result.verdict.notes;
  result.opening = {headline};
  for (const Doubt& doubt : log.doubts()) {
    result.opening.insert(doubt.may_hide_faults ? result.opening.begin() : result.opening.end(),
                          doubt.text);
    notes.push_back(doubt.text);
  }
  result.doubts = notes.size();
  std::ranges::move(log.notes(), std::back_inserter(notes));
}
}  // namespace

void require_valid_alpha(double alpha) {
  if (alpha >= 1e-100 && alpha <= 0.5) return;
  throw InvalidInput(
      "alpha is the chance of rejecting a true claim, and must be from 1e-100 to 0.5");
}

Examination examine(DeckStream& log, const CheckOptions& options, const Context& context) {
  require_valid_alpha(options.alpha);
  const LogShape& shape = log.shape();
  const auto cards = static_cast<std::int64_t>(shape.cards);
  require_in_range(cards, 1, limits::checked_cards, "the number of cards to check");
  const Masker masker(shape);
  Claim claim = make_claim(options.against, masker, context);
  const Setting setting{claim, shape, masker, options.seed};

  Examination result{{}, {}, 0, {}, Decks(shape.cards)};
  const BatteryResult findings = shape.tally ? test_tally(log, claim, setting, result, context)
                                             : test_log(log, setting, result, context);
  require_resolution(findings, options);
  Verdict& verdict = result.verdict;
  verdict.consistent = !findings.reject(options.alpha);
  verdict.cards = cards;
  record_findings(claim, findings, verdict);
  record_reading(log, headline_of(setting, findings, verdict.decks, options.alpha), result);
  if (shape.tally) verdict.notes.push_back(tally_note(verdict.decks, findings.decks));
  if (verdict.consistent) {
    verdict.caveats = caveats_of(setting, findings.decks, options.alpha);
  } else {
    explain(result, setting, findings, options.alpha, context);
  }
  verdict.summary = summary_of(result);
  return result;
}
}  // namespace riffle::checker
