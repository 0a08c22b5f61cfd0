#include "law/law.hpp"

#include <stdexcept>

#include "number/integers.hpp"

namespace riffle {
Law::Law(std::vector<LawClass> classes, Integer outcomes, Integer denominator)
    : classes_(std::move(classes)),
      outcomes_(std::move(outcomes)),
      denominator_(std::move(denominator)) {
  std::erase_if(classes_, [](const LawClass& group) { return group.size == 0; });
  Integer sizes;
  Integer chances;
  for (const LawClass& group : classes_) {
    if (group.size < 0 || group.weight < 0) throw std::logic_error("a law has a negative entry");
    sizes += group.size;
    mpz_addmul(raw(chances), raw(group.size), raw(group.weight));
  }
  if (sizes != outcomes_) throw std::logic_error("a law's classes do not cover its outcomes");
  if (chances != denominator_) throw std::logic_error("a law's chances do not sum to 1");
}
}  // namespace riffle
