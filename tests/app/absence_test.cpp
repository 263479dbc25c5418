#include "tests/app/race.hpp"

namespace minewire {
namespace {

using Absence = Race;

TEST_F(Absence, ALobbyWaitsHalfAnHourForItsHostAndCostsNoWakeUpsMeanwhile) {
  settle();
  loop.advance(1min);
  const size_t idle_timers = loop.timers();
  room = ada.ask("race_create")["race"];
  EXPECT_LE(loop.timers(), idle_timers + 1);  // a node of a cluster may be between two of its own
  for (int more = 0; more < 20; ++more) player().ask("race_create");
  EXPECT_LE(loop.timers(), idle_timers + 1);

  ada.disconnect();
  loop.advance(29min);
  Client& back = reload(ada);
  EXPECT_EQ(back.race["race"], room);
  EXPECT_EQ(back.race["host"], ada.id);
  back.disconnect();
  loop.advance(30min);
  EXPECT_TRUE(reload(ada).race.is_null());
  EXPECT_EQ(ben.refusal("race_join", {{"race", room}}), "no_such_race");
}

TEST_F(Absence, ARoomWithNoScoresClosesWhenItsLastPlayerLeavesOnPurpose) {
  room = ada.ask("race_create")["race"];
  ada.ask("race_leave");
  EXPECT_EQ(ben.refusal("race_join", {{"race", room}}), "no_such_race");
}

TEST_F(Absence, TheRoleGoesToSomeoneActiveAndReturnsToAHostWhoOnlyDropped) {
  open();
  Client& cleo = join(player());
  cleo.ask("race_ready", {{"ready", true}});
  ada.disconnect();
  loop.advance(60s);
  EXPECT_EQ(ben.race["host"], cleo.id);
  cleo.ask("race_settings");
  reload(ada);
  EXPECT_EQ(ben.race["host"], ada.id);
}

TEST_F(Absence, AStandInWhoDoesNothingLosesTheRole) {
  open();
  Client& cleo = join(player());
  ada.ask("race_leave");
  EXPECT_EQ(cleo.race["host"], ben.id);
  loop.advance(60s);
  EXPECT_EQ(cleo.race["host"], cleo.id);
  loop.advance(10min);
  EXPECT_EQ(cleo.race["host"], cleo.id);
  EXPECT_EQ(ben.ask("race_ready", {{"ready", true}})["host"], ben.id);
}

TEST_F(Absence, OneMoveInARaceDoesNotMakeAStandInHostForGood) {
  open({{"time_limit_ms", 10'000}});
  Client& cleo = join(player());
  start();
  ada.ask("race_leave");
  ben.ask("flag", at(covered(ben, true)));
  loop.advance(5s);
  cleo.solve();
  loop.advance(5s);
  cleo.await_finish();
  EXPECT_EQ(cleo.race["host"], ben.id);
  for (const Millis wait : {60s, 600s}) {
    loop.advance(wait);
    EXPECT_EQ(cleo.race["host"], cleo.id);
  }
}

TEST_F(Absence, ALockedPhoneCostsNoSeatInTheNextRound) {
  open();
  Client& cleo = join(player());
  cleo.disconnect();
  loop.advance(60s);
  start();
  ben.solve();
  ben.disconnect();
  loop.advance(62s);
  EXPECT_EQ(reload(ben).race["spectators"], 0);
  EXPECT_EQ(reload(cleo).race["spectators"], 1);
  ada.solve();
  EXPECT_EQ(ada.ask("race_rematch")["players"].size(), 3);
}

TEST_F(Absence, ARacerWhoDropsKeepsTheirBoardWhileOthersStillRace) {
  open();
  start();
  ben.solve(30);
  ben.disconnect();
  loop.advance(2min);
  settle();
  loop.advance(3min);
  Client& back = reload(ben);
  EXPECT_EQ(back.rows, ben.rows);
  EXPECT_EQ(back.solve()["status"], "won");
  ada.solve();
  EXPECT_EQ(ada.column("rank"), (Json{2, 1}));
}

TEST_F(Absence, ARacerWhoDropsHoldsTheRoundUpForAMinuteAtMost) {
  open();
  start();
  ben.disconnect();
  ada.solve();
  loop.advance(59s);
  EXPECT_EQ(ada.race["phase"], "running");
  loop.advance(1s);
  ada.await_finish();
  EXPECT_EQ(ada.column("status"), (Json{"finished", "timed_out"}));
  EXPECT_EQ(reload(ben).game["result"]["layout"], layout.to_rows());
}

TEST_F(Absence, WhoeverComesBackGetsAFreeSeatBetweenRoundsOrElseWatches) {
  open({{"max_players", 2}});
  ben.disconnect();
  loop.advance(60s);
  Client& cleo = join(player());
  Client& back = reload(ben);
  EXPECT_EQ(back.race["watchers"][0]["id"], ben.id);
  start();
  cleo.ask("race_leave");
  EXPECT_EQ(back.refusal("race_join", {{"race", room}}), "race_started");
  ada.solve();
  EXPECT_EQ(join(back).column("seated"), (Json{true, false, true}));
}

TEST_F(Absence, ARestartSaysThatItHasVoidedARoundAndNoOther) {
  open();
  start();
  restart();
  Client* host = &reload(ada);
  EXPECT_EQ(host->race["phase"], "lobby");
  EXPECT_EQ(host->race["voided"], true);
  reload(ben).ask("race_leave");
  EXPECT_FALSE(host->ask("race_start").contains("voided"));
  loop.advance(3s);
  host->solve();
  crash();
  host = &reload(ada);
  EXPECT_FALSE(host->race.contains("voided"));
  EXPECT_EQ(host->race["rounds"], 1);
}

TEST_F(Absence, QuickMatchPairsTwoWhoAskedWhileTheOtherWasOffline) {
  ada.ask("race_quick");
  EXPECT_EQ(ada.refusal("race_start"), "not_allowed");
  ada.disconnect();
  EXPECT_EQ(ben.ask("race_quick")["players"].size(), 1);
  Client& back = reload(ada);
  loop.run_until([&] { return back.race["phase"] == "countdown"; });
  EXPECT_EQ(ben.race["race"], back.race["race"]);
  EXPECT_EQ(ben.race["phase"], "countdown");
  EXPECT_THAT(metrics(), testing::HasSubstr("minewire_races 1\n"));
}

TEST_F(Absence, TheQueueOutlastsARestart) {
  ada.ask("race_quick");
  restart();
  Client& back = reload(ada);
  reload(ben).ask("race_quick");
  EXPECT_EQ(back.race["phase"], "countdown");
}

TEST_F(Absence, TheLargestBoardsAreDealtOverSeveralTurnsOfTheLoop) {
  room = ada.ask("race_create", {{"width", 255},
                                 {"height", 255},
                                 {"mines", 20'000},
                                 {"no_guess", false},
                                 {"time_limit_ms", 1000}})["race"];
  join(ben);
  start();
  EXPECT_FALSE(ada.game.is_null());
  EXPECT_TRUE(ben.game.is_null());
  EXPECT_EQ(ben.refusal("new_game"), "not_allowed");
  loop.advance(1ms);
  EXPECT_EQ(ben.rows, ada.rows);
  while (ben.race["phase"] != "finished") settle();
  EXPECT_TRUE(ben.game["result"].contains("layout"));
}

}  // namespace
}  // namespace minewire
