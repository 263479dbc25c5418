#include "server/solver/candidates.hpp"

#include <utility>

#include "server/solver/risk_map.hpp"

namespace minewire::solver {
namespace {

constexpr double kProgressWeight = 0.12;
constexpr double kMuteShare = 0.7;

// A glance misleads more as the unknown cells run out, so riskier ones get a look.
constexpr double kLateLatitude = 0.35;
constexpr double kLateCells = 60;

void keep_best(std::vector<Candidate>& candidates, size_t count) {
  std::ranges::stable_sort(candidates, std::greater{}, &Candidate::score);
  candidates.resize(std::min(candidates.size(), count));
}

// By spot, the chance of a coin that cannot form once this cell has been opened.
std::vector<float> coins_ruled_out(const Position& position, const RiskMap& risks,
                                   const std::vector<Spot>& unknown) {
  std::vector<float> coins(position.spots());
  const int row = position.stride();
  for (const Spot cell : unknown) {
    if (position.unknown_count(cell) == 8) continue;
    for (const auto& [step, side] : {std::pair{1, row}, {row, 1}}) {
      const float chance = risks.pair_coin(cell, step, side);
      if (chance == 0) continue;
      for (const int offset :
           {0, step, -step - side, -step, side - step, 2 * step - side, 2 * step, 2 * step + side}) {
        coins[cell + offset] += chance;
      }
    }
    const float chance = risks.square_coin(cell);
    if (chance == 0) continue;
    for (const int offset : {0, 1, row, row + 1, -row - 1, 2 - row, 2 * row - 1, 2 * row + 2}) {
      coins[cell + offset] += chance;
    }
  }
  return coins;
}

}  // namespace

std::vector<Candidate> find_candidates(const Position& position, const Counter& counter, Breadth breadth) {
  const std::vector<Spot> unknown = position.all(Fact::unknown);
  RiskMap risks;
  risks.read(position, counter);
  const std::vector<float> coins = coins_ruled_out(position, risks, unknown);

  const auto on_frontier = [&](Spot cell) { return counter.frontier().contains(cell); };
  std::vector<Candidate> frontier;
  std::vector<Candidate> interior;
  std::array<bool, 9> has_remote{};
  for (const Spot cell : unknown) {
    // Far from every clue, cells with equally many neighbours are much alike, so one stands for all.
    const bool remote = position.known_mines_around(cell) == 0 && !on_frontier(cell) &&
                        std::ranges::none_of(position.unknown_around(cell), on_frontier);
    if (remote && std::exchange(has_remote[position.unknown_count(cell)], true)) continue;

    const Prospect prospect = risks.prospect(cell);
    Candidate candidate{.spot = cell, .safety = 1 - counter.risk(cell)};
    candidate.score = candidate.safety * (1 + kProgressWeight * prospect.progress) /
                      (1 - std::min(coins[cell], 1.F) / 2) * (prospect.surprise == 0 ? kMuteShare : 1);
    (on_frontier(cell) ? frontier : interior).push_back(candidate);
  }
  keep_best(frontier, breadth.frontier_cells);
  keep_best(interior, breadth.interior_cells);
  frontier.insert(frontier.end(), interior.begin(), interior.end());
  keep_best(frontier, frontier.size());
  const double lateness = kLateCells / (kLateCells + position.unknown_cells());
  const double least = (breadth.least_promise - kLateLatitude * lateness) * frontier.front().score;
  std::erase_if(frontier, [&](const Candidate& candidate) { return candidate.score < least; });
  return frontier;
}

}  // namespace minewire::solver
