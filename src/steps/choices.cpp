#include "steps/choices.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

namespace riffle {
namespace {
/// Unwinds a branch that has asked too many questions.
struct BranchDropped {};

/// The choice whose share of 0..total-1 holds `point`.
std::size_t choice_holding(const std::vector<Integer>& weights, Integer point) {
  std::size_t choice = 0;
  while (point >= weights[choice]) point -= weights[choice++];
  return choice;
}

}  // namespace

Weights::Weights(std::vector<Integer> weights) : weights_(std::move(weights)) {
  for (const Integer& weight : weights_) {
    if (weight < 0) throw std::logic_error("a weight is negative");
    total_ += weight;
  }
  if (total_ == 0) throw std::logic_error("every weight is 0");
  thresholds_.reserve(weights_.size());
  Integer running = 0;
  for (const Integer& weight : weights_) {
    running += weight;
    thresholds_.push_back(
        running == total_ ? UINT64_MAX : ((running << 64) / total_).convert_to<std::uint64_t>());
  }
}

std::size_t Weights::draw(Random& random) const {
  const std::uint64_t word = random.bits();
  const auto above = std::ranges::lower_bound(thresholds_, word);
  if (*above != word) [[likely]] {
    return above - thresholds_.begin();
  }
  // The words are the digits of a uniform real number: read on until it lies in one share.
  Integer digits = word;
  for (unsigned bits = 128;; bits += 64) {
    digits = (digits << 64) + random.bits();
    const std::size_t choice = choice_holding(weights_, (digits * total_) >> bits);
    if (choice == choice_holding(weights_, ((digits + 1) * total_ - 1) >> bits)) return choice;
  }
}

/// The branch being walked. Its first `settled` choices are as on the branch before.
struct Replay::Path {
  struct Choice {
    std::uint64_t option = 0;
    /// The next option that can happen; `options` if there is none.
    std::uint64_t following = 0;
    std::uint64_t options = 0;
    /// Of the branch as far as this choice.
    Rational chance{};
  };
  std::vector<Choice> choices{};
  std::size_t depth = 0;
  std::size_t settled = 0;
  std::size_t most_choices = 0;

  template <class Weight, class Total>
  std::uint64_t choose(std::uint64_t options, const Weight& weight, const Total& total) {
    if (depth < settled) return choices[depth++].option;
    if (depth >= most_choices) throw BranchDropped{};
    const auto possible_from = [&](std::uint64_t option) {
      while (option < options && weight(option) == 0) ++option;
      return option;
    };
    if (depth == choices.size()) choices.push_back({0, possible_from(0), options});
    Choice& choice = choices[depth];
    choice.option = choice.following;
    choice.following = possible_from(choice.option + 1);
    choice.chance = weight(choice.option);
    choice.chance /= total;
    if (depth > 0) choice.chance *= choices[depth - 1].chance;
    settled = ++depth;
    return choice.option;
  }

  /// False after the last branch.
  bool turn_to_next_branch() {
    while (!choices.empty() && choices.back().following == choices.back().options) {
      choices.pop_back();
    }
    if (choices.empty()) return false;
    settled = choices.size() - 1;
    depth = 0;
    return true;
  }
};

std::size_t Weights::draw(Replay& replay) const {
  const auto weight = [&](std::uint64_t choice) -> const Integer& { return weights_[choice]; };
  return replay.path_->choose(weights_.size(), weight, total_);
}

std::uint64_t Replay::below(std::uint64_t bound) {
  if (bound == 0) throw std::logic_error("a draw from no options");
  if (bound == 1) return 0;
  const auto weight = [](std::uint64_t /*option*/) { return 1; };
  return path_->choose(bound, weight, bound);
}

bool Replay::happens(std::uint64_t favourable, std::uint64_t total) {
  if (favourable == 0 || favourable >= total) return favourable != 0;
  const auto weight = [&](std::uint64_t yes) { return yes == 1 ? favourable : total - favourable; };
  return path_->choose(2, weight, total) == 1;
}

std::optional<MoveLaw> Replay::law_of(const Move& move, std::size_t cards,
                                      std::int64_t most_branches, std::size_t most_choices) {
  Path path{.most_choices = most_choices};
  Replay replay(path);
  const Permutation sorted = sorted_deck(cards);
  const Rational certain = 1;
  std::map<Permutation, Rational> chances;
  Permutation deck;
  std::int64_t branches = 0;
  do {
    if (++branches > most_branches) return std::nullopt;
    deck = sorted;
    try {
      move(deck, replay);
    } catch (const BranchDropped&) {
      continue;
    }
    chances[deck] += path.choices.empty() ? certain : path.choices.back().chance;
  } while (path.turn_to_next_branch());
  return over_one_denominator(std::move(chances));
}
}  // namespace riffle
