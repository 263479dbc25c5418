#pragma once

#include <string_view>
#include <vector>

#include "common/lesson_names.hpp"
#include "server/game/minefield.hpp"

namespace minewire::lesson {

using Points = std::vector<Point>;

// What a step says, shows and asks for.
struct Prompt {
  std::string_view say;  // a literal, which names a sentence in the page's catalogues
  LessonTask task = LessonTask::read;
  Points circled;
  Points shaded;
  Points
      wanted;  // to flag or to open, all of them. If there are none, any one sound move of the task will do
};

// A step and its board, on which every flag is a proven mine.
struct Exercise {
  Prompt prompt;
  Minefield field;
  bool fresh = false;
  bool board_goes_on = false;
};

// What is left to do around a cell.
struct Surroundings {
  Surroundings(const Board& board, Point at);

  bool are_all_safe() const { return !covered.empty() && missing == 0; }
  bool are_all_mines() const { return !covered.empty() && missing == std::ssize(covered); }

  Points covered;  // without a flag
  int flags = 0;
  int missing = 0;  // an open cell's number less its flags
};

Points cells_showing(const Board& board, Cell face);

// The fewest clicks that open a `save` step's shaded cells: one each, or flags and a chord on its number.
int fewest_clicks(const Prompt& prompt, const Board& board);

inline bool has(const Points& points, Point point) {
  return std::ranges::find(points, point) != points.end();
}

}  // namespace minewire::lesson
