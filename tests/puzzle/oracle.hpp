#pragma once

#include <algorithm>
#include <set>
#include <vector>

#include "common/board.hpp"

// What a small position proves, found by trying every layout. It shares no code with the solver.
namespace minewire::oracle {

using Cells = std::set<int>;

struct Clue {
  int at = 0;
  Cells cells;
  int need = 0;
};

enum class Flags : bool { ignored, trusted };

inline bool is_unsettled(Cell face, Flags flags) {
  return face == Cell::covered || (face == Cell::flag && flags == Flags::ignored);
}

inline std::vector<Clue> clues_of(const Board& board, Flags flags) {
  std::vector<Clue> clues;
  for (int index = 0; index < board.size().cells(); ++index) {
    if (!is_number(board.at(index))) continue;
    Clue clue{index, {}, number(board.at(index))};
    for (const int neighbour : board.size().neighbours(index)) {
      if (is_unsettled(board.at(neighbour), flags)) {
        clue.cells.insert(neighbour);
      } else if (board.at(neighbour) == Cell::flag) {
        --clue.need;
      }
    }
    if (!clue.cells.empty()) clues.push_back(clue);
  }
  return clues;
}

inline Cells cells_of(const std::vector<Clue>& clues) {
  Cells cells;
  for (const Clue& clue : clues) cells.insert(clue.cells.begin(), clue.cells.end());
  return cells;
}

struct Certain {
  Cells safe;
  Cells mines;
};

// Goes through the layouts of the cells beside some clues. With a total, the `remote` cells take the rest.
class Enumeration {
 public:
  explicit Enumeration(const std::vector<Clue>& clues, Cells remote = {}, int total = -1)
      : remote_(std::move(remote)), total_(total) {
    for (const Clue& clue : clues) {
      for (const int cell : clue.cells) {
        const size_t slot = std::ranges::find(slots_, cell, &Slot::cell) - slots_.begin();
        if (slot == slots_.size()) slots_.push_back({cell});
        slots_[slot].clues.push_back(static_cast<int>(need_.size()));
      }
      need_.push_back(clue.need);
      room_.push_back(static_cast<int>(clue.cells.size()));
    }
    place(0, 0);
  }

  Certain certain() const {
    Certain found;
    for (const Slot& slot : slots_) {
      if (!slot.was_mine) found.safe.insert(slot.cell);
      if (!slot.was_safe) found.mines.insert(slot.cell);
    }
    if (!remote_was_mine_) found.safe.insert(remote_.begin(), remote_.end());
    if (!remote_was_safe_) found.mines.insert(remote_.begin(), remote_.end());
    return found;
  }

 private:
  struct Slot {
    int cell = 0;
    std::vector<int> clues;
    bool was_mine = false;
    bool was_safe = false;
  };

  // Whether the choices so far lead to any layout.
  bool place(size_t next, int mines) {
    if (next == slots_.size()) return fits_total(mines);
    Slot& slot = slots_[next];
    bool any = false;
    for (const int mine : {0, 1}) {
      bool fits = true;
      for (const int clue : slot.clues) {
        need_[clue] -= mine;
        --room_[clue];
        fits &= need_[clue] >= 0 && need_[clue] <= room_[clue];
      }
      if (fits && place(next + 1, mines + mine)) {
        any = true;
        (mine == 1 ? slot.was_mine : slot.was_safe) = true;
      }
      for (const int clue : slot.clues) {
        need_[clue] += mine;
        ++room_[clue];
      }
    }
    return any;
  }

  bool fits_total(int mines) {
    if (total_ < 0) return true;
    const int rest = total_ - mines;
    if (rest < 0 || rest > std::ssize(remote_)) return false;
    remote_was_mine_ |= rest > 0;
    remote_was_safe_ |= rest < std::ssize(remote_);
    return true;
  }

  std::vector<Slot> slots_;
  std::vector<int> need_;
  std::vector<int> room_;
  Cells remote_;
  int total_;
  bool remote_was_mine_ = false;
  bool remote_was_safe_ = false;
};

// From all the numbers and the mine total, trusting no flag.
inline Certain certain_in(const Board& board) {
  const std::vector<Clue> clues = clues_of(board, Flags::ignored);
  const Cells near = cells_of(clues);
  Cells remote;
  for (int index = 0; index < board.size().cells(); ++index) {
    if (!is_number(board.at(index)) && !near.contains(index)) remote.insert(index);
  }
  return Enumeration(clues, remote, board.mines()).certain();
}

}  // namespace minewire::oracle
