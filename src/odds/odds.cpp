#include "odds/odds.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "base/budget.hpp"
#include "base/text/strings.hpp"
#include "base/work.hpp"
#include "odds/odds_routes.hpp"
#include "odds/sampled_odds.hpp"

namespace riffle {
namespace {
/// What all the exact routes of one request may spend. Past that they give way to estimates, unless
/// the options show that exact values are wanted.
class ExactAllowance {
 public:
  explicit ExactAllowance(const OddsOptions& options)
      : exact_only_(options.precision.fraction || options.effort == 0),
        budget_(std::max(limits::request_seconds, options.effort / 2)) {}

  [[nodiscard]] bool pay(const Cost& cost) {
    constexpr double brief_seconds = 0.25;
    if (!cost.affordable()) return false;
    if (exact_only_ || cost.seconds <= brief_seconds) return true;
    if (cost.bytes > limits::request_bytes || !budget_.try_spend(cost.seconds)) return false;
    spent_ += cost.seconds;
    return true;
  }
  [[nodiscard]] double spent() const { return spent_; }

 private:
  bool exact_only_;
  Budget budget_;
  double spent_ = 0;
};

std::vector<Decimal> rounded_values(const std::vector<Value>& values, const Precision& precision,
                                    const Context& context) {
  std::vector<Decimal> rounded;
  for (const Value& value : values) {
    check_stop(context);
    rounded.push_back(round_value(value, precision));
  }
  return rounded;
}

/// The values are all fractions, or all intervals.
std::vector<Value> running_totals(std::vector<Value> values) {
  for (std::size_t i = 1; i < values.size(); ++i) {
    std::visit([&]<class Number>(Number& total) { total += std::get<Number>(values[i - 1]); },
               values[i]);
  }
  return values;
}

/// The quickest route that decides every digit. If fractions are wanted, those that give them
/// come first.
std::optional<Odds> exact_odds(const GameQuestion& question, const OddsJob& job,
                               const OddsOptions& options, ExactAllowance& allowance) {
  std::vector<OddsRoute> routes = odds_routes(question, job, options.precision);
  std::ranges::stable_sort(routes, {}, [&](const OddsRoute& route) {
    return std::pair(options.precision.fraction && !route.gives_fractions, route.cost.seconds);
  });
  for (const OddsRoute& route : routes) {
    if (!allowance.pay(route.cost)) continue;
    OddsValues found = route.find();
    Odds odds{.outcomes = rounded_values(found.values, options.precision, job.context),
              .route = route.name,
              .strategy = std::move(found.strategy)};
    if (question.running_totals) {
      odds.totals = rounded_values(running_totals(found.values), options.precision, job.context);
    }
    const auto decided = [](const Decimal& number) { return number.value.has_value(); };
    if (std::ranges::all_of(odds.outcomes, decided) && std::ranges::all_of(odds.totals, decided)) {
      return odds;
    }
  }
  return std::nullopt;
}

void require_printable(std::span<const GameQuestion> questions, std::size_t counts,
                       const Precision& precision) {
  constexpr std::int64_t most_digits = 200'000'000;
  std::int64_t values = 0;
  for (const GameQuestion& question : questions) {
    values += std::ssize(question.outcomes) * static_cast<std::int64_t>(counts);
  }
  const std::int64_t most = std::min(limits::table_cells, most_digits / (precision.digits + 1));
  if (values <= most) return;
  throw LimitExceeded(fmt::format(
      "the answer has {} values, past the limit of {} at these digits; give -k fewer counts",
      with_commas(values), with_commas(most)));
}

/// A question, by its index, and a number of shuffles.
using OddsCell = std::pair<std::size_t, std::int64_t>;

[[noreturn]] void refuse_estimate(const GameQuestion& question, std::int64_t shuffles) {
  throw LimitExceeded(fmt::format(
      "the question '{}' has no exact answer within reach at -k {}, and --effort is too small for "
      "an estimate; raise --effort, or use fewer cards, shuffles or counts",
      question.name, shuffles));
}
}  // namespace

std::vector<std::vector<Odds>> find_odds(std::span<const GameQuestion> questions,
                                         std::int64_t cards, const Routine& routine,
                                         std::span<const std::int64_t> counts,
                                         const OddsOptions& options, const Context& context) {
  require_valid(options.precision);
  require_printable(questions, counts.size(), options.precision);
  require_fits(runs_of(routine), cards);
  const auto job_at = [&](std::int64_t shuffles) {
    return make_odds_job(cards, runs_of(routine), shuffles, options.seed, context);
  };

  std::map<OddsCell, Odds> answers;
  std::vector<OddsCell> open;
  ExactAllowance allowance(options);
  // The most shuffles come first: a formula may keep work that also serves fewer.
  for (const std::int64_t shuffles : std::set(counts.begin(), counts.end(), std::greater{})) {
    check_stop(context);
    const OddsJob job = job_at(shuffles);
    for (std::size_t q = 0; q < questions.size(); ++q) {
      if (std::optional<Odds> odds = exact_odds(questions[q], job, options, allowance)) {
        answers[{q, shuffles}] = std::move(*odds);
      } else {
        open.emplace_back(q, shuffles);
      }
    }
  }

  const double effort = std::max(options.effort - allowance.spent(), options.effort / 2);
  for (const auto& [q, shuffles] : open) {
    const double share = effort / static_cast<double>(open.size());
    const OddsJob job = job_at(shuffles);
    if (can_sample(job, share)) {
      answers[{q, shuffles}] = sampled_odds(questions[q], job, share, options);
    } else if (!options.may_skip) {
      refuse_estimate(questions[q], shuffles);
    }
  }

  std::vector<std::vector<Odds>> ordered(questions.size());
  for (std::size_t q = 0; q < questions.size(); ++q) {
    for (const std::int64_t shuffles : counts) ordered[q].push_back(answers[{q, shuffles}]);
  }
  return ordered;
}
}  // namespace riffle
