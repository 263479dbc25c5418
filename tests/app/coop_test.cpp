#include "tests/app/coop.hpp"

#include <random>

namespace minewire {
namespace {

using testing::ElementsAre;

TEST_F(Coop, IsOneGameThatEveryonePlaysAndSpectatorsSee) {
  begin();
  Client& cleo = join(player(), true);
  EXPECT_EQ(ada.game["kind"], "coop");
  EXPECT_EQ(ada.game["lives"], 3);
  EXPECT_EQ(ada.game["no_guess"], true);
  EXPECT_EQ(ben.game["game"], ada.game["game"]);
  EXPECT_THAT(ben.column("colour"), ElementsAre(0, 1));

  ben.reveal(covered(ben, false));
  EXPECT_EQ(ada.heard("update").back()["by"], ben.id);
  EXPECT_EQ(ada.heard("update").back()["colour"], 1);
  EXPECT_EQ(ada.rows, ben.rows);
  EXPECT_EQ(cleo.rows, ben.rows);
  EXPECT_EQ(cleo.request("reveal", at(covered(cleo, false)))["key"], "only_watching");
  EXPECT_EQ(join(cleo).refusal("reveal", at(covered(cleo, false))), "accepted");
}

TEST_F(Coop, RefusesSettingsThatDoNotFit) {
  for (const Json& wrong :
       {Json{{"lives", 0}}, Json{{"lives", 100}}, Json{{"max_players", 33}}, Json{{"cascade", true}}}) {
    Json settings{{"mode", "coop"}};
    settings.update(wrong);
    EXPECT_EQ(ada.refusal("race_create", settings), "bad_settings") << wrong;
  }
  EXPECT_EQ(ada.refusal("event_create", {{"name", "Cup"}, {"format", "series"}, {"mode", "coop"}}),
            "bad_settings");
  EXPECT_EQ(ada.ask("race_create", {{"mode", "coop"}})["settings"]["max_players"], 32);
  EXPECT_EQ(ada.refusal("race_add_bot"), "bad_settings");
}

TEST_F(Coop, LosesOneLifeForEachMineWhoeverHitsIt) {
  begin({{"lives", 2}});
  const Point mine = covered(ada, true);
  EXPECT_EQ(ada.reveal(mine)["lives"], 1);
  EXPECT_EQ(ben.reveal(mine)["lives"], 1);
  EXPECT_EQ(shown(ben, mine), 'X');
  EXPECT_THAT(reload(ben).game["owners"], ElementsAre(Json{mine.x, mine.y, 0}));

  const Json last = hit_mine(ada);
  EXPECT_EQ(last["status"], "lost");
  EXPECT_EQ(last["result"]["saved"], true);
  ada.await_finish();
  EXPECT_EQ(ada.race["shares"][0]["mines"], 2);
}

TEST_F(Coop, TwoWhoFlagACellAtOnceLeaveItFlagged) {
  begin();
  const Point mine = covered(ada, true);
  ada.ask("flag", at(mine));
  ben.ask("flag", at(mine));
  EXPECT_EQ(shown(ben, mine), 'F');
  EXPECT_EQ(ben.reveal(mine)["lives"], 3);

  catch_up({&ben});
  ben.ask("flag", at(mine));
  ada.ask("flag", at(mine));
  EXPECT_EQ(shown(ada, mine), '.') << "and two who take a flag off leave it off";
}

TEST_F(Coop, AChordWaitsUntilItsPlayerHasSeenTheFlags) {
  begin();
  const Board board = ada.board();
  const auto covered_around = [&](int cell) {
    std::vector<int> cells;
    std::ranges::copy_if(board.size().neighbours(cell), std::back_inserter(cells),
                         [&](int i) { return board.at(i) == Cell::covered; });
    return cells;
  };
  int one = 0;
  while (board.at(one) != number_cell(1) || covered_around(one).size() < 2) ++one;
  const std::vector<int> around = covered_around(one);
  const int wrong = *std::ranges::find_if(around, [&](int cell) { return !layout.is_mine(cell); });

  ada.ask("flag", at(board.size().point(wrong)));
  EXPECT_EQ(ben.ask("chord", at(board.size().point(one)))["lives"], 3);
  loop.advance(5s);
  EXPECT_EQ(ben.ask("chord", at(board.size().point(one)))["lives"], 3) << "however long the lag is";
  catch_up({&ben});
  EXPECT_EQ(ben.ask("chord", at(board.size().point(one)))["lives"], 2);
}

TEST_F(Coop, TheHostRemovesAPlayerWithTheirFlags) {
  begin();
  Client& cleo = join(player());
  const Point adas = covered(ada, true);
  ada.ask("flag", at(adas));
  const Point bens = covered(ben, false);
  ben.ask("flag", at(bens));
  const Point cleos = covered(cleo, false);
  cleo.ask("flag", at(cleos));

  ada.ask("race_kick", {{"player", ben.id}});
  EXPECT_THAT((std::array{shown(ada, adas), shown(ada, bens), shown(ada, cleos)}),
              ElementsAre('F', '.', 'F'));
  EXPECT_EQ(ben.refusal("reveal", at(bens)), "no_game");
  EXPECT_EQ(ben.refusal("race_join", {{"race", room}}), "not_allowed");

  cleo.ask("race_leave");
  ada.ask("race_kick", {{"player", cleo.id}});
  EXPECT_EQ(shown(ada, cleos), '.');
  EXPECT_TRUE(cleo.heard("kicked").empty());
}

TEST_F(Coop, SetsAnOwnGameAsideAndGivesItBack) {
  ben.ask("new_game", {{"level", "expert"}});
  const Json own = ben.reveal({5, 5})["game"];
  begin();
  EXPECT_THAT(ben.game["set_aside"], ElementsAre("solo"));
  EXPECT_EQ(ben.request("new_game")["key"], "while_together");
  ben.ask("race_leave");
  EXPECT_EQ(ben.ask("resume_game", {{"kind", "solo"}})["game"], own);
  const size_t heard = ben.frames.size();
  ada.reveal(covered(ada, false));
  EXPECT_EQ(ben.frames.size(), heard);
  EXPECT_EQ(join(ben).rows, ada.rows);
  EXPECT_THAT(ben.column("colour"), ElementsAre(0, 1));
}

TEST_F(Coop, ShowsAHintToAllAndAllowsNoOtherAid) {
  begin();
  const Json hint = ben.ask("hint", {{"mode", "auto"}});
  const Json seen = ada.heard("hint").at(0);
  EXPECT_EQ(seen["by"], ben.id);
  EXPECT_EQ(seen["text"], hint["text"]);
  EXPECT_EQ(ada.rows, ben.rows);
  EXPECT_EQ(ben.refusal("peek", at({0, 0})), "not_allowed");
  EXPECT_EQ(ben.refusal("timer", {{"action", "pause"}}), "not_allowed");
}

TEST_F(Coop, GivesNoHelpIfTheHostSaysSo) {
  begin({{"hints", false}});
  for (const std::string op : {"hint", "probabilities", "analyze"}) {
    EXPECT_EQ(ben.request(op, {{"rows", ben.rows}, {"mines", 40}})["key"], "hints_off") << op;
  }
}

TEST_F(Coop, SendsOthersPointersTenTimesASecondAtMost) {
  begin();
  for (int step = 0; step < 100; ++step) {
    EXPECT_EQ(ben.ask("point", at({step % 16, 3}))["type"], "pointed");
    loop.advance(10ms);
  }
  EXPECT_EQ(ada.heard("pointers").size(), 10U);
  loop.advance(1s);
  EXPECT_THAT(ada.heard("pointers").back()["at"], ElementsAre(Json{ben.id, 3, 3}));
  EXPECT_TRUE(ben.heard("pointers").empty());

  ben.ask("point", {{"x", 2}, {"y", 5}, {"look", true}});
  EXPECT_EQ(ada.heard("look").at(0)["y"], 5);
  EXPECT_EQ(ben.refusal("point", at({16, 0})), "out_of_bounds");
  EXPECT_EQ(ben.refusal("trace", {{"game", ben.game["game"]}, {"points", {{0, 0, 0}}}}), "not_allowed");
}

TEST_F(Coop, PassesOnNoPointerFromAGameOfOnesOwn) {
  begin();
  ada.ask("race_end");
  ada.await_finish();
  ben.ask("new_game", {{"level", "expert"}});
  EXPECT_EQ(ben.refusal("point", at({29, 0})), "game_over");
}

TEST_F(Coop, IsShownAlsoIfItsOpeningClearsIt) {
  ada.ask("new_game");
  ada.ask("race_create", {{"mode", "coop"}, {"width", 4}, {"height", 3}, {"mines", 3}});
  ada.ask("race_start");
  ada.await_finish();
  EXPECT_EQ(ada.game["kind"], "coop");
  EXPECT_EQ(ada.game["status"], "won");
}

TEST_F(Coop, ItsLinksSayThatItIsPlayedTogether) {
  begin();
  EXPECT_THAT(fetch("/race/" + room, {}).body, testing::HasSubstr("Play Minesweeper with Ada"));
  ada.ask("race_end");
  ada.await_finish();
  EXPECT_THAT(fetch("/game/" + ada.game["game"].get<std::string>(), {}).body,
              testing::HasSubstr("Ada and 1 other played"));
}

TEST_F(Coop, OutlastsRestartsWithItsClockStanding) {
  begin();
  loop.advance(10s);
  hit_mine(ben);
  ada.ask("flag", at(covered(ada, true)));
  const Json before = ada.ask("state");
  restart();
  loop.advance(1min);
  Client& back = reload(ben);
  for (const std::string field : {"game", "rows", "lives", "owners", "elapsed_ms", "status"}) {
    EXPECT_EQ(back.game[field], before[field]) << field;
  }
  EXPECT_FALSE(back.race.contains("voided"));

  loop.advance(5s);
  back.reveal(covered(back, false));
  crash();
  loop.leap(24h);
  Client& host = reload(ada);
  EXPECT_EQ(host.rows, back.rows);
  EXPECT_EQ(host.game["elapsed_ms"], 15'000);
  EXPECT_EQ(host.race["host"], ada.id);
}

TEST_F(Coop, WaitsAWeekForAnyoneToComeBack) {
  begin();
  loop.advance(7s);
  ada.reveal(covered(ada, false));
  ada.ask("race_leave");
  ben.ask("race_leave");
  loop.leap(6 * 24h);
  loop.advance(0s);
  EXPECT_EQ(join(ben).game["elapsed_ms"], 7'000);
  EXPECT_EQ(ben.rows, ada.rows);

  ben.disconnect();
  loop.leap(6 * 24h);
  restart();
  loop.leap(25h);
  loop.advance(0s);
  EXPECT_EQ(player().refusal("race_join", {{"race", room}}), "no_such_race");
  settle();
  EXPECT_EQ(database()->query_value<int>("SELECT COUNT(*) FROM held_moves"), 0);
}

TEST_F(Coop, IsStoredOnceForAllItsPlayersAndOutlastsEachButTheLast) {
  begin();
  const int opening = 16 * 16 - static_cast<int>(std::ranges::count(ada.board().run(0, 16 * 16), '.'));
  ben.ask("flag", at(covered(ben, true)));
  const Json result = clear({&ada, &ben})["result"];
  EXPECT_EQ(result["unranked"], "coop");
  EXPECT_EQ(ada.rows, ben.rows);
  const Json shares = ada.race["shares"];
  EXPECT_EQ(shares[0]["cells"].get<int>() + shares[1]["cells"].get<int>(), 16 * 16 - 40 - opening);
  EXPECT_EQ(shares[0]["bbbv"].get<int>() + shares[1]["bbbv"].get<int>(), result["played_bbbv"]);
  EXPECT_EQ(shares[0]["flags"], 0);
  EXPECT_EQ(shares[1]["flags"], 1);

  const std::string path = "/api/games/" + ada.game["game"].get<std::string>();
  EXPECT_EQ(get(path)["shares"], shares);
  EXPECT_EQ(get(path)["moves"][1]["by"], ben.id);
  EXPECT_EQ(database()->query_value<int>("SELECT COUNT(*) FROM games"), 1);
  for (const Client* client : {&ada, &ben}) {
    const Json history = get("/api/players/" + client->id + "/games")["games"];
    ASSERT_EQ(history.size(), 1U);
    EXPECT_EQ(history[0]["kind"], "coop");
  }

  ada.ask("delete_account");
  EXPECT_EQ(get(path)["shares"][0]["player"]["deleted"], true);
  EXPECT_THAT(get(path).dump(), testing::Not(testing::HasSubstr(ada.id)));
  EXPECT_EQ(get("/api/me", ben.token)["games"].size(), 1U);
  ben.ask("delete_account");
  EXPECT_EQ(get(path)["http"], 404);
  EXPECT_EQ(database()->query_value<int>("SELECT COUNT(*) FROM crews"), 0);
}

TEST_F(Coop, GoesOnWithoutADeletedPlayerAndCanBeEndedAndPlayedAgain) {
  begin();
  ada.reveal(covered(ada, false));
  ada.ask("delete_account");
  EXPECT_EQ(ben.race["host"], ben.id);
  ben.ask("race_end");
  ben.await_finish();
  EXPECT_EQ(ben.game["status"], "lost");
  const Json first = ben.game["game"];
  EXPECT_EQ(get("/api/games/" + first.get<std::string>())["player"]["id"], ben.id);

  ben.ask("race_rematch");
  ben.ask("race_start");
  EXPECT_NE(ben.game["game"], first);
  EXPECT_EQ(ben.game["status"], "playing");
}

// Each player acts on a screen that is some frames behind, and answers pings when they please.
class RandomCoop : public Coop, public testing::WithParamInterface<int> {};

TEST_P(RandomCoop, EveryScreenEndsUpAsTheServersBoardAndItsLog) {
  std::mt19937 random(GetParam());
  begin({{"lives", 99}, {"flag_limit", GetParam() % 2 == 0}});
  std::vector<Client*> team{&ada, &ben};
  std::vector<std::pair<Client*, std::pair<std::string, Json>>> on_the_way;
  const auto any = [&](auto& items) { return items.begin() + random() % items.size(); };

  for (int step = 0; step < 300 && ada.race["phase"] == "running"; ++step) {
    Client*& client = *any(team);
    const Json cell = at({static_cast<int>(random() % 6), static_cast<int>(random() % 16)});
    const unsigned choice = random() % 100;
    if (choice < 70) {
      on_the_way.push_back({client, {std::array{"reveal", "flag", "flag", "chord"}[random() % 4], cell}});
    } else if (choice < 85) {
      client->pong(Millis(random() % 300));
    } else if (choice < 90 && team.size() < 6) {
      team.push_back(&join(player(), random() % 4 == 0));
    } else if (choice < 95 && client != &ada) {
      std::erase_if(on_the_way, [&](const auto& move) { return move.first == client; });
      client->disconnect();
      ada.request("flag", cell);
      client = &player({{"token", client->token}});
    } else if (client != &ada) {
      client->ask("race_leave");
      ada.request("chord", cell);
      join(*client);
    }
    loop.advance(Millis(random() % 200));
    if (on_the_way.empty() || random() % 3 == 0) continue;
    const auto move = any(on_the_way);
    move->first->request(move->second.first, move->second.second);
    on_the_way.erase(move);
  }

  const std::vector<std::string> drawn = ada.rows;
  for (const Client* client : team) EXPECT_EQ(client->rows, drawn);
  EXPECT_EQ(ada.ask("state")["rows"], drawn);

  restart();
  Client& host = reload(ada);
  EXPECT_EQ(host.rows, drawn);
  host.ask("race_end");
  host.await_finish();
  std::vector<std::string> replayed(16, std::string(16, '.'));
  const Json stored = get("/api/games/" + host.game["game"].get<std::string>() + "?changes=true");
  for (const Json& move : stored["moves"]) draw_changes(move, replayed);
  EXPECT_EQ(replayed, drawn);
  EXPECT_GT(stored["moves"].size(), 100U);
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomCoop, testing::Range(1, 6));

}  // namespace
}  // namespace minewire
