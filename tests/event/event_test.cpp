#include "server/event/event.hpp"

#include <random>

#include <gmock/gmock.h>

#include "server/event/pairing.hpp"

namespace minewire {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;
using Pair = std::array<int, 2>;

class Tournament : public testing::Test {
 protected:
  void open(EventPlan plan, int players) {
    plan.race.max_players = 1'000;
    event.emplace(EventRecord{{.organiser = kOrganiser, .plan = std::move(plan)}}, now);
    for (int number = 1; number <= players; ++number) event->join({.id = id(number)}, now);
    event->start(kOrganiser, now);
  }

  void open_arena(int players) { open({.format = EventFormat::arena, .duration = 6h}, players); }

  std::vector<Field> advance(Millis span = 1s) {
    now += span;
    return event->advance(now, [](const PlayerId&) { return Availability::free; });
  }

  // First to last. Each clears the board, a second after the one before, unless nobody does.
  void finish(const Field& order, bool cleared = true) {
    std::vector<Outcome> outcomes;
    for (const int entrant : order) {
      const int rank = static_cast<int>(outcomes.size()) + 1;
      outcomes.push_back({entrant, rank, static_cast<int>(order.size()) - rank, rank * 1s, cleared, true});
    }
    event->count_round({"round"}, outcomes);
    event->close_round(order, now);
  }

  void play(const Field& order, bool cleared = true) {
    ASSERT_THAT(advance(), ElementsAre(testing::UnorderedElementsAreArray(order)));
    finish(order, cleared);
  }

  // Each row as its entrant and their points.
  std::vector<Pair> standings() const {
    std::vector<Pair> rows;
    for (const Entrant* row : standings_of(event->record().entrants)) {
      rows.push_back({row->number, row->totals.points});
    }
    return rows;
  }

  static PlayerId id(int number) { return {std::to_string(number)}; }

  const PlayerId kOrganiser{"organiser"};
  Moment now;
  std::optional<Event> event;
};

TEST_F(Tournament, ACutStartsThePointsAgainAndRanksTheRestBelow) {
  open({.format = EventFormat::series, .rounds = 3, .cuts = {{2, 2}}}, 4);
  play({1, 2, 3, 4});
  play({1, 3, 2, 4});
  // 2 and 3 are level in everything, and 2 joined first.
  EXPECT_THAT(standings(), ElementsAre(Pair{1, 0}, Pair{2, 0}, Pair{3, 3}, Pair{4, 0}));
  play({2, 1});
  EXPECT_THAT(advance(), IsEmpty());
  EXPECT_EQ(event->head().phase, EventPhase::finished);
  EXPECT_THAT(standings(), ElementsAre(Pair{2, 1}, Pair{1, 0}, Pair{3, 3}, Pair{4, 0}));
}

TEST_F(Tournament, OneWhoHasLeftKeepsTheirPointsButTakesNoPlacePastTheCut) {
  open({.format = EventFormat::series, .rounds = 3, .cuts = {{2, 2}}}, 3);
  play({1, 2, 3});
  event->erase(id(1));
  play({2, 3});
  EXPECT_THAT(standings(), ElementsAre(Pair{2, 0}, Pair{3, 0}, Pair{1, 2}));
  EXPECT_EQ(event->entrant(1).who.deleted, true);
}

TEST(Ties, GoToWinsThenBoardsClearedThenTimeThenWhoJoinedFirst) {
  Entrants entrants;
  for (const Entrant::Totals& totals : {Entrant::Totals{4, 1, 1, 9s},
                                        {4, 1, 1, 9s},
                                        {4, 1, 1, 8s},
                                        {4, 1, 2, 30s},
                                        {4, 2, 2, 40s},
                                        {5, 0, 0, 0s}}) {
    const int number = static_cast<int>(entrants.size()) + 1;
    entrants[number] = {.number = number, .totals = totals};
  }
  std::vector<int> order;
  for (const Entrant* entrant : standings_of(entrants)) order.push_back(entrant->number);
  EXPECT_THAT(order, ElementsAre(6, 5, 4, 3, 1, 2));
}

TEST_F(Tournament, AWinIsDoubledAfterTwoInARowAndAnUnclearedBoardGivesNothing) {
  open_arena(2);
  for (int round = 0; round < 4; ++round) play({1, 2});
  play({1, 2}, false);
  play({1, 2});
  std::vector<int> points;
  for (const EventResult& result : event->record().results.at(1)) points.push_back(result.points);
  EXPECT_THAT(points, ElementsAre(2, 2, 4, 4, 0, 2));
  EXPECT_THAT(standings(), ElementsAre(Pair{1, 14}, Pair{2, 0}));
}

TEST_F(Tournament, TwoWhoHaveJustMetWaitForOthersButNotForLong) {
  open_arena(4);
  ASSERT_THAT(advance(), ElementsAre(Field{1, 2}, Field{3, 4}));
  finish({1, 2});
  EXPECT_THAT(advance(kRematchPatience - 1ms), IsEmpty());
  ASSERT_THAT(advance(1ms), ElementsAre(Field{1, 2}));
  finish({1, 2});
  finish({3, 4});
  EXPECT_THAT(advance(), ElementsAre(Field{1, 3}, Field{2, 4}));
}

TEST(Pairing, ChangesPartnersToSpareTheLastTwoARematch) {
  EXPECT_THAT(pair_off({{1, 1}, {2, 2}, {3, 3, {}, 4}, {4, 4, {}, 3}}, true),
              testing::Each(testing::Not(testing::UnorderedElementsAre(3, 4))));
  EXPECT_THAT(pair_off({{1, 1}, {2, 2}, {3, 3, {}, 4}, {4, 4, {}, 3}}, true), testing::SizeIs(2));
}

TEST(Pairing, PrefersTheNearestRank) {
  EXPECT_THAT(pair_off({{1, 50, 2s}, {2, 3}, {3, 48}, {4, 60}, {5, 1}}, true),
              ElementsAre(Pair{1, 3}, Pair{5, 2}));
}

// Rounds end one at a time, in a random order and with a random winner.
TEST_F(Tournament, InAnOddArenaNobodyWaitsTwiceRunningOrMeetsTheSameRivalTwice) {
  std::mt19937 random(17);
  for (const int players : {3, 5, 7, 21}) {
    open_arena(players);
    std::vector<Field> under_way;
    std::map<int, int> last_rival;
    int passed_over = 0;
    for (int round = 0; round < 300; ++round) {
      for (const Field& field : advance()) {
        EXPECT_NE(std::exchange(last_rival[field[0]], field[1]), field[1]);
        EXPECT_NE(std::exchange(last_rival[field[1]], field[0]), field[0]);
        under_way.push_back(field);
      }
      ASSERT_EQ(under_way.size(), players / 2);
      int waiting = 1;
      while (event->is_playing(waiting)) ++waiting;
      ASSERT_NE(std::exchange(passed_over, waiting), waiting);

      std::ranges::shuffle(under_way, random);
      std::ranges::shuffle(under_way.back(), random);
      finish(under_way.back());
      under_way.pop_back();
    }
  }
}

TEST(Recurring, StartsAtEachStepFromItsAnchor) {
  const Recurrence hourly{.anchor = Moment(30min), .every = 1h};
  EXPECT_EQ(hourly.next_after(Moment()), Moment(30min));
  EXPECT_EQ(hourly.next_after(Moment(30min)), Moment(90min));
  EXPECT_EQ(hourly.next_after(Moment(100h)), Moment(100h + 30min));
}

}  // namespace
}  // namespace minewire
