#include <iostream>

#include "riffle/distance.hpp"
#include "riffle/number.hpp"
#include "riffle/version.hpp"

int main() {
  const auto seven = riffle::distance(riffle::Deck(52), riffle::Routine(), 7).value;
  const auto third = riffle::to_decimal(riffle::ratio(1, 3)).value;
  std::cout << "riffle " << riffle::version() << ": " << seven.value_or("no value") << '\n';
  return seven == "0.334061" && third == "0.333333" ? 0 : 1;
}
