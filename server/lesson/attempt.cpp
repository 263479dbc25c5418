#include "server/lesson/attempt.hpp"

#include <algorithm>
#include <utility>

namespace minewire::lesson {

Attempt::Attempt(Exercise exercise)
    : exercise_(std::move(exercise)),
      field_(exercise_.field),
      done_(exercise_.prompt.task == LessonTask::read) {
  if (exercise_.prompt.task == LessonTask::save) {
    clicks_left_ = fewest_clicks(exercise_.prompt, field_.board());
  }
}

Judgement Attempt::play(const Try& move) {
  const Board& board = field_.board();
  const LessonTask task = exercise_.prompt.task;
  if (task == LessonTask::start || task == LessonTask::count) return open_shaded(move);
  if (move.action == LessonAction::count) return {LessonVerdict::idle};
  if (move.action == LessonAction::chord) {
    if (!is_number(board.at(move.at))) return {LessonVerdict::idle};
    const Surroundings around(board, move.at);
    return around.are_all_safe() ? make({Action::chord, move.at}, around.covered)
                                 : Judgement{LessonVerdict::idle};
  }
  if (!can_open(board.at(move.at))) return {LessonVerdict::idle};

  const bool flags = move.action == LessonAction::flag;
  if (task == LessonTask::guess && !flags) return guess(move.at);
  const double risk = Risks(board).of(move.at);
  if (risk == (flags ? 1 : 0)) return make({flags ? Action::set_flag : Action::reveal, move.at}, {move.at});
  if (risk == 0) return {LessonVerdict::safe, proof_of(board, move.at)};
  if (risk == 1) return {LessonVerdict::mine, proof_of(board, move.at)};
  return {.verdict = LessonVerdict::unproven, .example = mines_supposing(board, move.at, !flags)};
}

Judgement Attempt::open_shaded(const Try& move) {
  const bool counts = exercise_.prompt.task == LessonTask::count;
  const LessonAction asked = counts ? LessonAction::count : LessonAction::reveal;
  if (move.action != asked || move.at != exercise_.prompt.shaded.front()) return {LessonVerdict::idle};
  Minefield opened = field_;
  opened.play({Action::reveal, move.at});
  if (counts && number(opened.board().at(move.at)) != move.number) return {LessonVerdict::miscounted};
  field_ = std::move(opened);
  done_ = true;
  return {};
}

// The cell stays covered, since a good guess is good whether or not it comes off.
Judgement Attempt::guess(Point at) {
  Risks risks(field_.board());
  done_ = risks.is_good_guess(at);
  return {.verdict = done_ ? LessonVerdict::right : LessonVerdict::risky, .risks = std::move(risks)};
}

// The move is sound, and flags or opens `cells`.
Judgement Attempt::make(Move move, const Points& cells) {
  const Prompt& prompt = exercise_.prompt;
  const bool serves = serves_task(move.action, cells);
  // A written step has to end as the next one begins. Elsewhere the player may take notes, or find their own
  // way.
  const bool is_note = exercise_.fresh && move.action == Action::set_flag;
  if (!serves && !is_note && !clicks_left_) return {LessonVerdict::aside};

  field_.play(move);
  const auto is_covered = [&](Point cell) { return can_open(field_.board().at(cell)); };
  done_ = prompt.wanted.empty() ? serves : std::ranges::none_of(prompt.wanted, is_covered);
  return clicks_left_ ? spend_click() : Judgement{};
}

bool Attempt::serves_task(Action action, const Points& cells) const {
  const Prompt& prompt = exercise_.prompt;
  if ((prompt.task == LessonTask::flag) != (action == Action::set_flag)) return false;
  if (prompt.task == LessonTask::chord && action != Action::chord) return false;
  return prompt.wanted.empty() ||
         std::ranges::all_of(cells, [&](Point cell) { return has(prompt.wanted, cell); });
}

Judgement Attempt::spend_click() {
  if (--*clicks_left_ > 0 || done_) return {};
  *this = Attempt(exercise_);
  const Prompt& prompt = exercise_.prompt;
  Judgement judgement{LessonVerdict::wasteful};
  if (*clicks_left_ < std::ssize(prompt.shaded)) {
    judgement.example = Surroundings(field_.board(), prompt.circled.front()).covered;
    std::erase_if(judgement.example, [&](Point cell) { return has(prompt.shaded, cell); });
  }
  return judgement;
}

}  // namespace minewire::lesson
