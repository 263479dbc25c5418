#include "server/lesson/exercise.hpp"

namespace minewire::lesson {

Surroundings::Surroundings(const Board& board, Point at) {
  const Size size = board.size();
  for (const int index : size.neighbours(size.index(at))) {
    if (can_open(board.at(index))) covered.push_back(size.point(index));
    if (board.at(index) == Cell::flag) ++flags;
  }
  missing = number(board.at(at)) - flags;
}

Points cells_showing(const Board& board, Cell face) {
  Points cells;
  for (int index = 0; index < board.size().cells(); ++index) {
    if (board.at(index) == face) cells.push_back(board.size().point(index));
  }
  return cells;
}

int fewest_clicks(const Prompt& prompt, const Board& board) {
  const int by_chord = Surroundings(board, prompt.circled.front()).missing + 1;
  return std::min(by_chord, static_cast<int>(prompt.shaded.size()));
}

}  // namespace minewire::lesson
