#include <random>

#include <gmock/gmock.h>

#include "server/game/game.hpp"
#include "server/game/placement.hpp"
#include "tests/support/refused.hpp"

namespace minewire {
namespace {

using namespace std::chrono_literals;
using Rows = std::vector<std::string>;
using testing::StartsWith;

constexpr Instant kStart{1'800'000'000'000ms};

Game game_on(const Layout& layout, Terms terms = {}, Game::Seal seal = Game::Seal::open) {
  terms.spec = {layout.size(), layout.mines()};
  Game game({"g"}, terms, seal);
  game.lay(std::make_shared<Layout>(layout), std::nullopt);
  return game;
}

Game game_on(const Rows& rows, Rules rules = {}) {
  return game_on(Layout::from_rows(rows), {.rules = rules});
}

Changes play(Game& game, Action action, int x, int y, Millis time = 0ms) {
  return game.play({action, {x, y}}, kStart + time);
}

Rows rows(const Game& game) {
  Rows all;
  for (int y = 0; y < game.board().size().height; ++y) all.emplace_back(game.board().row(y));
  return all;
}

// Opens every safe cell, the last of them at `time`.
Result clear(Game& game, Millis time) {
  const Layout& layout = *game.record().layout;
  for (int index = 0; index < layout.size().cells() && !game.over(); ++index) {
    if (layout.is_mine(index)) continue;
    game.play({Action::reveal, layout.size().point(index)},
              game.status() == Status::ready ? kStart : kStart + time);
  }
  return game.result();
}

Layout seeded(Level level, int seed) {
  return place_mines({{size_of(level), mines_of(level)}, seed_from_text(std::to_string(seed)), {0, 0}});
}

TEST(Reveal, AZeroFloodsUpToTheNumbers) {
  Game game = game_on({"...*.", ".....", "...*."});
  EXPECT_EQ(play(game, Action::reveal, 0, 0).size(), 9);
  EXPECT_EQ(rows(game), (Rows{"001..", "002..", "001.."}));
}

TEST(Reveal, TheLargestOpeningNeedsNoStack) {
  Game game = game_on(Layout({255, 255}, std::vector{0}));
  EXPECT_EQ(play(game, Action::reveal, 200, 200).size(), 255 * 255);
  EXPECT_EQ(game.status(), Status::won);
  EXPECT_EQ(game.result().time, 0ms);
}

TEST(Reveal, AFloodLeavesAFlagStandingAndPassesAQuestionMark) {
  Game game = game_on({"......*"});
  play(game, Action::set_question, 1, 0);
  play(game, Action::toggle_flag, 3, 0);
  play(game, Action::reveal, 0, 0);
  EXPECT_EQ(rows(game), Rows{"000F..."});
  EXPECT_EQ(game.field().mines_left(), 0);
  play(game, Action::toggle_flag, 3, 0);
  EXPECT_EQ(rows(game), Rows{"000...."});
  EXPECT_EQ(game.field().mines_left(), 1);
  play(game, Action::chord, 2, 0);
  EXPECT_EQ(rows(game), Rows{"000001F"});
}

TEST(Reveal, AMineLosesAndShowsTheMistakes) {
  Game game = game_on({"***..*"});
  play(game, Action::set_flag, 1, 0);
  play(game, Action::set_question, 2, 0);
  play(game, Action::set_flag, 3, 0);
  EXPECT_EQ(play(game, Action::reveal, 0, 0), (Changes{0, 2, 3, 5}));
  EXPECT_EQ(rows(game), Rows{"XF*!.*"});
  EXPECT_THAT(refusal_of([&] { play(game, Action::reveal, 4, 0); }), StartsWith("game_over"));
}

TEST(Flag, TheCounterGoesNegativeUnlessFlagsAreLimited) {
  for (const bool limit : {false, true}) {
    Game game = game_on(seeded(Level::beginner, 1), {.rules = {.flag_limit = limit}});
    for (int i = 0; i < 12; ++i) play(game, Action::toggle_flag, i % 9, i / 9);
    EXPECT_EQ(game.field().mines_left(), limit ? 0 : -2);
    EXPECT_EQ(game.status(), Status::ready);
  }
}

TEST(Flag, SettingAMarkIsSafeToRepeat) {
  Game game = game_on({"*.."});
  EXPECT_EQ(play(game, Action::set_flag, 0, 0), Changes{0});
  EXPECT_EQ(play(game, Action::set_flag, 0, 0), Changes{});
  EXPECT_EQ(play(game, Action::reveal, 0, 0), Changes{});
  play(game, Action::set_question, 0, 0);
  EXPECT_EQ(game.field().mines_left(), 1);
  play(game, Action::reveal, 1, 0);
  EXPECT_EQ(play(game, Action::set_flag, 1, 0), Changes{});
}

TEST(Chord, NeedsExactlyAsManyFlagsAsItsNumber) {
  Game game = game_on({"*..", "...", "..*"});
  play(game, Action::reveal, 1, 0);
  EXPECT_EQ(play(game, Action::chord, 1, 0), Changes{});
  play(game, Action::set_flag, 0, 0);
  play(game, Action::set_flag, 0, 1);
  EXPECT_EQ(play(game, Action::chord, 1, 0), Changes{});
  play(game, Action::clear_mark, 0, 1);
  play(game, Action::chord, 1, 0);
  EXPECT_EQ(rows(game), (Rows{"F10", "121", "..."}));
}

TEST(Chord, OpeningAMineAndTheLastSafeCellsIsOneLoss) {
  Game game = game_on({"*..", "..."});
  play(game, Action::reveal, 1, 0);
  play(game, Action::set_flag, 0, 1);
  play(game, Action::chord, 1, 0);
  EXPECT_EQ(rows(game), (Rows{"X10", "!10"}));
  EXPECT_EQ(game.status(), Status::lost);
  EXPECT_EQ(game.result().clicks, 3);
}

TEST(Cascade, ChordsEachOpenedCellInTurn) {
  const Rows layout{".*..*..*.", "........."};
  Game game = game_on(layout, {.cascade = true});
  play(game, Action::set_flag, 1, 0);
  play(game, Action::set_flag, 4, 0);
  play(game, Action::reveal, 0, 0);
  EXPECT_EQ(rows(game), (Rows{"1F11F11..", "1111111.."}));
}

TEST(Survival, AnOpenedMineCountsAsAFlag) {
  Game game = game_on({"*..", "..*"}, {.survive_mines = true});
  play(game, Action::reveal, 0, 0);
  play(game, Action::reveal, 0, 1);
  EXPECT_EQ(game.field().mines_left(), 1);
  play(game, Action::chord, 0, 1);
  EXPECT_EQ(rows(game), (Rows{"X2.", "12."}));
  play(game, Action::reveal, 2, 0);
  EXPECT_EQ(game.status(), Status::won);
  EXPECT_EQ(game.field().mines_left(), 0);
}

TEST(Clock, RunsFromTheFirstOpenedCellPast999SecondsAndSkipsPauses) {
  Game game = game_on({".*."});
  play(game, Action::set_flag, 1, 0, 1s);
  game.pause(kStart + 2s);
  play(game, Action::reveal, 1, 0, 3s);
  EXPECT_EQ(game.status(), Status::ready);
  play(game, Action::reveal, 0, 0, 10s);
  game.pause(kStart + 15s);
  EXPECT_THAT(refusal_of([&] { play(game, Action::reveal, 2, 0, 16s); }), StartsWith("paused"));
  game.resume(kStart + 100s);
  play(game, Action::reveal, 2, 0, 5100s);
  EXPECT_EQ(game.result().time, 5005s);
  EXPECT_EQ(game.elapsed(kStart + 9000s), 5005s);
}

TEST(Seal, HidesTheMinesAndFiguresOfALostGame) {
  Game game = game_on(Layout::from_rows(Rows{"*.*"}), {}, Game::Seal::sealed);
  play(game, Action::reveal, 0, 0);
  EXPECT_EQ(rows(game), Rows{"X.."});
  EXPECT_FALSE(game.result().disclosure);
  EXPECT_EQ(game.unseal(), Changes{2});
  EXPECT_EQ(game.result().disclosure->layout, Rows{"*.*"});
}

TEST(Statistics, CountOpeningsAndIslands) {
  Game game = game_on({"..*.*....", "..*.*...."});
  play(game, Action::reveal, 3, 0);
  play(game, Action::reveal, 0, 0);
  play(game, Action::set_flag, 8, 0);
  play(game, Action::reveal, 6, 0);
  EXPECT_EQ(measure(*game.record().layout, game.board()),
            (Statistics{.bbbv = 4, .solved_bbbv = 2, .openings = 2, .islands = 1}));
}

TEST(Log, StopsGrowingAtItsLimitWhileTheGameGoesOn) {
  Game game = game_on(seeded(Level::beginner, 1));
  for (int i = 0; i < Game::kMaxLoggedMoves; ++i) play(game, Action::clear_mark, 0, 0);
  const Result result = clear(game, 60s);
  EXPECT_EQ(game.record().log.size(), Game::kMaxLoggedMoves);
  EXPECT_GT(result.clicks, Game::kMaxLoggedMoves);
  EXPECT_EQ(game.record().spoiled_by, Unranked::too_long);
}

TEST(Log, NamesEachMoverAtNoCostWhileTheyStayTheSame) {
  const std::vector<TimedMove> moves{{0ms, {Action::reveal, {1, 2}}, 0},
                                     {5ms, {Action::chord, {3, 4}}, 31},
                                     {9ms, {Action::set_flag, {5, 6}}, 31},
                                     {9ms, {Action::reveal, {7, 8}}, 0}};
  MoveLog log;
  for (const TimedMove& move : moves) {
    log = MoveLog::from_bytes(log.bytes());
    log.append(move);
  }
  EXPECT_EQ(log.moves(), moves);
  EXPECT_EQ(log.bytes().size(), 1 + 4 * 3 + 2 + 1);
}

TEST(Log, OfTheFirstVersionIsReadAndCarriedOn) {
  MoveLog log = MoveLog::from_bytes(std::string("\x00\x01\x02\x29\x03\x04", 6));
  log.append({7ms, {Action::toggle_flag, {0, 0}}});
  EXPECT_EQ(log.moves(), (std::vector<TimedMove>{{0ms, {Action::reveal, {1, 2}}},
                                                 {5ms, {Action::chord, {3, 4}}},
                                                 {7ms, {Action::toggle_flag, {0, 0}}}}));
}

TEST(Log, DamagedBytesAreNoticed) {
  EXPECT_THROW(MoveLog::from_bytes(std::string("\x00\x01", 2)), std::runtime_error);
  EXPECT_THROW(MoveLog::from_bytes("\x07\x01\x01"), std::runtime_error);
  EXPECT_THROW(MoveLog::from_bytes(std::string(20, '\xFF')), std::runtime_error);
}

TEST(RandomGames, ChangesCountersAndLogAllAgreeWithTheBoard) {
  std::mt19937 random(2024);
  const auto coin = [&] { return random() % 2 == 0; };
  for (int round = 0; round < 200; ++round) {
    const Layout layout = seeded(Level::beginner, round);
    const Rules rules{coin(), coin(), coin()};
    Game game = game_on(layout, {.rules = rules});
    Millis time{};
    for (int turn = 0; turn < 300 && !game.over(); ++turn) {
      const Board before = game.board();
      const Move move{static_cast<Action>(random() % 6), layout.size().point(random() % 81)};
      time += Millis(random() % 40'000);
      const Changes changes = game.play(move, kStart + time);

      Changes different;
      int flags = 0;
      for (int index = 0; index < 81; ++index) {
        const Cell cell = game.board().at(index);
        if (cell != before.at(index)) different.push_back(index);
        flags +=
            cell == Cell::flag || cell == Cell::wrong_flag || (cell == Cell::exploded && rules.survive_mines);
        if (!is_number(cell)) continue;
        ASSERT_FALSE(layout.is_mine(index));
        ASSERT_EQ(number(cell), layout.mines_around(index));
      }
      ASSERT_EQ(changes, different);
      ASSERT_EQ(game.field().mines_left(), 10 - flags);
    }

    GameRecord stored = game.record();
    stored.log = MoveLog::from_bytes(stored.log.bytes());
    EXPECT_EQ(stored.log.moves().back().time, game.elapsed(kStart + time));
    EXPECT_EQ(Game(stored).board(), game.board());
  }
}

}  // namespace
}  // namespace minewire
