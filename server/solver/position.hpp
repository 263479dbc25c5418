#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "common/board.hpp"

namespace minewire::solver {

// A cell's index in a grid with a margin of two cells, so that looking around needs no bounds check.
// Spots rise in row order.
using Spot = int;

// A list of at most eight spots or indices.
using ShortList = Neighbours;

enum class Fact : uint8_t {
  outside,
  unknown,
  safe,  // proven, but its number has not been seen
  mine,
  open,
};

// Two numbers of which the first needs so many more mines than the second that all the cells it does not
// share are mines, and all the cells that the second does not share are safe.
struct Pair {
  Spot greater = 0;
  Spot lesser = 0;
  ShortList mines;
  ShortList safe;
};

// What is known of a board, kept up to date as cells are opened and proven.
class Position {
 public:
  // Flags and question marks are just covered cells.
  explicit Position(const Board& board);

  Size size() const { return size_; }
  int stride() const { return size_.width + kMargin; }
  int spots() const { return static_cast<int>(sites_.size()); }
  Spot spot(Point p) const { return (p.y + kMargin) * stride() + p.x + kMargin; }
  Spot spot(int index) const { return spot(size_.point(index)); }
  Point point(Spot spot) const { return {spot % stride() - kMargin, spot / stride() - kMargin}; }
  const std::array<int, 8>& offsets() const { return offsets_; }

  Fact fact(Spot spot) const { return sites_[spot].fact; }
  bool is_unknown(Spot spot) const { return fact(spot) == Fact::unknown; }
  int number(Spot open) const { return sites_[open].number; }
  int known_mines_around(Spot spot) const { return sites_[spot].known_mines; }
  int need(Spot open) const { return number(open) - known_mines_around(open); }
  int unknown_count(Spot spot) const { return kBitCount[sites_[spot].unknown]; }
  unsigned unknown_bits(Spot spot) const { return sites_[spot].unknown; }  // one for each of offsets()
  ShortList unknown_around(Spot spot) const { return spots_around(spot, sites_[spot].unknown); }

  // A clue is an open cell beside an unknown one.
  bool is_clue(Spot spot) const { return fact(spot) == Fact::open && sites_[spot].unknown != 0; }
  std::vector<Spot> clues() const;
  std::vector<Spot> all(Fact fact) const;

  int mines() const { return mines_; }
  int mines_left() const { return mines_left_; }
  int unknown_cells() const { return unknown_cells_; }
  int safe_cells() const { return safe_cells_; }

  // The cells that were proven safe, oldest first. Some may have been opened or forgotten since.
  const std::vector<Spot>& safe_log() const { return safe_log_; }

  // Records that an unknown cell is safe or a mine.
  void mark(Spot spot, Fact fact);

  // Shows a cell's number, or replaces the one that it showed.
  void open(Spot spot, int number);

  // Makes a cell unknown again.
  void forget(Spot spot);

  // Marks all that follows from one number at a time.
  void deduce_singles();

  // Marks what follows from some two numbers; false if nothing does. Singles have to be deduced first.
  bool deduce_pair();

  // Applies both rules until neither finds more. Where that ends does not depend on the order of work.
  void deduce();

  // The pairs that a clue is part of, and that prove something.
  std::vector<Pair> pairs(Spot clue) const;

  // A number that deduction has found cannot be met.
  std::optional<Spot> broken() const { return broken_; }

 private:
  static constexpr int kMargin = 2;
  static constexpr auto kBitCount = [] {
    std::array<uint8_t, 256> counts{};
    for (unsigned bits = 0; bits < counts.size(); ++bits) counts[bits] = std::popcount(bits);
    return counts;
  }();

  struct Site {
    Fact fact = Fact::outside;
    uint8_t number = 0;
    uint8_t known_mines = 0;
    uint8_t unknown = 0;  // a bit for each of offsets_
    bool awaits_single = false;
    bool awaits_pair = false;
  };

  ShortList spots_around(Spot spot, unsigned bits) const {
    ShortList found;
    for (; bits != 0; bits &= bits - 1) found.add(spot + offsets_[std::countr_zero(bits)]);
    return found;
  }

  void recheck(Spot spot);
  std::optional<Pair> next_pair(Spot clue, size_t& partner) const;

  Size size_;
  std::array<int, 8> offsets_;
  std::vector<Site> sites_;
  int mines_;
  int mines_left_;
  int unknown_cells_ = 0;
  int safe_cells_ = 0;
  std::vector<Spot> safe_log_;
  std::vector<uint64_t> live_;  // a bit for each spot that may be a clue, which spares a scan of the board
  std::vector<Spot> single_queue_;
  std::vector<Spot> pair_queue_;
  std::optional<Spot> broken_;
};

}  // namespace minewire::solver
