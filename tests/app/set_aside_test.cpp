#include "tests/app/race.hpp"

namespace minewire {
namespace {

class SetAside : public Race {
 protected:
  // These give the game's id.
  static Json begin_solo(Client& client) {
    Json id = client.ask("new_game", {{"level", "expert"}, {"no_guess", true}})["game"];
    client.reveal({8, 8});
    return id;
  }

  static Json begin_daily(Client& client) {
    const Json game = client.ask("daily_start");
    client.ask("reveal", game["start"]);
    return game["game"];
  }

  void finish() {
    ben.solve();
    ada.solve();
  }

  Json lists_of(const Client& client) {
    settle();
    return get("/api/players/" + client.id)["lists"];
  }
};

TEST_F(SetAside, ASoloGameWaitsOutTheRaceWithItsClockRunningAndStaysRanked) {
  open();
  const Json solo = begin_solo(ben);
  const auto rows = ben.rows;
  start();
  EXPECT_EQ(ben.game["set_aside"], Json{"solo"});
  EXPECT_EQ(ben.refusal("resume_game", {{"kind", "solo"}}), "not_allowed");
  loop.advance(57s);
  finish();
  EXPECT_EQ(lists_of(ben), Json::array());

  EXPECT_EQ(ben.refusal("resume_game", {{"kind", "daily"}}), "no_game");
  const Json resumed = ben.ask("resume_game", {{"kind", "solo"}});
  EXPECT_EQ(resumed["game"], solo);
  EXPECT_EQ(resumed["rows"], rows);
  EXPECT_EQ(resumed["elapsed_ms"], 60'500);
  EXPECT_EQ(resumed["rankable"], true);
  EXPECT_FALSE(resumed.contains("set_aside"));
  ben.solve();
  EXPECT_EQ(lists_of(ben)[0]["played"], 1);
}

TEST_F(SetAside, TheDailyAttemptAndASoloGameBothSurviveRacesAndARestart) {
  open();
  const Json daily = begin_daily(ben);
  const auto daily_rows = ben.rows;
  start();
  finish();
  EXPECT_EQ(ben.ask("daily")["can_play"], true);
  const Json solo = begin_solo(ben);
  ada.ask("race_rematch");
  start();

  restart();
  Client& back = reload(ben);
  EXPECT_EQ(back.frames.back()["set_aside"], (Json{"daily", "solo"}));
  EXPECT_EQ(back.ask("resume_game", {{"kind", "solo"}})["game"], solo);
  EXPECT_EQ(back.ask("daily_start")["game"], daily);
  EXPECT_EQ(back.rows, daily_rows);
  EXPECT_EQ(back.game["set_aside"], Json{"solo"});
  EXPECT_EQ(lists_of(back), Json::array());
}

TEST_F(SetAside, AGameThatWasNeverBegunDoesNotPushOutOneThatWas) {
  open();
  const Json solo = begin_solo(ben);
  start();
  finish();
  ben.ask("new_game");
  ada.ask("race_rematch");
  start();
  finish();
  EXPECT_EQ(ben.ask("resume_game", {{"kind", "solo"}})["game"], solo);
}

TEST_F(SetAside, FiveGamesWaitInOrderAndASixthDropsTheOldest) {
  open();
  std::vector<Json> games;
  for (int round = 0; round < 6; ++round) {
    games.push_back(begin_solo(ben));
    start();
    finish();
    ada.ask("race_rematch");
  }
  EXPECT_EQ(ben.game["set_aside"], Json{"solo"});
  EXPECT_THAT(lists_of(ben), testing::IsEmpty());
  restart();
  Client& back = reload(ben);
  for (; games.size() > 1; games.pop_back()) {
    EXPECT_EQ(back.ask("resume_game", {{"kind", "solo"}})["game"], games.back());
    back.lose();
  }
  EXPECT_EQ(back.refusal("resume_game", {{"kind", "solo"}}), "no_game");
}

TEST_F(SetAside, TheDailyAttemptOutlastsAnyNumberOfSoloGames) {
  open();
  const Json daily = begin_daily(ben);
  for (int round = 0; round < 7; ++round) {
    start();
    finish();
    ada.ask("race_rematch");
    begin_solo(ben);
  }
  EXPECT_EQ(ben.ask("resume_game", {{"kind", "daily"}})["game"], daily);
}

TEST_F(SetAside, IsNoWayToAnalyseAGameUnseen) {
  open();
  begin_solo(ada);
  begin_daily(ben);
  start();
  finish();
  const Json position{{"mines", 1}, {"rows", {".."}}};
  EXPECT_EQ(ben.refusal("analyze", position), "not_allowed");
  ada.ask("analyze", position);
  EXPECT_EQ(ada.ask("resume_game", {{"kind", "solo"}})["rankable"], false);
}

TEST_F(SetAside, ARequestForTheOldGameChangesNothingOnTheNewBoard) {
  open();
  const Json solo = begin_solo(ben);
  start();
  Json fields = at(covered(ben, true));
  fields["game"] = solo;
  for (const char* op : {"reveal", "flag", "chord", "hint", "probabilities", "peek", "timer"}) {
    EXPECT_EQ(ben.refusal(op, fields), "stale_game") << op;
  }
  EXPECT_EQ(ben.ask("state")["rows"], ada.rows);
  fields["game"] = ben.game["game"];
  EXPECT_EQ(ben.ask("flag", fields)["game"], fields["game"]);
}

TEST_F(SetAside, ARestartCanBeUndoneForSomeSecondsAndThenCountsAsGivenUp) {
  const Json solo = begin_solo(ada);
  const auto rows = ada.rows;
  ada.ask("new_game", {{"undoable", true}});
  ada.ask("new_game", {{"undoable", true}});
  loop.advance(14s);
  EXPECT_EQ(ada.ask("undo_new_game")["game"], solo);
  EXPECT_EQ(lists_of(ada), Json::array());
  crash();
  Client& back = reload(ada);
  EXPECT_EQ(back.rows, rows);

  Client& other = reload(ben);
  begin_solo(other);
  other.ask("new_game", {{"undoable", true}});
  loop.advance(15s);
  EXPECT_EQ(other.refusal("undo_new_game"), "no_game");
  loop.advance(5s);
  EXPECT_EQ(lists_of(other)[0]["played"], 1);
}

TEST_F(SetAside, UndoIsNoWayToAnalyseTheDailyBoard) {
  begin_daily(ada);
  ada.ask("new_game", {{"undoable", true}});
  ada.ask("analyze", {{"mines", 1}, {"rows", {".."}}});
  EXPECT_EQ(ada.refusal("undo_new_game"), "no_game");
}

TEST_F(SetAside, APracticeGameGivesFiguresForWhatWasPlayed) {
  const Json game = ada.ask("new_game", {{"code", code.to_text()}})["game"];
  ada.reveal(code.start);
  const Json won = ada.solve()["result"];
  ada.ask("practice", {{"game", game}, {"moves", won["clicks"].get<int>() - 1}});
  const Json result = ada.solve()["result"];
  EXPECT_EQ(result["solved_bbbv"], won["bbbv"]);
  EXPECT_EQ(result["played_clicks"], 1);
  EXPECT_EQ(result["played_bbbv"], 1);
  EXPECT_EQ(get("/api/games/" + ada.game["game"].get<std::string>())["result"]["played_bbbv"], 1);
}

}  // namespace
}  // namespace minewire
