#include "server/solver/ladder.hpp"

#include "server/solver/prover.hpp"

namespace minewire::solver {
namespace {

constexpr int64_t kPairStepsPerClue = 300;

// Bounds the work on a position where each pair leads to just one more.
constexpr size_t kMostPairRungs = 32;

}  // namespace

Ladder::Ladder(const Board& board, const Survey& survey) : survey_(survey), view_(board) {
  std::vector<Spot> obvious;
  for (const Spot mine : unmarked()) {
    const auto shows = [&](int offset) {
      return view_.is_clue(mine + offset) && view_.need(mine + offset) == view_.unknown_count(mine + offset);
    };
    if (board.at(view_.point(mine)) == Cell::flag) {
      view_.mark(mine, Fact::mine);
    } else if (std::ranges::any_of(view_.offsets(), shows)) {
      obvious.push_back(mine);
    }
  }
  for (const Spot mine : obvious) view_.mark(mine, Fact::mine);
  rungs_.push_back({Reason::single, std::move(obvious)});
}

bool Ladder::climb(Budget& budget) {
  if (view_.mines_left() == survey_.position().mines_left()) return false;
  if (rungs_.back().reason < Reason::chain) {
    if (rungs_.size() <= kMostPairRungs && add(Reason::pair, shown_by_pairs(budget))) return true;
    if (add(Reason::chain, shown_by_chains(budget))) return true;
  }
  return add(Reason::count, unmarked());
}

std::vector<Spot> Ladder::shown_by_pairs(Budget& budget) const {
  const std::vector<Spot> clues = view_.clues();
  budget.spend(kPairStepsPerClue * std::ssize(clues));
  std::vector<Spot> mines;
  for (const Spot clue : clues) {
    for (const Pair& pair : view_.pairs(clue)) {
      if (pair.greater == clue) mines.insert(mines.end(), pair.mines.begin(), pair.mines.end());
    }
  }
  std::ranges::sort(mines);
  mines.erase(std::unique(mines.begin(), mines.end()), mines.end());
  return mines;
}

std::vector<Spot> Ladder::shown_by_chains(Budget& budget) const {
  std::vector<Spot> mines = unmarked();
  if (!survey_.exact()) return mines;  // it never used the total
  Position deduced = view_;
  deduced.deduce();
  Prover().prove(deduced, deduced.clues(), budget).mark(deduced);
  std::erase_if(mines, [&](Spot mine) { return deduced.fact(mine) != Fact::mine; });
  return mines;
}

std::vector<Spot> Ladder::unmarked() const {
  std::vector<Spot> mines = survey_.position().all(Fact::mine);
  std::erase_if(mines, [&](Spot mine) { return !view_.is_unknown(mine); });
  return mines;
}

bool Ladder::add(Reason reason, std::vector<Spot> mines) {
  if (mines.empty()) return false;
  for (const Spot mine : mines) view_.mark(mine, Fact::mine);
  rungs_.push_back({reason, std::move(mines)});
  return true;
}

}  // namespace minewire::solver
