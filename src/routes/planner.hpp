#pragma once
#include <utility>

#include "base/budget.hpp"
#include "routes/offers.hpp"

namespace riffle {
/// Bounds carry this many bits past what they ask of a route: 64 in all for the usual six digits.
inline constexpr long bound_guard_bits = 29;

/// Offers the routes to distances of one deck, which share their work and one budget. The routes
/// to the main answer are taken whatever is left of it, and so are paid for first.
class Planner {
 public:
  /// `share` is this deck's part of the request's budget.
  explicit Planner(const Context& context, double share = 1)
      : context_(context),
        most_bytes_(std::max(share, 0.15) * limits::request_bytes),
        account_{Budget(share * limits::request_seconds)} {}

  /// The question must outlive the result.
  [[nodiscard]] Offers offers(const Question& question) { return offers(question, account_.main); }
  /// One enclosure, if a route gives it within a few seconds and the budget: for use in a bound.
  [[nodiscard]] std::optional<Interval> enclose_quickly(const Question& question, long bits);

  /// Pays for work that can be left out. False, and it must be, if too little is left.
  [[nodiscard]] bool pay(const Cost& cost);
  /// From here on, every route must fit the budget too.
  void close_main_answer() { account_.main = false; }
  /// What work() finds by brief jobs alone.
  template <class Work>
  auto briefly(Work work) {
    const Account held = std::exchange(account_, {Budget(0), false});
    auto found = work();
    account_ = held;
    return found;
  }
  /// How many jobs the budget has refused, and the forecast of all that were done.
  [[nodiscard]] std::int64_t refusals() const { return account_.refusals; }
  [[nodiscard]] double forecast_seconds() const { return forecast_seconds_; }

  [[nodiscard]] Workspace& workspace() { return workspace_; }
  [[nodiscard]] const Context& context() const { return context_; }

 private:
  [[nodiscard]] Offers offers(const Question& question, bool main);
  [[nodiscard]] bool pay_for(const Route& route, const Question& question, const Cost& cost,
                             bool main);

  struct Account {
    Budget budget;
    bool main = true;
    std::int64_t refusals = 0;
  };
  const Context& context_;
  double most_bytes_;
  Workspace workspace_;
  Account account_;
  double forecast_seconds_ = 0;
};
}  // namespace riffle
