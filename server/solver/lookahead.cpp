#include "server/solver/lookahead.hpp"

#include "server/solver/candidates.hpp"
#include "server/solver/coin.hpp"
#include "server/solver/outlook.hpp"

namespace minewire::solver {
namespace {

// All chosen by self-play on Expert boards.
constexpr int kMoves = 3;
constexpr Breadth kFirstBreadth{.least_safety = 0.88, .frontier_cells = 64, .interior_cells = 8};
constexpr Breadth kLaterBreadth{.least_safety = 0.93, .frontier_cells = 5, .interior_cells = 2};
constexpr size_t kFinalists = 5;         // first moves that are followed up
constexpr double kFinalistShare = 0.97;  // of the best score after one move
constexpr double kLeastReach = 0.02;     // a line less likely than this is not followed up
constexpr int kMostLeadsFollowed = 2;
constexpr double kMuteShare = 0.5;  // what is left of the score of a cell that can show only one number

// A move gains ground that an outlook does not see. These put lines of different lengths on one scale.
constexpr double kGainOfGuess = 1.02;
constexpr double kGainOfLead = 1.01;

constexpr double kRounding = 1e-9;
constexpr int64_t kStepsPerUnknownCell = 20;

// A position and its count.
struct Node {
  Position position;
  Counter counter;
};

// An expectimax search: the player picks a cell, and chance picks its number. `reach` is the chance of the
// line so far; a reach of zero values each outcome by its outlook alone.
class Lookahead {
 public:
  Lookahead(const Position& root, Budget& budget) : nodes_{{{root}, {root}, {root}}}, budget_(budget) {}

  Spot best_first_move(const Position& position, const Counter& counter) {
    std::vector<Candidate> candidates =
        find_candidates(position, counter, kFirstBreadth, coin_chances(position, counter, budget_));
    rank(position, counter, candidates, 0, 0, kFinalistShare);
    const Candidate leader = candidates.front();

    // Equal scores come from cells that mirror each other.
    const auto alike = [](const Candidate& a, const Candidate& b) { return a.score - b.score < kRounding; };
    candidates.erase(std::unique(candidates.begin(), candidates.end(), alike), candidates.end());
    std::erase_if(candidates, [&](const Candidate& c) { return c.score < kFinalistShare * leader.score; });
    if (candidates.size() == 1) return leader.spot;

    candidates.resize(std::min(candidates.size(), kFinalists));
    rank(position, counter, candidates, 0, 1, 1);
    return budget_.exhausted() ? leader.spot : candidates.front().spot;
  }

 private:
  // Scores and sorts the candidates. Those that cannot reach `share` of the best score may get zero.
  void rank(const Position& position, const Counter& counter, std::vector<Candidate>& candidates, int move,
            double reach, double share) {
    double best = 0;
    for (Candidate& candidate : candidates) {
      candidate.score = score(position, counter, candidate, move, reach, share * best);
      best = std::max(best, candidate.score);
    }
    std::ranges::stable_sort(candidates, std::greater{}, &Candidate::score);
  }

  // The expected value of opening a cell; zero if that is sure to be at most `floor`, or too hard to tell.
  double score(const Position& position, const Counter& counter, const Candidate& candidate, int move,
               double reach, double floor) {
    Node& next = nodes_[move];
    double sum = 0;
    double unexplored = candidate.safety;
    int outcomes = 0;
    for (int mines = 0; mines <= position.unknown_count(candidate.spot) && unexplored > kRounding; ++mines) {
      if (budget_.exhausted() || (sum + unexplored * Outlook::kBestValue) * candidate.bonus <= floor) {
        return 0;
      }
      next.position = position;
      next.position.open(candidate.spot, position.known_mines_around(candidate.spot) + mines);
      next.position.deduce_singles();
      const Outcome outcome = next.counter.count(next.position, budget_);
      if (outcome == Outcome::too_hard) return 0;
      if (outcome == Outcome::impossible) continue;
      const double chance = next.counter.layouts() / counter.layouts();
      sum += chance * value(next, move + 1, reach * chance);
      unexplored -= chance;
      ++outcomes;
    }
    const bool mute = outcomes == 1 && candidate.safety < 1;
    return sum * candidate.bonus * (mute ? kMuteShare : 1);
  }

  double value(const Node& node, int move, double reach) {
    const auto& [position, counter] = node;
    const Outlook outlook(position, counter);
    if (move == kMoves || reach <= kLeastReach || outlook.leads() > kMostLeadsFollowed) {
      return outlook.value();
    }
    if (const auto lead = outlook.first_lead()) {
      return kGainOfLead * score(position, counter, {*lead}, move, reach, 0);
    }

    budget_.spend(kStepsPerUnknownCell * position.unknown_cells());
    std::vector<Candidate> candidates = find_candidates(position, counter, kLaterBreadth, {});
    rank(position, counter, candidates, move, 0, 1);
    if (candidates.empty() || candidates.front().score == 0) return outlook.value();
    const Candidate& best = candidates.front();
    return kGainOfGuess * (move + 1 == kMoves ? best.score : score(position, counter, best, move, reach, 0));
  }

  std::array<Node, kMoves> nodes_;  // the line being searched
  Budget& budget_;
};

}  // namespace

Spot look_ahead(const Position& position, const Counter& counter, Budget& budget) {
  return Lookahead(position, budget).best_first_move(position, counter);
}

}  // namespace minewire::solver
