#include "tests/app/race.hpp"

#include "common/text.hpp"
#include "server/game/digest.hpp"

namespace minewire {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST_F(Race, RunsFromLobbyToRematchWithARunningScore) {
  open();
  ben.ask("race_ready", {{"ready", true}});
  EXPECT_EQ(ada.column("ready"), (Json{false, true}));
  EXPECT_EQ(ben.refusal("race_start"), "not_allowed");
  EXPECT_EQ(ada.ask("race_start")["starts_in_ms"], 3000);
  loop.advance(3s);
  EXPECT_EQ(ada.rows, ben.rows);
  EXPECT_EQ(ben.game["status"], "playing");
  EXPECT_EQ(ben.column("progress"), (Json{0, 0}));

  loop.advance(20s);
  ben.solve();
  loop.advance(5s);
  EXPECT_EQ(ada.solve()["result"]["code"], code.to_text());
  EXPECT_EQ(ben.column("rank"), (Json{2, 1}));
  EXPECT_EQ(ben.column("time_ms"), (Json{25000, 20000}));
  EXPECT_EQ(ben.race["players"][1]["trace"].back(), (Json{20000, 1}));
  EXPECT_EQ(ben.race["commitment"], sha256_hex(ben.race["code"].get<std::string>()));
  EXPECT_EQ(ben.game["result"]["layout"], layout.to_rows());
  EXPECT_EQ(get("/api/rounds/" + ben.race["round"].get<std::string>())["games"][0]["game"], ben.game["game"]);

  EXPECT_EQ(ada.ask("race_rematch")["settings"]["seed_chosen"], false);
  start();
  EXPECT_NE(ben.race["commitment"], sha256_hex(code.to_text()));
  ben.solve();
  ada.solve();
  EXPECT_EQ(ben.column("score"), (Json{0, 2}));
}

TEST_F(Race, NothingAboutTheBoardArrivesBeforeTheCountdownEnds) {
  open();
  Client& spectator = join(player(), true);
  ada.ask("race_start");
  loop.advance(2999ms);
  EXPECT_EQ(ben.refusal("state"), "no_game");
  for (const Client* client : {&ada, &ben, &spectator, &reload(ben)}) {
    EXPECT_THAT(Json(client->frames).dump(),
                Not(testing::ContainsRegex("rows|\"start\"|\"seed\"|bbbv|" + code.to_text())));
  }
  loop.advance(1ms);
  EXPECT_EQ(ada.game["elapsed_ms"], 0);
}

TEST_F(Race, UntilTheFinishNobodyLearnsMoreThanTheirOwnCells) {
  open({{"on_mine", "eliminate"}, {"public", true}});
  Client& rival = join(player());
  Client& spectator = join(player(), true);
  start();
  ada.solve();
  const Json lost = hit_mine(ben);
  EXPECT_EQ(lost["result"], (Json{{"status", "lost"}, {"time_ms", 0}, {"clicks", 2}, {"ranked", false}}));
  EXPECT_EQ(lost["changes"].size(), 1);
  settle();

  std::vector<Json> heard{get("/api/races")};
  const std::vector<std::string> opening = rival.rows;
  for (Client* client : {&ben, &rival, &spectator}) {
    for (const char* op : {"state", "peek", "hint", "probabilities"}) client->request(op, at({0, 0}));
    for (const std::string game : {ada.game["game"], ben.game["game"]}) {
      EXPECT_EQ(client->refusal("practice", {{"game", game}}),
                client == &rival ? "not_allowed" : "not_found");
      for (const char* route : {"", "/review", "/export?format=mbf"}) {
        EXPECT_EQ(get("/api/games/" + game + route)["http"], 404);
      }
    }
    heard.push_back(get("/api/me", client->token));
    heard.push_back(get("/api/players/" + ada.id + "/games"));
    heard.emplace_back(client->frames);
    heard.emplace_back(reload(*client).frames);
  }
  const std::string all = Json(heard).dump();
  EXPECT_THAT(all, Not(testing::ContainsRegex("[*!]|layout|bbbv|trace|mines_hit|\"peek\"|\"analysis\"|" +
                                              code.to_text())));
  EXPECT_THAT(all, Not(HasSubstr(ada.game["game"].get<std::string>())));
  EXPECT_THAT(Json(spectator.frames).dump(), Not(testing::ContainsRegex("rows|changes|\"x\"")));
  EXPECT_EQ(rival.rows, opening);
}

TEST_F(Race, ARacerGetsNoHelpUntilTheirOwnGameEnds) {
  open({{"on_mine", "eliminate"}});
  const Json other_room = player().ask("race_create")["race"];
  const Json fields{{"x", 0},      {"y", 0},     {"action", "pause"}, {"width", 9},
                    {"height", 9}, {"mines", 1}, {"rows", {".."}},    {"race", other_room}};
  ada.ask("race_start");
  for (const char* phase : {"countdown", "running"}) {
    EXPECT_EQ(ben.race["phase"], phase);
    for (const char* op : {"hint", "probabilities", "analyze", "peek", "timer", "new_game", "daily_start",
                           "race_create", "race_join", "race_quick"}) {
      EXPECT_EQ(ben.refusal(op, fields), "not_allowed") << op;
    }
    loop.advance(3s);
  }
  hit_mine(ben);
  const Json raced = ben.game["game"];
  const Json solo = ben.ask("new_game")["game"];
  ada.solve();
  EXPECT_EQ(ben.race["phase"], "finished");
  EXPECT_EQ(ben.game["game"], raced);
  EXPECT_EQ(ben.game["current"], false);
  EXPECT_TRUE(ben.game["result"].contains("layout"));
  EXPECT_EQ(ben.ask("state")["game"], solo);
}

TEST_F(Race, EachMineFreezesTwiceAsLongUpToAMinute) {
  open({{"penalty_ms", 20000}});
  start();
  int mines_left = 40;
  for (const int freeze : {20000, 40000, 60000, 60000}) {
    const Json update = hit_mine(ben);
    EXPECT_EQ(update["frozen_ms"], freeze);
    EXPECT_EQ(update["mines_left"], --mines_left);
    loop.advance(Millis(freeze - 1));
    const Json refused = ben.request("flag", at({0, 0}));
    EXPECT_EQ(refused["code"], "frozen");
    EXPECT_EQ(refused["retry_ms"], 1);
    loop.advance(1ms);
  }
  EXPECT_EQ(ben.solve()["status"], "won");
  ada.solve();
  EXPECT_EQ(ada.column("mines_hit"), (Json{0, 4}));
}

TEST_F(Race, AReloadInAnyPhaseRestoresSeatRoleBoardAndClock) {
  open();
  Client* host = &reload(ada);
  Client* guest = &reload(ben);
  EXPECT_EQ(guest->race["host"], ada.id);
  host->ask("race_start");
  loop.advance(1s);
  host = &reload(*host);
  EXPECT_EQ(reload(*guest).race["starts_in_ms"], 2000);

  guest = &reload(*guest);
  loop.advance(2s);
  for (Client* client : {host, guest}) {
    client->ask("flag", at(covered(*client, false)));
    hit_mine(*client);
  }
  loop.advance(1200ms);
  for (Client* client : {host, guest}) {
    const Client& back = reload(*client);
    EXPECT_EQ(back.rows, client->rows);
    EXPECT_EQ(back.game["elapsed_ms"], 1200);
    EXPECT_EQ(back.game["frozen_ms"], 3800);
    EXPECT_EQ(back.race["host"], ada.id);
    EXPECT_EQ(back.column("connected"), (Json{true, true}));
  }
}

TEST_F(Race, OnlyOneOfTwoGetsTheLastSeat) {
  open({{"max_players", 3}});
  Client& first = player();
  Client& second = player();
  first.post("race_join", {{"race", " " + ascii_lower(room).insert(3, " ")}});
  second.post("race_join", {{"race", room}});
  EXPECT_EQ(first.await_reply()["players"].size(), 3);
  EXPECT_EQ(second.await_reply()["code"], "race_full");
  EXPECT_EQ(first.refusal("race_join", {{"race", room}}), "accepted");
  EXPECT_EQ(first.refusal("race_join", {{"race", "000000"}}), "no_such_race");
  first.ask("race_leave");
  start();
  EXPECT_EQ(second.refusal("race_join", {{"race", room}}), "race_started");
}

TEST_F(Race, AFinishInTheSameMillisecondGoesToWhoeverCameFirst) {
  open();
  start();
  loop.advance(9s);
  ben.solve();
  ada.solve();
  EXPECT_EQ(ada.column("time_ms"), (Json{9000, 9000}));
  EXPECT_EQ(ada.column("rank"), (Json{2, 1}));
}

TEST_F(Race, WhenAllAreEliminatedProgressDecides) {
  open({{"on_mine", "eliminate"}});
  start();
  ben.reveal(covered(ben, false));
  hit_mine(ben);
  hit_mine(ada);
  EXPECT_EQ(ada.column("rank"), (Json{2, 1}));
  EXPECT_THAT(Json(ben.rows).dump(), HasSubstr("*"));
  EXPECT_THAT(Json(ada.rows).dump(), HasSubstr("*"));
}

TEST_F(Race, OneWhoDiedRanksAboveOneWhoThenLeft) {
  open({{"on_mine", "eliminate"}});
  start();
  ada.solve(20);
  hit_mine(ben);
  ada.ask("race_leave");
  ben.await_finish();
  EXPECT_EQ(ben.column("status"), (Json{"left", "eliminated"}));
  EXPECT_EQ(ben.column("rank"), (Json{2, 1}));
  EXPECT_EQ(ben.race["host"], ben.id);
  EXPECT_EQ(ben.ask("race_rematch")["players"].size(), 1);
}

TEST_F(Race, OneWhoLeavesInTheCountdownGetsNoBoardAndComesLast) {
  open();
  ada.ask("race_start");
  ben.ask("race_leave");
  join(ben, true);
  loop.advance(3s);
  EXPECT_TRUE(ben.game.is_null());
  ada.solve();
  EXPECT_EQ(ada.column("status"), (Json{"finished", "left"}));
}

TEST_F(Race, AVanishedHostIsSucceededAfterAMinuteByThePlayerLongestPresent) {
  room = ada.ask("race_create")["race"];
  join(player(), true);
  ada.ask("race_add_bot");
  join(ben);
  join(player());
  ada.disconnect();
  loop.advance(59900ms);
  EXPECT_EQ(ben.race["host"], ada.id);
  loop.advance(100ms);
  EXPECT_EQ(ben.race["host"], ben.id);
  EXPECT_THAT(ben.column("id"), Not(testing::Contains(ada.id)));
}

TEST_F(Race, TheHostCannotUpsetARaceUnderWay) {
  open();
  EXPECT_EQ(ada.refusal("race_rematch"), "not_allowed");
  start();
  for (const char* op : {"race_rematch", "race_start", "race_settings", "race_add_bot", "race_kick"}) {
    EXPECT_EQ(ada.refusal(op, {{"player", ben.id}}), "not_allowed") << op;
  }
  EXPECT_EQ(ben.solve()["status"], "won");
}

TEST_F(Race, AnIdleRacerTimesOut) {
  open({{"time_limit_ms", 10050}});
  start();
  ada.solve();
  loop.advance(10049ms);
  EXPECT_EQ(ben.refusal("flag", at({0, 0})), "accepted");
  loop.advance(1ms);
  EXPECT_EQ(ben.refusal("flag", at({0, 0})), "game_over");
  loop.advance(100ms);
  ben.await_finish();
  EXPECT_EQ(ben.column("status"), (Json{"finished", "timed_out"}));
  EXPECT_EQ(ben.game["result"]["time_ms"], 10050);
  EXPECT_EQ(ben.game["status"], "lost");
}

TEST_F(Race, ProgressGoesOutAtMostTenTimesASecond) {
  open();
  start();
  ben.frames.clear();
  for (int move = 0; move < 50; ++move) {
    ada.reveal(covered(ada, false));
    loop.advance(20ms);
  }
  EXPECT_EQ(ben.frames.size(), 10);
  EXPECT_GT(ben.column("progress")[0], 0.2);
}

TEST_F(Race, AnOpeningThatClearsTheBoardEndsItAtOnce) {
  ada.ask("race_create", {{"width", 3}, {"height", 4}, {"mines", 3}, {"countdown_ms", 0}});
  start();
  ada.await_finish();
  EXPECT_EQ(ada.column("progress"), Json{1});
}

TEST_F(Race, TheHostChangesSettingsAndRemovesAPlayer) {
  open();
  ben.ask("race_ready", {{"ready", true}});
  EXPECT_EQ(ben.refusal("race_settings"), "not_allowed");
  for (const Json& bad :
       {Json{{"max_players", 101}}, Json{{"countdown_ms", -1}}, Json{{"time_limit_ms", 999}},
        Json{{"on_mine", "laugh"}}, Json{{"layout", {"*."}}}}) {
    EXPECT_EQ(ada.refusal("race_settings", bad), "bad_settings") << bad;
  }
  ada.ask("race_settings", {{"level", "expert"}, {"public", true}});
  EXPECT_EQ(ben.race["settings"]["mines"], 99);
  EXPECT_EQ(ben.column("ready"), (Json{false, false}));
  EXPECT_EQ(get("/api/races")["races"][0]["players"], 2);

  ada.ask("race_kick", {{"player", ben.id}});
  EXPECT_EQ(ben.frames.back()["type"], "kicked");
  EXPECT_EQ(ben.refusal("race_join", {{"race", room}}), "not_allowed");
}

TEST_F(Race, QuickMatchPairsByLevel) {
  EXPECT_EQ(ada.ask("race_quick", {{"level", "expert"}})["quick"], true);
  EXPECT_NE(ben.ask("race_quick", {{"level", "beginner"}})["race"], ada.race["race"]);
  EXPECT_NE(player({{"bot", true}}).ask("race_quick", {{"level", "expert"}})["race"], ada.race["race"]);
  player().ask("race_quick", {{"level", "expert"}});
  EXPECT_EQ(ada.race["players"].size(), 2);
  EXPECT_EQ(ada.race["phase"], "countdown");
  EXPECT_EQ(ben.race["phase"], "lobby");
  EXPECT_THAT(get("/api/races")["races"], testing::IsEmpty());
}

TEST_F(Race, ASoloGameThatEndsAsTheRaceBeginsLeavesNoMarkOnItsBoard) {
  ben.ask("new_game", {{"layout", {"*."}}});
  open();
  ada.ask("race_start");
  loop.leap(3s);
  // The countdown ends while the result waits for its commit.
  ben.post("reveal", at({0, 0}));
  loop.fire_overdue();
  EXPECT_EQ(ben.await_reply()["status"], "lost");
  EXPECT_EQ(ben.rows, ada.rows);
  EXPECT_EQ(ben.frames.back()["status"], "playing");
}

TEST_F(Race, ComputersClearTheBoardInTheOrderOfTheirPace) {
  ada.ask("race_create", {{"code", code.to_text()}, {"on_mine", "eliminate"}});
  for (const char* pace : {"easy", "hard", "medium"}) ada.ask("race_add_bot", {{"pace", pace}});
  start();
  hit_mine(ada);
  while (ada.race["phase"] != "finished") {
    loop.advance(200ms);
    ada.ask("analyze", {{"mines", 1}, {"rows", {".."}}});  // queues behind their thinking on the one worker
  }
  EXPECT_EQ(ada.column("bot"), (Json{false, true, true, true}));
  EXPECT_EQ(ada.column("status"), (Json{"eliminated", "finished", "finished", "finished"}));
  EXPECT_EQ(ada.column("rank"), (Json{4, 3, 1, 2}));
  EXPECT_EQ(get("/api/games/" + ada.column("game")[2].get<std::string>())["player"]["name"], "Falcon");
}

TEST_F(Race, EmptyRoomsAreFreedAndSpectatorsAreCapped) {
  open();
  ada.ask("race_add_bot");
  start();
  for (int i = 0; i < 200; ++i) {
    join(player(), true).disconnect();
  }
  Client& late = player();
  EXPECT_EQ(late.refusal("race_join", {{"race", room}, {"spectate", true}}), "race_full");
  ada.disconnect();
  ben.disconnect();
  // The round ends at its time limit, and is stored.
  loop.advance(10min);
  settle();
  loop.advance(21min);
  EXPECT_EQ(late.refusal("race_join", {{"race", room}}), "no_such_race");
  EXPECT_THAT(metrics(), HasSubstr("minewire_races 0\n"));
}

TEST_F(Race, OnlyAccountHoldersOnASecretSeedAreRated) {
  Client& eve = account("Eve");
  ada.ask("sign_up", {{"username", "Ada"}, {"password", "correct horse"}});
  open();
  join(eve);
  for (const Json& expected : {Json{nullptr, nullptr, nullptr}, Json{-162, nullptr, 162}}) {
    start();
    for (Client* racer : {&ben, &eve, &ada}) racer->solve();
    EXPECT_EQ(ada.column("rating_change"), expected);
    ada.ask("race_rematch");
  }
  const Json entries = get("/api/ratings")["entries"];
  ASSERT_EQ(entries.size(), 2);
  EXPECT_EQ(entries[0]["player"]["name"], "Eve");
  EXPECT_EQ(entries[0]["rating"], 1662);
}

TEST_F(Race, ARacerWhoMakesNoMoveStakesNoRating) {
  Client& eve = account("Eve");
  Client& idle = account("Idle");
  ada.ask("sign_up", {{"username", "Ada"}, {"password", "correct horse"}});
  room = ada.ask("race_create", {{"level", "expert"}, {"time_limit_ms", 1000}})["race"];
  join(eve);
  join(idle);
  start();
  eve.ask("flag", at({0, 0}));
  ada.solve();
  loop.advance(1s);
  ada.await_finish();
  EXPECT_EQ(ada.column("rating_change"), (Json{162, -162, nullptr}));
  EXPECT_EQ(ada.column("provisional"), (Json{true, true, nullptr}));
}

}  // namespace
}  // namespace minewire
