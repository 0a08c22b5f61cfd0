#pragma once
#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

#include "base/work.hpp"
#include "routes/small_deck/arrangements.hpp"
#include "routes/small_deck/circuit.hpp"

namespace riffle {
/// Below this many arrangements, a layer is over sooner than a thread starts.
inline constexpr std::size_t threaded_arrangements = std::size_t{1} << 17;

/// Moves weights on the arrangements through circuits. `Arithmetic` has a `Word`, a `Factor` for an
/// edge's weight, and add(factor, source, indices, target): target[i] += factor *
/// source[indices[i]].
template <class Arithmetic>
class CircuitRunner {
 public:
  using Word = typename Arithmetic::Word;
  /// One for each edge, in the circuit's order.
  using Factors = std::vector<typename Arithmetic::Factor>;

  CircuitRunner(const Arrangements& arrangements, Arithmetic arithmetic, const Context& context)
      : arrangements_(arrangements),
        arithmetic_(arithmetic),
        context_(arrangements.size() < threaded_arrangements ? worker_context(context) : context) {}

  void run(const Circuit& circuit, const Factors& factors, std::vector<Word>& weights) {
    const std::size_t size = arrangements_.size();
    sum_.assign(size, 0);
    const auto* factor = factors.data();
    for (const Circuit::Part& part : circuit.parts) {
      const Word* source = weights.data();
      for (std::size_t position = 0; position < part.size(); ++position) {
        const Circuit::Layer& layer = part[position];
        const bool last = position + 1 == part.size();
        std::vector<Word>& target = last ? sum_ : nodes_[position % 2];
        if (target.size() < layer.width * size) {
          target = std::vector<Word>();  // Resizing would hold the old block beside the new.
          target.resize(layer.width * size);
        }
        cross({layer, factor, position, source, target.data(), last});
        source = target.data();
        factor += layer.edges.size();
      }
    }
    weights.swap(sum_);
  }

 private:
  static constexpr std::size_t chunk = 1024;

  /// `source` and `target` hold a weight for each node and arrangement.
  struct Crossing {
    const Circuit::Layer& layer;
    const typename Arithmetic::Factor* factors;
    std::size_t position;
    const Word* source;
    Word* target;
    bool adds_to_target;
  };

  void cross(const Crossing& crossing) const {
    const std::size_t chunks = (arrangements_.size() + chunk - 1) / chunk;
    if (chunks == 1) return cross_chunk(crossing, 0);
    parallel_for(
        chunks, [&](std::int64_t index) { cross_chunk(crossing, index * chunk); }, "", context_);
  }

  void cross_chunk(const Crossing& crossing, std::size_t first) const {
    const std::size_t size = arrangements_.size();
    std::array<std::uint32_t, chunk> storage;
    const std::span<std::uint32_t> origins(storage.data(), std::min(chunk, size - first));
    std::iota(origins.begin(), origins.end(), first);
    for (std::size_t node = 0; !crossing.adds_to_target && node < crossing.layer.width; ++node) {
      std::fill_n(crossing.target + node * size + first, origins.size(), 0);
    }
    // Sinking the card at `position` one place at a time undoes a lift from each depth in turn.
    std::size_t depth = 0;
    const auto* factor = crossing.factors;
    for (const Circuit::Edge& edge : crossing.layer.edges) {
      for (; depth < edge.depth; ++depth) {
        const std::uint32_t* swapped = arrangements_.swapped(crossing.position + depth);
        for (std::uint32_t& origin : origins) origin = swapped[origin];
      }
      arithmetic_.add(*factor++, crossing.source + edge.from * size, origins,
                      crossing.target + edge.to * size + first);
    }
  }

  const Arrangements& arrangements_;
  Arithmetic arithmetic_;
  Context context_;
  std::array<std::vector<Word>, 2> nodes_;
  std::vector<Word> sum_;
};
}  // namespace riffle
