#pragma once

#include <array>
#include <span>
#include <vector>

#include "server/fair_play/circumstances.hpp"
#include "server/game/record.hpp"

namespace minewire::fair_play {

// What it took to know that a move was right, from what the player could see.
enum class Proof {
  none,     // the first move, a flag that is not proven, or a move past the solver's budget
  single,   // one number at a time
  pattern,  // several numbers together, or the mine total
  guess,    // where no cell was safe
  needless_guess,
};

// Nothing for a position with so few open cells that many games pass through it.
std::optional<PositionDigest> digest_of(const Board& board);

// The orders in which a loop goes over a grid: by rows or by columns, each forward or backward.
inline constexpr int kScans = 4;

inline int place_in_scan(int scan, Point cell) {
  const int place = scan < 2 ? cell.y * kMaxSide + cell.x : cell.x * kMaxSide + cell.y;
  return scan % 2 == 0 ? place : -place;
}

// A move that changed the board. The others are left out, since a program could pad its game with them.
struct Click {
  Millis time{};
  Point at;
  Millis gap{};     // since the click before it
  double step = 0;  // from that one, in cells
  bool opens = false;
  Proof proof = Proof::none;
  bool fresh = false;                      // its proof needs what the click before it showed
  double luck = 0;                         // the risk that it survived, as so many tosses of a coin
  int passed_over = 0;                     // the cells that one number showed to be safe, and that it left
  std::array<bool, kScans> leads{};        // it comes before all of those
  std::optional<PositionDigest> position;  // that an opening click left
};

// A game as the judge sees it.
struct Trail {
  std::vector<Click> clicks;  // from the one that started the clock, and short of one that opened a mine
  Size size;
  int mines = 0;
  int bbbv = 0;     // that those clicks solved
  double luck = 0;  // of them all

  // All but the first, of which there has to be one.
  std::span<const Click> later_clicks() const { return std::span(clicks).subspan(1); }
};

// An Expert game takes under a millisecond. The solver's part is bounded, to some tens of them.
Trail follow(const Layout& layout, Rules rules, std::span<const TimedMove> moves, HeadStart given = {});

}  // namespace minewire::fair_play
