#include "estimate/histories/script.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace riffle::histories {
namespace {
/// More blocks than this make the weights too noisy to be of use.
constexpr std::size_t most_splits_at_once = 7;
constexpr std::size_t most_splits = 32;

/// The reference law has the riffle's mean cut.
PacketShares shares_of(const WordLaw& words, bool plain) {
  const std::vector<double>& chances = words.cut_chances();
  const auto cards = static_cast<double>(chances.size() - 1);
  PacketShares shares{0, 0};
  for (std::size_t cut = 0; cut < chances.size(); ++cut) {
    shares.top += chances[cut] * static_cast<double>(cut) / cards;
    shares.bottom += chances[cut] * (cards - static_cast<double>(cut)) / cards;
  }
  if (plain) return shares;
  const double top = std::clamp(shares.top, 0.01, 0.99);
  return {top, 1 - top};
}

bool append_stages(Script& script, const Run& run, const HistoryLaw& law) {
  Stage stage;
  std::int64_t times = run.times;
  if (const auto* riffles = std::get_if<RiffleLaw>(&law.law)) {
    stage.words = riffles->words;
    stage.plain = is_of_family<family::Riffle>(run) || is_of_family<family::BiasedRiffle>(run);
    stage.shares = shares_of(*stage.words, stage.plain);
    const double likeliest = std::ranges::max(stage.words->cut_chances());
    script.sharp_cuts = script.sharp_cuts || (!stage.plain && likeliest > 0.45);
    times *= riffles->times;
    script.riffles += times;
    script.plain = script.plain && (stage.plain || times == 0);
  } else {
    stage.blocks = std::get<BlockLaw>(law.law);
    if (stage.blocks.splits == 0) return true;
    script.splits += stage.blocks.splits * times;
  }
  if (script.riffles > most_riffles || script.splits > most_splits ||
      std::cmp_greater(stage.blocks.splits, most_splits_at_once)) {
    return false;
  }
  script.stages.insert(script.stages.begin(), times, stage);
  return true;
}

void do_riffle(const WordLaw& law, Label bit, Permutation& deck, History& history, Random& random) {
  const std::size_t cut = draw_index(law.cut_chances(), 1, random);
  const WordLaw::Branch top_last = law.opening(cut, false);
  WordLaw::State state =
      random.unit() < top_last.chance ? top_last.state : law.opening(cut, true).state;
  const Permutation before = deck;
  std::size_t top = 0;
  std::size_t bottom = cut;
  for (Card& card : deck) {
    const WordLaw::Branch from_top = law.next(state, false);
    const bool letter = random.unit() >= from_top.chance;
    state = letter ? law.next(state, true).state : from_top.state;
    card = before[letter ? bottom++ : top++];
    if (letter) history.labels[card] |= bit;
  }
}

/// Gives the gaps between the blocks afterwards, ascending.
std::vector<std::size_t> do_blocks(const BlockLaw& law, Permutation& deck, Random& random) {
  const double total = std::accumulate(law.gap_weights.begin(), law.gap_weights.end(), 0.0);
  std::vector<std::size_t> gaps(law.splits);
  do {
    for (std::size_t& gap : gaps) gap = deck.size() - draw_index(law.gap_weights, total, random);
    std::ranges::sort(gaps);
  } while (std::ranges::adjacent_find(gaps) != gaps.end());
  std::ranges::reverse(deck);
  std::size_t first = 0;
  for (const std::size_t gap : gaps) {
    std::reverse(deck.data() + std::exchange(first, gap), deck.data() + gap);
  }
  std::reverse(deck.data() + first, deck.data() + deck.size());
  return gaps;
}
}  // namespace

std::optional<Script> script_of(const Question& question, std::size_t most_cards) {
  const auto cards = static_cast<std::size_t>(question.deck.cards());
  const auto most_runs = static_cast<std::int64_t>(most_riffles + most_splits);
  if (!question.sees_every_order() || cards < 2 || cards > most_cards ||
      question.shuffles * std::ssize(question.runs) > most_runs) {
    return std::nullopt;
  }
  Runs runs = written_out({}, question.runs, question.shuffles);
  while (!runs.empty() && is_of_family<family::Fixed>(runs.back())) runs.pop_back();
  runs.erase(runs.begin(), std::ranges::find_if_not(runs, is_of_family<family::Fixed>));

  Script script{.cards = cards};
  std::map<std::string, std::shared_ptr<const HistoryLaw>> laws;
  for (const Run& run : runs) {
    std::shared_ptr<const HistoryLaw>& law = laws[run.step->text()];
    if (!law) law = run.step->history_law(cards);
    if (!law || !append_stages(script, run, *law)) return std::nullopt;
  }
  return script.riffles > 0 ? std::optional(std::move(script)) : std::nullopt;
}

Permutation perform(const Script& script, History& history, Random& random) {
  Permutation deck = sorted_deck(script.cards);
  history.labels.assign(script.cards, 0);
  std::vector<std::vector<std::size_t>> gaps(script.stages.size());
  Label bit = Label{1} << script.riffles;
  for (std::size_t stage = script.stages.size(); stage-- > 0;) {
    if (const auto& words = script.stages[stage].words) {
      do_riffle(*words, bit >>= 1, deck, history, random);
    } else {
      gaps[stage] = do_blocks(script.stages[stage].blocks, deck, random);
    }
  }
  history.breaks.clear();
  if (script.splits == 0) return deck;
  Unshuffler undone;
  undone.start(deck);
  for (const std::vector<std::size_t>& true_gaps : gaps) {
    for (const std::size_t gap : true_gaps) {
      history.breaks.push_back(undone.first_gap(gap) + random.below(undone.gaps_with(gap)));
    }
    if (true_gaps.empty()) {
      undone.undo_riffle(history.labels);
    } else {
      undone.undo_blocks(std::span(history.breaks).last(true_gaps.size()));
    }
  }
  return deck;
}

Permutation uniform_deck(std::size_t cards, Random& random) {
  Permutation deck = sorted_deck(cards);
  for (std::size_t left = cards; left > 1; --left) {
    std::swap(deck[left - 1], deck[random.below(left)]);
  }
  return deck;
}

std::size_t draw_index(std::span<const double> weights, double total, Random& random) {
  double rest = random.unit() * total;
  std::size_t chosen = 0;
  for (std::size_t i = 0; i < weights.size() && rest >= 0; ++i) {
    if (weights[i] > 0) chosen = i;
    rest -= weights[i];
  }
  return chosen;
}

void Unshuffler::start(std::span<const Card> deck) {
  cards_.resize(deck.size());
  spare_.resize(deck.size());
  for (std::size_t place = 0; place < deck.size(); ++place) cards_[place] = {deck[place], place};
  riffles_ = 0;
}

Word Unshuffler::undo_riffle(std::span<const Label> labels) {
  Word word = 0;
  std::size_t top = 0;
  std::size_t bottom = 0;
  for (std::size_t place = cards_.size(); place-- > 0;) {
    word = word << 1 | (labels[cards_[place].card] >> riffles_ & 1);
  }
  // Each card is written to both packets, and kept in one: a branch here would be a coin toss.
  for (const Placed placed : cards_) {
    const Label letter = labels[placed.card] >> riffles_ & 1;
    cards_[top] = placed;
    spare_[bottom] = {placed.card, placed.slot + length()};
    top += 1 - letter;
    bottom += letter;
  }
  std::copy_n(spare_.data(), bottom, cards_.data() + top);
  ++riffles_;
  return word;
}

void Unshuffler::undo_blocks(std::span<const LongPlace> breaks) {
  std::size_t filled = 0;
  for (std::size_t block = breaks.size() + 1; block-- > 0;) {
    const LongPlace first = block == 0 ? 0 : breaks[block - 1];
    const LongPlace end = block == breaks.size() ? length() : breaks[block];
    for (std::size_t place = cards_above(first), stop = cards_above(end); place < stop; ++place) {
      spare_[filled++] = {cards_[place].card, cards_[place].slot - first + length() - end};
    }
  }
  cards_.swap(spare_);
}

std::size_t Unshuffler::cards_above(LongPlace gap) const {
  return std::ranges::lower_bound(cards_, gap, {}, &Placed::slot) - cards_.begin();
}

LongPlace Unshuffler::first_gap(std::size_t above) const {
  if (above > cards_.size()) return length() + 1;
  return above == 0 ? 0 : cards_[above - 1].slot + 1;
}

LongPlace Unshuffler::gaps_with(std::size_t above) const {
  return first_gap(above + 1) - first_gap(above);
}
}  // namespace riffle::histories
