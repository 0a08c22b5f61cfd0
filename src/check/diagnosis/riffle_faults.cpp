#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>

#include "base/text/strings.hpp"
#include "check/diagnosis/fault.hpp"
#include "riffle/routine.hpp"

namespace riffle::checker {
namespace {
/// In each list the first entry is the correct one, and has no name.
struct CutModel {
  std::string_view name;
  std::string_view fault;
  std::size_t (*draw)(std::size_t cards, Random& random);
  /// Too slight to be told apart in company: it is tried only by itself.
  bool slight = false;
};

struct DropModel {
  std::string_view name;
  std::string_view fault;
  /// Multiplies the odds that the hand which dropped last drops again.
  double stickiness = 1;
  /// The sizes of the packets are ignored.
  bool coin = false;
  /// The new deck is built from the top, not dropped from the bottom.
  bool from_top = false;
  bool slight = false;
};

std::size_t fair_cut(std::size_t cards, Random& random) {
  std::size_t top = 0;
  for (std::size_t done = 0; done < cards; done += 64) {
    top += std::popcount(random.bits() >> (64 - std::min<std::size_t>(cards - done, 64)));
  }
  return top;
}

template <int Thousandths>
std::size_t leaning_cut(std::size_t cards, Random& random) {
  std::size_t top = 0;
  for (std::size_t i = 0; i < cards; ++i) top += random.happens(Thousandths, 1000) ? 1 : 0;
  return top;
}

constexpr std::array<CutModel, 6> cut_models{{
    {"", "", fair_cut},
    {"uniform-cut", "The cut is equally likely to fall anywhere.",
     [](std::size_t n, Random& random) -> std::size_t { return 1 + random.below(n - 1); }},
    {"half-cut", "The cut is always exactly in half.",
     [](std::size_t n, Random&) { return n / 2; }},
    {"jitter-cut", "The cut is the middle, give or take a flat tenth of the deck.",
     [](std::size_t n, Random& random) -> std::size_t {
       return n / 2 - n / 10 + random.below(2 * (n / 10) + 1);
     }},
    {"biased-cut", "The top packet is a little too large on average.", leaning_cut<505>, true},
    {"faintly-biased-cut", "The top packet is very slightly too large.", leaning_cut<501>, true},
}};

constexpr std::string_view coin_fault = "A fair coin chooses the packet, whatever their sizes.";
constexpr std::array<DropModel, 6> drop_models{{
    {"", ""},
    {"coin-drops", coin_fault, 1, true},
    {"coin-drops", coin_fault, 1, true, true},
    {"clumpy", "The hand that has just dropped a card is too likely to drop the next.", 1.5},
    {"neat", "The hands alternate too often.", 1 / 1.5},
    {"slightly-clumpy", "The cards fall in clumps a little too often.", 1.02, false, false, true},
}};

struct RiffleModel {
  const CutModel* cut = cut_models.data();
  const DropModel* drop = drop_models.data();
  bool turned_over = false;
  int riffles = 1;
};

void riffle_once(const RiffleModel& model, std::span<Slot> deck, std::vector<Slot>& packets,
                 Random& random) {
  const DropModel& drop = *model.drop;
  if (drop.from_top) std::ranges::reverse(deck);
  packets.assign(deck.begin(), deck.end());
  const std::size_t drawn = model.cut->draw(deck.size(), random);
  const std::size_t top = drop.from_top ? deck.size() - drawn : drawn;
  const std::array favours{1 / drop.stickiness, drop.stickiness};
  std::size_t left = top;
  std::size_t right = deck.size() - top;
  for (double favour = 1; left > 0 && right > 0;) {
    const double ours = drop.coin ? 1 : favour * static_cast<int>(left);
    const double theirs = drop.coin ? 1 : static_cast<int>(right);
    const auto from_left = static_cast<std::size_t>(random.unit() * (ours + theirs) < ours);
    left -= from_left;
    right -= 1 - from_left;
    deck[left + right] = packets[from_left * left + (1 - from_left) * (top + right)];
    favour = favours[from_left];
  }
  std::copy_n(packets.begin(), left, deck.begin());
  std::copy_n(packets.begin() + static_cast<std::ptrdiff_t>(top), right, deck.begin());
  if (drop.from_top != model.turned_over) std::ranges::reverse(deck);
}

Fault fault_of(const RiffleModel& model) {
  const auto riffles = [model, packets = std::vector<Slot>()](std::span<Slot> deck,
                                                              Random& random) mutable {
    for (int i = 0; i < model.riffles; ++i) riffle_once(model, deck, packets, random);
  };
  Fault fault{"", "", always(riffles)};
  const auto add = [&](std::string_view name, std::string_view what, std::string_view cure) {
    if (name.empty()) return;
    if (!fault.name.empty()) fault.name += '+';
    fault.name += name;
    fault.advice += fmt::format("{}{} {}", fault.advice.empty() ? "" : " ", what, cure);
  };
  add(model.cut->name, model.cut->fault,
      "Cut off as many cards as there are heads in one fair coin toss for each card.");
  add(model.drop->name, model.drop->fault,
      "With L and R cards left, drop from the left with chance L / (L + R).");
  add(model.turned_over ? "turned-over" : "", "Each riffle turns the deck over.",
      "Cards taken from the bottoms of the packets must fill the new deck from its bottom.");
  return fault;
}

Fault miscounted(RiffleModel model, int riffles, const std::string& name) {
  model.riffles = riffles;
  Fault fault = fault_of(model);
  const std::string count = fmt::format("The decks look like {}.", counted(riffles, "riffle"));
  fault.name += (fault.name.empty() ? "" : "+") + name;
  fault.advice += (fault.advice.empty() ? "" : " ") + count;
  return fault;
}

std::vector<RiffleModel> faulty_models(int riffles) {
  std::vector<RiffleModel> models;
  for (const bool turned_over : {false, true}) {
    for (const DropModel& drop : drop_models) {
      for (const CutModel& cut : cut_models) {
        const int parts =
            (turned_over ? 1 : 0) + (drop.name.empty() ? 0 : 1) + (cut.name.empty() ? 0 : 1);
        // By itself, turning over has the law of the claim or of the claim written bottom first.
        const bool worth_trying =
            parts > 1 ? !cut.slight && !drop.slight : parts == 1 && !turned_over;
        if (worth_trying) models.push_back({&cut, &drop, turned_over, riffles});
      }
    }
  }
  return models;
}
}  // namespace

std::vector<Fault> riffle_faults(int riffles) {
  std::vector<Fault> faults;
  for (const RiffleModel& model : faulty_models(riffles)) faults.push_back(fault_of(model));
  return faults;
}

std::vector<Fault> miscounted_riffle_faults(int riffles) {
  std::vector<Fault> faults;
  for (int count = 1; count <= riffles + 6; ++count) {
    if (std::abs(count - riffles) > 1) faults.push_back(miscounted({}, count, "wrong-count"));
  }
  for (const RiffleModel& model : faulty_models(riffles)) {
    if (riffles > 1) faults.push_back(miscounted(model, riffles - 1, "one-fewer"));
    faults.push_back(miscounted(model, riffles + 1, "one-more"));
  }
  return faults;
}

std::vector<Fault> short_riffle_faults(std::size_t cards) {
  std::vector<Fault> faults;
  const int most = 3 * static_cast<int>(std::bit_width(cards)) / 2 + 6;
  for (int riffles = 1; riffles <= most; ++riffles) {
    Fault fault = miscounted({}, riffles, "too-few-riffles");
    fault.advice += fmt::format(
        " That is not uniform: riffle more, use Fisher-Yates, or give --against \"riffle*{}\".",
        riffles);
    // The step does all its riffles at once.
    fault.make = [riffles](std::size_t size) {
      static const Routine one_riffle;
      return routine_shuffler(runs_of(one_riffle), riffles, size);
    };
    faults.push_back(std::move(fault));
  }
  return faults;
}
}  // namespace riffle::checker
