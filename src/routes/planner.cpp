#include "routes/planner.hpp"

#include <algorithm>

#include "base/work.hpp"
#include "routes/views/routes.hpp"

namespace riffle {
namespace {
constexpr double quick_seconds = 3;

const std::vector<Route>& all_routes() {
  static const std::vector<Route> routes = [] {
    std::vector<Route> list;
    for (const auto& part : {riffle_routes(), closed_form_routes(), small_deck_routes()}) {
      list.insert(list.end(), part.begin(), part.end());
    }
    return list;
  }();
  return routes;
}
}  // namespace

bool Planner::pay(const Cost& cost) {
  const bool brief = cost.seconds <= limits::brief_seconds;
  if (!brief && !(cost.bytes <= most_bytes_ && account_.budget.try_spend(cost.seconds))) {
    ++account_.refusals;
    return false;
  }
  forecast_seconds_ += cost.seconds;
  return true;
}

bool Planner::pay_for(const Route& route, const Question& question, const Cost& cost, bool main) {
  double never_paid = 0;
  double& paid =
      route.resumes
          ? workspace_.get(std::tuple(&route, question.deck.name(), runs_text(question.runs)),
                           [] { return 0.0; })
          : never_paid;
  const double rest = std::max(0.0, cost.seconds - paid);
  if (main) {
    account_.budget.spend(rest);
    forecast_seconds_ += rest;
  } else if (!pay({rest, paid == 0 ? cost.bytes : 0})) {
    return false;
  }
  paid += rest;
  return true;
}

Offers Planner::offers(const Question& question, bool main) {
  const auto list = [this, &question, main](const Goal& goal,
                                            const std::vector<std::string_view>& spent) {
    std::vector<Offer> found;
    for (const Route& route : question.view ? view_routes() : all_routes()) {
      if (std::ranges::count(spent, route.name) > 0) continue;
      const std::optional<Cost> cost = route.cost(question, goal);
      if (!cost) continue;
      const auto evaluate = [this, &question, &route, goal, forecast = *cost,
                             main]() -> std::optional<Value> {
        check_stop(context_);
        if (!pay_for(route, question, forecast, main)) return std::nullopt;
        return route.evaluate(question, goal, workspace_, context_);
      };
      found.push_back({route.name, *cost, evaluate});
      // Nothing is gained by forecasting the rest, which can take as long as this route does.
      if (cost->affordable() && cost->seconds < 2e-5) break;
    }
    return found;
  };
  return {list, question.measure->rational};
}

std::optional<Interval> Planner::enclose_quickly(const Question& question, long bits) {
  // The bounds for many counts ask about the same few stretches.
  const std::tuple key(question.deck.name(), question.shuffles, question.measure, bits,
                       runs_text(question.runs), question.view != nullptr);
  std::optional<Interval>& kept = workspace_.get(key, [] { return std::optional<Interval>(); });
  const auto finite = [](const Value& value) { return std::get<Interval>(value).finite(); };
  const long wanted = bits - bound_guard_bits;
  for (const bool relative : {true, false}) {
    if (kept) break;
    const auto found =
        offers(question, false).settle({wanted, relative}, wanted, finite, quick_seconds);
    if (found) kept = enclose(found->value, bits + 16);
  }
  return kept;
}
}  // namespace riffle
