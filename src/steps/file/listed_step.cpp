#include "steps/file/listed_step.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text/strings.hpp"
#include "number/integers.hpp"
#include "steps/counting.hpp"

namespace riffle {
namespace {
std::string file_step_text(std::string_view path) {
  if (path.find_first_of(",*()\"' \t\r\n\v\f") == std::string_view::npos)
    return fmt::format("@{}", path);
  std::string text = "@\"";
  for (const char letter : path) text.append(letter == '"' ? 2 : 1, letter);
  return text + '"';
}

Family family_of_law(const MoveLaw& law) {
  const Permutation& first = law.entries[0].move;
  const std::size_t cards = first.size();
  const bool turns = std::ranges::all_of(
      law.entries, [](const MoveLaw::Entry& entry) { return is_cut(entry.move); });
  if (law.entries.size() == 1) {
    return family::Fixed{.rotation = turns, .reflection = !turns && is_cut(first, true)};
  }
  const bool even = std::ranges::all_of(law.entries, [&](const MoveLaw::Entry& entry) {
    return entry.weight == law.entries[0].weight;
  });
  if (even && cards <= 20 && factorial(std::ssize(first)) == law.entries.size())
    return family::Uniform{};
  if (!turns) return family::Other{};
  if (even && law.entries.size() == cards) return family::UniformCut{};
  return family::Rotation{};
}

std::vector<Integer> weights_of_law(const MoveLaw& law) {
  std::vector<Integer> weights;
  weights.reserve(law.entries.size());
  for (const MoveLaw::Entry& entry : law.entries) weights.push_back(entry.weight);
  return weights;
}

class ListedStep final : public Step {
 public:
  ListedStep(std::string_view path, MoveLaw law)
      : text_(file_step_text(path)),
        law_(std::make_shared<const MoveLaw>(std::move(law))),
        weights_(std::make_shared<const Weights>(weights_of_law(*law_))),
        family_(family_of_law(*law_)) {
    for (const MoveLaw::Entry& entry : law_->entries) {
      most_rising_ = std::max(most_rising_, count_rising_sequences(entry.move));
    }
  }

  std::string text() const override { return text_; }
  void require_fits(std::int64_t cards) const override {
    const std::int64_t listed_cards = std::ssize(law_->entries[0].move);
    if (cards == listed_cards) return;
    throw InvalidInput(fmt::format("{} lists orders of {}, but the deck has {}; the two must agree",
                                   text_, counted(listed_cards, "card"), with_commas(cards)));
  }
  Family family() const override { return family_; }
  Reach reach(std::int64_t /*cards*/) const override {
    return {log2_at_least(static_cast<double>(law_->entries.size())), most_rising_};
  }

  std::unique_ptr<Mover> mover(std::size_t /*cards*/) const override {
    return make_mover([law = law_, weights = weights_, before = Permutation()](
                          std::span<Card> deck, auto& chance) mutable {
      const Permutation& move = law->entries[weights->draw(chance)].move;
      before.assign(deck.begin(), deck.end());
      for (std::size_t place = 0; place < deck.size(); ++place) deck[place] = before[move[place]];
    });
  }

  Cost cost(Analysis analysis, std::int64_t cards) const override {
    const Cost plain = Step::cost(analysis, cards);
    const double length = 1 + static_cast<double>(bit_length(law_->denominator)) / 640;
    return analysis == Analysis::move_law || analysis == Analysis::one_card_rounded
               ? plain
               : Cost{plain.seconds * length, plain.bytes * length};
  }
  MoveLaw move_law(std::size_t /*cards*/, const Context& /*context*/) const override {
    return *law_;
  }
  std::optional<Rational> chance_of(std::span<const Card> move) const override {
    const Permutation sought(move.begin(), move.end());
    const auto entry = std::ranges::lower_bound(law_->entries, sought, {}, &MoveLaw::Entry::move);
    if (entry == law_->entries.end() || entry->move != sought) return Rational(0);
    return ratio(entry->weight, law_->denominator);
  }

 private:
  std::string text_;
  std::shared_ptr<const MoveLaw> law_;
  std::shared_ptr<const Weights> weights_;
  Family family_;
  int most_rising_ = 1;
};
}  // namespace

std::shared_ptr<const Step> make_listed_step(std::string_view path, MoveLaw law) {
  return std::make_shared<ListedStep>(path, std::move(law));
}
}  // namespace riffle
