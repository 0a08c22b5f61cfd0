#include "routes/closed_form/top_to_random.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/work.hpp"
#include "number/forecasts.hpp"
#include "number/integers.hpp"
#include "routes/closed_form/routes.hpp"
#include "routes/closed_form/shared.hpp"

namespace riffle {
namespace {
/// S(k, 0) to S(k, most), of the second kind: j! S(k, j) is the j-th difference of x^k at 0. Unlike
/// the recurrence, this takes no more steps as k grows.
std::vector<Integer> stirling_numbers(std::int64_t k, std::int64_t most, const Context& context) {
  std::vector<Integer> numbers(most + 1);
  const std::int64_t last = std::min(most, k);
  for (std::int64_t x = 0; x <= last; ++x) {
    check_stop(context);
    numbers[x] = power(Integer(x), k);
  }
  Integer orderings = 1;
  for (std::int64_t j = 1; j <= last; ++j) {
    checkpoint(context, "finding Stirling numbers",
               static_cast<double>(j) / static_cast<double>(last));
    for (std::int64_t x = last; x >= j; --x) numbers[x] -= numbers[x - 1];
  }
  for (std::int64_t j = 2; j <= last; ++j) {
    check_stop(context);
    orderings *= j;
    mpz_divexact(raw(numbers[j]), raw(numbers[j]), raw(orderings));
  }
  return numbers;
}

std::optional<Cost> top_to_random_cost(const Question& question, const Goal& goal) {
  const auto* shuffle = form_on_distinct_cards<form::TopToRandom>(question);
  if (shuffle == nullptr) return std::nullopt;
  const auto n = static_cast<double>(question.form_deck.cards());
  const LawSize law{n, factorial_bits(n), static_cast<double>(shuffle->moves) * std::log2(n)};
  return combined(top_to_random_weights_cost(question.form_deck.cards(), shuffle->moves),
                  measuring_cost(law, *question.measure, goal));
}

std::optional<Value> top_to_random_distance(const Question& question, const Goal& goal,
                                            Workspace& /*workspace*/, const Context& context) {
  const std::int64_t moves = std::get<form::TopToRandom>(question.form).moves;
  const std::int64_t cards = question.form_deck.cards();
  std::vector<Integer> weights = top_to_random_weights(cards, moves, context);
  std::vector<LawClass> classes;
  classes.reserve(cards);
  Integer longer = 0;  // n! / l! decks have l or more in order.
  Integer at_least = 1;
  for (std::int64_t l = cards; l >= 1; --l) {
    classes.push_back({at_least - longer, std::move(weights[l - 1])});
    longer = at_least;
    at_least *= l;
  }
  const Law law(std::move(classes), at_least, power(Integer(cards), moves));
  return measure_law(*question.measure, law, goal.bits);
}
}  // namespace

std::vector<Integer> top_to_random_weights(std::int64_t cards, std::int64_t moves,
                                           const Context& context) {
  std::vector<Integer> weights = stirling_numbers(moves, cards, context);
  std::ranges::reverse(weights);
  for (std::int64_t l = 1; l <= cards; ++l) weights[l] += weights[l - 1];
  weights.erase(weights.begin());
  return weights;
}

Cost top_to_random_weights_cost(std::int64_t cards, std::int64_t moves) {
  const auto n = static_cast<double>(cards);
  const auto terms = static_cast<double>(std::min(cards, moves));
  const double bits = static_cast<double>(moves) * std::log2(n);
  return {.seconds = terms * terms / 2 * sum_seconds(bits) + 2 * terms * product_seconds(bits / 2),
          .bytes = 32 * n + terms * bits / 8};
}

Route top_to_random_route() {
  return {"stirling-numbers", top_to_random_cost, top_to_random_distance};
}
}  // namespace riffle
