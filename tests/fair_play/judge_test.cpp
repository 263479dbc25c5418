#include "server/fair_play/judge.hpp"

#include <cmath>

#include <gmock/gmock.h>

#include "tests/fair_play/players.hpp"

namespace minewire::fair_play {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using Sight = Program::Sight;
using Order = Program::Order;
using Hand = Program::Hand;

Trail trail_of(const Win& win) {
  return follow(win.layout, {}, win.moves);
}

std::vector<SignalName> names(const Trail& trail, const Circumstances& known = {}) {
  std::vector<SignalName> found;
  for (const Signal& signal : judge(trail, known)) found.push_back(signal.name);
  return found;
}

// The judge cannot tell it from a person.
Win convincing_win(Level level = Level::intermediate) {
  for (int seed = 0;; ++seed) {
    Win win = win_by({.hand = Hand::thinking}, level, std::to_string(seed));
    if (judge(trail_of(win)).empty()) return win;
  }
}

TEST(FairPlay, LetsRealPlayersThrough) {
  const std::vector<Win> practice = practice_wins();
  if (practice.empty()) GTEST_SKIP() << "the reference data is absent";
  EXPECT_EQ(practice.size(), 600);
  EXPECT_LE(std::ranges::count_if(practice, [](const Win& win) { return !judge(trail_of(win)).empty(); }), 2);
  for (const Win& win : replayed_wins()) EXPECT_THAT(names(trail_of(win)), IsEmpty()) << win.moves.size();
}

TEST(FairPlay, NamesWhatGivesEachProgramAway) {
  const std::vector<std::pair<SignalName, Program>> programs{
      {SignalName::pace, {.hand = Hand::thinking, .gap = 110ms}},
      {SignalName::even, {.hand = Hand::even}},
      {SignalName::scattered, {.order = Order::scattered, .hand = Hand::thinking}},
      {SignalName::row_order, {.order = Order::rows, .hand = Hand::thinking}},
      {SignalName::row_order, {.order = Order::columns, .hand = Hand::thinking}},
      {SignalName::row_order, {.order = Order::sweeps, .hand = Hand::thinking}},
      {SignalName::no_thought, {.hand = Hand::uneven, .flags = true}},
      {SignalName::foresight, {.sight = Sight::border, .hand = Hand::thinking}},
      {SignalName::luck, {.sight = Sight::fewest, .hand = Hand::thinking}},
  };
  for (const auto& [signal, program] : programs) {
    EXPECT_THAT(names(trail_of(win_by(program, Level::expert, "1"))), Contains(signal)) << name_of(signal);
  }
}

TEST(FairPlay, IsNotFooledByALongWaitOrByIdleClicks) {
  Win hasty = win_by({.hand = Hand::thinking, .gap = 50ms}, Level::intermediate, "hasty");
  hasty.moves.back().time += 20s;
  EXPECT_THAT(names(trail_of(hasty)), Contains(SignalName::burst));

  Win even = win_by({.hand = Hand::even}, Level::intermediate, "even");
  even.moves.back().time += 20s;
  for (size_t i = even.moves.size() - 1; i > 0; --i) {
    even.moves.insert(even.moves.begin() + i, {even.moves[i - 1].time + 9ms, even.moves.front().move});
  }
  EXPECT_THAT(names(trail_of(even)), Contains(SignalName::even));
}

TEST(FairPlay, CountsLuckInTossesOfACoin) {
  // The 1 leaves two cells for its mine, and the other mine is in one of the four beyond.
  const Layout layout = Layout::from_rows(std::vector<std::string>{"*....*."});
  const auto luck_of = [&](int x) {
    const std::vector<TimedMove> moves{{0ms, {Action::reveal, {1, 0}}}, {500ms, {Action::reveal, {x, 0}}}};
    return follow(layout, {}, moves).luck;
  };
  EXPECT_NEAR(luck_of(2), 1, 1e-9);
  EXPECT_NEAR(luck_of(4), -std::log2(0.75), 1e-9);
  EXPECT_EQ(luck_of(0), 0);
}

TEST(FairPlay, AllowsLessLuckOnTheDailyBoard) {
  Trail trail = trail_of(convincing_win());
  trail.luck = 8;
  EXPECT_THAT(names(trail), IsEmpty());
  EXPECT_THAT(names(trail, {.daily = true}), ElementsAre(SignalName::luck));
}

TEST(FairPlay, WeighsARunOfLuckAgainstItsLosses) {
  Trail trail = trail_of(convincing_win());
  trail.luck = 2;
  Circumstances known{.recent = std::vector<PastGame>(12, {.luck = 2})};
  EXPECT_THAT(names(trail, known), ElementsAre(SignalName::lucky_run));
  for (int i = 1; i < 18; i += 3) known.recent.insert(known.recent.begin() + i, {.lost = true});
  EXPECT_THAT(names(trail, known), IsEmpty());
}

TEST(FairPlay, CountsOnlyEnquiriesThatNoStrangerCouldHaveMade) {
  const Trail trail = trail_of(convincing_win());
  const auto asked = [&](bool daily, size_t first, size_t count, Millis late) {
    Circumstances known{.daily = daily};
    for (const Click& click : std::span(trail.clicks).subspan(first, count)) {
      known.enquiries.push_back({click.position.value_or(0), known.started_at + click.time + late});
    }
    return names(trail, known);
  };
  EXPECT_THAT(asked(false, 20, 2, 0s), ElementsAre(SignalName::analysis));
  EXPECT_THAT(asked(true, 20, 4, 0s), ElementsAre(SignalName::analysis));
  EXPECT_THAT(asked(false, 20, 1, 0s), IsEmpty());
  EXPECT_THAT(asked(false, 20, 10, 10s), IsEmpty());
  EXPECT_THAT(asked(true, 0, 9, 0s), IsEmpty());
  EXPECT_THAT(asked(true, trail.clicks.size() - 9, 9, 0s), IsEmpty());
}

TEST(FairPlay, IgnoresAStrangerWhoAsksAboutEveryPositionAllTheTime) {
  const Trail trail = trail_of(convincing_win());
  Circumstances known{.daily = true};
  for (Millis time = trail.clicks.back().time; time >= 0s; time -= 500ms) {
    for (const Click& click : trail.clicks) {
      known.enquiries.push_back({click.position.value_or(0), known.started_at + time});
    }
  }
  EXPECT_THAT(names(trail, known), IsEmpty());
}

TEST(FairPlay, TellsARuledPathFromACurvedOne) {
  const Trail trail = trail_of(convincing_win(Level::expert));
  const auto with_path = [&](double bend) {
    Circumstances known;
    Point from = trail.clicks.front().at;
    for (const Click& click : trail.later_clicks()) {
      for (int tenth = 1; tenth <= 10; ++tenth) {
        const double aside = bend * tenth * (10 - tenth);
        const auto along = [&](int a, int b) { return kPointerUnitsPerCell * (a + (b - a) * tenth / 10.0); };
        known.pointer.push_back({click.time - click.gap * (10 - tenth) / 10,
                                 static_cast<int>(std::lround(along(from.x, click.at.x) + aside)),
                                 static_cast<int>(std::lround(along(from.y, click.at.y)))});
      }
      from = click.at;
    }
    return names(trail, known);
  };
  EXPECT_THAT(with_path(0), ElementsAre(SignalName::ruled_path));
  EXPECT_THAT(with_path(0.3), IsEmpty());
}

TEST(FairPlay, LeavesOutAHeadStart) {
  Win win = win_by({.sight = Sight::fewest}, Level::expert, "given");
  const int given = static_cast<int>(win.moves.size()) - 3;
  for (int i = 0; i < given; ++i) win.moves[i].time = {};
  const Trail trail = follow(win.layout, {}, win.moves, {given, given});
  EXPECT_EQ(trail.clicks.size(), 3);
  EXPECT_THAT(names(trail), IsEmpty());
}

}  // namespace
}  // namespace minewire::fair_play
