#pragma once

#include <vector>

#include "common/vocabulary.hpp"
#include "server/solver/survey.hpp"

namespace minewire::solver {

// Mines that one kind of reasoning proves, from those that are flagged or on a lower rung.
struct Rung {
  Reason reason = Reason::single;
  std::vector<Spot> mines;
};

// Sorts the mines that a survey has proven by how much it takes to see them: one number, then pairs for as
// long as they find more, then chains, and then the mine total.
class Ladder {
 public:
  // Starts on the first rung, with the mines that are flagged or that one number shows.
  Ladder(const Board& board, const Survey& survey);

  // The board, with the mines on the rungs so far marked.
  const Position& view() const { return view_; }
  const std::vector<Rung>& rungs() const { return rungs_; }

  // The proven mines that are not marked yet, in row order.
  std::vector<Spot> unmarked() const;

  // Adds a rung. False at the top, where every proven mine is marked.
  bool climb(Budget& budget);

 private:
  std::vector<Spot> shown_by_pairs(Budget& budget) const;
  std::vector<Spot> shown_by_chains(Budget& budget) const;
  bool add(Reason reason, std::vector<Spot> mines);

  const Survey& survey_;
  Position view_;
  std::vector<Rung> rungs_;
};

}  // namespace minewire::solver
