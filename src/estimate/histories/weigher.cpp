#include "estimate/histories/weigher.hpp"

#include <algorithm>
#include <cmath>

#include "number/tails.hpp"

// An informed chain makes the moves of a blind one in reverse, starting from the true history. By
// detailed balance its path has the blind chain's chance times its weight.
namespace riffle::histories {
namespace {

std::int64_t whole_between(double wanted, std::int64_t least, std::int64_t most) {
  return std::clamp<std::int64_t>(std::llround(wanted), least, most);
}
}  // namespace

Model::Model(Script written) : script(std::move(written)) {
  if (!script.plain) energies = riffle_energies(script);
  LongPlace length = script.cards;
  for (const Stage& stage : script.stages) {
    if (stage.words) {
      length *= 2;
    } else {
      break_laws.emplace_back(stage.blocks, length);
    }
  }
}

RunShape::RunShape(const Script& script, std::int64_t work) {
  const auto cards = static_cast<double>(script.cards);
  const double letters = cards * static_cast<double>(script.riffles);
  const double sweep = sweep_seconds(script);
  const double draw = 1e-7 + letters * (script.splits == 0 ? 1e-8 : 3e-9);
  const double tail_state = 1e-7 + cards * static_cast<double>(script.stages.size()) * 2e-9 +
                            (script.plain ? draw : sweep + letters * 1.5e-8);
  if (script.splits == 0) {
    sweeps = work;
    particles = 1 + work / 8;
    tail = 1 + work / (script.sharp_cuts ? 5 : 64);
    seconds = split_weighing_seconds(script) + static_cast<double>(particles) * draw;
  } else {
    // No chain moves its breaks, so it takes many chains to average them out.
    const double weighing = subsequence_weighing_seconds(script);
    const double root = std::sqrt(static_cast<double>(work));
    chains = script.plain ? work : std::llround(root);
    sweeps = script.plain ? 0 : std::llround(16 * root);
    tail = whole_between(2 * weighing / tail_state + static_cast<double>(script.splits), 2, 4096);
    const double rest =
        static_cast<double>(sweeps) * sweep + static_cast<double>(tail) * tail_state;
    particles = whole_between(0.5 * rest / (script.plain ? weighing : 4 * weighing), 1, 32);
    seconds = (static_cast<double>(particles) * (script.plain ? 1 : 4) + 4) * weighing;
  }
  seconds += static_cast<double>(sweeps) * sweep + static_cast<double>(tail) * tail_state;
  seconds *= static_cast<double>(chains);
}

Weigher::Weigher(const Model& model, std::int64_t work)
    : model_(model),
      shape_(model.script, work),
      labellings_(model.script.splits == 0 ? split_labellings(model.script)
                                           : subsequence_labellings(model.script)),
      annealer_(model.script.plain ? nullptr : make_annealer(model.script, model.energies)),
      history_{.labels = std::vector<Label>(model.script.cards)} {}

double Weigher::run(std::span<const Card> deck, const History* truth, Random& random) {
  deck_ = deck;
  weighed_breaks_.reset();
  std::vector<double> logs;
  if (truth != nullptr) logs.push_back(informed_chain(*truth, random));
  while (std::ssize(logs) < shape_.chains) logs.push_back(blind_chain(random));
  return log_mean(logs);
}

double Weigher::blind_chain(Random& random) {
  const double start = choose_start({}, random);
  if (std::isinf(start)) return start;
  (void)reference_log();
  if (!annealer_) labellings_->draw(history_.labels, random);
  load(history_);
  const double annealed = anneal(false, random);
  std::vector<double> logs{final_log()};
  walk(shape_.tail - 1, false, logs, random);
  return start + annealed + log_mean(logs);
}

double Weigher::informed_chain(const History& truth, Random& random) {
  load(truth);
  const double reference = reference_log();
  if (std::isinf(reference)) return reference;  // By underflow alone.
  // The true history is a uniform one of the tail's states.
  const auto before = static_cast<std::int64_t>(random.below(shape_.tail));
  std::vector<double> logs{final_log()};
  walk(shape_.tail - 1 - before, false, logs, random);
  load(truth);
  walk(before, true, logs, random);
  const double annealed = anneal(true, random);
  return choose_start({reference + start_log()}, random) + annealed + log_mean(logs);
}

double Weigher::choose_start(std::vector<double> logs, Random& random) {
  History chosen = history_;
  double total = -HUGE_VAL;
  while (std::ssize(logs) < shape_.particles) {
    history_.breaks.clear();
    for (const BreakLaw& law : model_.break_laws) law.draw(history_.breaks, random);
    double weight = reference_log();
    if (annealer_ && !std::isinf(weight)) {
      labellings_->draw(history_.labels, random);
      weight += start_log();
    }
    logs.push_back(weight);
    total = log_sum(std::array{total, weight});
    if (random.unit() < std::exp(weight - total)) chosen = history_;
  }
  history_ = std::move(chosen);
  return log_mean(logs);
}

double Weigher::reference_log() {
  if (weighed_breaks_ != history_.breaks) {
    weighed_log_ = labellings_->weigh(deck_, history_.breaks);
    weighed_breaks_ = history_.breaks;
  }
  return weighed_log_;
}

double Weigher::start_log() const {
  double sum = 0;
  for (std::size_t riffle = 0; riffle < model_.energies.size(); ++riffle) {
    std::size_t cut = 0;
    for (const Label label : history_.labels) cut += ~label >> riffle & 1;
    sum += model_.energies[riffle].start_logs[cut];
  }
  return sum;
}

double Weigher::anneal(bool backwards, Random& random) {
  if (!annealer_) return 0;
  const auto sweeps = static_cast<double>(shape_.sweeps);
  double sum = 0;
  for (std::int64_t turn = 0; turn < shape_.sweeps; ++turn) {
    const double beta = static_cast<double>(backwards ? shape_.sweeps - turn : turn + 1) / sweeps;
    if (!backwards) sum += annealer_->energy();
    annealer_->sweep(beta, backwards, *labellings_, random);
    if (backwards) sum += annealer_->energy();
  }
  history_.labels = annealer_->labels();
  return sum / sweeps;
}

void Weigher::walk(std::int64_t states, bool backwards, std::vector<double>& logs, Random& random) {
  for (std::int64_t state = 0; state < states; ++state) {
    if (annealer_) {
      annealer_->sweep(1, backwards, *labellings_, random);
      history_.labels = annealer_->labels();
    } else {
      labellings_->draw(history_.labels, random);
    }
    logs.push_back(final_log());
  }
}

// The true chance of the history, over the weight that annealing gave it. A move of blocks is
// shared among all the breaks that would give it.
double Weigher::final_log() {
  const std::size_t cards = model_.script.cards;
  double sum = annealer_ ? -annealer_->base() - annealer_->energy() : 0;
  undone_.start(deck_);
  std::span<const LongPlace> later = history_.breaks;
  auto law = model_.break_laws.begin();
  for (const Stage& stage : model_.script.stages) {
    if (stage.words) {
      const Word word = undone_.undo_riffle(history_.labels);
      if (annealer_) sum += log_word_chance(*stage.words, word, cards);
      continue;
    }
    const auto breaks = later.first(stage.blocks.splits);
    later = later.subspan(breaks.size());
    double weight = stage.blocks.scale / (law++)->chance(breaks);
    std::size_t previous = SIZE_MAX;
    for (const LongPlace gap : breaks) {
      const std::size_t above = undone_.cards_above(gap);
      if (std::exchange(previous, above) == above) return -HUGE_VAL;
      weight *=
          stage.blocks.gap_weights[cards - above] / static_cast<double>(undone_.gaps_with(above));
    }
    sum += std::log(weight);
    undone_.undo_blocks(breaks);
  }
  return sum;
}

void Weigher::load(const History& history) {
  history_ = history;
  if (annealer_) annealer_->load(deck_, history_);
}
}  // namespace riffle::histories
