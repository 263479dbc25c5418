#include "server/review/coach.hpp"

#include <gmock/gmock.h>

#include "server/review/reading.hpp"
#include "tests/figures/games.hpp"

namespace minewire {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::IsEmpty;

Coaching coached(const figures::Played& game) {
  return coach(game, review_game(game.layout, game.rules, game.moves));
}

const std::vector<std::string> kRing{"...", ".*.", "..."};

// The opening shows 1 1 2 1 1 below the top row.
const std::vector<std::string> kOneTwoOneRows{".*.*.", ".....", "....."};

TEST(Coach, ExplainsTheCellThatEndedTheLongestPause) {
  const Coaching found = coached(game_of(kOneTwoOneRows, {reveal_at(0, 0, 2), reveal_at(3000, 2, 0),
                                                          reveal_at(3200, 0, 0), reveal_at(3400, 4, 0)}));
  EXPECT_THAT(found.solved, ElementsAre(1, 2, 3, 4));
  EXPECT_EQ(found.usual_pause, Millis(200));
  ASSERT_EQ(found.hesitations.size(), 1);
  const auto& [move, pause, hint] = found.hesitations.front();
  EXPECT_EQ(move, 1);
  EXPECT_EQ(pause, Millis(3000));
  EXPECT_TRUE(hint->at == (Point{2, 0}));
  EXPECT_EQ(hint->pattern, "1-2-1");
  EXPECT_THAT(found.costs, ElementsAre(FieldsAre(CostKind::hesitation, Millis(2800), 1, 0)));
}

TEST(Coach, SaysNothingOfAnEvenAndTidyGame) {
  const Coaching found = coached(game_of(kRing, {reveal_at(0, 1, 0), flag_at(200, 1, 1), chord_at(400, 1, 0),
                                                 chord_at(600, 0, 1), chord_at(800, 2, 1)}));
  EXPECT_THAT(found.hesitations, IsEmpty());
  EXPECT_THAT(found.spare.wasted, IsEmpty());
  EXPECT_THAT(found.spare.shortcuts, IsEmpty());
  EXPECT_THAT(found.costs, IsEmpty());
}

TEST(Coach, NamesEachWastedClickButNotTheFatalOne) {
  const Coaching found =
      coached(game_of({".*.*."}, {reveal_at(0, 0, 0), chord_at(100, 0, 0), flag_at(200, 2, 0),
                                  flag_at(300, 1, 0), reveal_at(400, 3, 0)}));
  EXPECT_THAT(found.spare.wasted, ElementsAre(FieldsAre(1, Waste::idle), FieldsAre(2, Waste::mark),
                                              FieldsAre(3, Waste::unused_flag)));
  EXPECT_THAT(found.costs, ElementsAre(FieldsAre(CostKind::wasted_clicks, Millis(200), 1, 2),
                                       FieldsAre(CostKind::unused_flags, Millis(100), 3, 1)));
}

TEST(Coach, SuggestsAChordOnlyOnceItsMinesAreKnown) {
  std::vector<TimedMove> moves{reveal_at(0, 0, 0),   reveal_at(100, 1, 0), reveal_at(200, 0, 1),
                               reveal_at(300, 2, 0), reveal_at(400, 2, 1), reveal_at(500, 0, 2)};
  EXPECT_THAT(coached(game_of(kRing, moves)).spare.shortcuts, IsEmpty());
  moves.insert(moves.begin() + 3, flag_at(250, 1, 1));
  EXPECT_THAT(coached(game_of(kRing, moves)).spare.shortcuts,
              ElementsAre(FieldsAre(Shorter::chord, Point{1, 0}, ElementsAre(4, 5), 1)));
}

TEST(Coach, FindsAFlagAndAChordThatOpenedOneCell) {
  const Coaching found =
      coached(game_of({"*..*"}, {reveal_at(0, 1, 0), flag_at(200, 0, 0), chord_at(400, 1, 0)}));
  EXPECT_THAT(found.spare.shortcuts,
              ElementsAre(FieldsAre(Shorter::no_flag, Point{1, 0}, ElementsAre(1, 2), 1)));
  EXPECT_THAT(found.costs, ElementsAre(FieldsAre(CostKind::needless_flags, Millis(200), 1, 1)));
}

TEST(Coach, TheWaitAfterASurvivedMineIsNoHesitation) {
  const Coaching found = coached(
      game_of(kRing, {reveal_at(0, 0, 0), reveal_at(100, 1, 1), reveal_at(3100, 2, 2), reveal_at(3200, 0, 2)},
              {.survive_mines = true}));
  EXPECT_THAT(found.hesitations, IsEmpty());
  EXPECT_THAT(found.costs, ElementsAre(FieldsAre(CostKind::mine, Millis(2900), 1, 0)));
}

TEST(Coach, NeverChargesMoreThanTheGameTook) {
  for (unsigned seed = 0; seed < 40; ++seed) {
    std::mt19937 random(seed);
    const Layout layout = random_layout({9, 9}, 14, seed);
    Minefield field(layout);
    std::vector<TimedMove> moves;
    for (int ms = 0; !field.cleared(); ms += static_cast<int>(random() % 20 == 0 ? 5000 : random() % 300)) {
      const int cell = static_cast<int>(random() % 81);
      const Action open = is_number(field.board().at(cell)) ? Action::chord : Action::reveal;
      moves.push_back(
          {Millis(ms), {layout.is_mine(cell) ? Action::toggle_flag : open, layout.size().point(cell)}});
      field.play(moves.back().move);
    }
    const figures::Played game = game_of(layout.to_rows(), moves);
    const Coaching found = coached(game);
    Millis charged{};
    for (const Cost& cost : found.costs) charged += cost.time;
    EXPECT_LE(charged, game.time) << "seed " << seed;
    EXPECT_EQ(found.solved.back(), measure(layout, field.board()).bbbv) << "seed " << seed;
    for (const Hesitation& hesitation : found.hesitations) {
      const Hint& hint = hesitation.hint.value();
      EXPECT_FALSE(hint.kind == HintKind::safe && layout.is_mine(layout.size().index(hint.at)))
          << "seed " << seed;
    }
  }
}

TEST(Reading, APatternIsReadOnceByTheFirstMoveThatNeedsIt) {
  const figures::Played game =
      game_of(kOneTwoOneRows, {reveal_at(0, 0, 2), flag_at(900, 1, 0), reveal_at(1000, 0, 0),
                               reveal_at(1300, 2, 0), reveal_at(1500, 4, 0)});
  const std::vector<Reading> readings = readings_in(game, review_game(game.layout, game.rules, game.moves));
  EXPECT_THAT(reading_times(readings),
              ElementsAre(FieldsAre("single", 3, Millis(200)), FieldsAre("1-2-1", 1, Millis(900))));
}

}  // namespace
}  // namespace minewire
