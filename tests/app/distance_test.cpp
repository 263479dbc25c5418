#include "tests/app/race.hpp"

namespace minewire {
namespace {

using testing::ElementsAre;

class Distance : public Race {
 protected:
  void start_with(Millis adas, Millis bens, bool level_lag = true) {
    open({{"level_lag", level_lag}});
    ada.pong(adas);
    ben.pong(bens);
    start();
    loop.advance(1s);
  }

  // How long the client waits for the reply to a move.
  Millis wait_for(Client& client, Point cell) {
    const size_t before = client.heard("update").size();
    const Instant sent = loop.now();
    client.post("reveal", at(cell));
    while (client.heard("update").size() == before) loop.advance(1ms);
    return loop.now() - sent;
  }
  Millis wait_of(Client& client) { return wait_for(client, covered(client, false)); }

  // A safe cell whose only open neighbour is the one that has just been opened.
  std::optional<Point> beyond(const Client& client, Point opened) const {
    const Board board = client.board();
    const Size size = board.size();
    for (const int cell : size.neighbours(size.index(opened))) {
      const auto open =
          std::ranges::count_if(size.neighbours(cell), [&](int i) { return is_number(board.at(i)); });
      if (board.at(cell) == Cell::covered && !layout.is_mine(cell) && open == 1) return size.point(cell);
    }
    return std::nullopt;
  }

  // Opens the cell, and 20 ms later one beyond it. False if there is none.
  bool move_on_from(Client& client, Point cell) {
    client.reveal(cell);
    const std::optional<Point> next = beyond(client, cell);
    loop.advance(next ? 20ms : 1s);
    if (!next) return false;
    client.post("reveal", at(*next));
    loop.advance(1s);
    return true;
  }
};

TEST_F(Distance, IsShownAndByDefaultLeftAlone) {
  start_with(2ms, 150ms, false);
  EXPECT_THAT(ada.column("rtt_ms"), ElementsAre(2, 150));
  EXPECT_EQ(wait_of(ada), 0ms);
}

TEST_F(Distance, IsLevelledByDelayingTheNearer) {
  start_with(10ms, 150ms);
  EXPECT_EQ(ada.race["level_ms"], 150);
  EXPECT_EQ(wait_of(ada), 140ms);
  EXPECT_EQ(wait_of(ben), 0ms);

  ada.disconnect();
  Client& again = connect();
  again.request("hello", {{"protocol", 1}, {"token", ada.token}});
  loop.advance(1s);
  EXPECT_EQ(wait_of(again), 140ms) << "a new connection is no way around it";
}

TEST_F(Distance, IsLevelledOnlyUpTo200Milliseconds) {
  start_with(0ms, 900ms);
  EXPECT_EQ(wait_of(ada), 200ms);
}

TEST_F(Distance, DelaysMovesSentTogetherOnlyOnce) {
  start_with(0ms, 150ms);
  for (int move = 0; move < 5; ++move) ada.request("flag", at(covered(ada, true)));
  EXPECT_TRUE(ada.heard("update").empty());
  loop.advance(150ms);
  EXPECT_EQ(ada.heard("update").size(), 5U);
}

TEST_F(Distance, StopsDelayingWhenTheFarRacerLeaves) {
  start_with(0ms, 150ms);
  ben.ask("race_leave");
  EXPECT_EQ(wait_of(ada), 0ms);
}

TEST_F(Distance, IsTheShortestOfThePings) {
  start_with(0ms, 40ms);
  ben.pong(190ms);
  EXPECT_EQ(wait_of(ada), 40ms);
}

TEST_F(Distance, IsNoLongerThanARacersOwnMovesShow) {
  start_with(0ms, 200ms);
  int quick_moves = 0;
  for (int cell = 0; quick_moves < 3; ++cell) {
    if (ben.board().at(cell) != Cell::covered || layout.is_mine(cell)) continue;
    EXPECT_EQ(wait_of(ada), 200ms);
    if (move_on_from(ben, layout.size().point(cell))) ++quick_moves;
  }
  EXPECT_EQ(wait_of(ada), 20ms);
}

TEST_F(Distance, DelaysALateAnswererWhoIsFoundOutWhileAnotherIsReallyFar) {
  open({{"level_lag", true}});
  join(player()).pong(200ms);
  ben.pong(200ms);
  start();
  loop.advance(1s);
  for (int cell = 0, quick_moves = 0; quick_moves < 3; ++cell) {
    if (ben.board().at(cell) != Cell::covered || layout.is_mine(cell)) continue;
    if (move_on_from(ben, layout.size().point(cell))) ++quick_moves;
  }
  EXPECT_EQ(wait_of(ben), 180ms);
}

TEST_F(Distance, IsLevelledInQuickMatches) {
  EXPECT_EQ(ada.ask("race_quick")["settings"]["level_lag"], true);
}

}  // namespace
}  // namespace minewire
