#include "server/solver/lookahead.hpp"

#include <utility>

#include "server/solver/coin.hpp"

namespace minewire::solver {
namespace {

constexpr double kLeastRelativeSafety = 0.88;
constexpr size_t kMostInteriorCandidates = 8;
constexpr double kProgressValue = 1.05;

struct Candidate {
  Spot spot;
  double safety;
  double bonus;  // for settling a coin, whose risk would have to be taken anyway
  double blank_chance;

  double promise() const { return safety * bonus; }
};

std::vector<Candidate> find_candidates(const Position& position, const Counter& counter, Budget& budget) {
  const std::vector<Spot> unknown = position.all(Fact::unknown);
  double lowest = 1;
  for (const Spot cell : unknown) lowest = std::min(lowest, counter.risk(cell));
  const std::vector<double> coins = coin_chances(position, counter, 0.5, budget);

  std::vector<Candidate> candidates;
  std::vector<Candidate> interior;
  std::array<bool, 9> seen_remote{};
  for (const Spot cell : unknown) {
    Candidate candidate{cell, 1 - counter.risk(cell), 1 / (1 - coins[cell] / 2), 1};
    if (candidate.promise() < (1 - lowest) * kLeastRelativeSafety) continue;
    bool remote = !counter.frontier().contains(cell) && coins[cell] == 0;
    for (const Spot other : position.unknown_around(cell)) {
      candidate.blank_chance *= 1 - counter.risk(other);
      remote &= !counter.frontier().contains(other);
    }
    if (remote && std::exchange(seen_remote[position.unknown_count(cell)], true)) continue;
    (counter.frontier().contains(cell) ? candidates : interior).push_back(candidate);
  }
  std::ranges::stable_sort(interior, std::greater{}, &Candidate::blank_chance);
  interior.resize(std::min(interior.size(), kMostInteriorCandidates));
  candidates.insert(candidates.end(), interior.begin(), interior.end());
  std::ranges::stable_sort(candidates, std::greater{}, &Candidate::promise);
  return candidates;
}

double value_of(const Position& position, const Counter& counter) {
  if (position.safe_cells() > 0 || position.unknown_cells() == 0) return kProgressValue;
  double best = 1;
  double second = 1;
  const auto offer = [&](double risk, int cells) {
    for (int i = 0; i < std::min(cells, 2); ++i) {
      second = std::min(second, std::max(best, risk));
      best = std::min(best, risk);
    }
  };
  const auto& groups = counter.frontier().groups();
  for (int group = 0; group < std::ssize(groups); ++group) {
    offer(counter.group_risk(group), groups[group].cells.size());
  }
  offer(counter.interior_risk(), counter.interior_cells());
  return best == 0 ? kProgressValue : 1 - 0.8 * best - 0.2 * second;
}

}  // namespace

Spot look_ahead(const Position& position, const Counter& counter, Budget& budget) {
  const std::vector<Candidate> candidates = find_candidates(position, counter, budget);
  Position next = position;
  Counter next_counter;
  Spot best = candidates.front().spot;
  double best_score = 0;
  for (const Candidate& candidate : candidates) {
    double score = 0;
    double rest = candidate.safety;
    int outcomes = 0;
    for (int mines = 0; mines <= position.unknown_count(candidate.spot) && rest > 1e-9; ++mines) {
      if ((score + rest * kProgressValue) * candidate.bonus <= best_score) break;
      next = position;
      next.open(candidate.spot, position.known_mines_around(candidate.spot) + mines);
      next.deduce_singles();
      const Outcome outcome = next_counter.count(next, budget);
      if (outcome == Outcome::too_hard) return best;
      if (outcome == Outcome::impossible) continue;
      const double chance = next_counter.layouts() / counter.layouts();
      score += chance * value_of(next, next_counter);
      rest -= chance;
      ++outcomes;
    }
    if (outcomes == 1) score /= 2;
    if (score * candidate.bonus > best_score) {
      best_score = score * candidate.bonus;
      best = candidate.spot;
    }
  }
  return best;
}

}  // namespace minewire::solver
