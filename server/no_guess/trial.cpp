#include "server/no_guess/trial.hpp"

#include <limits>

namespace minewire::no_guess {
namespace {

using solver::Fact;

// Part of the generator's version: the largest component that is reasoned about as a whole, and the most
// unknown cells with which the mine total is used.
constexpr size_t kMostClues = 20;
constexpr int kMostCellsCounted = 48;
static_assert(kMostClues <= solver::StateGraph::kMostUnfinished, "the order of a sweep must not matter");

}  // namespace

Trial::Trial(const BoardCode& code)
    : covered_(Board(code.spec.size, code.spec.mines)),
      position_(covered_),
      start_(covered_.spot(code.start)) {}

void Trial::lay(std::span<const int> mines) {
  mines_.assign(covered_.spots(), 0);
  numbers_.assign(covered_.spots(), 0);
  for (const int index : mines) count_mine(covered_.spot(index), 1);
}

void Trial::count_mine(Spot spot, int change) {
  mines_[spot] += change;
  for (const int offset : covered_.offsets()) numbers_[spot + offset] += change;
}

Layout Trial::layout() const {
  std::vector<int> mines;
  for (Spot spot = 0; spot < covered_.spots(); ++spot) {
    if (is_mine(spot)) mines.push_back(covered_.size().index(covered_.point(spot)));
  }
  return {covered_.size(), mines};
}

bool Trial::is_beside_start(Spot spot) const {
  return spot == start_ || std::ranges::count(covered_.offsets(), spot - start_) > 0;
}

void Trial::restart() {
  position_ = covered_;
  position_.mark(start_, Fact::safe);
  opened_ = 0;
}

void Trial::play_singles() {
  position_.deduce_singles();
  while (opened_ < position_.safe_log().size()) {
    const Spot spot = position_.safe_log()[opened_++];
    position_.open(spot, numbers_[spot]);
    position_.deduce_singles();
  }
}

void Trial::play_pairs() {
  while (position_.deduce_pair()) play_singles();
}

// Each stage starts from the one position at which the easier ones end, and marks everything that it can
// prove. So the outcome depends on these definitions alone, and not on how the solver goes about them.
void Trial::play(Grade means) {
  do {
    play_singles();
    if (means >= Grade::medium) play_pairs();
  } while (means == Grade::hard && !cleared() && deduce_hard());
}

std::optional<Grade> Trial::solve(Grade most) {
  restart();
  for (const Grade means : {Grade::easy, Grade::medium, Grade::hard}) {
    if (means > most) break;
    play(means);
    if (cleared()) return means;
  }
  return std::nullopt;
}

bool Trial::deduce_hard() {
  solver::Budget unlimited(std::numeric_limits<int64_t>::max());
  const int unknown = position_.unknown_cells();
  const std::vector<Spot> clues = position_.clues();
  clues_weighed_ += std::ssize(clues);
  if (unknown <= kMostCellsCounted && clues.size() <= kMostClues) {
    // Only whether a count is zero matters, which rounding cannot change.
    if (counter_.count(position_, unlimited) == solver::Outcome::counted) counter_.mark_certain(position_);
  } else {
    prover_.prove(position_, clues, unlimited, kMostClues).mark(position_);
  }
  return position_.unknown_cells() < unknown;
}

void Trial::flip(Spot spot) {
  if (!position_.is_unknown(spot)) position_.forget(spot);
  count_mine(spot, is_mine(spot) ? -1 : 1);
  for (const int offset : position_.offsets()) {
    if (position_.fact(spot + offset) == Fact::open) position_.open(spot + offset, numbers_[spot + offset]);
  }
}

}  // namespace minewire::no_guess
