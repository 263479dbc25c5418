#include "server/figures/figures.hpp"

#include <set>

#include <gmock/gmock.h>

#include "server/figures/clicks.hpp"
#include "server/figures/plan.hpp"
#include "server/figures/rates.hpp"
#include "server/figures/zini.hpp"
#include "server/review/luck.hpp"
#include "tests/figures/games.hpp"

namespace minewire::figures {
namespace {

// Every click has to do something, and the last to clear the board.
bool clears(const Layout& layout, const std::vector<Move>& plan) {
  Minefield field(layout);
  for (const Move& move : plan) {
    if (field.cleared() || field.play(move).empty() || field.blown()) return false;
  }
  return field.cleared();
}

// Breadth first through every position that the rules can reach with true flags.
size_t fewest_clicks(const Layout& layout) {
  const int cells = layout.size().cells();
  std::set<std::string> seen;
  std::vector<Minefield> fields{Minefield(layout)};
  for (size_t clicks = 1;; ++clicks) {
    for (const Minefield& field : std::exchange(fields, {})) {
      for (int cell = 0; cell < cells; ++cell) {
        const Action open = is_number(field.board().at(cell)) ? Action::chord : Action::reveal;
        Minefield next = field;
        next.play({layout.is_mine(cell) ? Action::set_flag : open, layout.size().point(cell)});
        if (next.cleared()) return clicks;
        if (seen.emplace(next.board().run(0, cells)).second) fields.push_back(std::move(next));
      }
    }
  }
}

TEST(Zini, AChordPaysOnlyWhereItSolvesMoreThanItCosts) {
  const Layout ring = Layout::from_rows(std::vector<std::string>{"...", ".*.", "..."});
  EXPECT_EQ(zini(Terrain(ring), ZiniKind::greedy).clicks, 5);  // a click, the flag and three chords
  const Layout row = Layout::from_rows(std::vector<std::string>{".*.*."});
  EXPECT_EQ(zini(Terrain(row), ZiniKind::greedy).clicks, 3);
  EXPECT_THAT(zini(Terrain(row), ZiniKind::human).chords, testing::IsEmpty());
}

TEST(BestPlan, IsTheTrueMinimumOnSmallBoards) {
  for (unsigned seed = 0; seed < 20; ++seed) {
    const Layout layout = random_layout({4, 3}, 1 + static_cast<int>(seed % 4), seed);
    EXPECT_EQ(best_plan(layout).size(), fewest_clicks(layout)) << "seed " << seed;
  }
}

TEST(BestPlan, ClearsAnyBoardAndIsNeverWorseThanZiniWhateverItsBudget) {
  const std::vector<std::pair<Size, int>> boards{{{2, 1}, 1},         {{1, 40}, 9},   {{9, 9}, 10},
                                                 {{9, 9}, 80},        {{30, 16}, 99}, {{30, 24}, 300},
                                                 {{255, 255}, 13'000}};
  for (const auto& [size, mines] : boards) {
    const Layout layout = random_layout(size, mines, 1);
    const Terrain terrain(layout);
    const int bound = std::min(zini(terrain, ZiniKind::greedy).clicks, zini(terrain, ZiniKind::human).clicks);
    for (const int64_t steps : {int64_t{0}, kPlanSteps / 20}) {
      const std::vector<Move> plan = best_plan(layout, steps);
      EXPECT_TRUE(clears(layout, plan)) << mines << " mines";
      EXPECT_LE(std::ssize(plan), bound) << mines << " mines";
    }
  }
}

TEST(BestPlan, IsTheSameEveryTime) {
  const Layout layout = random_layout({16, 16}, 40, 2);
  EXPECT_TRUE(best_plan(layout) == best_plan(layout));
}

TEST(Figures, CountTheClicksThatDidSomething) {
  const Figures found = figures_of(game_of(
      {"...", ".*.", "..."}, {reveal_at(0, 1, 0), reveal_at(100, 1, 0), chord_at(200, 1, 0),
                              flag_at(300, 2, 2), flag_at(400, 2, 2), flag_at(500, 1, 1), flag_at(600, 1, 1),
                              flag_at(700, 1, 1), chord_at(800, 1, 0), reveal_at(2000, 0, 2)}));
  EXPECT_EQ(found.left_effective, 2);
  EXPECT_EQ(found.right_effective, 1);
  EXPECT_EQ(found.double_effective, 1);
  EXPECT_FALSE(found.no_flag);
  EXPECT_EQ(found.rates.ioe, 0.6);
  EXPECT_EQ(found.rates.correctness, 0.4);
  EXPECT_EQ(found.rates.throughput, 1.5);
  EXPECT_EQ(found.rates.completion, 0.75);
  EXPECT_EQ(found.rates.estimated_ms, Millis(2667));
  EXPECT_EQ(found.rates.ios, 3);
  EXPECT_EQ(found.rates.zne, 5 * 0.75 / 10);
  EXPECT_EQ(found.rates.stnb, std::nullopt);
}

TEST(Figures, AWrongFlagLeavesAGameNoFlag) {
  const Played game = game_of({".*.."}, {flag_at(0, 0, 0), reveal_at(0, 3, 0), flag_at(9, 3, 0)});
  EXPECT_TRUE(figures_of(game).no_flag);
  EXPECT_TRUE(is_no_flag(game.layout, game.rules, game.moves));
  const Played flagged = game_of({".*.."}, {flag_at(0, 1, 0), flag_at(0, 1, 0)});
  EXPECT_FALSE(is_no_flag(flagged.layout, flagged.rules, flagged.moves));
}

TEST(Figures, ThoseWithNoMeaningAreLeftOut) {
  const Rates instant = figures_of(game_of({"*.."}, {reveal_at(0, 2, 0)})).rates;
  EXPECT_EQ(instant.ioe, 1);
  EXPECT_FALSE(instant.bbbv_s || instant.qg || instant.rqp || instant.ios || instant.estimated_ms);
  EXPECT_EQ(figures_of(game_of({"*.."}, {reveal_at(0, 0, 0)})).rates.throughput, std::nullopt);
  EXPECT_EQ(stnb(Level::beginner, Millis(1000), 10, 10), std::nullopt);
  EXPECT_EQ(stnb(Level::expert, Millis(1000), 25, 100), 435 * 0.5 * 25);
}

TEST(Figures, AHeadStartCountsForNothing) {
  Played game = game_of({".*.*."}, {reveal_at(0, 0, 0), reveal_at(1000, 2, 0), reveal_at(2000, 4, 0)});
  game.head_start = {1, 1};
  const Figures found = figures_of(game);
  EXPECT_EQ(found.left_effective, 2);
  EXPECT_EQ(found.rates.bbbv_s, 1);
  EXPECT_EQ(found.rates.zne, std::nullopt);
}

TEST(Figures, PluckAddsUpTheRisksOfAWin) {
  const auto luck = [](const std::vector<TimedMove>& moves) {
    const Played game = game_of({"...*", "...."}, moves);
    return pluck(game, review_game(game.layout, game.rules, game.moves));
  };
  EXPECT_NEAR(luck({reveal_at(0, 0, 0), reveal_at(5, 3, 1)}).value(), 0.30103, 1e-5);
  EXPECT_EQ(luck({reveal_at(0, 0, 0), reveal_at(5, 3, 0)}), std::nullopt);
}

}  // namespace
}  // namespace minewire::figures
