#include "tests/bench/script.hpp"

#include <random>

#include "server/game/minefield.hpp"

namespace minewire::bench {

BoardCode expert_code(int seed) {
  const Size size = size_of(Level::expert);
  return {{size, mines_of(Level::expert)}, seed_from_text(std::to_string(seed)), size.centre()};
}

std::vector<Move> winning_moves(const Layout& layout, Point start, unsigned style) {
  const Size size = layout.size();
  std::mt19937 random(style);
  const unsigned chord_percent = random() % 100;
  Minefield field(layout);
  std::vector<Move> moves;
  std::vector<int> unvisited;  // open cells that may still have covered neighbours

  const auto play = [&](Action action, int index) {
    moves.push_back({action, size.point(index)});
    for (const int changed : field.play(moves.back())) {
      if (!layout.is_mine(changed)) unvisited.push_back(changed);
    }
  };
  const auto covered = [&](int index) { return field.board().at(size.point(index)) == Cell::covered; };
  const auto to_open = [&](int index) { return covered(index) && !layout.is_mine(index); };

  play(Action::reveal, size.index(start));
  for (int next = 0; !field.cleared();) {
    if (unvisited.empty()) {
      while (!to_open(next)) ++next;
      play(Action::reveal, next);
    }
    std::swap(unvisited[random() % unvisited.size()], unvisited.back());
    const int cell = unvisited.back();
    unvisited.pop_back();

    const Neighbours around = size.neighbours(cell);
    const bool chord = random() % 100 < chord_percent && std::ranges::any_of(around, to_open);
    for (const int other : around) {
      if (chord && covered(other) && layout.is_mine(other)) play(Action::toggle_flag, other);
      if (!chord && to_open(other)) play(Action::reveal, other);
    }
    if (chord) play(Action::chord, cell);
  }
  return moves;
}

}  // namespace minewire::bench
