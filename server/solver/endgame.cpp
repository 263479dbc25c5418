#include "server/solver/endgame.hpp"

#include <bit>
#include <numeric>

namespace minewire::solver {
namespace {

using Cells = uint64_t;  // a bit for each cell of the endgame

constexpr Cells only(int cell) {
  return Cells{1} << cell;
}

// Lists the layouts of the cells by backtracking.
class Lister {
 public:
  Lister(const Position& position, std::span<const Spot> cells, size_t most, Budget& budget)
      : clues_of_(cells.size()), demands_(position.spots()), most_(most), budget_(budget) {
    for (size_t cell = 0; cell < cells.size(); ++cell) {
      for (const int offset : position.offsets()) {
        const Spot clue = cells[cell] + offset;
        if (!position.is_clue(clue)) continue;
        clues_of_[cell].add(clue);
        demands_[clue] = {position.need(clue), position.unknown_count(clue) - position.need(clue)};
      }
    }
  }

  // False if it gave up.
  bool extend(Cells layout, int cell, int mines) {
    const int cells_left = static_cast<int>(clues_of_.size()) - cell;
    if (mines < 0 || mines > cells_left) return true;
    if (cells_left == 0) {
      layouts_.push_back(layout);
      return layouts_.size() <= most_;
    }
    if (!budget_.spend(20)) return false;
    for (const bool mine : {false, true}) {
      bool fits = true;
      for (const Spot clue : clues_of_[cell]) fits &= --demands_[clue].of(mine) >= 0;
      if (fits && !extend(mine ? layout | only(cell) : layout, cell + 1, mines - mine)) return false;
      for (const Spot clue : clues_of_[cell]) ++demands_[clue].of(mine);
    }
    return true;
  }

  const std::vector<Cells>& layouts() const { return layouts_; }

 private:
  // What a clue still needs around it.
  struct Demand {
    int mines = 0;
    int safe = 0;

    int& of(bool mine) { return mine ? mines : safe; }
  };

  std::vector<ShortList> clues_of_;
  std::vector<Demand> demands_;  // by spot
  std::vector<Cells> layouts_;
  size_t most_;
  Budget& budget_;
};

// One layout, and what each of its safe cells would show.
struct World {
  Cells mines = 0;
  std::array<Cells, 4> digits{};  // the binary digits of the numbers, for all cells at once
  uint64_t key = 0;               // a set of worlds is known by the sum of its keys

  int shows(int cell) const {
    return static_cast<int>((digits[0] >> cell & 1) | (digits[1] >> cell & 1) << 1 |
                            (digits[2] >> cell & 1) << 2 | (digits[3] >> cell & 1) << 3);
  }
};

World make_world(Cells mines, const std::vector<Cells>& neighbours) {
  World world{.mines = mines, .key = mines};
  for (Cells rest = mines; rest != 0; rest &= rest - 1) {
    Cells carry = neighbours[std::countr_zero(rest)] & ~mines;
    for (Cells& digit : world.digits) {
      digit ^= carry;
      carry &= ~digit;
    }
  }
  for (int round = 0; round < 3; ++round) world.key = (world.key ^ world.key >> 31) * 0x9e3779b97f4a7c15;
  return world;
}

// Finds in how many of a set of worlds the best play wins. Each function takes a `floor`: a result above it
// is exact, and any other is only an upper bound.
class Search {
 public:
  Search(std::vector<World> worlds, int cells, Budget& budget)
      : worlds_(std::move(worlds)),
        stack_(worlds_.size()),
        top_(static_cast<int>(worlds_.size())),
        memory_(std::bit_ceil(16 * worlds_.size())),
        budget_(budget) {
    std::iota(stack_.begin(), stack_.end(), 0);
    faces_.reserve(cells * worlds_.size());
    for (int cell = 0; cell < cells; ++cell) {
      for (const World& w : worlds_) faces_.push_back(w.shows(cell) + kMineFace * (w.mines >> cell & 1));
    }
  }

  struct Choice {
    int cell = 0;
    int wins = 0;
  };

  Choice best() { return choose({0, static_cast<int>(worlds_.size())}, 0); }

 private:
  static constexpr int kMineFace = 9;

  // A run of stack_.
  struct Set {
    int start;
    int size;
  };

  struct Memo {
    uint64_t key = 0;
    int wins = 0;
    bool exact = false;
  };

  const World& world(Set set, int i) const { return worlds_[stack_[set.start + i]]; }

  int wins(Set set, int floor) {
    if (set.size == 1 || set.size <= floor) return set.size;
    uint64_t key = 0;
    for (int i = 0; i < set.size; ++i) key += world(set, i).key;
    Memo& memo = memory_[key >> 32 & (memory_.size() - 1)];
    if (memo.key == key && (memo.exact || memo.wins <= floor)) return memo.wins;
    const int found = choose(set, floor).wins;
    memo = {key, found, found > floor};
    return found;
  }

  Choice choose(Set set, int floor) {
    Cells ever_mine = 0;
    std::array<Cells, 4> ever_one{};
    std::array<Cells, 4> ever_zero{};
    for (int i = 0; i < set.size; ++i) {
      const World& w = world(set, i);
      ever_mine |= w.mines;
      for (int d = 0; d < 4; ++d) {
        ever_one[d] |= w.digits[d];
        ever_zero[d] |= ~(w.digits[d] | w.mines);
      }
    }
    // Only a cell that can show different numbers is worth opening. Without one, a single world is won.
    Cells telling = 0;
    for (int d = 0; d < 4; ++d) telling |= ever_one[d] & ever_zero[d];
    if (telling == 0) return {std::countr_zero(ever_mine & ~world(set, 0).mines), 1};
    if (const Cells free = telling & ~ever_mine; free != 0) {
      return {std::countr_zero(free), wins_after(set, std::countr_zero(free), floor)};
    }

    std::array<int, kMostEndgameCells> deaths{};
    for (int i = 0; i < set.size; ++i) {
      for (Cells rest = world(set, i).mines & telling; rest != 0; rest &= rest - 1) {
        ++deaths[std::countr_zero(rest)];
      }
    }
    Choice best{.wins = floor};
    while (telling != 0) {
      int safest = std::countr_zero(telling);
      for (Cells rest = telling; rest != 0; rest &= rest - 1) {
        if (deaths[std::countr_zero(rest)] < deaths[safest]) safest = std::countr_zero(rest);
      }
      if (set.size - deaths[safest] <= best.wins) break;
      telling &= ~only(safest);
      if (const int found = wins_after(set, safest, best.wins); found > best.wins) best = {safest, found};
    }
    return best;
  }

  int wins_after(Set set, int cell, int floor) {
    if (!budget_.spend(100 + 15 * set.size)) return 0;
    const uint8_t* faces = &faces_[cell * worlds_.size()];
    std::array<int, kMineFace + 1> sizes{};
    for (int i = 0; i < set.size; ++i) ++sizes[faces[stack_[set.start + i]]];
    const int base = top_;
    std::array<int, kMineFace + 1> ends{};
    std::exclusive_scan(sizes.begin(), sizes.end(), ends.begin(), base);
    int bound = set.size - sizes[kMineFace];
    top_ += bound;
    if (std::ssize(stack_) < base + set.size) stack_.resize(base + set.size);
    for (int i = 0; i < set.size; ++i) {
      const int index = stack_[set.start + i];
      stack_[ends[faces[index]]++] = index;
    }

    // The bound starts as if every surviving world were won, and falls as each number is searched.
    for (int number = 0; number < kMineFace && bound > floor; ++number) {
      if (sizes[number] < 2) continue;
      bound -= sizes[number];
      bound += wins({ends[number] - sizes[number], sizes[number]}, floor - bound);
    }
    top_ = base;
    return bound;
  }

  std::vector<World> worlds_;
  std::vector<uint8_t> faces_;  // by cell, then by world: its number, or kMineFace
  std::vector<int> stack_;      // the sets along the line being searched, as indices of worlds
  int top_;                     // where they end
  std::vector<Memo> memory_;
  Budget& budget_;
};

}  // namespace

std::optional<EndgameMove> search_endgame(const Position& position, std::span<const Spot> cells, int mines,
                                          int most_layouts, Budget& budget) {
  if (cells.size() > kMostEndgameCells || !budget.spend(position.spots())) return std::nullopt;
  Lister lister(position, cells, most_layouts, budget);
  if (!lister.extend(0, 0, mines)) return std::nullopt;

  std::vector<Cells> neighbours(cells.size());
  for (size_t cell = 0; cell < cells.size(); ++cell) {
    for (const Spot other : position.unknown_around(cells[cell])) {
      neighbours[cell] |= only(std::ranges::find(cells, other) - cells.begin());
    }
  }
  std::vector<World> worlds;
  worlds.reserve(lister.layouts().size());
  for (const Cells layout : lister.layouts()) worlds.push_back(make_world(layout, neighbours));

  const auto [cell, wins] = Search(std::move(worlds), static_cast<int>(cells.size()), budget).best();
  if (budget.exhausted()) return std::nullopt;
  return EndgameMove{cells[cell], wins, static_cast<int>(lister.layouts().size())};
}

}  // namespace minewire::solver
