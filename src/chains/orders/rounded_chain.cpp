#include "chains/orders/rounded_chain.hpp"

#include <algorithm>

namespace riffle {
namespace {
/// Each edge carries the chance of taking it from its node, so no number exceeds about 1.
struct Floating {
  using Word = double;
  using Factor = double;

  [[nodiscard]] static std::vector<double> factors(const Circuit& circuit) {
    const std::vector<Circuit::Layer>& layers = circuit.layers;
    // mass[i][node] is the total weight of the paths from a node before layer i to the end.
    std::vector<std::vector<Integer>> mass(layers.size() + 1);
    mass.back() = {1};
    for (std::size_t i = layers.size(); i-- > 0;) {
      mass[i].resize(i > 0 ? layers[i - 1].width : 1);
      for (const Circuit::Edge& edge : layers[i].edges) {
        mass[i][edge.from] += edge.weight * mass[i + 1][edge.to];
      }
    }
    std::vector<double> result;
    for (std::size_t i = 0; i < layers.size(); ++i) {
      for (const Circuit::Edge& edge : layers[i].edges) {
        const Rational chance = ratio(edge.weight * mass[i + 1][edge.to], mass[i][edge.from]);
        result.push_back(mpq_get_d(chance.backend().data()));
      }
    }
    return result;
  }

  static void add(double factor, const double* source, std::span<const std::uint32_t> indices,
                  double* target) {
    for (std::size_t i = 0; i < indices.size(); ++i) target[i] += factor * source[indices[i]];
  }
};

/// The most roundings between a chance before the circuit and one after it. In each layer, a term
/// meets a truncated factor (2 units), a product (1), and a sum for each other edge into its node.
std::size_t count_roundings(const Circuit& circuit) {
  std::size_t roundings = 0;
  for (const Circuit::Layer& layer : circuit.layers) {
    std::vector<std::size_t> arriving(layer.width);
    for (const Circuit::Edge& edge : layer.edges) ++arriving[edge.to];
    roundings += 2 + std::ranges::max(arriving);
  }
  return roundings;
}
}  // namespace

const std::vector<double>& RoundedChain::after(std::int64_t shuffles, const Context& context,
                                               CircuitScratch<double>* kept) {
  return snapshots_.at(
      shuffles, [&] { return chain_.start<double>(); },
      [&](std::vector<double>& chances, std::int64_t more) {
        chain_.advance(chances, more, Floating{}, context, kept);
      });
}

RoundingError RoundedChain::error_after(std::int64_t shuffles) const {
  double roundings = 0;
  for (const FullChain::Stage& stage : chain_.stages()) {
    roundings += static_cast<double>(stage.times) *
                 static_cast<double>(count_roundings(chain_.circuits()[stage.circuit]));
  }
  return {roundings * static_cast<double>(shuffles) * RoundingError::unit};
}
}  // namespace riffle
