#pragma once

#include <deque>

#include "server/solver/candidates.hpp"
#include "server/solver/evaluator.hpp"

namespace minewire::solver {

// How far a search goes. The defaults are for play.
struct Effort {
  Breadth first{.least_promise = 0.93, .frontier_cells = 16, .interior_cells = 6};
  Breadth later{.least_promise = 0.98, .frontier_cells = 4, .interior_cells = 2};
  size_t finalists = 3;           // first moves that are followed up
  double finalist_share = 0.983;  // of the best score after one move
  int moves = 3;
  double least_reach = 0.07;  // a line less likely than this is not followed up
  size_t most_leads = 3;      // nor is a position with more leads
};

// An expectimax search: the player picks a cell, chance picks its number, and the evaluator and the outlook
// value what is left. Each `counter` holds the count of its position, in which all that is certain has been
// marked.
class Lookahead {
 public:
  Lookahead(const Evaluator& evaluator, Budget& budget, Effort effort = {})
      : evaluator_(evaluator), budget_(budget), effort_(effort) {}

  // The guess that is likeliest to win.
  Spot best_guess(const Position& position, const Counter& counter);

  // Scores each candidate with its chance of winning as the evaluator alone sees it one move ahead, and puts
  // the best first. The others may get zero.
  void rank(const Position& position, const Counter& counter, std::vector<Candidate>& candidates);

 private:
  // A position and its count.
  struct Node {
    Position position;
    Counter counter;
  };

  void rank(const Position& position, const Counter& counter, std::vector<Candidate>& candidates, int move,
            double reach, double share);
  void score(const Position& position, const Counter& counter, Candidate& candidate, int move, double reach,
             double floor);
  double value(const Node& node, int move, double reach);
  double best_value() const;

  const Evaluator& evaluator_;
  Budget& budget_;
  Effort effort_;
  double trust_ = 1;          // the evaluator's share of a value; the rest is the outlook's
  double outlook_scale_ = 0;  // turns an outlook into that rest
  FeatureReader reader_;
  std::deque<Node> nodes_;  // the line being searched
};

}  // namespace minewire::solver
