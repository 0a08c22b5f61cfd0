#include "check/diagnosis/diagnosis.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "check/diagnosis/fault_fit.hpp"
#include "check/diagnosis/patterns.hpp"
#include "check/diagnosis/rehearsal.hpp"
#include "check/diagnosis/starts.hpp"

namespace riffle::checker {
namespace {
/// The level at which what is left of a log is taken to look right.
constexpr double remainder_alpha = 1e-3;

struct Repetition {
  Decks distinct;
  /// Pairs of equal decks, and decks equal to the one just before.
  double pairs = 0;
  std::size_t adjacent = 0;

  /// Whether most of the repeats among this many decks come straight after their like.
  [[nodiscard]] bool in_runs(std::size_t decks) const {
    return 2 * adjacent > decks - distinct.size();
  }
};

Repetition repetition_in(const Decks& decks) {
  Repetition found{Decks(decks.cards())};
  std::unordered_map<std::uint64_t, std::uint32_t> copies;
  for (std::size_t i = 0; i < decks.size(); ++i) {
    const std::uint32_t earlier = copies[fingerprint(decks[i])]++;
    found.pairs += earlier;
    if (earlier == 0) found.distinct.append(decks[i]);
    if (i > 0 && std::ranges::equal(decks[i], decks[i - 1])) ++found.adjacent;
  }
  return found;
}

/// x equal pairs among P suggest P / x seeds. Usual widths that the count allows come first.
std::vector<Fault> seed_faults(const Repetition& found, std::size_t decks, bool in_sequence) {
  if (found.distinct.size() == 1 && decks > 1) return {fixed_seed_fault(), clock_seed_fault()};
  if (in_sequence && found.in_runs(decks)) return {clock_seed_fault()};
  const double pairs = std::max(found.pairs, 1.0);
  const auto count = static_cast<double>(decks);
  const double bits = std::log2(count * (count - 1) / 2 / pairs);
  std::vector<int> widths{8, 15, 16, 24, 31, 32};
  const auto gap = [&](int width) { return std::abs(width - bits); };
  std::erase_if(widths, [&](int width) { return gap(width) > 0.3 + 4 / std::sqrt(pairs); });
  std::ranges::stable_sort(widths, {}, gap);
  if (widths.empty()) widths.push_back(std::max(1, static_cast<int>(std::lround(bits))));
  std::vector<Fault> faults;
  std::ranges::transform(widths, std::back_inserter(faults), short_seed_fault);
  return faults;
}

/// K, if the claim is K plain riffles and they are few enough to model; otherwise 0.
int claimed_riffles(const Runs& runs) {
  constexpr int most = 30;
  std::int64_t riffles = 0;
  for (const Run& run : runs) {
    const std::int64_t each = plain_riffles_in(run.step->family());
    if (each == 0) return 0;
    riffles += run.times * each;
  }
  return riffles <= most ? static_cast<int>(riffles) : 0;
}

std::vector<Fault> joined_faults(std::vector<Fault> faults, const std::vector<Fault>& more) {
  faults.insert(faults.end(), more.begin(), more.end());
  return faults;
}

std::vector<Fault> fitting(const Setting& setting, const Decks& decks, std::vector<Fault> faults,
                           const Context& context) {
  if (setting.shape.tally) std::erase_if(faults, [](const Fault& each) { return each.dependent; });
  faults = faults_that_fit(decks, runs_of(setting.claim.routine), std::move(faults), setting.masker,
                           setting.seed, context);
  keep_those_that_reproduce(setting, decks, faults, context);
  return faults;
}

std::vector<Fault> fitting_from_other_starts(const Setting& setting, const Decks& decks,
                                             const std::vector<Fault>& known,
                                             const Context& context) {
  for (const OtherStart& start : likely_starts(setting, decks, known, context)) {
    const RenumberedLog log = renumbered(setting.shape, decks, start);
    const Masker masker(log.shape);
    const Claim claim = uniform_claim(setting.claim.routine, masker);
    std::vector<Fault> faults =
        fitting({claim, log.shape, masker, setting.seed}, log.decks, known, context);
    for (Fault& fault : faults)
      fault.advice += " This fits if the deck started " + start.words + ".";
    if (!faults.empty()) return faults;
  }
  return {};
}

std::vector<Fault> faults_of_uniform(const Setting& setting, const Decks& decks,
                                     const Context& context) {
  const std::vector<Fault> known =
      joined_faults(uniform_faults(), short_riffle_faults(decks.cards()));
  std::vector<Fault> faults = fitting(setting, decks, known, context);
  if (!faults.empty()) return faults;
  if (first_draw_keeps_step(decks, setting.shape.first_alike)) return {counter_seed_fault()};
  return fitting_from_other_starts(setting, decks, known, context);
}

std::vector<Fault> modelled_faults(const Setting& setting, const Decks& decks,
                                   const Context& context) {
  if (setting.claim.basis == Basis::uniform) return faults_of_uniform(setting, decks, context);
  const Runs& runs = runs_of(setting.claim.routine);
  const int riffles = claimed_riffles(runs);
  if (riffles == 0) return fitting(setting, decks, misreadings(runs), context);
  std::vector<Fault> faults =
      fitting(setting, decks, joined_faults(misreadings(runs), riffle_faults(riffles)), context);
  if (!faults.empty()) return faults;
  return fitting(setting, decks, miscounted_riffle_faults(riffles), context);
}

/// Another reading that turns an impossible log into one that passes says more than any model can.
void lead_with_rereadings(const Setting& setting, const Decks& decks, std::vector<Fault>& faults,
                          const Context& context) {
  std::vector<Fault> leading = misreadings(runs_of(setting.claim.routine));
  std::erase_if(leading, [&](const Fault& fault) {
    return !fault.reread ||
           run_battery(setting, fault.reread(decks), context).reject(remainder_alpha);
  });
  std::erase_if(faults, [&](const Fault& fault) {
    return std::ranges::count(leading, fault.name, &Fault::name) > 0;
  });
  faults.insert(faults.begin(), leading.begin(), leading.end());
}

Decks without_sorted(const Decks& decks) {
  Decks rest(decks.cards());
  for (std::size_t i = 0; i < decks.size(); ++i) {
    if (!std::ranges::is_sorted(decks[i])) rest.append(decks[i]);
  }
  return rest;
}

Fault unshuffled_fault() {
  return {"unshuffled",
          "Every deck is in the start order. The code may shuffle a copy, or its result may be "
          "thrown away.",
          always([](std::span<Slot>, Random&) {})};
}
}  // namespace

std::vector<Fault> diagnose(const Setting& setting, const BatteryResult& findings,
                            const Decks& decks, double alpha, const Context& context) {
  const auto looks_right = [&](const Decks& part) {
    return !run_battery(setting, part, context).reject(remainder_alpha);
  };
  if (setting.claim.basis == Basis::uniform && only_cuts(decks, setting.shape)) {
    return {only_cut_fault()};
  }
  const Decks shuffled = without_sorted(decks);
  const bool sorted_is_rare =
      setting.claim.log_likeliest < -std::log(1e3 * static_cast<double>(decks.size()));
  if (shuffled.size() < decks.size() && shuffled.size() > 0 && sorted_is_rare &&
      looks_right(shuffled)) {
    return {rare_unshuffled_fault()};
  }
  const bool repeats = findings.reject("repeats", alpha);
  const Repetition found = repeats ? repetition_in(decks) : Repetition{};
  std::vector<Fault> faults;
  if (shuffled.size() > 0 && repeats &&
      (found.distinct.size() == 1 || looks_right(found.distinct))) {
    faults = seed_faults(found, decks.size(), !setting.shape.tally);
    // On a few cards many faults make repeats, and say more than that does.
    if (sorted_is_rare) return faults;
  }
  std::vector<Fault> modelled = modelled_faults(setting, decks, context);
  if (findings.reject("impossible", alpha) && !setting.masker.hides_anything()) {
    lead_with_rereadings(setting, decks, modelled, context);
  }
  if (shuffled.size() == 0) {
    // Under another claim, "one riffle fewer" may say the same more exactly.
    const bool leads = setting.claim.basis == Basis::uniform;
    modelled.insert(leads ? modelled.begin() : modelled.end(), unshuffled_fault());
  }
  if (!modelled.empty()) return modelled;
  if (!faults.empty() || !repeats || !sorted_is_rare) return faults;
  // Repeats distort every mean, so another fault may show only without them.
  faults = modelled_faults(setting, found.distinct, context);
  // Where few orders can come up, one or two repeats lie side by side by chance.
  if (faults.empty() && (found.adjacent <= 2 || !found.in_runs(decks.size()))) return faults;
  std::ranges::move(seed_faults(found, decks.size(), !setting.shape.tally),
                    std::back_inserter(faults));
  return faults;
}
}  // namespace riffle::checker
