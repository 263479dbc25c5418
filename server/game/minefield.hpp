#pragma once

#include <memory>
#include <vector>

#include "common/board.hpp"
#include "server/game/layout.hpp"
#include "server/game/move.hpp"

namespace minewire {

struct Rules {
  bool flag_limit = false;     // no more flags than mines
  bool cascade = false;        // a cell that a move opens is chorded in turn
  bool survive_mines = false;  // an opened mine counts as a flag, and play goes on
  int lives = 0;               // with that, the number of mines that do end the game; 0 for no limit

  bool operator==(const Rules&) const = default;
};

// The indices of the cells whose face changed, in rising order.
using Changes = std::vector<int>;

void sort_distinct(Changes& changes);

// Adds `more` to `changes`, keeping them in order and distinct.
void merge(Changes& changes, const Changes& more);

// The rules of Minesweeper: how a move changes the visible board. It knows no clock.
class Minefield {
 public:
  // Marks can be set at once; a reveal needs lay() first.
  Minefield(Size size, int mines, Rules rules);
  explicit Minefield(Layout layout, Rules rules = {});

  void lay(std::shared_ptr<const Layout> layout) { layout_ = std::move(layout); }

  // The move is on the board, and the field is neither cleared nor blown.
  Changes play(Move move);

  // The cells that a move would open first: a flood or a cascade goes on from them.
  Neighbours aimed_at(Move move) const;

  // Uncovers the mines that had no flag and the flags that had no mine.
  Changes show_mines();

  const Board& board() const { return board_; }
  int opened() const { return opened_; }
  int safe_cells() const { return board_.size().cells() - board_.mines(); }
  int mines_hit() const { return mines_hit_; }
  int mines_left() const { return board_.mines() - flags_; }
  bool blown() const {
    return rules_.survive_mines ? rules_.lives > 0 && mines_hit_ >= rules_.lives : mines_hit_ > 0;
  }
  bool cleared() const { return opened_ == safe_cells() && !blown(); }

 private:
  Changes open(std::vector<int> pending);
  Changes mark(int index, Cell face);
  void queue_neighbours(int index, std::vector<int>& pending) const;
  bool flags_match(int index) const;
  void flag_remaining_mines(Changes& changes);

  Board board_;
  Rules rules_;
  std::shared_ptr<const Layout> layout_;
  int opened_ = 0;
  int flags_ = 0;
  int mines_hit_ = 0;
};

}  // namespace minewire
