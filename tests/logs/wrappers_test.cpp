#include <fmt/format.h>
#include <gmock/gmock.h>

#include <numeric>

#include "base/random.hpp"
#include "logs/reading.hpp"
#include "logs/records/playing_card.hpp"

namespace riffle::testing {
namespace {
/// One way in which a program might print decks, drawn at random.
class PrintOut {
 public:
  /// Nothing but its words could tell a lone deck from the order before it, so none is printed.
  PrintOut(Random& random, bool lone) : random_(random), lone_(lone) {}

  std::string of(const Orders& decks) {
    Order sorted = decks[0];
    std::ranges::sort(sorted);
    std::string text = title_;
    for (std::size_t i = 0; i < decks.size(); ++i) {
      if (!start_.empty() && (i == 0 || !start_once_)) text += line(sorted, start_, i);
      text += line(decks[i], start_.empty() ? "deck" : "mixed", i);
      const std::string remark = any({"saved", "cache miss", "retry 2 of 3"});
      text += fmt::format(fmt::runtime(between_), random_.below(900), remark);
    }
    return text;
  }

 private:
  std::string any(const std::vector<std::string>& choices) {
    return choices[random_.below(choices.size())];
  }

  std::string line(const Order& deck, const std::string& role, std::size_t index) {
    std::vector<std::string> cards;
    for (const int card : deck) {
      const std::string name =
          fmt::format(fmt::runtime(naming_), card, card - 1, logs::playing_card_code(card - 1),
                      static_cast<char>('A' + card));
      cards.push_back(fmt::format(fmt::runtime(entry_), name, cards.size(), cards.size() + 1));
    }
    const bool bare = list_ == "{}" && !naming_.ends_with(" Tile") && entry_.starts_with("{0}");
    const std::string list = fmt::format(fmt::runtime(list_), fmt::join(cards, card_a_line_ ? "\n"
                                                                               : bare       ? gap_
                                                                                      : ", "));
    if (card_a_line_) return fmt::format("{}:\n{}\n", role, list);
    const std::string frame =
        start_.empty() || frame_.find("{1}") != std::string::npos ? frame_ : "{1}: {0}";
    return fmt::format(fmt::runtime(prefix_ + frame + "\n"), list, role, index + 1,
                       random_.below(100'000));
  }

  Random& random_;
  bool lone_;
  const std::string naming_ = any({"{0}", "{1}", "{2}", "{3}ox", "{3}ox Tile"});
  const std::string list_ = any({"{}", "{}", "[{}]", "[{}]", "({})", "{{{}}}"});
  const bool card_a_line_ = list_ == "{}" && random_.below(3) == 0;
  const std::string entry_ =
      card_a_line_ ? any({"{0}", "{2}. {0}", "#{2} {0}", "{1} -> {0}", "pile[{1}] = {0}",
                          "Position {2} is {0}"})
      : list_ == "{}"
          ? any({"{0}", "{0}", "\"{0}\"", "{1}:{0}", "[{1}]={0}", "{2}) {0}"})
          : any({"{0}", "{0}", "'{0}'", "\"{0}\"", "Card({0})", "({1}, {0})", "[{1}] = {0}",
                 "{1}: {0}", "{{\"card\": \"{0}\"}}", "#<Card @code=\"{0}\">"});
  const std::string gap_ = any({" ", ",", ", ", "\t", " | "});
  const std::string prefix_ = any({"", "", "[2031-05-06 12:00:0{2}] ", "12:00:0{2},250 INFO ",
                                   "{2}. ", "seed={3} ", "[12:00:0{2}] [info] "});
  const std::string frame_ =
      list_ == "[{}]" && random_.below(2) == 0
          ? any({"{{\"run\": {2}, \"{1}\": {0}}}", "{{\"cards\": {0}, \"stage\": \"{1}\"}}"})
          : any({"{0}", "{1}: {0}", "{1} {2}: {0}", "{1} = {0}"});
  const std::string title_ = any({"", "", "My shuffle test\n\n", "# version 2\n"});
  const std::string start_ = lone_ ? "" : any({"", "", "", "before", "fresh"});
  const bool start_once_ = random_.below(2) == 0;
  const std::string between_ = any({"", "", "", "\n", "-----\n", "took {0} ms\n", "{1}\n"});
};

struct Outcomes {
  int read = 0;
  /// Other decks were given, with the doubt that nothing confirms them.
  int doubted = 0;
};

Outcomes read_print_outs(int print_outs, bool lone) {
  Random random(12);
  Outcomes outcomes;
  for (int round = 0; round < print_outs; ++round) {
    const Order blank(6 + random.below(8));
    Orders decks(lone ? 1 : 3 + random.below(5), blank);
    for (Order& deck : decks) {
      std::iota(deck.begin(), deck.end(), 1);
      for (std::size_t i = 1; i < deck.size(); ++i) std::swap(deck[i], deck[random.below(i + 1)]);
    }
    const std::string text = PrintOut(random, lone).of(decks);
    try {
      const bool same = decks_in(text) == decks;
      EXPECT_TRUE(same || (lone && notes_on(text).find("No second deck") != std::string::npos))
          << text;
      ++(same ? outcomes.read : outcomes.doubted);
    } catch (const InvalidInput&) {
      // A refusal is allowed; the tests hold their share.
    }
  }
  fmt::print("{} of {} print-outs were read, and {} doubted\n", outcomes.read, print_outs,
             outcomes.doubted);
  return outcomes;
}
}  // namespace

TEST(LogWrappers, SlowAPrintOutGivesItsDecksOrIsRefused) {
  EXPECT_GE(read_print_outs(600, false).read, 541);
}

TEST(LogWrappers, SlowALoneDeckIsReadOrRefusedOrDoubted) {
  const Outcomes outcomes = read_print_outs(300, true);
  EXPECT_GE(outcomes.read, 285);
  EXPECT_LE(outcomes.doubted, 4);
}
}  // namespace riffle::testing
