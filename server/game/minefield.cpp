#include "server/game/minefield.hpp"

#include <algorithm>

namespace minewire {

void sort_distinct(Changes& changes) {
  std::ranges::sort(changes);
  changes.erase(std::unique(changes.begin(), changes.end()), changes.end());
}

void merge(Changes& changes, const Changes& more) {
  changes.insert(changes.end(), more.begin(), more.end());
  sort_distinct(changes);
}

Minefield::Minefield(Size size, int mines, Rules rules) : board_(size, mines), rules_(rules) {}

Minefield::Minefield(Layout layout, Rules rules) : Minefield(layout.size(), layout.mines(), rules) {
  lay(std::make_shared<const Layout>(std::move(layout)));
}

Changes Minefield::play(Move move) {
  const int index = board_.size().index(move.at);
  const Cell face = board_.at(index);
  switch (move.action) {
    case Action::reveal: return open({index});
    case Action::chord: {
      std::vector<int> around;
      if (is_number(face) && flags_match(index)) queue_neighbours(index, around);
      return open(std::move(around));
    }
    case Action::toggle_flag: return mark(index, face == Cell::flag ? Cell::covered : Cell::flag);
    case Action::set_flag: return mark(index, Cell::flag);
    case Action::set_question: return mark(index, Cell::question);
    case Action::clear_mark: return mark(index, Cell::covered);
  }
  return {};
}

Neighbours Minefield::aimed_at(Move move) const {
  const int index = board_.size().index(move.at);
  Neighbours cells;
  if (move.action == Action::reveal && can_open(board_.at(index))) cells.add(index);
  if (move.action != Action::chord || !is_number(board_.at(index)) || !flags_match(index)) return cells;
  for (const int neighbour : board_.size().neighbours(index)) {
    if (can_open(board_.at(neighbour))) cells.add(neighbour);
  }
  return cells;
}

// Works through a list, where recursion would overflow the stack on a large opening.
Changes Minefield::open(std::vector<int> pending) {
  Changes changes;
  std::vector<int> mines;
  while (!pending.empty()) {
    const int index = pending.back();
    pending.pop_back();
    if (!can_open(board_.at(index))) continue;
    if (layout_->is_mine(index)) {
      mines.push_back(index);
      continue;
    }
    board_.set(index, number_cell(layout_->mines_around(index)));
    changes.push_back(index);
    ++opened_;
    if (layout_->is_zero(index) || (rules_.cascade && flags_match(index))) queue_neighbours(index, pending);
  }

  // Mines go off last, so that a cascade's reach does not depend on the order of the list.
  sort_distinct(mines);
  for (const int index : mines) {
    board_.set(index, Cell::exploded);
    changes.push_back(index);
    ++mines_hit_;
    if (rules_.survive_mines) ++flags_;
  }
  if (cleared()) flag_remaining_mines(changes);
  std::ranges::sort(changes);
  return changes;
}

Changes Minefield::mark(int index, Cell face) {
  const Cell old = board_.at(index);
  if (old == face || (old != Cell::flag && !can_open(old))) return {};
  if (face == Cell::flag && rules_.flag_limit && mines_left() <= 0) return {};
  if (face == Cell::flag) ++flags_;
  if (old == Cell::flag) --flags_;
  board_.set(index, face);
  return {index};
}

void Minefield::queue_neighbours(int index, std::vector<int>& pending) const {
  for (const int neighbour : board_.size().neighbours(index)) {
    if (can_open(board_.at(neighbour))) pending.push_back(neighbour);
  }
}

bool Minefield::flags_match(int index) const {
  const auto flagged = [&](int i) { return board_.at(i) == Cell::flag || board_.at(i) == Cell::exploded; };
  return std::ranges::count_if(board_.size().neighbours(index), flagged) == number(board_.at(index));
}

void Minefield::flag_remaining_mines(Changes& changes) {
  for (int index = 0; index < board_.size().cells(); ++index) {
    if (!can_open(board_.at(index))) continue;
    board_.set(index, Cell::flag);
    changes.push_back(index);
    ++flags_;
  }
}

Changes Minefield::show_mines() {
  Changes changes;
  for (int index = 0; index < board_.size().cells(); ++index) {
    const bool mine = layout_->is_mine(index);
    if (mine ? can_open(board_.at(index)) : board_.at(index) == Cell::flag) {
      board_.set(index, mine ? Cell::missed_mine : Cell::wrong_flag);
      changes.push_back(index);
    }
  }
  return changes;
}

}  // namespace minewire
