#include <fstream>
#include <set>

#include <gmock/gmock.h>

#include "server/game/placement.hpp"
#include "server/solver/analysis.hpp"
#include "server/solver/hint.hpp"
#include "tests/solver/autoplay.hpp"
#include "tests/solver/brute_force.hpp"
#include "tests/solver/positions.hpp"
#include "tests/support/reference_data.hpp"
#include "tests/support/refused.hpp"

namespace minewire {
namespace {

using Points = std::vector<Point>;
using testing::Contains;
using testing::HasSubstr;
using testing::StartsWith;

Board board_of(const std::vector<std::string>& rows, int mines) {
  return Board::from_rows(rows, mines);
}

std::string show(const Board& board) {
  std::string text = fmt::format("{} mines\n", board.mines());
  for (int y = 0; y < board.size().height; ++y) text += fmt::format("{}\n", board.row(y));
  return text;
}

std::string refusal_for(const std::vector<std::string>& rows, int mines) {
  return refusal_of([&] { analyze(board_of(rows, mines)); });
}

// A possible position of up to 24 cells, 1 to 12 of them covered, with flags strewn at random.
Board random_position(RandomStream& random) {
  while (true) {
    const Size size{1 + static_cast<int>(random.below(6)), 1 + static_cast<int>(random.below(4))};
    std::vector<int> mines;
    for (int index = 0; index < size.cells(); ++index) {
      if (random.below(4) == 0) mines.push_back(index);
    }
    const Layout layout(size, mines);
    Board board(size, layout.mines());
    const uint32_t eighths_open = 1 + random.below(6);
    int covered = 0;
    for (int index = 0; index < size.cells(); ++index) {
      if (!layout.is_mine(index) && random.below(8) < eighths_open) {
        board.set(index, number_cell(layout.mines_around(index)));
        continue;
      }
      ++covered;
      if (random.below(5) == 0) board.set(index, Cell::flag);
      if (layout.is_mine(index) && random.below(10) == 0) board.set(index, Cell::exploded);
    }
    if (covered > layout.mines() && covered <= 12) return board;
  }
}

void expect_probability(std::optional<double> found, std::optional<double> expected) {
  ASSERT_EQ(found.has_value(), expected.has_value());
  if (!expected) return;
  EXPECT_NEAR(*found, *expected, 1e-8);
  EXPECT_EQ(*found == 0, *expected == 0);
  EXPECT_EQ(*found == 1, *expected == 1);
}

// Whether these numbers and mines alone leave the cell only one possibility.
bool proves(const Board& board, const Points& numbers, const Points& mines, Point cell, bool mine) {
  std::vector<int> unknown;
  brute_force::Mines given = 0;
  for (int index = 0; index < board.size().cells(); ++index) {
    if (!is_number(board.at(index))) unknown.push_back(index);
  }
  for (const Point at : mines) given |= 1U << board.size().index(at);
  for (uint32_t choice = 0; choice < 1U << unknown.size(); ++choice) {
    brute_force::Mines layout = given;
    for (size_t i = 0; i < unknown.size(); ++i) layout |= (choice >> i & 1) << unknown[i];
    const auto fits = [&](Point at) {
      return brute_force::mines_around(board.size(), layout, board.size().index(at)) == number(board.at(at));
    };
    if ((layout >> board.size().index(cell) & 1) != mine && std::ranges::all_of(numbers, fits)) return false;
  }
  return true;
}

TEST(Analysis, AgreesWithBruteForce) {
  RandomStream random("analysis");
  for (int round = 0; round < 1500; ++round) {
    const Board board = random_position(random);
    SCOPED_TRACE(show(board));
    const auto layouts = brute_force::layouts(board);
    const Analysis analysis = analyze(board);
    EXPECT_TRUE(analysis.exact);
    for (int index = 0; index < board.size().cells(); ++index) {
      const double expected = brute_force::probability(layouts, index);
      expect_probability(analysis.probabilities[index],
                         is_number(board.at(index)) ? std::nullopt : std::optional(expected));
    }
  }
}

TEST(Analysis, RefusesExactlyThePositionsThatNoLayoutFits) {
  RandomStream random("contradictions");
  int refused = 0;
  for (int round = 0; round < 1000; ++round) {
    const Board sound = random_position(random);
    Board board(sound.size(), sound.mines() + static_cast<int>(random.below(3)) - 1);
    for (int index = 0; index < board.size().cells(); ++index) {
      board.set(index,
                random.below(20) == 0 ? number_cell(static_cast<int>(random.below(9))) : sound.at(index));
    }
    const bool possible = !brute_force::layouts(board).empty();
    refused += !possible;
    EXPECT_THAT(refusal_of([&] { analyze(board, FindBest::yes); }),
                StartsWith(possible ? "accepted" : "impossible_position"))
        << show(board);
  }
  EXPECT_THAT(refused, testing::AllOf(testing::Gt(200), testing::Lt(900)));
}

TEST(Analysis, NamesTheCauseOfAContradiction) {
  EXPECT_EQ(refusal_for({"4.", ".."}, 3),
            "impossible_position: the 4 at x 0, y 0 has room for only 3 around it");
  EXPECT_THAT(refusal_for({"X1X", "..."}, 2), HasSubstr("the 1 at x 1, y 0 contradicts"));
  EXPECT_THAT(refusal_for({"2..", "..."}, 1), HasSubstr("mines is 1, but the position needs at least 2"));
  EXPECT_THAT(refusal_for({"1..", "..."}, 4),
              HasSubstr("mines is 4, but the position has room for at most 3"));
}

TEST(Analysis, MatchesTheReferencePositions) {
  const auto positions = reference_positions();
  if (positions.empty()) GTEST_SKIP() << "the reference data is absent";
  for (const auto& position : positions) {
    SCOPED_TRACE(position.id);
    const Analysis analysis = analyze(position.board);
    ASSERT_TRUE(analysis.exact);
    for (size_t index = 0; index < position.probabilities.size(); ++index) {
      expect_probability(analysis.probabilities[index], position.probabilities[index]);
    }
  }
}

TEST(Analysis, StaysExactWhereCountsOverflowADouble) {
  Board board({255, 255}, 30'000);
  board.set(0, number_cell(1));
  const Analysis analysis = analyze(board, FindBest::yes);
  EXPECT_TRUE(analysis.exact);
  EXPECT_NEAR(*analysis.probabilities[1], 1.0 / 3, 1e-9);
  EXPECT_NEAR(*analysis.probabilities.back(), 29'999.0 / (255 * 255 - 4), 1e-9);
}

// Each block has one mine between its numbers or two outside them. Only a spare mine allows two.
TEST(Analysis, TellsAnUnlikelyCellFromASafeOne) {
  std::vector<std::string> rows(255, std::string(240, '.'));
  rows[0].clear();
  for (int block = 0; block < 40; ++block) rows[0] += ".4.4.X";
  rows[1].assign(240, 'X');
  const int shown = 240 + 40;
  const double tight = *analyze(board_of(rows, shown + 40)).probabilities[0];
  const double loose = *analyze(board_of(rows, shown + 41)).probabilities[0];
  EXPECT_EQ(tight, 0);
  EXPECT_NEAR(loose, 1.0 / (253 * 240 + 40), 1e-12);
}

TEST(Analysis, EstimatesAPositionThatIsTooHard) {
  const Board board = lattice_position(61);
  const Analysis analysis = analyze(board, FindBest::yes);
  EXPECT_FALSE(analysis.exact);
  EXPECT_TRUE(analysis.best.has_value());
  double total = 0;
  for (int index = 0; index < board.size().cells(); ++index) {
    total += analysis.probabilities[index].value_or(0);
    if (!is_number(board.at(index))) continue;
    double around = 0;
    for (const int cell : board.size().neighbours(index)) around += *analysis.probabilities[cell];
    EXPECT_NEAR(around, number(board.at(index)), 0.1);
  }
  EXPECT_NEAR(total, board.mines(), 5);
}

TEST(Guessing, PlaysSmallEndgamesPerfectly) {
  RandomStream random("endgames");
  for (int checked = 0; checked < 100;) {
    const Board board = random_position(random);
    const auto layouts = brute_force::layouts(board);
    const Step step = next_step(board);
    if (!step.guess || layouts.size() > 12) continue;
    int most = 0;
    for (int index = 0; index < board.size().cells(); ++index) {
      most = std::max(most, brute_force::wins_after(board.size(), layouts, index));
    }
    EXPECT_EQ(brute_force::wins_after(board.size(), layouts, board.size().index(*step.guess)), most)
        << show(board);
    ++checked;
  }
}

TEST(Guessing, IsTheSameForAnalysisHintsAndComputerPlayers) {
  const Board board = board_of({"1.......", "........", "........", ".......2", "........"}, 9);
  const std::optional<Point> best = analyze(board, FindBest::yes).best;
  EXPECT_EQ(next_step(board).guess, best);
  EXPECT_EQ(find_hint(board).at, best);
}

TEST(Guessing, WinsMostBeginnerGames) {
  int wins = 0;
  for (int game = 0; game < 100; ++game) {
    const BoardCode code{{{9, 9}, 10, FirstClick::safe}, seed_from_text(std::to_string(game)), {0, 0}};
    wins += autoplay(place_mines(code), code.start).won;
  }
  EXPECT_GE(wins, 85);
}

TEST(Hint, IsTrueAndFollowsFromItsPremises) {
  RandomStream random("hints");
  std::set<Reason> reasons;
  for (int round = 0; round < 2000; ++round) {
    const Board board = random_position(random);
    SCOPED_TRACE(show(board));
    const auto layouts = brute_force::layouts(board);
    const auto chance = [&](Point at) { return brute_force::probability(layouts, board.size().index(at)); };
    Points safe;
    Points mines;
    Points wrong_flags;
    bool unflagged_mine = false;
    for (int index = 0; index < board.size().cells(); ++index) {
      const Point at = board.size().point(index);
      if (is_number(board.at(at)) || is_shown_mine(board.at(at))) continue;
      if (chance(at) == 0) safe.push_back(at);
      if (chance(at) == 1) mines.push_back(at);
      if (chance(at) == 0 && board.at(at) == Cell::flag) wrong_flags.push_back(at);
      unflagged_mine |= chance(at) == 1 && board.at(at) != Cell::flag;
    }

    const Hint hint = find_hint(board);
    reasons.insert(hint.reason);
    EXPECT_EQ(hint.kind, !safe.empty() ? HintKind::safe : unflagged_mine ? HintKind::mine : HintKind::guess);
    EXPECT_NEAR(hint.probability, chance(hint.at), 1e-9);
    EXPECT_EQ(hint.safe, safe);
    EXPECT_EQ(hint.mines, mines);
    EXPECT_EQ(hint.wrong_flags, wrong_flags);
    EXPECT_THAT(hint.phrase.text(), testing::EndsWith("."));
    for (const Point at : hint.given) EXPECT_EQ(chance(at), 1);
    if (hint.reason > Reason::chain) continue;
    EXPECT_EQ(std::min<size_t>(hint.because.size(), 3), static_cast<size_t>(hint.reason) + 1);
    EXPECT_TRUE(proves(board, hint.because, hint.given, hint.at, hint.kind == HintKind::mine));
  }
  EXPECT_EQ(reasons.size(), names_of(Reason{}).size());
}

TEST(Hint, ExplainsOneNumber) {
  const Hint hint = find_hint(board_of({"1.1.", "111."}, 1));
  EXPECT_EQ(hint.at, (Point{3, 0}));
  EXPECT_EQ(hint.because, (Points{{2, 0}}));
  EXPECT_EQ(hint.given, (Points{{1, 0}}));
  EXPECT_EQ(hint.phrase.text(), "The marked 1 already touches its mine, so this cell is safe.");
}

TEST(Hint, ExplainsTwoNumbers) {
  const Hint hint = find_hint(board_of({"11..", "....", "...."}, 3));
  EXPECT_EQ(hint.reason, Reason::pair);
  EXPECT_EQ(hint.at, (Point{2, 0}));
  EXPECT_EQ(hint.because, (Points{{0, 0}, {1, 0}}));
  EXPECT_THAT(hint.phrase.text(), StartsWith("The marked 1 needs at least 1 more"));
}

TEST(Hint, ExplainsAnEndgameByTheMineTotal) {
  const Hint hint = find_hint(board_of({"1..", "..."}, 1));
  EXPECT_EQ(hint.reason, Reason::count);
  EXPECT_EQ(hint.at, (Point{2, 0}));
  EXPECT_THAT(hint.phrase.text(), StartsWith("Count the mines: only 1 left to find"));
}

TEST(Hint, SaysThatTheNumbersNeedEveryMineOnlyIfTheyDo) {
  const Hint hint = find_hint(board_of({"..X..", "X6X6X", "XX.XX", "XX6XX", ".X..X"}, 17));
  EXPECT_EQ(hint.phrase.key, PhraseKey::count_safe);
}

TEST(Hint, CountsFromTheMinesThatItGives) {
  const Hint hint = find_hint(board_of({"1..."}, 1));
  EXPECT_EQ(hint.phrase.key, PhraseKey::count_done);
  EXPECT_EQ(hint.given, (Points{{1, 0}}));
}

TEST(Hint, SaysWhenItsGivenMinesRestOnTheTotal) {
  const Hint hint = find_hint(board_of({".1.1."}, 1));
  EXPECT_EQ(hint.reason, Reason::single);
  EXPECT_EQ(hint.given, (Points{{2, 0}}));
  EXPECT_EQ(hint.phrase.key, PhraseKey::count_given);
}

TEST(Hint, TakesATrueFiftyFiftyBeforeSaferGuesses) {
  const Hint hint = find_hint(board_of({"13X.....", "..X.....", "XXX....."}, 8));
  EXPECT_EQ(hint.kind, HintKind::guess);
  EXPECT_EQ(hint.at, (Point{0, 1}));
  EXPECT_EQ(hint.phrase.key, PhraseKey::fifty_fifty);
}

TEST(Hint, AdmitsATrueFiftyFifty) {
  const Hint hint = find_hint(board_of({"11", ".."}, 1));
  EXPECT_EQ(hint.kind, HintKind::guess);
  EXPECT_EQ(hint.probability, 0.5);
  EXPECT_EQ(hint.phrase.key, PhraseKey::fifty_fifty);
}

TEST(Hint, PointsOutAMineOnlyWhereAsked) {
  const Board board = board_of({"1...."}, 2);
  EXPECT_EQ(find_hint(board).kind, HintKind::mine);
  EXPECT_EQ(find_hint(board, {.may_be_mine = false}).kind, HintKind::guess);
  EXPECT_EQ(find_hint(board_of({"1F..."}, 2)).kind, HintKind::guess);
}

TEST(Hint, StartsOnThePromisedCellOrElseGuesses) {
  const Board board = board_of({"....", ".F..", "...."}, 3);
  const Hint promised = find_hint(board, {.safe_start = Point{1, 1}});
  EXPECT_EQ(promised.kind, HintKind::safe);
  EXPECT_EQ(promised.reason, Reason::start);
  EXPECT_EQ(promised.wrong_flags, (Points{{1, 1}}));

  const Hint guess = find_hint(board);
  EXPECT_EQ(guess.kind, HintKind::guess);
  EXPECT_EQ(guess.reason, Reason::start);
  EXPECT_NEAR(guess.probability, 0.25, 1e-9);

  EXPECT_EQ(best_start({30, 16}, true), (Point{3, 3}));
  EXPECT_EQ(best_start({1, 3}, true), (Point{0, 1}));
  EXPECT_EQ(best_start({30, 16}, false), (Point{0, 0}));
}

TEST(Hint, RefusesAClearedBoard) {
  EXPECT_THAT(refusal_of([] { find_hint(board_of({"1F"}, 1)); }), StartsWith("game_over"));
}

TEST(Hint, SaysWhenItsRiskIsAnEstimate) {
  solver::Budget budget(1);
  const Hint hint = find_hint(board_of({"1...", "....", "...2"}, 4), {}, budget);
  EXPECT_FALSE(hint.exact);
  EXPECT_EQ(hint.phrase.key, PhraseKey::guess_estimate);
}

TEST(Phrases, AreAllInTheManual) {
  std::vector<std::string> lines;
  std::ifstream manual(source_path("docs/solver.md"));
  for (std::string line; std::getline(manual, line);) lines.push_back(line);
  for (const std::string_view key : names_of(PhraseKey{})) {
    EXPECT_THAT(lines, Contains(StartsWith(fmt::format("| `{}` |", key))));
  }
}

}  // namespace
}  // namespace minewire
