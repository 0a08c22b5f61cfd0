#include "steps/file/step_file.hpp"

#include <gmock/gmock.h>

namespace riffle {
namespace {
using ::testing::HasSubstr;

/// The law as "weight:order" for each order, or the message that refuses the text.
std::string step_reading(const std::string& text) {
  try {
    std::string reading;
    for (const MoveLaw::Entry& entry : parse_step_file(text, "step").entries) {
      const auto& [order, weight] = entry;
      reading += weight.str() + ":";
      for (const Card card : order) reading += std::to_string(card + 1);
      reading += " ";
    }
    return reading;
  } catch (const Error& refusal) {
    return refusal.what();
  }
}
}  // namespace

TEST(StepFile, EveryWayOfWritingGivesTheSameLaw) {
  for (const char* text : {
           "riffle-step 1\n# a comment\n3/4: 2 1 3  # and another\n\n0.25: 3 1 2",
           "[2, 1, 3]\n[3, 1, 2]\n[2, 1, 3]\n[2, 1, 3]\n",
           "2.0e+00 1.0e+00 3.0e+00\n3.0 1.0 2.0\n2 1 3\n2 1 3\n",
           "```\n75%: 2 1 3\n25%: 3 1 2\n0: 1 2 3\n```\n",
           "\xEF\xBB\xBFWeight,a,b,c\r\n6,2,1,3\r\n,,,\r\n2,3,1,2,\r\n",
           "sep=;\nMy step;;;\nEach chance;;;\na;b;c;probability\n2;1;3;0,750\n3;1;2;0,25\n",
           "order\tchance\n\"2 1 3\"\t1,5\n\"3 1 2\"\t0,5\n",
       }) {
    EXPECT_EQ(step_reading(text), "3:213 1:312 ") << text;
  }
}

TEST(StepFile, AFaultIsNamedWithItsLine) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"2 1 3\n2 2 1", "line 2: card 2 appears twice"},
      {"2 1 3\n2 1", "line 2: this order has 2 cards"},
      {"2 1.5", "line 1: '1.5' is not a card's number"},
      {"1: 2 1\n1 2", "line 2: this order has no weight"},
      {"-1: 2 1", "line 1: the weight '-1' is negative"},
      {"weight,a,b\n1,2,1\n#DIV/0!,1,2", "line 3: '#DIV/0!' is not a number"},
      {"2,1\n#N/A,2", "line 2: '#N/A' is not a card's number"},
      {"weight;a;b\n1,250;2;1", "line 2: '1,250' is not a number"},
      {"weight,p2,p1\n1,2,1", "line 1: column 'p1' is out of order"},
      {"My step\n2 1", "line 1: 'My' is not a card's number"},
      {"riffle-step 2\n2 1", "needs a later riffle"},
      {"0: 2 1", "no order with a weight above 0"},
      {"1e-2000: 2 1", "4,096 bits"},
  };
  for (const auto& [text, fault] : cases) EXPECT_THAT(step_reading(text), HasSubstr(fault)) << text;
}
}  // namespace riffle
