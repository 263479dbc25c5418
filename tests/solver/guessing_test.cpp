#include <gtest/gtest.h>

#include "server/game/placement.hpp"
#include "server/solver/analysis.hpp"
#include "server/solver/book.hpp"
#include "server/solver/coin.hpp"
#include "server/solver/evaluator.hpp"
#include "tests/solver/autoplay.hpp"

namespace minewire::solver {
namespace {

// What the evaluator makes of a position.
double estimate_for(const Board& board) {
  Position position(board);
  position.deduce_singles();
  Budget budget(kRequestSteps);
  Counter counter;
  EXPECT_EQ(counter.count(position, budget), Outcome::counted);
  counter.mark_certain(position);
  FeatureReader reader;
  return fitted_evaluator().win_chance(reader.read(position, counter));
}

Board expert_with_corner(int number) {
  Board board(kBookSize, kBookMines);
  board.set(0, number_cell(number));
  return board;
}

// These fail if the features change and the weights are not fitted again.
TEST(Evaluator, KnowsWhatTheFirstNumberIsWorth) {
  EXPECT_NEAR(estimate_for(expert_with_corner(0)), 0.48, 0.02);
  EXPECT_NEAR(estimate_for(expert_with_corner(1)), 0.35, 0.02);
}

TEST(Evaluator, HalvesTheChanceForACoin) {
  std::vector<std::string> rows(16, std::string(30, '.'));
  rows[0].replace(0, 3, "13X");
  rows[1].replace(0, 3, "..X");
  rows[2].replace(0, 3, "XXX");
  const double with_coin = estimate_for(Board::from_rows(rows, 99));
  rows[1].replace(0, 2, "X6");
  EXPECT_NEAR(with_coin / estimate_for(Board::from_rows(rows, 99)), 0.5, 0.08);
}

TEST(OpeningBook, IsFollowedAndNamesOnlyUnknownCells) {
  int found = 0;
  for (int game = 0; game < 200; ++game) {
    const BoardCode code{{kBookSize, kBookMines, FirstClick::safe}, seed_from_text(std::to_string(game)), {}};
    const Layout layout = place_mines(code);
    Board board = expert_with_corner(layout.mines_around(0));
    while (true) {
      Position position(board);
      position.deduce();
      const auto cell = position.safe_cells() == 0 ? book_guess(position) : std::nullopt;
      if (!cell) break;
      ++found;
      ASSERT_TRUE(position.is_unknown(*cell));
      ASSERT_EQ(analyze(board, FindBest::yes).best, position.point(*cell));
      const int index = kBookSize.index(position.point(*cell));
      if (layout.is_mine(index)) break;
      board.set(index, number_cell(layout.mines_around(index)));
    }
  }
  EXPECT_GT(found, 130);
}

TEST(OpeningBook, IsLeftForAnotherTotalOrAMineThatIsShown) {
  Board board = expert_with_corner(1);
  const Position position(board);
  const auto cell = book_guess(position);
  ASSERT_TRUE(cell);
  board.set(kBookSize.index(position.point(*cell)), Cell::exploded);
  EXPECT_FALSE(book_guess(Position(board)));

  Board other(kBookSize, kBookMines + 1);
  other.set(0, number_cell(1));
  EXPECT_FALSE(book_guess(Position(other)));
}

// The two covered cells in the corner are a coin or both safe, if they cannot both be mines.
TEST(FreeGuess, NeedsEveryOnlookerToBeAMine) {
  const auto guess_in = [](const std::vector<std::string>& rows) {
    return find_free_guess(Position(Board::from_rows(rows, 8)));
  };
  EXPECT_FALSE(guess_in({"..X...", "2.X...", "......", "......"}));
  EXPECT_TRUE(guess_in({"..X...", "1.X...", "......", "......"}));
  EXPECT_FALSE(guess_in({"..X...", "1.....", "......", "......"}));
}

TEST(Lookahead, PlaysBoardsUnlikeThoseItWasFittedTo) {
  int wins = 0;
  for (int game = 0; game < 10; ++game) {
    const BoardCode code{{{50, 50}, 250, FirstClick::safe}, seed_from_text(std::to_string(game)), {}};
    wins += autoplay(place_mines(code), code.start).won;
  }
  EXPECT_GE(wins, 7);
}

}  // namespace
}  // namespace minewire::solver
