#include "steps/riffles/riffle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/work.hpp"
#include "number/integers.hpp"
#include "rising_sequences/labels.hpp"
#include "steps/counting.hpp"
#include "steps/history_law.hpp"
#include "steps/riffles/biased.hpp"
#include "steps/riffles/packet_kernel.hpp"
#include "steps/riffles/packet_sort.hpp"
#include "steps/tracked_step.hpp"

namespace riffle {
namespace {
/// The Gilbert-Shannon-Reeds shuffle with any number of packets, or its inverse. A move with r
/// rising sequences has chance C(a + n - r, n) / a^n (Bayer and Diaconis, 1992).
class PacketRiffle final : public TrackedStep {
 public:
  PacketRiffle(Integer packets, RiffleDirection direction)
      : packets_(std::move(packets)), direction_(direction) {}

  std::string text() const override {
    const std::string name = forward() ? "riffle" : "inverse-riffle";
    return packets_ == 2 ? name : fmt::format("{}({})", name, packets_.str());
  }

  Family family() const override {
    if (packets_ == 1) return family::Fixed{.rotation = true};
    if (forward()) return family::Riffle{packets_};
    return family::InverseRiffle{packets_};
  }

  Reach reach(std::int64_t cards) const override {
    const std::int64_t used = labels_used(cards, packets_);
    // An inverse shuffle starts a rising sequence at each descent of the keys, and at most a - 1
    // descents come in a row.
    return {static_cast<double>(cards) * packet_bits() * (1 + 1e-12),
            forward() ? used : cards - (cards - 1) / used};
  }

  std::unique_ptr<Mover> mover(std::size_t cards) const override {
    return repeated_mover(cards, 1);
  }
  std::unique_ptr<Mover> repeated_mover(std::size_t cards, std::int64_t times) const override {
    return packet_mover(packets_, times, direction_, cards);
  }
  Cost moving_cost(std::int64_t cards, std::int64_t /*times*/) const override {
    const auto n = static_cast<double>(cards);
    return {(n + 2) * (n < 1e5 ? 1e-8 : 6e-8), 32 * n};
  }

  Cost cost(Analysis analysis, std::int64_t cards) const override {
    const auto n = static_cast<double>(cards);
    const double words = 1 + n * packet_bits() / 64;
    if (analysis == Analysis::one_card_exact || analysis == Analysis::one_card_rounded) {
      const double per_word = 1e-8 + 2e-9 * std::sqrt(n) / 8 + 4e-9 * std::sqrt(packet_bits());
      const double held = analysis == Analysis::one_card_exact ? n * (48 + 8 * words) : n * 32;
      return {n * n * (2e-7 + words * per_word), n * (held + 24 * words)};
    }
    if (analysis == Analysis::two_cards_rounded && is_plain_riffle()) {
      return biased_riffle(ratio(1, 2))->cost(analysis, cards);
    }
    const double moves = std::exp2(std::min(n * packet_bits(), log2_orders_at_least(cards)));
    const Cost listing{moves * (3e-7 + 2e-8 * n + 2e-9 * words), moves * (96 + 4 * n + 8 * words)};
    if (analysis == Analysis::move_law) return listing;
    return {listing.seconds + moves * n * n * (3e-8 + 1e-9 * words),
            listing.bytes + n * n * n * n * (48 + 8 * words)};
  }

  MoveLaw move_law(std::size_t cards, const Context& context) const override {
    const auto n = static_cast<std::int64_t>(cards);
    Listing listing{.order = sorted_deck(cards), .context = context};
    for (std::int64_t rising = 1; rising <= labels_used(n, packets_); ++rising) {
      listing.weights.push_back(weight(rising, n));
    }
    listing.law.denominator = power(packets_, n);
    list_orders(listing, 0, 0);
    return std::move(listing.law);
  }

  RoundedKernel two_cards_rounded(std::size_t cards, const Context& context) const override {
    return is_plain_riffle() ? biased_riffle(ratio(1, 2))->two_cards_rounded(cards, context)
                             : Step::two_cards_rounded(cards, context);
  }

  std::optional<Rational> chance_of(std::span<const Card> move) const override {
    const auto n = static_cast<std::int64_t>(move.size());
    const int rising =
        forward() ? count_rising_sequences(move) : count_rising_sequences(inverse(move));
    if (packets_ < rising) return Rational(0);
    return ratio(weight(rising, n), power(packets_, n));
  }

  /// A shuffle of 2^j packets is j riffles.
  std::shared_ptr<const HistoryLaw> history_law(std::size_t cards) const override {
    if (!forward() || (packets_ & (packets_ - 1)) != 0) return nullptr;
    RiffleLaw riffles = std::get<RiffleLaw>(biased_riffle(ratio(1, 2))->history_law(cards)->law);
    riffles.times = bit_length(packets_) - 1;
    return shared_history_law({riffles});
  }

 private:
  struct Listing {
    Permutation order;
    const Context& context;
    std::vector<Integer> weights{};  ///< By the number of descents.
    MoveLaw law{};
  };

  bool forward() const { return direction_ == RiffleDirection::forward; }
  bool is_plain_riffle() const { return forward() && packets_ == 2; }
  double packet_bits() const { return packets_ == 1 ? 0 : rough_log2(packets_); }

  Integer weight(std::int64_t rising, std::int64_t cards) const {
    return binomial(packets_ + cards - rising, cards);
  }

  KernelListing one_card(std::size_t n, const Context& context) const override {
    const auto list = [this, n, &context](const KernelListing::Sink& add) {
      const auto add_row = [&](std::uint32_t j, const std::vector<Integer>& row) {
        for (std::size_t i = 0; i < n; ++i) forward() ? add(i, j, row[i]) : add(j, i, row[i]);
      };
      for_each_packet_row(packets_, top_card_weights(packets_, n - 1, context), add_row, context);
    };
    return {n, power(packets_, static_cast<std::int64_t>(n)), list, forward()};
  }

  /// Lists the orders with fewer descents than packets. Those from `place` on are kept sorted.
  void list_orders(Listing& listing, std::size_t place, std::size_t descents) const {
    Permutation& order = listing.order;
    if (place == order.size()) {
      if (listing.law.entries.size() % 4096 == 0) check_stop(listing.context);
      listing.law.entries.push_back(
          {forward() ? inverse(order) : order, listing.weights[descents]});
      return;
    }
    for (std::size_t pick = place; pick < order.size(); ++pick) {
      std::swap(order[place], order[pick]);
      const std::size_t made = descents + (place > 0 && order[place - 1] > order[place] ? 1 : 0);
      const std::size_t owed = pick > place ? 1 : 0;
      if (made + owed < listing.weights.size()) list_orders(listing, place + 1, made);
    }
    const auto rest = order.begin() + static_cast<std::ptrdiff_t>(place);
    std::rotate(rest, rest + 1, order.end());
  }

  Integer packets_;
  RiffleDirection direction_;
};

constexpr std::string_view riffle_usage = "riffle, riffle(A)";
constexpr std::string_view inverse_riffle_usage = "inverse-riffle, inverse-riffle(A)";

template <RiffleDirection direction>
std::shared_ptr<const Step> make_packet_riffle(std::span<const StepArgument> arguments) {
  const bool forward = direction == RiffleDirection::forward;
  require_arguments(arguments, 0, 1, forward ? riffle_usage : inverse_riffle_usage);
  const Rational packets = arguments.empty() ? Rational(2) : arguments[0].value;
  if (denominator(packets) != 1 || packets < 1) {
    throw InvalidInput(fmt::format("{}(A) needs a whole number of packets, 1 or more",
                                   forward ? "riffle" : "inverse-riffle"));
  }
  return std::make_shared<PacketRiffle>(numerator(packets), direction);
}
}  // namespace

StepType riffle_type() {
  return {"riffle",
          riffle_usage,
          "the ideal (Gilbert-Shannon-Reeds) riffle, with 2 or A packets",
          {"riffle", "riffle(1)", "riffle(3)", "riffle(4)"},
          make_packet_riffle<RiffleDirection::forward>};
}

StepType inverse_riffle_type() {
  return {"inverse-riffle",
          inverse_riffle_usage,
          "deal each card to one of 2 or A packets at random, keeping their order, and stack them",
          {"inverse-riffle", "inverse-riffle(1)", "inverse-riffle(3)"},
          make_packet_riffle<RiffleDirection::inverse>};
}
}  // namespace riffle
