#include "server/game/board_spec.hpp"

#include "common/refusal.hpp"
#include "common/text.hpp"

namespace minewire {
namespace {

int checked_side(std::string_view field, int64_t cells) {
  if (cells < 1 || cells > kMaxSide) {
    refuse(ErrorCode::bad_settings, Key{"side_out_of_range"}, "{} is {}, but must be 1 to {}", field,
           excerpt(cells), kMaxSide);
  }
  return static_cast<int>(cells);
}

// The start cell is not known yet, so an opening has to fit wherever it may fall.
int most_mines_with_opening(Size size) {
  return size.cells() - std::min(size.width, 3) * std::min(size.height, 3);
}

}  // namespace

BoardSpec make_spec(int64_t width, int64_t height, int64_t mines, std::optional<FirstClick> first_click,
                    bool no_guess, std::optional<Grade> grade) {
  const Size size{checked_side("width", width), checked_side("height", height)};
  if (size.cells() == 1) {
    refuse(ErrorCode::bad_settings, Key{"board_too_small"},
           "width and height are 1, but a board needs a mine and a safe cell");
  }
  if (mines < 1 || mines >= size.cells()) {
    refuse(ErrorCode::bad_settings, Key{"mines_out_of_range"}, "mines is {}, but a {}x{} board takes 1 to {}",
           excerpt(mines), width, height, size.cells() - 1);
  }
  if (grade && !no_guess) {
    refuse(ErrorCode::bad_settings, "grade is given, but only a no_guess board has one");
  }
  if (no_guess && first_click == FirstClick::safe) {
    refuse(ErrorCode::bad_settings, Key{"no_guess_needs_opening"},
           R"(first_click is "safe", but no_guess needs "opening")");
  }
  const int room = most_mines_with_opening(size);
  if (mines > room && (no_guess || first_click == FirstClick::opening)) {
    refuse(ErrorCode::bad_settings, Key{"no_room_for_opening"},
           "mines is {}, but {} leaves room for at most {} on a {}x{} board", mines,
           no_guess ? "the opening that no_guess needs" : R"(first_click "opening")", room, width, height);
  }
  const FirstClick fitting = mines > room ? FirstClick::safe : FirstClick::opening;
  return {size, static_cast<int>(mines), first_click.value_or(fitting), no_guess, grade};
}

}  // namespace minewire
