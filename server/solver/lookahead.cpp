#include "server/solver/lookahead.hpp"

#include <cmath>

#include "server/solver/coin.hpp"
#include "server/solver/outlook.hpp"

namespace minewire::solver {
namespace {

// No number is expected to leave a position that is this many times as good as the best guess.
constexpr double kMostLuck = 1.6;

// Numbers that are together less likely than this are taken to be as good as the others.
constexpr double kNegligible = 0.002;

// A searched position keeps a little of its own estimate, as the two err in different ways.
constexpr double kEstimateShare = 0.15;

// A move gains ground that an outlook does not see. These put lines of different lengths on one scale.
constexpr double kGainOfGuess = 1.02;
constexpr double kGainOfLead = 1.01;

constexpr double kRounding = 1e-6;
constexpr int64_t kStepsPerSpot = 4;
constexpr int64_t kStepsPerDescribedCell = 150;
constexpr int64_t kStepsPerUnknownCell = 40;

// The evaluator errs more as the board fills, and knows nothing of boards unlike those it was fitted to.
double trust_for(const Position& position) {
  constexpr double kEarlyTrust = 0.8;
  constexpr double kLateTrust = 0.38;
  constexpr double kEarlyCells = 480;
  const int cells = position.size().cells();
  const int percent = 100 * position.mines() / cells;
  if (cells > Evaluator::kMostCells || percent < Evaluator::kLeastPercent ||
      percent > Evaluator::kMostPercent) {
    return 0;
  }
  return std::lerp(kLateTrust, kEarlyTrust, std::min(position.unknown_cells() / kEarlyCells, 1.0));
}

}  // namespace

Spot Lookahead::best_guess(const Position& position, const Counter& counter) {
  std::vector<Candidate> candidates = find_candidates(position, counter, effort_.first);
  trust_ = trust_for(position);
  const Features& features = reader_.read(position, counter);
  outlook_scale_ =
      (1 - trust_) * std::max(evaluator_.win_chance(features), kRounding) / outlook(features) / kGainOfGuess;

  // The evaluator allows for coins to come; an outlook does not.
  const std::vector<double> coins = coin_chances(position, counter, budget_);
  for (Candidate& candidate : candidates) {
    candidate.bonus = std::lerp(1 / (1 - coins[candidate.spot] / 2), 1, trust_);
  }
  rank(position, counter, candidates, 0, 0, effort_.finalist_share);
  const Candidate leader = candidates.front();

  // Equal scores come from cells that mirror each other.
  const auto alike = [](const Candidate& a, const Candidate& b) {
    return a.score - b.score < kRounding * a.score;
  };
  std::erase_if(candidates, [&](const Candidate& c) {
    return c.mute || c.score <= effort_.finalist_share * leader.score;
  });
  candidates.erase(std::unique(candidates.begin(), candidates.end(), alike), candidates.end());
  candidates.resize(std::min(candidates.size(), effort_.finalists));
  if (candidates.size() < 2) return leader.spot;

  rank(position, counter, candidates, 0, 1, 1);
  return budget_.exhausted() ? leader.spot : candidates.front().spot;
}

void Lookahead::rank(const Position& position, const Counter& counter, std::vector<Candidate>& candidates) {
  trust_ = 1;
  outlook_scale_ = 0;
  rank(position, counter, candidates, 0, 0, 1);
}

// Those that cannot reach `share` of the best score may get zero.
void Lookahead::rank(const Position& position, const Counter& counter, std::vector<Candidate>& candidates,
                     int move, double reach, double share) {
  double best = 0;
  for (Candidate& candidate : candidates) {
    score(position, counter, candidate, move, reach, share * best);
    if (!candidate.mute) best = std::max(best, candidate.score);
  }
  // A cell that teaches nothing can wait: it will be no less safe for being opened last.
  std::ranges::stable_sort(candidates, std::greater{}, [](const Candidate& candidate) {
    return std::pair(!candidate.mute && candidate.score > 0, candidate.score);
  });
}

// The score is zero if it will not exceed `floor`, or is too hard to tell. `reach` is the chance of the line
// so far; a reach of zero follows nothing up.
void Lookahead::score(const Position& position, const Counter& counter, Candidate& candidate, int move,
                      double reach, double floor) {
  if (std::ssize(nodes_) == move) nodes_.emplace_back(position);
  Node& next = nodes_[move];
  const double most = std::min(kMostLuck * floor, best_value());
  candidate.score = 0;
  double sum = 0;
  double explored = 0;
  int outcomes = 0;
  for (int mines = 0; mines <= position.unknown_count(candidate.spot); ++mines) {
    const double unexplored = candidate.safety - explored;
    if (unexplored < candidate.safety * (outcomes > 1 ? kNegligible : kRounding)) break;
    if (budget_.exhausted() || (sum + unexplored * most) * candidate.bonus < floor) return;
    next.position = position;
    next.position.open(candidate.spot, position.known_mines_around(candidate.spot) + mines);
    next.position.deduce_singles();
    const Outcome outcome = next.counter.count(next.position, budget_);
    if (outcome == Outcome::too_hard) return;
    if (outcome == Outcome::impossible) continue;
    next.counter.mark_certain(next.position);
    const double chance = next.counter.layouts() / counter.layouts();
    sum += chance * value(next, move + 1, reach * chance);
    explored += chance;
    ++outcomes;
  }
  candidate.mute = outcomes == 1;
  if (explored > 0) candidate.score = sum * candidate.bonus * candidate.safety / explored;
}

double Lookahead::value(const Node& node, int move, double reach) {
  const auto& [position, counter] = node;
  if (position.unknown_cells() == 0) return best_value();
  const Features& features = reader_.read(position, counter);
  budget_.spend(kStepsPerSpot * position.spots() +
                kStepsPerDescribedCell * (std::ssize(features.leads) + std::ssize(features.doubts)));
  const double estimate = trust_ * evaluator_.win_chance(features) + outlook_scale_ * outlook(features);
  if (move == effort_.moves || reach <= effort_.least_reach || features.leads.size() > effort_.most_leads) {
    return estimate;
  }

  const double gain = std::lerp(features.leads.empty() ? kGainOfGuess : kGainOfLead, 1, trust_);
  std::vector<Candidate> candidates;
  if (features.leads.empty()) {
    budget_.spend(kStepsPerUnknownCell * position.unknown_cells());
    candidates = find_candidates(position, counter, effort_.later);
    rank(position, counter, candidates, move, 0, 1);
    if (move + 1 < effort_.moves && reach > 2 * effort_.least_reach) {
      score(position, counter, candidates.front(), move, reach, 0);
    }
  } else {
    candidates = {{.spot = reader_.best_lead()}};
    score(position, counter, candidates.front(), move, reach, 0);
  }
  const double searched = gain * candidates.front().score;
  return searched == 0 ? estimate : std::lerp(searched, estimate, kEstimateShare);
}

double Lookahead::best_value() const {
  return trust_ + outlook_scale_ * kBestOutlook;
}

}  // namespace minewire::solver
