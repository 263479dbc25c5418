#include "tests/app/race.hpp"

namespace minewire {
namespace {

class Watching : public Race {
 protected:
  static Json boards_of(const Client& racer) { return {{"players", {racer.id}}}; }

  // The racer's board, as all the events so far draw it.
  static std::vector<std::string> drawn(const Client& watcher, const Client& racer) {
    std::vector<std::string> rows;
    for (const Json& board : watcher.heard("board")) {
      if (board["player"] != racer.id) continue;
      if (board.contains("rows")) board["rows"].get_to(rows);
      draw_changes(board, rows);
    }
    return rows;
  }
};

TEST_F(Watching, IsOpenAtOnceToOneWhoHasClearedTheBoard) {
  open();
  start();
  EXPECT_EQ(ada.refusal("race_watch", boards_of(ben)), "not_allowed");
  ada.solve();
  ben.reveal(covered(ben, false));
  EXPECT_EQ(ada.ask("race_watch", boards_of(ben))["type"], "race");
  EXPECT_EQ(drawn(ada, ben), ben.rows);

  ben.solve(30);
  hit_mine(ben);
  loop.advance(100ms);
  EXPECT_EQ(drawn(ada, ben), ben.rows);
  EXPECT_LE(ada.heard("board").size(), 3U) << "quick moves go together";
  EXPECT_EQ(ada.column("frozen_ms")[1], 4'900);

  ada.ask("race_watch", {{"players", Json::array()}});
  const size_t before = ada.heard("board").size();
  loop.advance(5s);
  ben.solve(10);
  loop.advance(1s);
  EXPECT_EQ(ada.heard("board").size(), before);
}

TEST_F(Watching, IsClosedToEveryoneElseUntilTheFinish) {
  open({{"on_mine", "eliminate"}});
  Client& spectator = join(player(), true);
  Client& leaver = join(player());
  start();
  hit_mine(ada);
  leaver.ask("race_leave");
  join(leaver, true);
  join(ben, true);
  for (Client* client : {&ada, &ben, &spectator, &leaver}) {
    EXPECT_EQ(client->request("race_watch", boards_of(ben))["key"], "boards_hidden");
  }
  ben.solve();
  ben.await_finish();
  spectator.ask("race_watch", boards_of(ben));
  EXPECT_EQ(drawn(spectator, ben), ben.rows);
}

TEST_F(Watching, ShowsSpectatorsEachMoveThatMuchLate) {
  open({{"watch_delay_ms", 10'000}});
  Client& early = join(player(), true);
  early.ask("race_watch", boards_of(ben));
  start();
  EXPECT_EQ(join(ada, true).refusal("race_watch", boards_of(ben)), "not_allowed");
  const auto opening = ben.rows;
  loop.advance(2s);
  ben.reveal(covered(ben, false));
  const auto second = ben.rows;
  loop.advance(3s);
  ben.reveal(covered(ben, false));

  loop.advance(4'999ms);
  EXPECT_TRUE(early.heard("board").empty());
  loop.advance(2s);
  EXPECT_EQ(drawn(early, ben), opening);
  loop.advance(1ms);
  EXPECT_EQ(drawn(early, ben), second);

  Client& late = join(player(), true);
  late.ask("race_watch", boards_of(ben));
  EXPECT_EQ(drawn(late, ben), second);
  EXPECT_EQ(late.heard("board").back()["elapsed_ms"], 2'000);
  loop.advance(3s);
  EXPECT_EQ(drawn(late, ben), ben.rows);

  ben.ask("race_leave");
  loop.advance(10s);
  EXPECT_EQ(late.heard("board").back()["status"], "lost");
  EXPECT_EQ(drawn(late, ben), ben.rows) << "a lost board shows no mines";
}

TEST_F(Watching, EndsForOneWhoRacesInTheNextRound) {
  open({{"watch_delay_ms", 0}});
  Client& cleo = join(player(), true);
  cleo.ask("race_watch", boards_of(ben));
  start();
  ada.solve();
  ada.ask("race_watch", boards_of(ben));
  ben.solve();
  ada.await_finish();
  ada.ask("race_rematch");
  join(cleo);
  ada.frames.clear();
  cleo.frames.clear();
  start();
  ben.solve(5);
  loop.advance(1s);
  EXPECT_TRUE(ada.heard("board").empty());
  EXPECT_TRUE(cleo.heard("board").empty());
}

TEST_F(Watching, DoesNotFollowASpectatorWhoSignsInAsARacer) {
  open({{"watch_delay_ms", 0}});
  join(account("cleo"));
  Client& guest = join(player(), true);
  guest.ask("race_watch", boards_of(ben));
  start();
  guest.ask("sign_in", {{"username", "cleo"}, {"password", "correct horse"}});
  guest.frames.clear();
  ben.solve(5);
  loop.advance(1s);
  EXPECT_TRUE(guest.heard("board").empty());
}

TEST_F(Watching, ByDelayLeavesARaceUnrated) {
  Client& cleo = account("cleo");
  Client& dan = account("dan");
  room = cleo.ask("race_create", {{"watch_delay_ms", 30'000}})["race"];
  join(dan);
  cleo.ask("race_start");
  loop.advance(3s);
  cleo.solve();
  dan.solve();
  dan.await_finish();
  EXPECT_THAT(dan.column("rating"), testing::Each(Json()));
}

TEST_F(Watching, TakesUpTo24OfTheRoomsPlayers) {
  open({{"watch_delay_ms", 0}});
  Client& cleo = join(player(), true);
  EXPECT_EQ(cleo.refusal("race_watch", {{"players", std::vector(25, ben.id)}}), "bad_request");
  EXPECT_EQ(cleo.refusal("race_watch", boards_of(player())), "not_allowed");
}

}  // namespace
}  // namespace minewire
