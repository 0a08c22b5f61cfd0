#pragma once
#include <algorithm>
#include <array>
#include <numeric>
#include <span>
#include <vector>

#include "base/work.hpp"
#include "chains/orders/arrangements.hpp"
#include "chains/orders/circuit.hpp"

namespace riffle {
/// Below this many arrangements, a layer is over sooner than a thread starts.
inline constexpr std::size_t threaded_arrangements = std::size_t{1} << 17;

/// Working memory, which runners may share: buffers for each top card, by position.
template <class Word>
using CircuitScratch = std::vector<std::vector<std::vector<Word>>>;

/// Moves weights on the arrangements through one circuit. `Arithmetic` has a `Word`, a `Factor` for
/// an edge's weight, factors(circuit), and add(factor, source, indices, target), which does
/// target[i] += factor * source[indices[i]].
///
/// No layer moves the cards above its position, so a block of arrangements that agree on those
/// cards is finished before the next is begun. Only the blocks in hand need a word for each node.
template <class Arithmetic>
class CircuitRunner {
 public:
  using Word = typename Arithmetic::Word;
  using Scratch = CircuitScratch<Word>;
  using Buffers = typename Scratch::value_type;

  CircuitRunner(const Circuit& circuit, const Arrangements& arrangements, Arithmetic arithmetic)
      : layers_(circuit.layers),
        arrangements_(arrangements),
        arithmetic_(arithmetic),
        factors_(arithmetic.factors(circuit)) {
    for (const Circuit::Layer& layer : layers_) {
      first_factor_.push_back(first_factor_.back() + layer.edges.size());
      width_ = std::max(width_, layer.width);
    }
  }

  /// `source` and `result` hold a word for each arrangement.
  void run(const Word* source, Word* result, Scratch& scratch, const Context& context) const {
    const Block all{0, 0, arrangements_.size(), arrangements_.copies()};
    const Context alone = worker_context(context);
    const Context& shared = all.size < threaded_arrangements ? alone : context;
    const bool threaded = worth_dividing(all) && thread_count(shared) > 1;
    while (scratch.size() < (threaded ? all.left.size() : 1))
      scratch.emplace_back(layers_.size() + 2);
    if (!threaded) return finish(all, source, result, scratch.front(), shared);
    const auto finish_top_card = [&](std::size_t kind) {
      finish_part(all, kind, source, result, scratch[kind], alone);
    };
    parallel_for(all.left.size(), finish_top_card, "", shared);
  }

 private:
  static constexpr std::size_t chunk = 1024;

  /// The arrangements that agree above `position`, and have the cards `left` from there down.
  struct Block {
    std::size_t position;
    std::size_t first;
    std::size_t size;
    std::vector<std::int64_t> left;
  };

  /// Not if it fits in cache already, nor if one part would be nearly all of it.
  [[nodiscard]] bool worth_dividing(const Block& block) const {
    const auto cards = static_cast<std::int64_t>(layers_.size() - block.position);
    return block.size >= 200 && block.size * width_ > 32768 &&
           5 * std::ranges::max(block.left) <= 3 * cards;
  }

  static Word* room(std::vector<Word>& buffer, std::size_t words) {
    if (buffer.size() < words) {
      buffer = std::vector<Word>();  // Resizing would hold the old memory beside the new.
      buffer.resize(words);
    }
    return buffer.data();
  }

  /// Takes a block through its remaining layers. `source` has its words for each node in turn.
  void finish(const Block& block, const Word* source, Word* result, Buffers& buffers,
              const Context& context) const {
    if (worth_dividing(block)) {
      for (std::size_t kind = 0; kind < block.left.size(); ++kind) {
        if (block.left[kind] > 0) finish_part(block, kind, source, result, buffers, context);
      }
      return;
    }
    for (std::size_t position = block.position; position < layers_.size(); ++position) {
      Word* target = position + 1 == layers_.size()
                         ? result + block.first
                         : room(buffers[layers_.size() + position % 2], width_ * block.size);
      cross({position, block, block, source, target}, context);
      source = target;
    }
  }

  /// The same for the part of a block that has this kind of card next.
  void finish_part(const Block& block, std::size_t kind, const Word* source, Word* result,
                   Buffers& buffers, const Context& context) const {
    check_stop(context);
    const std::size_t cards = layers_.size() - block.position;
    const auto before = static_cast<std::size_t>(
        std::accumulate(block.left.begin(), block.left.begin() + kind, std::int64_t{0}));
    Block part{block.position + 1, block.first + block.size * before / cards,
               block.size * block.left[kind] / cards, block.left};
    --part.left[kind];
    Word* target = room(buffers[block.position], layers_[block.position].width * part.size);
    cross({block.position, block, part, source, target}, context);
    finish(part, target, result, buffers, context);
  }

  /// One layer, from the words of a block to those of the same block or a part of it.
  struct Crossing {
    std::size_t position;
    const Block& from;
    const Block& to;
    const Word* source;
    Word* target;
  };

  void cross(const Crossing& crossing, const Context& context) const {
    const std::size_t chunks = (crossing.to.size + chunk - 1) / chunk;
    const auto cross_one = [&](std::size_t index) { cross_chunk(crossing, index * chunk); };
    if (crossing.to.size >= threaded_arrangements)
      return parallel_for(chunks, cross_one, "", context);
    for (std::size_t index = 0; index < chunks; ++index) cross_one(index);
  }

  void cross_chunk(const Crossing& crossing, std::size_t offset) const {
    const auto& [position, from, to, source, target] = crossing;
    const Circuit::Layer& layer = layers_[position];
    const auto base = static_cast<std::uint32_t>(from.first);
    std::array<std::uint32_t, chunk> storage;
    const std::span<std::uint32_t> origins(storage.data(), std::min(chunk, to.size - offset));
    std::iota(origins.begin(), origins.end(), to.first + offset - base);
    for (std::size_t node = 0; node < layer.width; ++node) {
      std::fill_n(target + node * to.size + offset, origins.size(), 0);
    }
    // Sinking the card at `position` one place at a time undoes a lift from each depth in turn.
    std::size_t depth = 0;
    const auto* factor = &factors_[first_factor_[position]];
    for (const Circuit::Edge& edge : layer.edges) {
      for (; depth < edge.depth; ++depth) {
        const std::uint32_t* swapped = arrangements_.swapped(position + depth) + base;
        for (std::uint32_t& origin : origins) origin = swapped[origin] - base;
      }
      arithmetic_.add(*factor++, source + edge.from * from.size, origins,
                      target + edge.to * to.size + offset);
    }
  }

  const std::vector<Circuit::Layer>& layers_;
  const Arrangements& arrangements_;
  Arithmetic arithmetic_;
  /// One for each edge, layer by layer.
  std::vector<typename Arithmetic::Factor> factors_;
  std::vector<std::size_t> first_factor_{0};
  std::size_t width_ = 1;
};
}  // namespace riffle
