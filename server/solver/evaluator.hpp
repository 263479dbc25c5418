#pragma once

#include <algorithm>
#include <cstring>

#include "server/solver/features.hpp"

namespace minewire::solver {

// Adds `factor` times `row` to `sums`, four at a time: left to itself, g++ makes this several times slower.
template <size_t kSize>
inline void add_scaled(Floats<kSize>& sums, float factor, const Floats<kSize>& row) {
  using Four = float __attribute__((vector_size(16)));
#pragma GCC unroll 16
  for (size_t i = 0; i < kSize / 4; ++i) {
    Four sum;
    Four part;
    std::memcpy(&sum, &sums[4 * i], sizeof sum);
    std::memcpy(&part, &row[4 * i], sizeof part);
    sum += factor * part;
    std::memcpy(&sums[4 * i], &sum, sizeof sum);
  }
  for (size_t i = kSize / 4 * 4; i < kSize; ++i) sums[i] += factor * row[i];
}

// A layer of a neural network.
template <size_t kInputs, size_t kOutputs>
struct Dense {
  std::array<Floats<kOutputs>, kInputs> weights;
  Floats<kOutputs> biases;

  Floats<kOutputs> sums(const Floats<kInputs>& inputs) const {
    Floats<kOutputs> outputs = biases;
    for (size_t in = 0; in < kInputs; ++in) add_scaled(outputs, inputs[in], weights[in]);
    return outputs;
  }

  Floats<kOutputs> operator()(const Floats<kInputs>& inputs) const {
    Floats<kOutputs> outputs = sums(inputs);
    for (float& output : outputs) output = output > 0 ? output : 0;
    return outputs;
  }
};

// Estimates the chance of winning from a position. Each lead and each doubt is turned into a few traits;
// those are pooled over the board, and weighed together with the features of the whole.
struct Evaluator {
  // The boards that it is fitted to: their size, and the share of mines.
  static constexpr int kMostCells = 805;
  static constexpr int kLeastPercent = 11;
  static constexpr int kMostPercent = 27;

  static constexpr size_t kTraits = 16;
  static constexpr size_t kHidden = 32;
  using Traits = Floats<kTraits>;

  // Where each part starts in the pool.
  static constexpr size_t kLeadSums = 0;
  static constexpr size_t kDoubtSums = kTraits;
  static constexpr size_t kDoubtPeaks = 2 * kTraits;
  static constexpr size_t kWhole = 3 * kTraits;
  using Pool = Floats<kWhole + std::tuple_size_v<Features::Whole>>;
  static constexpr float kDoubtScale = 0.125F;

  struct CellNetwork {
    Dense<std::tuple_size_v<Features::Cell>, kHidden> first;
    Dense<kHidden, kTraits> second;

    Traits operator()(const Features::Cell& cell) const { return second(first(cell)); }
  };

  Pool pool(const Features& features) const;
  double win_chance(const Features& features) const;

  CellNetwork lead;
  CellNetwork doubt;
  Dense<std::tuple_size_v<Pool>, kHidden> hidden;
  Dense<kHidden, 1> log_chance;
};

// An evaluator's numbers, in the order of its members.
using Weights = Floats<sizeof(Evaluator) / sizeof(float)>;

// The one that tests/bench/fit fitted.
const Evaluator& fitted_evaluator();

}  // namespace minewire::solver
