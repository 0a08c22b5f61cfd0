#include "routes/small_deck/circuit.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <tuple>

#include "number/integers.hpp"
#include "routes/small_deck/arrangements.hpp"

namespace riffle {
namespace {
/// A move as the depth from which each position takes its card: its Lehmer code.
struct CodedMove {
  std::vector<std::uint32_t> depths;
  const Integer* weight;
};

std::vector<std::uint32_t> lehmer_code(const Permutation& move) {
  std::vector<std::uint32_t> depths(move.size());
  for (auto card = move.begin(); card != move.end(); ++card) {
    depths[card - move.begin()] =
        std::count_if(card, move.end(), [&](Card later) { return later < *card; });
  }
  return depths;
}

void order_by_depth(Circuit::Part& part) {
  for (Circuit::Layer& layer : part) {
    std::ranges::stable_sort(layer.edges, {}, &Circuit::Edge::depth);
  }
}

/// Folds the tree of some sorted codes, merging the subtrees whose weights are in proportion.
class TreeFolder {
 public:
  explicit TreeFolder(std::size_t cards) : part_(cards), nodes_(cards) {}

  Circuit::Part fold(std::span<const CodedMove> moves) && {
    const Integer scale = node_of(moves, 0).second;
    for (Circuit::Edge& edge : part_.front().edges) edge.weight *= scale;
    for (std::size_t i = 0; i < part_.size(); ++i) {
      part_[i].width = i + 1 < part_.size() ? nodes_[i + 1].size() : 1;
    }
    order_by_depth(part_);
    return std::move(part_);
  }

 private:
  /// Each edge out of a node: depth, next node and weight. The weights have no common factor.
  using Exits = std::vector<std::tuple<std::uint32_t, std::uint32_t, Integer>>;

  /// The node for moves that agree above `position`, and the factor taken out of their weights.
  std::pair<std::uint32_t, Integer> node_of(std::span<const CodedMove> moves,
                                            std::size_t position) {
    if (position == part_.size()) return {0, *moves.front().weight};
    Exits exits;
    Integer scale = 0;
    while (!moves.empty()) {
      const std::uint32_t depth = moves.front().depths[position];
      std::size_t count = 1;
      while (count < moves.size() && moves[count].depths[position] == depth) ++count;
      auto [next, weight] = node_of(moves.first(count), position + 1);
      mpz_gcd(raw(scale), raw(scale), raw(weight));
      exits.emplace_back(depth, next, std::move(weight));
      moves = moves.subspan(count);
    }
    for (auto& [depth, next, weight] : exits) mpz_divexact(raw(weight), raw(weight), raw(scale));
    const auto [node, added] =
        nodes_[position].try_emplace(std::move(exits), nodes_[position].size());
    if (added) {
      for (const auto& [depth, next, weight] : node->first) {
        part_[position].edges.push_back({node->second, next, depth, weight});
      }
    }
    return {node->second, std::move(scale)};
  }

  Circuit::Part part_;
  std::vector<std::map<Exits, std::uint32_t>> nodes_;
};

std::size_t width_of(const Circuit::Part& part) {
  return std::ranges::max(part, {}, &Circuit::Layer::width).width;
}

void add_parts(std::span<const CodedMove> moves, std::size_t most_width, Circuit& circuit) {
  Circuit::Part part = TreeFolder(moves.front().depths.size()).fold(moves);
  if (width_of(part) <= most_width) {
    circuit.parts.push_back(std::move(part));
    return;
  }
  add_parts(moves.first(moves.size() / 2), most_width, circuit);
  add_parts(moves.subspan(moves.size() / 2), most_width, circuit);
}

struct TwoPacketRiffles {
  Rational top_chance;
  std::int64_t repeats;
};

std::optional<TwoPacketRiffles> as_two_packet_riffles(const Family& kind) {
  if (const auto* biased = std::get_if<family::BiasedRiffle>(&kind)) {
    return TwoPacketRiffles{biased->top_chance, 1};
  }
  const auto* riffle = std::get_if<family::Riffle>(&kind);
  if (riffle == nullptr || mpz_popcount(raw(riffle->packets)) != 1) return std::nullopt;
  return TwoPacketRiffles{ratio(1, 2), bit_length(riffle->packets) - 1};
}

/// A node counts the cards left in the top packet. Every interleaving of a cut at c has chance
/// p^c (1-p)^(n-c), which the first layer carries.
Circuit riffle_circuit(const TwoPacketRiffles& riffles, std::uint32_t cards) {
  const Integer top = numerator(riffles.top_chance);
  const Integer whole = denominator(riffles.top_chance);
  Circuit::Part part(cards);
  for (std::uint32_t position = 0; position < cards; ++position) {
    const std::uint32_t left = cards - position;
    part[position].width = left;
    for (std::uint32_t held = 0; held <= left; ++held) {
      const bool first = position == 0;
      const Integer weight = first ? power(top, held) * power(whole - top, left - held) : 1;
      const std::uint32_t from = first ? 0 : held;
      if (held > 0) part[position].edges.push_back({from, held - 1, 0, weight});
      if (held < left) part[position].edges.push_back({from, held, held, weight});
    }
  }
  order_by_depth(part);
  return {{std::move(part)}, power(whole, cards), riffles.repeats};
}

Circuit uniform_circuit(std::uint32_t cards) {
  Circuit::Part part(cards);
  for (std::uint32_t position = 0; position < cards; ++position) {
    part[position].width = 1;
    for (std::uint32_t depth = 0; position + depth < cards; ++depth) {
      part[position].edges.push_back({0, 0, depth, 1});
    }
  }
  return {{std::move(part)}, factorial(cards)};
}
}  // namespace

Circuit compile_moves(const MoveLaw& law, std::size_t most_width) {
  std::vector<CodedMove> moves;
  moves.reserve(law.entries.size());
  for (const MoveLaw::Entry& entry : law.entries) {
    moves.push_back({lehmer_code(entry.move), &entry.weight});
  }
  std::ranges::sort(moves, {}, &CodedMove::depths);
  Circuit circuit{{}, law.denominator};
  add_parts(moves, most_width, circuit);
  return circuit;
}

Circuit make_circuit(const Step& step, std::size_t cards, std::size_t most_width,
                     const Context& context) {
  const Family kind = step.family();
  if (const auto riffles = as_two_packet_riffles(kind)) return riffle_circuit(*riffles, cards);
  if (std::holds_alternative<family::Uniform>(kind)) return uniform_circuit(cards);
  return compile_moves(step.move_law(cards, context), most_width);
}

CircuitSize size_of(const Circuit& circuit) {
  CircuitSize size;
  for (const Circuit::Part& part : circuit.parts) {
    size.width = std::max<double>(size.width, width_of(part));
    for (const Circuit::Layer& layer : part) {
      size.passes += layer.edges.size() + layer.edges.back().depth;
    }
  }
  size.passes *= circuit.repeats;
  size.bits = rough_log2(circuit.denominator) * circuit.repeats;
  return size;
}

double expected_moves(const Step& step, std::int64_t cards) {
  const double bits = step.reach(cards).log2_moves;
  return std::exp2(cards > 20 ? bits : std::min(bits, log2_arrangements(Deck(cards))));
}

double expected_bits(const Step& step, std::int64_t cards) {
  const Family kind = step.family();
  const auto n = static_cast<double>(cards);
  if (const auto* riffle = std::get_if<family::Riffle>(&kind)) {
    return n * rough_log2(riffle->packets);
  }
  if (const auto* riffle = std::get_if<family::InverseRiffle>(&kind)) {
    return n * rough_log2(riffle->packets);
  }
  if (const auto* shelf = std::get_if<family::Shelf>(&kind)) {
    return n * (1 + rough_log2(shelf->shelves));
  }
  if (const auto* biased = std::get_if<family::BiasedRiffle>(&kind)) {
    return n * rough_log2(denominator(biased->top_chance));
  }
  if (std::holds_alternative<family::Rotation>(kind)) return n;
  // The moves of other steps are seldom equally likely.
  const double spread = std::holds_alternative<family::Other>(kind) ? 2 : 1;
  return spread * std::log2(expected_moves(step, cards));
}

Cost circuit_making_cost(const Step& step, std::int64_t cards) {
  const Family kind = step.family();
  const auto n = static_cast<double>(cards);
  if (as_two_packet_riffles(kind) || std::holds_alternative<family::Uniform>(kind)) {
    return {2e-7 * n * n, 80 * n * n};
  }
  const Cost listing = step.cost(Analysis::move_law, cards);
  const double entries = expected_moves(step, cards) * n;
  return {listing.seconds + entries * (2e-7 + 3e-10 * n), listing.bytes + 16 * entries};
}

CircuitSize expected_size(const Step& step, std::int64_t cards, double most_width) {
  const Family kind = step.family();
  const auto n = static_cast<double>(cards);
  const double bits = expected_bits(step, cards);
  if (const auto riffles = as_two_packet_riffles(kind)) {
    return {1.5 * n * n * riffles->repeats, n, bits};
  }
  if (std::holds_alternative<family::Uniform>(kind)) return {n * n, 1, bits};
  // The built-in steps fold to about n^2, n^3 or n^4 edges as they have about n^2 moves, 2^n, or
  // more. A step that does not fold is found out once its circuit is made.
  const double moves = expected_moves(step, cards);
  const double folded = moves <= n * n              ? n * n
                        : moves <= std::exp2(n + 1) ? n * n * n / 3
                                                    : n * n * n * n / 5;
  const double edges = std::min(folded, moves * n);
  return {edges + n * n / 2, std::min(most_width, edges / n), bits};
}
}  // namespace riffle
