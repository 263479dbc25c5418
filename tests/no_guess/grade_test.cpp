#include <set>

#include <gmock/gmock.h>

#include "server/game/minefield.hpp"
#include "server/no_guess/generate.hpp"
#include "tests/solver/autoplay.hpp"

namespace minewire {
namespace {

BoardCode graded_code(Size size, int mines, int seed, std::optional<Grade> grade) {
  return {make_spec(size.width, size.height, mines, {}, true, grade), seed_from_text(std::to_string(seed)),
          size.centre()};
}

// A player who shares no code with the solver, and reads one number at a time, or two.
class PlainPlayer {
 public:
  PlainPlayer(const Layout& layout, Point start) : field_(layout) { field_.play({Action::reveal, start}); }

  bool clears(bool with_pairs) {
    while (!field_.cleared() && field_.mines_left() > 0) {
      if (!read_one() && !(with_pairs && read_two())) return false;
    }
    return true;
  }

 private:
  struct Clue {
    std::set<int> cells;
    int need = 0;
  };

  std::vector<Clue> clues() const {
    const Board& board = field_.board();
    std::vector<Clue> found;
    for (int index = 0; index < board.size().cells(); ++index) {
      if (!is_number(board.at(index))) continue;
      Clue clue{.need = number(board.at(index))};
      for (const int neighbour : board.size().neighbours(index)) {
        if (board.at(neighbour) == Cell::covered) clue.cells.insert(neighbour);
        if (board.at(neighbour) == Cell::flag) --clue.need;
      }
      if (!clue.cells.empty()) found.push_back(clue);
    }
    return found;
  }

  void play(Action action, const std::set<int>& cells) {
    for (const int cell : cells) field_.play({action, field_.board().size().point(cell)});
  }

  bool read_one() {
    bool any = false;
    for (const auto& [cells, need] : clues()) {
      if (need != 0 && need != std::ssize(cells)) continue;
      play(need == 0 ? Action::reveal : Action::set_flag, cells);
      any = true;
    }
    return any;
  }

  bool read_two() {
    const auto without = [](std::set<int> cells, const std::set<int>& others) {
      std::erase_if(cells, [&](int cell) { return others.contains(cell); });
      return cells;
    };
    const std::vector<Clue> all = clues();
    for (const Clue& a : all) {
      for (const Clue& b : all) {
        const std::set<int> mines = without(a.cells, b.cells);
        if (a.cells == b.cells || a.need - b.need != std::ssize(mines)) continue;
        play(Action::set_flag, mines);
        play(Action::reveal, without(b.cells, a.cells));
        return true;
      }
    }
    return false;
  }

  Minefield field_;
};

Grade plain_grade(const Layout& layout, Point start) {
  PlainPlayer player(layout, start);
  if (player.clears(false)) return Grade::easy;
  return player.clears(true) ? Grade::medium : Grade::hard;
}

TEST(Grade, IsTheHardestDeductionThatABoardNeeds) {
  std::set<Grade> seen;
  for (int seed = 0; seed < 60; ++seed) {
    const BoardCode code = graded_code({9, 9}, 17, seed, std::nullopt);
    const Layout layout = generate(code).value();
    EXPECT_EQ(layout.grade(), plain_grade(layout, code.start)) << code.to_text();
    seen.insert(layout.grade().value());
  }
  EXPECT_EQ(seen.size(), 3U);
}

TEST(Grade, CanBeAskedForAtEveryLevelAndOnADenseBoard) {
  for (const auto& [size, mines] :
       {std::pair<Size, int>{{8, 8}, 10}, {{9, 9}, 10}, {{16, 16}, 40}, {{30, 16}, 99}, {{30, 16}, 150}}) {
    for (const Grade grade : {Grade::easy, Grade::medium, Grade::hard}) {
      const BoardCode code = graded_code(size, mines, 1, grade);
      SCOPED_TRACE(code.to_text());
      EXPECT_EQ(BoardCode::from_text(code.to_text()), code);
      const Layout layout = generate(code).value();
      EXPECT_EQ(layout.grade(), grade);
      EXPECT_EQ(plain_grade(layout, code.start), grade);
      EXPECT_EQ(autoplay(layout, code.start).guesses, 0);
    }
  }
}

TEST(Grade, IsNotFoundWhereNoBoardNeedsIt) {
  EXPECT_FALSE(generate(graded_code({9, 1}, 1, 0, Grade::medium)).has_value());
}

}  // namespace
}  // namespace minewire
