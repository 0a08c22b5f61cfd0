#include "odds/odds_job.hpp"

#include <algorithm>

#include "simulate/sampler.hpp"

namespace riffle {
std::optional<IdealRiffles> OddsJob::riffles() const {
  if (const auto* plain = std::get_if<form::Riffle>(&law.form)) return {{plain->packets, false}};
  if (const auto* cut = std::get_if<form::RiffleThenCut>(&law.form)) return {{cut->packets, true}};
  return std::nullopt;
}

bool OddsJob::ends_at_random() const { return std::ranges::is_sorted(law.closing); }

Decks OddsJob::trial_decks(double seconds) const {
  const double affordable = 0.2 / (seconds + seconds_a_deck(runs, shuffles, cards));
  Random random(seed);  // An estimate reads the streams from 1 on.
  return deal(routine_shuffler(runs, shuffles, cards), Masker(view_of(Deck(cards))),
              static_cast<std::size_t>(std::clamp(affordable, 1.0, 10'000.0)), random);
}

OddsJob make_odds_job(std::int64_t cards, const Runs& runs, std::int64_t shuffles,
                      std::uint64_t seed, const Context& context) {
  ExactForm law = exact_form(runs, shuffles, cards);
  if (law.cut_first || law.backwards) law.form = form::None{};
  // One card has one order, and the formulas may count on two.
  if (cards == 1) law.form = form::Uniform{};
  return {cards, runs, shuffles, std::move(law), seed, context};
}

OddsRoute formula_route(const Cost& cost, std::function<Rational()> figure,
                        std::string_view strategy) {
  return {"formula", cost, [figure = std::move(figure), name = std::string(strategy)] {
            return OddsValues{{figure()}, name};
          }};
}
}  // namespace riffle
