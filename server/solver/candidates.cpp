#include "server/solver/candidates.hpp"

#include <utility>

namespace minewire::solver {
namespace {

// What a blank is worth, for a first ranking.
constexpr double kBlankWeight = 0.1;

// The chance that a cell has no new mine around it, as if its neighbours were independent.
double blank_chance(const Position& position, const Counter& counter, Spot cell) {
  double chance = 1;
  for (const Spot other : position.unknown_around(cell)) {
    if (counter.risk(other) < 1) chance *= 1 - counter.risk(other);
  }
  return chance;
}

void keep_best(std::vector<Candidate>& candidates, size_t count) {
  std::ranges::stable_sort(candidates, std::greater{}, &Candidate::score);
  candidates.resize(std::min(candidates.size(), count));
}

}  // namespace

std::vector<Candidate> find_candidates(const Position& position, const Counter& counter, Breadth breadth,
                                       const std::vector<double>& coin_chances) {
  const std::vector<Spot> unknown = position.all(Fact::unknown);
  double safest = 0;
  for (const Spot cell : unknown) safest = std::max(safest, 1 - counter.risk(cell));

  const auto on_frontier = [&](Spot cell) { return counter.frontier().contains(cell); };
  std::vector<Candidate> frontier;
  std::vector<Candidate> interior;
  std::array<bool, 9> has_remote{};
  for (const Spot cell : unknown) {
    const double coin = coin_chances.empty() ? 0 : coin_chances[cell];
    Candidate candidate{.spot = cell, .safety = 1 - counter.risk(cell), .bonus = 1 / (1 - coin / 2)};
    const double promise = candidate.safety * candidate.bonus;
    if (candidate.safety == 1 || promise < safest * breadth.least_safety) continue;

    // Far from every clue, cells with equally many neighbours are much alike, so one stands for all.
    const bool remote =
        coin == 0 && !on_frontier(cell) && std::ranges::none_of(position.unknown_around(cell), on_frontier);
    if (remote && std::exchange(has_remote[position.unknown_count(cell)], true)) continue;

    candidate.score = promise * (1 + kBlankWeight * blank_chance(position, counter, cell));
    (on_frontier(cell) ? frontier : interior).push_back(candidate);
  }
  keep_best(frontier, breadth.frontier_cells);
  keep_best(interior, breadth.interior_cells);
  frontier.insert(frontier.end(), interior.begin(), interior.end());
  keep_best(frontier, frontier.size());
  return frontier;
}

}  // namespace minewire::solver
