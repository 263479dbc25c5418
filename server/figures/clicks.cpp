#include "server/figures/clicks.hpp"

#include <algorithm>

#include "server/figures/terrain.hpp"

namespace minewire::figures {

std::vector<bool> effective_moves(const Layout& layout, Rules rules, std::span<const TimedMove> moves) {
  Minefield field(layout, rules);
  std::vector<bool> effective(moves.size());
  std::vector<bool> flagged(layout.size().cells());
  for (size_t i = 0; i < moves.size() && !field.blown() && !field.cleared(); ++i) {
    const Move move = moves[i].move;
    const int index = layout.size().index(move.at);
    if (field.play(move).empty()) continue;
    if (move.action == Action::chord) {
      effective[i] = true;
    } else if (move.action == Action::reveal) {
      effective[i] = !layout.is_mine(index);
    } else if (layout.is_mine(index) && field.board().at(index) == Cell::flag && !flagged[index]) {
      effective[i] = true;
      flagged[index] = true;
    }
  }
  return effective;
}

bool is_no_flag(const Layout& layout, Rules rules, std::span<const TimedMove> moves) {
  const auto flags_mine = [&](const TimedMove& timed) {
    const auto [action, at] = timed.move;
    return (action == Action::toggle_flag || action == Action::set_flag) &&
           layout.is_mine(layout.size().index(at));
  };
  const auto first = std::ranges::find_if(moves, flags_mine);
  if (first == moves.end()) return true;
  // Only these rules can keep a flag off a mine, so no other game needs playing again.
  if (!rules.flag_limit && !rules.survive_mines) return false;
  const std::vector<bool> effective = effective_moves(layout, rules, moves);
  for (size_t i = first - moves.begin(); i < moves.size(); ++i) {
    if (effective[i] && flags_mine(moves[i])) return false;
  }
  return true;
}

std::vector<int> solved_after_each(const Layout& layout, Rules rules, std::span<const TimedMove> moves) {
  const Terrain terrain(layout);
  std::vector<size_t> zeros_open(terrain.openings());
  const auto solves = [&](int cell) {
    if (!layout.is_zero(cell)) return terrain.is_island(cell);
    const int opening = terrain.opening_of(cell);
    return ++zeros_open[opening] == terrain.zeros_of(opening).size();
  };

  Minefield field(layout, rules);
  std::vector<int> after;
  after.reserve(moves.size());
  int solved = 0;
  for (const TimedMove& timed : moves) {
    for (const int cell : field.play(timed.move)) {
      if (is_number(field.board().at(cell)) && solves(cell)) ++solved;
    }
    after.push_back(solved);
  }
  return after;
}

}  // namespace minewire::figures
