#include <algorithm>
#include <cmath>

#include "check/claims/claim.hpp"
#include "check/claims/packet_labels.hpp"
#include "deck/counts.hpp"
#include "routine/exact_form.hpp"

namespace riffle::checker {
namespace {
/// More packets than this are tested as a uniform shuffle, with an allowance for the difference.
constexpr std::uint64_t most_packets = std::uint64_t{1} << 62;

enum class Packing { riffle, inverse_riffle, shelf };

struct PacketForm {
  Packing packing = Packing::riffle;
  /// Repeats multiply it, for all three packings; a shelf counts as two. It stops at most_packets.
  std::uint64_t packets = 1;
  /// For inverse riffles, these describe the inverse of the routine.
  bool cut_first = false;
  bool cut_last = false;
  /// The places of the cards after the fixed steps at the start, and the deck after those at the
  /// end.
  Permutation opening_places{};
  Permutation closing{};
  bool framed = false;
};

std::optional<PacketForm> packet_form(Runs runs, std::size_t cards) {
  for (Run& run : runs) {
    // That many repeats reach most_packets already, and more could pass what the simplifier takes.
    if (!is_of_family<family::Fixed>(run)) run.times = std::min<std::int64_t>(run.times, 62);
  }
  const ExactForm exact = exact_form(runs, 1, static_cast<std::int64_t>(cards));
  PacketForm found{.packing = exact.backwards ? Packing::inverse_riffle : Packing::riffle,
                   .cut_first = exact.cut_first};
  Integer packets;
  if (const auto* riffles = std::get_if<form::Riffle>(&exact.form)) {
    packets = riffles->packets;
  } else if (const auto* then_cut = std::get_if<form::RiffleThenCut>(&exact.form)) {
    packets = then_cut->packets;
    found.cut_last = true;
  } else if (const auto* machine = std::get_if<form::Shelf>(&exact.form)) {
    packets = 2 * machine->shelves;
    found.packing = Packing::shelf;
  } else {
    return std::nullopt;
  }
  found.packets = std::min<Integer>(packets, most_packets).convert_to<std::uint64_t>();
  found.framed = !std::ranges::is_sorted(exact.opening) || !std::ranges::is_sorted(exact.closing);
  found.opening_places = inverse(exact.opening);
  found.closing = exact.closing;
  return found;
}

/// Writes the places of the cards once the fixed steps are undone. For the packings that sort the
/// cards by their labels, the deck itself plays that part.
void unframe(const PacketForm& form, Cards deck, std::span<Slot> places) {
  const bool sorts = form.packing == Packing::inverse_riffle || form.packing == Packing::shelf;
  if (!sorts && !form.framed) return invert(deck, places);
  for (std::size_t i = 0; i < deck.size(); ++i) {
    const auto place = static_cast<Slot>(form.closing[i]);
    const auto card = static_cast<Slot>(form.opening_places[deck[i]]);
    places[sorts ? place : card] = sorts ? card : place;
  }
}

std::string why_not_packets(const PacketForm& form, Cards deck) {
  std::vector<Slot> places(deck.size());
  unframe(form, deck, places);
  const auto most = static_cast<std::int64_t>(form.packets);
  const std::string frame = form.framed ? ", once the fixed steps are undone" : "";
  if (form.packing == Packing::shelf) {
    return too_many(count_valleys(places), "valley", most / 2 - 1) + frame;
  }
  const bool ring = form.cut_first || form.cut_last;
  const int runs = ring ? ring_descents(places) : descents(places) + 1;
  const std::string_view noun =
      form.packing == Packing::inverse_riffle ? "ascending run" : "rising sequence";
  return too_many(runs, noun, most) + (ring ? ", counted round a ring" : "") + frame;
}
}  // namespace

std::optional<Claim> packet_claim(const Routine& routine, const Masker& masker) {
  const std::size_t cards = masker.first_alike().size();
  const std::optional<PacketForm> found = packet_form(runs_of(routine), cards);
  if (!found) return std::nullopt;
  const PacketForm& form = *found;
  // No order is more than exp(n^2 / a) times as likely as under a uniform shuffle.
  const auto packets = static_cast<double>(form.packets);
  if (form.packets == most_packets) {
    Claim claim = uniform_claim(routine, masker);
    claim.method += ", allowing for the tiny difference between the two";
    claim.log_slack = static_cast<double>(cards * cards) / packets;
    claim.log_likeliest += claim.log_slack;
    return claim;
  }
  if (masker.hides_anything()) return std::nullopt;

  Claim claim{routine, Basis::packets, "its exact law"};
  claim.packets = form.packets;
  claim.cut = form.cut_first || form.cut_last;
  claim.rewritten = claim.cut || form.framed || form.packing != Packing::riffle;
  // The sorted deck is the likeliest a-shuffle; a shelf machine's orders obey the bound for a / 2.
  const double spread = form.packing == Packing::shelf ? packets / 2 : packets;
  for (std::size_t i = 0; i < cards; ++i) {
    const auto earlier = static_cast<double>(i);
    claim.log_likeliest += std::log((1 + earlier / spread) / (earlier + 1));
  }
  claim.prepare = [form, cut = claim.cut, labels = PacketLabels()](DeckBlock& block, std::size_t i,
                                                                   Random& random) mutable {
    const std::span<Slot> places = block.tested.places[i];
    DeckFacts& facts = block.facts[i];
    unframe(form, block.seen[i], places);
    facts.possible =
        (form.packing != Packing::shelf || labels.unshelve(places, form.packets / 2, random)) &&
        (!cut || undo_cut(places, form.packets, form.cut_first, facts, random)) &&
        labels.complete(places, form.packets, facts, random);
    invert(places, block.tested.cards[i]);
  };
  claim.why_impossible = [form](Cards deck) { return why_not_packets(form, deck); };
  return claim;
}
}  // namespace riffle::checker
