#pragma once
#include "measures/measure.hpp"
#include "riffle/deck.hpp"
#include "routine/form.hpp"
#include "routine/runs.hpp"

namespace riffle {
struct View;

/// The distance of `deck`, from sorted, after the runs are done `shuffles` times.
struct Question {
  Deck deck;
  Runs runs;
  std::int64_t shuffles;
  const Measure* measure;
  /// A law that is as far from uniform on `form_deck`, in every measure. That deck is `deck`, or,
  /// as after a first cut, a smaller one.
  Form form;
  Deck form_deck;
  /// If not null, the deck starts and is seen as this says, and `deck` gives only its kinds. `form`
  /// is then None, and only the routes and bounds that know of views apply.
  std::shared_ptr<const View> view{};

  [[nodiscard]] bool sees_every_order() const { return deck.kinds().empty() && !view; }
};

/// Simplifies the runs to a closed form where it can. Quick for any deck and count.
/// @throws InvalidInput if a step cannot apply to the deck; LimitExceeded.
[[nodiscard]] Question make_question(const Deck& deck, const Runs& runs, std::int64_t shuffles,
                                     const Measure& measure,
                                     std::shared_ptr<const View> view = nullptr);
}  // namespace riffle
