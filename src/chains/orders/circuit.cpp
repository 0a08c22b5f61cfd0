#include "chains/orders/circuit.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <tuple>

#include "base/work.hpp"
#include "deck/kinds.hpp"
#include "number/integers.hpp"
#include "routine/runs.hpp"
#include "steps/riffles/shaped_riffle.hpp"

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

void order_by_depth(std::vector<Circuit::Layer>& layers) {
  for (Circuit::Layer& layer : layers) {
    std::ranges::stable_sort(layer.edges, {}, &Circuit::Edge::depth);
  }
}

/// Folds the tree of some sorted codes, merging the subtrees whose weights are in proportion.
class TreeFolder {
 public:
  TreeFolder(std::size_t cards, const Context& context)
      : layers_(cards), nodes_(cards), context_(context) {}

  std::vector<Circuit::Layer> fold(std::span<const CodedMove> moves) && {
    const Integer scale = node_of(moves, 0).second;
    for (Circuit::Edge& edge : layers_.front().edges) edge.weight *= scale;
    for (std::size_t i = 0; i < layers_.size(); ++i) {
      layers_[i].width = i + 1 < layers_.size() ? nodes_[i + 1].size() : 1;
    }
    order_by_depth(layers_);
    return std::move(layers_);
  }

 private:
  /// Each edge out of a node: depth, next node and weight. The weights have no common factor.
  using Exits = std::vector<std::tuple<std::uint32_t, std::uint32_t, Integer>>;

  /// The node for moves that agree above `position`, and the factor taken out of their weights.
  std::pair<std::uint32_t, Integer> node_of(std::span<const CodedMove> moves,
                                            std::size_t position) {
    if (position == layers_.size()) return {0, *moves.front().weight};
    check_stop(context_);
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
        layers_[position].edges.push_back({node->second, next, depth, weight});
      }
    }
    return {node->second, std::move(scale)};
  }

  std::vector<Circuit::Layer> layers_;
  std::vector<std::map<Exits, std::uint32_t>> nodes_;
  const Context& context_;
};

struct TwoPacketRiffles {
  Rational top_chance;
  std::int64_t repeats;
};

std::optional<TwoPacketRiffles> as_two_packet_riffles(const Family& kind) {
  if (const auto* biased = std::get_if<family::BiasedRiffle>(&kind)) {
    return TwoPacketRiffles{biased->top_chance, 1};
  }
  const std::int64_t riffles = plain_riffles_in(kind);
  if (riffles == 0) return std::nullopt;
  return TwoPacketRiffles{ratio(1, 2), riffles};
}

/// A node counts the cards left in the top packet. Every interleaving of a cut at c has chance
/// p^c (1-p)^(n-c), which the first layer carries.
Circuit riffle_circuit(const TwoPacketRiffles& riffles, std::uint32_t cards) {
  const Integer top = numerator(riffles.top_chance);
  const Integer whole = denominator(riffles.top_chance);
  std::vector<Circuit::Layer> layers(cards);
  for (std::uint32_t position = 0; position < cards; ++position) {
    const std::uint32_t left = cards - position;
    layers[position].width = left;
    for (std::uint32_t held = 0; held <= left; ++held) {
      const bool first = position == 0;
      const Integer weight = first ? power(top, held) * power(whole - top, left - held) : 1;
      const std::uint32_t from = first ? 0 : held;
      if (held > 0) layers[position].edges.push_back({from, held - 1, 0, weight});
      if (held < left) layers[position].edges.push_back({from, held, held, weight});
    }
  }
  order_by_depth(layers);
  return {std::move(layers), power(whole, cards), riffles.repeats};
}

Circuit uniform_circuit(std::uint32_t cards) {
  std::vector<Circuit::Layer> layers(cards);
  for (std::uint32_t position = 0; position < cards; ++position) {
    layers[position].width = 1;
    for (std::uint32_t depth = 0; position + depth < cards; ++depth) {
      layers[position].edges.push_back({0, 0, depth, 1});
    }
  }
  return {std::move(layers), factorial(cards)};
}

Circuit compile_moves(const MoveLaw& law, const Context& context) {
  std::vector<CodedMove> moves;
  moves.reserve(law.entries.size());
  for (const MoveLaw::Entry& entry : law.entries) {
    moves.push_back({lehmer_code(entry.move), &entry.weight});
  }
  std::ranges::sort(moves, {}, &CodedMove::depths);
  return {TreeFolder(moves.front().depths.size(), context).fold(moves), law.denominator};
}
}  // namespace

Circuit make_circuit(const Step& step, std::size_t cards, const Context& context) {
  const Family kind = step.family();
  if (const auto riffles = as_two_packet_riffles(kind)) return riffle_circuit(*riffles, cards);
  if (std::holds_alternative<family::Uniform>(kind)) return uniform_circuit(cards);
  return compile_moves(step.move_law(cards, context), context);
}

CircuitSize size_of(const Circuit& circuit) {
  CircuitSize size;
  for (const Circuit::Layer& layer : circuit.layers) {
    size.width = std::max(size.width, static_cast<double>(layer.width));
    size.passes += static_cast<double>(layer.edges.size() + layer.edges.back().depth);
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

CircuitSize expected_size(const Step& step, std::int64_t cards) {
  const Family kind = step.family();
  const auto n = static_cast<double>(cards);
  const double bits = expected_bits(step, cards);
  if (const auto riffles = as_two_packet_riffles(kind)) {
    return {1.5 * n * n * riffles->repeats, n, bits};
  }
  if (std::holds_alternative<family::Uniform>(kind)) return {n * n, 1, bits};
  const double moves = expected_moves(step, cards);
  const auto* shaped = dynamic_cast<const ShapedRiffle*>(&step);
  if (shaped != nullptr && shaped->traits().hides_state) {
    return {2 * std::exp2(n), std::exp2(n) / 4, bits};
  }
  // The other built-in steps fold to about n^2, n^3 or n^4 edges as they have about n^2 moves, 2^n,
  // or more. A step that does not fold is found out once its circuit is made.
  const double folded = moves <= n * n              ? n * n
                        : moves <= std::exp2(n + 1) ? n * n * n / 3
                                                    : n * n * n * n / 8;
  const double edges = std::min(folded, moves * n);
  return {edges + n * n / 2, edges / n, bits};
}
}  // namespace riffle
