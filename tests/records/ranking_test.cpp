#include <numeric>

#include <gmock/gmock.h>

#include "server/game/placement.hpp"
#include "server/records/finish.hpp"
#include "server/table/table.hpp"

namespace minewire {
namespace {

using namespace std::chrono_literals;

constexpr Day kToday = std::chrono::year(2030) / 1 / 2;

Table table_on(const Layout& layout, Terms terms = {}) {
  terms.spec = {layout.size(), layout.mines()};
  Table table(GameRecord{.terms = terms}, {"p"});
  table.lay(layout, std::nullopt);
  return table;
}

// Opens every safe cell, all but the first at `time`.
std::optional<Unranked> verdict(Table table, Millis time = 60s) {
  const Layout& layout = *table.game().record().layout;
  for (int index = 0; index < layout.size().cells() && !table.game().over(); ++index) {
    const Move move{Action::reveal, layout.size().point(index)};
    if (!layout.is_mine(index)) {
      table.play({"p"}, {&move, 1}, {Instant(table.in_progress() ? time : 0ms), kToday});
    }
  }
  return judge(table.game(), {"p"}, kToday).unranked;
}

TEST(Ranking, NeedsACleanWinAtAHumanPace) {
  const Layout expert =
      place_mines({{size_of(Level::expert), mines_of(Level::expert)}, seed_from_text("1"), {0, 0}});
  EXPECT_EQ(verdict(table_on(expert)), std::nullopt);
  EXPECT_EQ(verdict(table_on(expert), 3s), Unranked::pace);
  EXPECT_EQ(verdict(table_on(expert, {.bot = true}), 3s), std::nullopt);
  EXPECT_EQ(verdict(table_on(expert, {.known_board = true})), Unranked::known_board);
  EXPECT_EQ(verdict(table_on(expert, {.rules = {.cascade = true}})), Unranked::cascade);
  EXPECT_EQ(verdict(table_on(expert, {.kind = GameKind::race})), Unranked::race);
  EXPECT_EQ(verdict(table_on(Layout({3, 1}, std::array{1}))), Unranked::custom);
  EXPECT_EQ(verdict(table_on(expert, {.kind = GameKind::daily, .day = kToday})), std::nullopt);
  EXPECT_EQ(verdict(table_on(expert, {.kind = GameKind::daily, .day = day_of(kToday - 24h)})),
            Unranked::late);

  Table peeked = table_on(expert);
  peeked.peek({0, 0});
  EXPECT_EQ(verdict(std::move(peeked)), Unranked::peek);

  for (const Level level : {Level::beginner, Level::intermediate, Level::expert}) {
    std::vector<int> top_rows(mines_of(level));
    std::iota(top_rows.begin(), top_rows.end(), 0);
    EXPECT_EQ(verdict(table_on(Layout(size_of(level), top_rows))), Unranked::low_bbbv);
  }
}

TEST(Tally, KeepsStreaksApartWhenItTakesInAnother) {
  Tally own;
  for (const bool won : {true, true, false, true}) own.count(won);
  Tally other;
  for (const bool won : {true, true, true}) other.count(won);
  own.absorb(other);
  EXPECT_THAT(own, testing::FieldsAre(7, 6, 1, 3));
}

}  // namespace
}  // namespace minewire
