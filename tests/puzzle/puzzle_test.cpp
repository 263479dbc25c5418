#include <cstdlib>
#include <set>

#include <gmock/gmock.h>

#include "server/game/placement.hpp"
#include "server/puzzle/mistakes.hpp"
#include "server/puzzle/progress.hpp"
#include "server/puzzle/search.hpp"
#include "server/solver/analysis.hpp"
#include "tests/puzzle/oracle.hpp"

namespace minewire::puzzle {
namespace {

using namespace std::chrono_literals;
using oracle::Cells;
using oracle::Clue;
using oracle::Enumeration;
using oracle::Flags;

std::string picture(const Board& board) {
  std::string text = std::to_string(board.mines()) + " mines";
  for (int y = 0; y < board.size().height; ++y) text.append("\n").append(board.row(y));
  return text;
}

Cells indices(const Board& board, const std::vector<Point>& points) {
  Cells cells;
  for (const Point point : points) cells.insert(board.size().index(point));
  return cells;
}

// Each step follows from the numbers that it names and the mines that are flagged or came before it.
void expect_sound_proof(const Puzzle& puzzle) {
  Board board = puzzle.board;
  std::vector<Advice> proof = puzzle.solution.steps;
  proof.push_back(puzzle.solution);
  for (const Advice& step : proof) {
    const Cells named = indices(board, step.because);
    std::vector<Clue> clues = oracle::clues_of(board, Flags::trusted);
    std::erase_if(clues, [&](const Clue& clue) { return !named.contains(clue.at); });
    const oracle::Certain certain =
        step.reason == Reason::count ? oracle::certain_in(board) : Enumeration(clues).certain();
    const int cell = board.size().index(step.at);
    EXPECT_THAT(step.kind == HintKind::safe ? certain.safe : certain.mines, testing::Contains(cell));
    board.set(cell, Cell::flag);
  }
}

void expect_exact(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  const oracle::Certain certain = oracle::certain_in(board);
  EXPECT_FALSE(certain.safe.empty());
  EXPECT_EQ(indices(board, puzzle.solution.safe), certain.safe);
  EXPECT_EQ(indices(board, puzzle.solution.mines), certain.mines);
  for (int index = 0; index < board.size().cells(); ++index) {
    EXPECT_EQ(puzzle.accepts(board.size().point(index)), certain.safe.contains(index));
    EXPECT_TRUE(board.at(index) != Cell::flag || certain.mines.contains(index));
  }
  for (const Clue& clue : oracle::clues_of(board, Flags::trusted)) EXPECT_GT(clue.need, 0);
  EXPECT_LE(std::max(board.size().width, board.size().height), kMostSide);
  expect_sound_proof(puzzle);
}

// Every two numbers that prove anything together.
std::vector<std::pair<Clue, Clue>> telling_pairs(const std::vector<Clue>& clues) {
  std::vector<std::pair<Clue, Clue>> pairs;
  for (const Clue& a : clues) {
    for (const Clue& b : clues) {
      if (a.at >= b.at || std::ranges::find_first_of(a.cells, b.cells) == a.cells.end()) continue;
      const auto [safe, mines] = Enumeration({a, b}).certain();
      if (!safe.empty() || !mines.empty()) pairs.emplace_back(a, b);
    }
  }
  return pairs;
}

// Whether two numbers side by side are part of a line that, less its flags, reads as the pattern.
bool is_in_line(const Board& board, const std::vector<Clue>& clues, int first, int second,
                std::string_view name) {
  const Point from = board.size().point(first);
  const Point to = board.size().point(second);
  if (std::abs(to.x - from.x) + std::abs(to.y - from.y) != 1) return false;
  const int length = static_cast<int>(name.size() + 1) / 2;
  for (int back = 0; back <= length - 2; ++back) {
    std::string line;
    for (int i = -back; i < length - back; ++i) {
      const Point at{from.x + i * (to.x - from.x), from.y + i * (to.y - from.y)};
      const auto clue =
          std::ranges::find(clues, board.size().contains(at) ? board.size().index(at) : -1, &Clue::at);
      line += (line.empty() ? "" : "-") + (clue == clues.end() ? "?" : std::to_string(clue->need));
    }
    if (line == name || std::ranges::equal(line.rbegin(), line.rend(), name.begin(), name.end())) return true;
  }
  return false;
}

void expect_needs(const Board& board, Theme theme) {
  const std::vector<Clue> clues = oracle::clues_of(board, Flags::trusted);
  const bool one_number_tells =
      std::ranges::any_of(clues, [](const Clue& clue) { return clue.need == std::ssize(clue.cells); });
  EXPECT_EQ(one_number_tells, theme == Theme::single);
  if (theme == Theme::single) return;

  const auto pairs = telling_pairs(clues);
  EXPECT_EQ(pairs.empty(), theme >= Theme::chain);
  for (const auto& [a, b] : pairs) EXPECT_TRUE(is_in_line(board, clues, a.at, b.at, name_of(theme)));
  EXPECT_EQ(Enumeration(clues).certain().safe.empty(), theme == Theme::count);
}

class EveryTheme : public testing::TestWithParam<Theme> {};

TEST_P(EveryTheme, IsExactWorthSolvingAndVaried) {
  constexpr size_t kPuzzles = 120;
  const Theme theme = GetParam();
  RandomStream random(name_of(theme));
  std::set<std::string> distinct;
  std::set<bool> upright;
  std::set<bool> reduced;
  for (size_t i = 0; i < kPuzzles; ++i) {
    const Puzzle puzzle = find_puzzle(theme, random);
    SCOPED_TRACE(picture(puzzle.board));
    expect_exact(puzzle);
    expect_needs(puzzle.board, theme);
    EXPECT_LE(3 * puzzle.solution.safe.size(),
              oracle::cells_of(oracle::clues_of(puzzle.board, Flags::trusted)).size());
    EXPECT_EQ(puzzle.theme, theme);
    // As it comes back from the library.
    EXPECT_EQ(pose(puzzle.board)->board, puzzle.board);

    distinct.insert(picture(puzzle.board));
    const Advice& pair = puzzle.solution.steps.empty() ? puzzle.solution : puzzle.solution.steps.front();
    upright.insert(pair.because.size() == 2 && pair.because[0].x == pair.because[1].x);
    reduced.insert(!pair.given.empty());
  }
  EXPECT_EQ(distinct.size(), kPuzzles);
  if (theme != Theme::single && theme < Theme::chain) {
    EXPECT_EQ(upright.size(), 2U);
    EXPECT_EQ(reduced.size(), 2U);
  }
}

TEST_P(EveryTheme, DoesNotRepeat) {
  RandomStream random("again");
  std::set<std::string> distinct;
  for (int i = 0; i < 300; ++i) {
    const Board board = find_puzzle(GetParam(), random).board;
    EXPECT_TRUE(distinct.emplace(board.run(0, board.size().cells())).second) << picture(board);
  }
}

INSTANTIATE_TEST_SUITE_P(Puzzles, EveryTheme, testing::ValuesIn(kThemes));

// Played by the solver, but for a guess at every `lapse`th turn, whether or not a cell is safe.
GameRecord careless_game(Size size, int mines, int seed, int lapse) {
  const BoardCode code{{size, mines}, seed_from_text(std::to_string(seed)), size.centre()};
  GameRecord game{
      .id = {"g"}, .terms = {.spec = code.spec}, .layout = std::make_shared<Layout>(place_mines(code))};
  Minefield field(*game.layout);
  const auto reveal = [&](Point at) {
    game.log.append({.move = {Action::reveal, at}});
    field.play({Action::reveal, at});
  };
  RandomStream random(code.to_text());
  reveal(code.start);
  for (int turn = 1; !field.cleared() && !field.blown(); ++turn) {
    const Step step = next_step(field.board());
    if (turn % lapse == 0) {
      reveal(size.point(static_cast<int>(random.below(size.cells()))));
    } else {
      reveal(step.guess ? *step.guess : step.safe.front());
    }
  }
  return game;
}

// The board before a move of a game.
Board board_before(const GameRecord& game, int move) {
  Minefield field(*game.layout);
  const std::vector<TimedMove> moves = game.log.moves();
  for (int i = 0; i < move; ++i) field.play(moves[i].move);
  return field.board();
}

TEST(Mistakes, AreThePositionsInWhichASafeCellWasPassedOver) {
  size_t found = 0;
  for (int seed = 0; seed < 40; ++seed) {
    const GameRecord game = careless_game({9, 9}, 12, seed, 3);
    for (const auto& [origin, puzzle] : find_mistakes(game)) {
      SCOPED_TRACE(picture(puzzle.board));
      expect_exact(puzzle);
      Board bare = puzzle.board;
      for (int index = 0; index < bare.size().cells(); ++index) {
        if (bare.at(index) == Cell::flag) bare.set(index, Cell::covered);
      }
      EXPECT_EQ(bare, board_before(game, origin.move));
      EXPECT_FALSE(puzzle.accepts(game.log.moves()[origin.move].move.at));
      ++found;
    }
  }
  EXPECT_GE(found, 25U);
}

TEST(Mistakes, OnALargeBoardAreCutToFitAPhone) {
  int with_mistakes = 0;
  int offered = 0;
  for (int seed = 0; seed < 40; ++seed) {
    const GameRecord game = careless_game({30, 16}, 99, seed, 25);
    const int last = game.log.size() - 1;
    const std::vector<Mistake> mistakes = find_mistakes(game);
    if (last % 25 == 0 && !next_step(board_before(game, last)).safe.empty()) {
      ++with_mistakes;
      offered += !mistakes.empty();
    }
    for (const Mistake& mistake : mistakes) {
      SCOPED_TRACE(picture(mistake.puzzle.board));
      expect_exact(mistake.puzzle);
    }
  }
  EXPECT_GE(with_mistakes, 15);
  EXPECT_GE(offered, with_mistakes * 9 / 10);
}

TEST(Mistakes, AreNeverGuessesThatWereForced) {
  for (int seed = 0; seed < 20; ++seed) {
    EXPECT_THAT(find_mistakes(careless_game({9, 9}, 20, seed, 1000)), testing::IsEmpty());
  }
}

TEST(Themes, FollowTheRating) {
  RandomStream random("themes");
  const auto themes_at = [&](int rating) {
    std::set<Theme> themes;
    for (int i = 0; i < 200; ++i) themes.insert(theme_near(rating, random));
    return themes;
  };
  EXPECT_THAT(themes_at(400), testing::ElementsAre(Theme::one_one, Theme::one_two));
  EXPECT_THAT(themes_at(2800), testing::ElementsAre(Theme::one_two_two_one, Theme::chain, Theme::count));
}

TEST(Progress, TheWeakestPatternIsMissedMostOrElseReadMostSlowly) {
  Progress progress;
  progress.patterns[Theme::count] = {2, 0};
  EXPECT_EQ(progress.weakest(), std::nullopt);
  progress.patterns[Theme::one_one] = {4, 4, 40s};
  progress.patterns[Theme::one_two] = {10, 10, 50s};
  EXPECT_EQ(progress.weakest(), Theme::one_one);
  progress.patterns[Theme::chain] = {5, 4, 4s};
  EXPECT_EQ(progress.weakest(), Theme::chain);
}

}  // namespace
}  // namespace minewire::puzzle
