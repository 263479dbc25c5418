#include "server/solver/survey.hpp"

#include "server/solver/estimate.hpp"
#include "server/solver/prover.hpp"

namespace minewire::solver {
namespace {

constexpr int64_t kCountSteps = kRequestSteps / 2;
constexpr int64_t kCheckSteps = kRequestSteps / 10;

[[noreturn]] void refuse_number(const Position& position, Spot spot) {
  const auto [x, y] = position.point(spot);
  const auto covered = std::ranges::count_if(position.offsets(), [&](int offset) {
    return position.fact(spot + offset) != Fact::open && position.fact(spot + offset) != Fact::outside;
  });
  if (covered < position.number(spot)) {
    refuse(ErrorCode::impossible_position, Key{"position_no_room"},
           "the {} at x {}, y {} has room for only {} around it", position.number(spot), x, y, covered);
  }
  refuse(ErrorCode::impossible_position, Key{"position_contradiction"},
         "the {} at x {}, y {} contradicts the numbers and mines near it", position.number(spot), x, y);
}

// The unknown cells can hold from `fewest` to `most` mines.
void check_total(const Position& position, int fewest, int most) {
  const int known = position.mines() - position.mines_left();
  if (position.mines_left() < fewest) {
    refuse(ErrorCode::impossible_position, Key{"position_too_few_mines"},
           "mines is {}, but the position needs at least {}", position.mines(), known + fewest);
  }
  if (position.mines_left() > most) {
    refuse(ErrorCode::impossible_position, Key{"position_too_many_mines"},
           "mines is {}, but the position has room for at most {}", position.mines(), known + most);
  }
}

// Without a count, clues that share no cell still bound the total from both sides.
void check_total_roughly(const Position& position) {
  std::vector<bool> taken(position.spots());
  int fewest = 0;
  int most = position.unknown_cells();
  for (const Spot clue : position.clues()) {
    const ShortList cells = position.unknown_around(clue);
    if (std::ranges::any_of(cells, [&](Spot cell) { return taken[cell]; })) continue;
    for (const Spot cell : cells) taken[cell] = true;
    fewest += position.need(clue);
    most -= cells.size() - position.need(clue);
  }
  check_total(position, fewest, most);
}

}  // namespace

void deduce_or_refuse(Position& position) {
  position.deduce();
  if (const auto broken = position.broken()) refuse_number(position, *broken);
}

Survey::Survey(Position& position, Budget& budget) : position_(position) {
  deduce_or_refuse(position);
  Budget count_budget(kCountSteps, budget);
  switch (counter_.count(position, count_budget)) {
    case Outcome::counted: counter_.mark_certain(position); break;
    case Outcome::impossible: {
      if (const auto culprit = counter_.culprit()) refuse_number(position, *culprit);
      const auto [fewest, most] = counter_.frontier_mines();
      check_total(position, fewest, most + counter_.interior_cells());
      refuse(ErrorCode::impossible_position, Key{"position_no_layout"},
             "mines is {}, but no layout with that many fits the numbers", position.mines());
    }
    case Outcome::too_hard: {
      Budget proof_budget(kCheckSteps, budget);
      const Findings findings = Prover().prove(position, position.clues(), proof_budget);
      if (findings.broken) refuse_number(position, *findings.broken);
      findings.mark(position);
      check_total_roughly(position);
      estimates_ = estimate_risks(position, budget);
    }
  }
}

Spot Survey::safest() const {
  return std::ranges::min(position_.all(Fact::unknown), {}, [&](Spot cell) { return risk(cell); });
}

}  // namespace minewire::solver
