#include "client/screen/puzzle_view.hpp"

#include "client/screen/board_view.hpp"
#include "client/screen/steering.hpp"

namespace minewire::client {

void PuzzleView::on_message(const Incoming& heard) {
  const SteadyTime now = Clock::now();
  // The server has lost the puzzle or the run, or took an answer whose result was lost on the way.
  const bool is_ours = heard.answers<request::PuzzleAnswer>() || heard.answers<request::PuzzleRun>();
  if (open_ && is_ours && (heard.refuses(ErrorCode::not_found) || heard.refuses(ErrorCode::not_allowed))) {
    const bool goes_on = sitting_.run && heard.refuses(ErrorCode::not_allowed);
    context_.session.send(goes_on ? request::PuzzleRun{.action = protocol::RunAction::read}
                                  : sitting_.another());
  }
  if (!sitting_.follow(heard, now) || !sitting_.puzzle) return;

  const auto* result = heard.as<message::PuzzleResult>();
  if (result == nullptr) open_ = true;
  if (result != nullptr && !sitting_.result) context_.notice = describe(*result);
  if (sitting_.awaits_answer()) return set_out(now);
  position_.game->progress.elapsed_ms = position_.elapsed(now);
  position_.game->progress.status = Status::ready;
}

void PuzzleView::set_out(SteadyTime now) {
  const message::Game game{
      .rows = sitting_.puzzle->rows,
      .progress = protocol::Progress{.status = Status::playing, .mines_left = sitting_.mines_left()}};
  position_.apply({game}, now);
  cursor_ = position_.game->board.size().centre();
}

bool PuzzleView::press(const Input& input) {
  const Size size = position_.game->board.size();
  if (const std::optional<Point> cell = steered(size, cursor_, input.key)) {
    cursor_ = *cell;
    return true;
  }
  switch (input.key) {
    case key::left_click:
      if (const std::optional<Point> cell = view_.cell_at(input.at); cell && size.contains(*cell)) {
        cursor_ = *cell;
        answer();
      }
      return true;
    case ' ':
    case key::enter: answer(); return true;
    case 'i': sitting_.proof.next(); return true;
    case key::backspace: sitting_.proof.back(); return true;
    case 'n':
      if (!context_.session.awaits_reply() &&
          (!sitting_.run || sitting_.run->over ||
           context_.confirm("That ends this run. Press n again for a new one."))) {
        context_.session.send(sitting_.another());
      }
      return true;
    case key::escape: close(); return true;
    default: return false;
  }
}

void PuzzleView::answer() {
  if (!sitting_.awaits_answer() || context_.session.awaits_reply()) return;
  if (position_.game->board.at(cursor_) == Cell::covered) {
    context_.session.send(sitting_.answer(cursor_));
  } else {
    context_.notice = "Pick a covered cell without a flag.";
  }
}

void PuzzleView::tick(SteadyTime now) {
  if (!open_ || !sitting_.run || sitting_.run->over || context_.session.awaits_reply()) return;
  if (sitting_.run_left(now) == Millis{}) {
    context_.session.send(request::PuzzleRun{.action = protocol::RunAction::end});
  }
}

void PuzzleView::draw(Canvas& canvas, SteadyTime now) {
  const Size size = position_.game->board.size();
  const Slide* slide = sitting_.proof.slide();
  view_.fit(size, canvas.size, false);
  view_.follow(size, cursor_, 0);
  draw_board(canvas, position_, slide, view_, cursor_, now);

  int y = canvas.paragraph(view_.bottom() + 1, sitting_.heading(now), kStrong);
  if (!context_.notice.empty()) y = canvas.paragraph(y, context_.notice, kAccent);
  if (sitting_.awaits_answer()) {
    canvas.paragraph(y, "Find a cell that is provably safe. Every flag is a mine.");
  }
  if (const auto& result = sitting_.result) {
    y = canvas.paragraph(y, describe(*result), {result->correct ? Ink::good : Ink::bad, Paper::plain, true});
    canvas.paragraph(y, slide->title + (slide->title.empty() ? "" : ": ") + slide->text);
  }
  canvas.footer(keys());
  canvas.wants_mouse = true;
}

std::string_view PuzzleView::keys() const {
  if (sitting_.awaits_answer()) return "Space answer  e other puzzles  Esc back to the game  q quit";
  if (sitting_.proof.has_next()) return "i go on  Backspace back  n next  Esc back to the game  q quit";
  return "n next  e other puzzles  Esc back to the game  q quit";
}

}  // namespace minewire::client
