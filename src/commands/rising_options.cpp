#include "commands/rising_options.hpp"

#include <fmt/format.h>

#include "base/text/strings.hpp"
#include "commands/shared_options.hpp"
#include "commands/view_options.hpp"
#include "rising_sequences/terms.hpp"
#include "routine/pattern.hpp"

namespace riffle::commands {
Deck read_distinct_deck(Invocation& invocation) {
  Deck deck = read_deck_operand(invocation);
  if (!deck.kinds().empty()) {
    throw InvalidInput(fmt::format(
        "rising sequences need distinct cards, and {} has repeats; give the number of cards, {}",
        in_quotes(deck.name()), deck.cards()));
  }
  return deck;
}

Option riffles_option() {
  return {"routine", "ROUTINE", "riffle and riffle(A) steps only (default: riffle)"};
}

RiffleQuery::RiffleQuery(Invocation& invocation, std::int64_t count)
    : deck(read_distinct_deck(invocation)),
      routine(read_routine(invocation)),
      shuffles(count),
      packets(packets_of(routine, shuffles)),
      precision(read_precision(invocation)) {}

}  // namespace riffle::commands
