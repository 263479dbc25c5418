#include "server/event/plan.hpp"

#include "common/refusal.hpp"
#include "common/text.hpp"

namespace minewire {
namespace {

// An arena makes and stores a board for every pairing, at its players' expense.
constexpr int kMaxCellsInArena = 2'500;

void check_cuts(const EventPlan& plan) {
  const EventPlan::Cut* before = nullptr;
  for (const EventPlan::Cut& cut : plan.cuts) {
    if (cut.after < 1 || cut.after >= plan.rounds) {
      refuse(ErrorCode::bad_settings, Key{"cut_round"},
             "a cut is after round {}, but must lie between two of the {} rounds", excerpt(cut.after),
             plan.rounds);
    }
    if (cut.keep < 2 || cut.keep > EventPlan::kMaxInSeries) {
      refuse(ErrorCode::bad_settings, Key{"cut_size"}, "a cut's keep is {}, but must be 2 to {}",
             excerpt(cut.keep), EventPlan::kMaxInSeries);
    }
    if (before != nullptr && (cut.after <= before->after || cut.keep >= before->keep)) {
      refuse(ErrorCode::bad_settings, Key{"cut_order"},
             "each of the cuts must come later, and keep fewer, than the one before");
    }
    before = &cut;
  }
}

}  // namespace

void EventPlan::check() const {
  if (is_series()) return check_cuts(*this);
  if (race.chosen_board) {
    refuse(ErrorCode::bad_settings, "an arena takes no seed or code: each pairing gets a new board");
  }
  if (race.spec.size.cells() > kMaxCellsInArena) {
    refuse(ErrorCode::bad_settings, Key{"too_large_for_arena"},
           "the board has {} cells, but an arena's has at most {}", race.spec.size.cells(), kMaxCellsInArena);
  }
}

Moment Recurrence::next_after(Moment moment) const {
  if (moment < anchor) return anchor;
  return anchor + ((moment - anchor) / every + 1) * every;
}

}  // namespace minewire
