#include "server/solver/evaluator.hpp"

#include <bit>
#include <cmath>

namespace minewire::solver {

Evaluator::Pool Evaluator::pool(const Features& features) const {
  Pool pool{};
  for (const Features::Cell& cell : features.leads) {
    const Traits traits = lead(cell);
    for (size_t i = 0; i < kTraits; ++i) pool[kLeadSums + i] += traits[i];
  }
  // Each further lead adds less.
  for (size_t i = 0; i < kTraits; ++i) pool[kLeadSums + i] /= 1 + pool[kLeadSums + i];

  for (const Features::Cell& cell : features.doubts) {
    const Traits traits = doubt(cell);
    for (size_t i = 0; i < kTraits; ++i) {
      pool[kDoubtSums + i] += kDoubtScale * traits[i];
      pool[kDoubtPeaks + i] = std::max(pool[kDoubtPeaks + i], traits[i]);
    }
  }
  std::ranges::copy(features.whole, pool.begin() + kWhole);
  return pool;
}

double Evaluator::win_chance(const Features& features) const {
  return std::exp(std::min<double>(log_chance.sums(hidden(pool(features)))[0], 0));
}

const Evaluator& fitted_evaluator() {
  static constexpr auto kFitted = std::bit_cast<Evaluator>(Weights{
#include "server/solver/weights.inc"
  });
  return kFitted;
}

}  // namespace minewire::solver
